import { isRecord } from "../../base/json.ts";
import { standardMap } from "../../campaign/map/standard-map.ts";
import type { Patch } from "../../engine/patch.ts";
import { type Fields, recordsIn } from "./fields.ts";

// Format 1 said what is special about a regiment, a commander or a place by its name alone. This writes that into the
// data, and no other code reads a meaning in a name.

function typeByName({ name, arm, grade, foreign }: Fields): string | false {
  if (arm === "horse") return /Life ?Guard/i.test(String(name)) && "lifeguard";
  if (foreign) return /Ecossais/i.test(String(name)) && "royal-ecossais";
  return !(arm === "foot" && grade === "raw") && /Atholl/i.test(String(name)) && "atholl";
}

function give(fields: Fields, trait: string, value: unknown): void {
  if (value) fields[trait] ??= value;
}

/** `troops` is a muster, or a party that holds one. */
function nameTroops(party: Fields, side = party.side): void {
  if (side !== "jacobite") return;
  const { units, commanders } = isRecord(party.troops) ? party.troops : party;
  for (const unit of recordsIn(units)) give(unit, "fightsAs", typeByName(unit));
  for (const commander of recordsIn(commanders))
    give(commander, "inspiring", /Prince|George Murray/.test(String(commander.name)));
}

/** For a siege or a fight. */
function nameSite(site: Fields): void {
  const place = String(site.place);
  give(site, "magazines", place === "Fort Augustus");
  give(site, "region", standardMap().places.find(({ name }) => place.includes(name))?.region);
}

/** True of a campaign or a siege, as it was stored, that has only names. */
export function hasOnlyNames(scenario: Fields): boolean {
  return ("france" in scenario || "besieger" in scenario) && scenario.traits === undefined;
}

export function nameScenario(scenario: Fields): void {
  const { forces, arrivals, france, recruits, places, besieger, garrison, reliefs } = scenario;
  for (const party of [forces, arrivals, [besieger, garrison]].flatMap(recordsIn)) nameTroops(party);
  for (const place of recordsIn(places)) {
    give(place, "id", place.name);
    give(place, "magazines", place.name === "Fort Augustus");
  }
  if (isRecord(france))
    for (const party of [france.landings, [france.invasion]].flatMap(recordsIn)) nameTroops(party, "jacobite");
  if (isRecord(recruits) && isRecord(recruits.jacobite)) {
    for (const roll of Object.values(recruits.jacobite).filter(Array.isArray)) {
      for (const [at, name] of roll.entries())
        if (typeof name === "string" && /Atholl/i.test(name)) roll[at] = { name, fightsAs: "atholl" };
    }
  }
  if (isRecord(garrison)) {
    for (const relief of recordsIn(reliefs)) nameTroops(relief, garrison.side);
    give(scenario, "placeId", scenario.place);
    nameSite(scenario);
  }
}

export function nameState(state: Fields): void {
  const { forces, sieges, fights, fight, besieger, garrison, relief } = state;
  const open = [fights, [fight]].flatMap(recordsIn);
  const lines = recordsIn(recordsIn(sieges).map((siege) => siege.lines));
  const parties = [
    forces,
    [besieger, garrison, relief],
    ...lines.map((each) => [each.besieger, each.garrison]),
    ...open.map((each) => each.parties),
  ];
  for (const party of parties.flatMap(recordsIn)) nameTroops(party);
  open.forEach(nameSite);
}

/** A patch can bear on a trait only if it holds or leads to one of these. */
export function bearsOnTraits(patches: readonly Patch[]): boolean {
  return /"(units|commanders|fights?|side)"/.test(JSON.stringify(patches));
}
