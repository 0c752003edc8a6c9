import { sumOf } from "../base/numbers.ts";
import { bearing, compass, cosine, sine } from "./measure.ts";
import { type ListedUnit, partyOf } from "./units.ts";
import { type Zoned, zonesOf } from "./zones.ts";

/** The table edge that each party faces at the start. Its baseline is the edge behind it. */
export type Forwards = Readonly<Record<string, number>>;

type Member = Pick<ListedUnit, "side" | "party">;

function keyOf(unit: Member): string {
  return partyOf(unit) === unit.side ? unit.side : `${unit.side} ${unit.party}`;
}

function edgeFaced(facings: readonly number[]): number {
  const pull = { x: sumOf(facings, sine), y: -sumOf(facings, cosine) };
  return compass(Math.round(bearing({ x: 0, y: 0 }, pull) / 90) * 90);
}

const known = new WeakMap<object, Forwards>();

/** A garrison and its relief are of one side, but come from opposite edges. Worked out once for a scenario. */
export function forwardsOf(battle: Zoned & { readonly units: readonly ListedUnit[] }): Forwards {
  const found = known.get(battle);
  if (found) return found;
  const zones = zonesOf(battle);
  const facingsIn = (key: string): number[] =>
    battle.units
      .filter((unit) => keyOf(unit) === key)
      .map(({ facing, at }) => (at ? facing : undefined) ?? zones.find((zone) => keyOf(zone) === key)?.facing ?? 0);
  const keys = [...new Set(battle.units.map(keyOf))];
  const forwards = Object.fromEntries(keys.map((key) => [key, edgeFaced(facingsIn(key))]));
  known.set(battle, forwards);
  return forwards;
}

/** The heading that takes a unit straight to its own baseline. */
export function homeward(unit: Member, { forward }: { readonly forward: Forwards }): number {
  return compass((forward[keyOf(unit)] ?? forward[unit.side] ?? 0) + 180);
}
