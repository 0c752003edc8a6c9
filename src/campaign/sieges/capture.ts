import { sure } from "../../base/rule-error.ts";
import { theSide } from "../../engine/scenario.ts";
import { cheapestLosses, payLosses } from "../../fight/losses.ts";
import type { Ending, Lines } from "../../siege/siege.ts";
import { garrisonOrSlight, takeSpoils, termsAt } from "../../siege/terms.ts";
import { hasWayOut, retireOrSurrender } from "../contact/retreat.ts";
import { alertBoth, confide, type Day } from "../day/day.ts";
import { spareUnits } from "../forces.ts";
import { spotAt, traitsOf } from "../map/map.ts";
import { canShelter, handOverWalls, publish } from "../map/places.ts";
import { detach, shelter, strikeOff } from "../marching/muster.ts";
import { marchOut } from "../marching/passage.ts";
import type { Force } from "../state.ts";
import { creditCapture } from "../war/tracks.ts";

/** The points that a captor leaves behind unless he says otherwise. */
const USUAL_GARRISON = 2;

export function linesBetween({ atlas, scenario }: Day, besieger: Force, garrison: Force, at = garrison.spot.at): Lines {
  const { name, fortress } = atlas.place(at);
  const party = ({ side, name, troops }: Force): Lines["besieger"] => ({ side, name, troops });
  // What the scenario says of a governor does not pass to the enemy who takes his place.
  const first = scenario.forces.find((force) => force.garrison && force.place === name)?.side ?? garrison.side;
  const circumstances = first === garrison.side ? scenario.circumstances[name] : undefined;
  return {
    circumstances,
    place: name,
    traits: traitsOf(scenario, atlas.place(name)),
    noTruce: !scenario.recruiting[besieger.side]?.truce || undefined,
    kind: sure(fortress, `walls at ${name}`),
    besieger: party(besieger),
    garrison: party(garrison),
  };
}

function disposeOf(day: Day, garrison: Force, captor: Force, ending: Ending): void {
  if (ending.kind === "terms") {
    marchOut(day, garrison, termsAt(ending.summons, garrison.troops.units.length, day.books.siege));
  } else if (ending.kind === "evacuated") {
    garrison.inside = false;
    const foes = [{ ...captor, confronting: true }];
    // With no other road, it slips past him on his own.
    retireOrSurrender(day, garrison, hasWayOut(day, garrison, foes) ? foes : [], "sieges", "gets away");
  } else strikeOff(day, garrison);
}

/** A fortress falls: the garrison goes as its fate requires, and the captor has the walls and what is in them. */
export function capture(day: Day, captor: Force, garrison: Force, ending: Ending): void {
  const { state } = day;
  const lines = linesBetween(day, captor, garrison);
  const { place, kind } = lines;
  if (ending.kind !== "evacuated") takeSpoils(lines, day);
  handOverWalls(day, place, captor.side);
  if (kind !== "tower") creditCapture(day, captor.side, place);
  publish(day, place);
  disposeOf(day, garrison, captor, ending);
  Object.assign(captor, { order: { type: "hold" }, delay: 0 });
  alertBoth(day, `${place} has fallen to ${theSide(captor.side, day.scenario)}.`);
  const { text, options } = garrisonOrSlight(place, day.books.siege);
  state.decisions.push({
    id: `captured:${place}`,
    kind: "captured",
    side: captor.side,
    spot: spotAt(place),
    forces: [captor.id],
    text,
    options: [...options, { id: "leave", label: "Decide tomorrow", note: "Empty walls belong to whoever comes next." }],
    odds: null,
  });
}

export function startSlighting(day: Day, force: Force): void {
  force.order = { type: "slight", daysLeft: day.books.siege.slightingDays };
}

export function decideFate(day: Day, captor: Force, option: string): void {
  const { troops, spot, name } = captor;
  if (option === "slight") startSlighting(day, captor);
  if (option !== "garrison") return;
  payLosses(troops, cheapestLosses(troops));
  const room = day.book.shelter[sure(day.atlas.place(spot.at).fortress)];
  const units = spareUnits(troops, Math.min(USUAL_GARRISON, room));
  if (units.length === 0) return;
  const party = units.length < troops.units.length ? detach(day, captor, { units }) : captor;
  if (canShelter(day, party)) shelter(day, party);
  confide(day, captor, "sieges", `${name} puts a garrison into ${spot.at}.`);
}
