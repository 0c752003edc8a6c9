import { bestBy } from "../../base/numbers.ts";
import { alert, announce, type Day } from "../day/day.ts";
import { isAfield } from "../forces.ts";
import { HAIR } from "../map/atlas.ts";
import { spotInWords } from "../map/map.ts";
import { canShelter, enter } from "../map/places.ts";
import { facing, paceOf, paceOn } from "../map/routes.ts";
import { shelter, strikeOff } from "../marching/muster.ts";
import { refugeOf } from "../sides.ts";
import type { Force } from "../state.ts";

/** The first of some forces on the road ahead within so many miles, as a distance along that road. */
export function firstAhead(
  day: Day,
  force: Force,
  next: string,
  reach: number,
  sought: (other: Force) => boolean,
): number | null {
  const { at, miles } = facing(day.atlas, force.spot, next);
  let first: number | null = null;
  for (const other of day.state.forces) {
    if (other === force || (other.spot.at !== at && other.spot.at !== next)) continue;
    const along = day.atlas.milesAlong(other.spot, at, next);
    if (along !== null && along > miles + HAIR && along <= miles + reach + HAIR && sought(other))
      first = Math.min(first ?? along, along);
  }
  return first;
}

export function enemyAhead(day: Day, force: Force, next: string, reach: number): number | null {
  return firstAhead(day, force, next, reach, (other) => other.side !== force.side && isAfield(other));
}

/** Moves a force to a point on its road to the next place, which it enters if it gets there. */
export function moveAlong(day: Day, force: Force, next: string, along: number): boolean {
  const { at } = facing(day.atlas, force.spot, next);
  const arrived = along >= day.atlas.road(at, next).miles - HAIR;
  force.cameFrom = at;
  force.confronting = false;
  force.movedOn = day.state.date;
  if (arrived) enter(day, force, next);
  else force.spot = { at, toward: next, miles: along };
  return arrived;
}

/** With an enemy at the same spot, whoever came up to him can only go back, and the other can go any way but his. */
export function isBarred(force: Force, next: string, foes: readonly Force[]): boolean {
  if (foes.length === 0) return false;
  if (force.confronting && force.cameFrom !== null) return next !== force.cameFrom;
  return foes.some((foe) => foe.confronting && foe.cameFrom === next);
}

function dayOnRoad(day: Day, force: Force, next: string): number {
  const pace = paceOf(day.scenario, force, { snow: day.state.weather === "snow" }, day.book);
  return paceOn(day.atlas.road(facing(day.atlas, force.spot, next).at, next), pace);
}

function wayOut(
  day: Day,
  force: Force,
  foes: readonly Force[],
  time: number,
  behind: string | null,
): string | undefined {
  const { atlas, scenario } = day;
  const { at, toward } = force.spot;
  const afield = foes.filter(({ inside }) => !inside);
  const open = (toward === null ? [...atlas.roadsFrom(at).keys()] : [at, toward]).filter(
    (next) =>
      next !== behind &&
      !isBarred(force, next, afield) &&
      enemyAhead(day, force, next, time * dayOnRoad(day, force, next)) === null,
  );
  // A garrison shuts no road, but whoever it has beaten goes back the way he came if he can.
  if (afield.length === 0 && foes.length > 0 && force.cameFrom && open.includes(force.cameFrom)) return force.cameFrom;
  const fromRefuge = atlas.around(refugeOf(scenario, force.side));
  return bestBy(open, (next) => -(fromRefuge.get(next) ?? 0));
}

export function hasWayOut(day: Day, force: Force, foes: readonly Force[]): boolean {
  return wayOut(day, force, foes, 1, null) !== undefined;
}

/** Falls back a day's march, or into its own fortress. Returns what it did in words, or null if every road is shut. */
export function retire(day: Day, force: Force, foes: readonly Force[]): string | null {
  if (canShelter(day, force)) return `into ${shelter(day, force).spot.at}`;
  let next = wayOut(day, force, foes, 1, null);
  if (next === undefined) return null;
  const words = `towards ${next}`;
  Object.assign(force, { order: { type: "hold" }, delay: 0 });
  for (let time = 1; next !== undefined && time > HAIR; ) {
    const { at, miles } = facing(day.atlas, force.spot, next);
    const [rate, length] = [dayOnRoad(day, force, next), day.atlas.road(at, next).miles];
    if (!moveAlong(day, force, next, miles + time * rate)) break;
    time -= (length - miles) / rate;
    next = wayOut(day, force, [], time, at);
  }
  return words;
}

/** Retires a force that has no choice but to go. `deed` says how: "falls back", "gives way". */
export function retireOrSurrender(day: Day, force: Force, foes: readonly Force[], rule: string, deed: string): void {
  const { name } = force;
  const idle = force.order.type === "hold" && force.troops.commanders.length === 0;
  const where = spotInWords(force.spot);
  const way = retire(day, force, foes);
  const text = way ? `${name} ${deed} ${way}.` : `${name} finds every road shut, and lays down its arms ${where}.`;
  announce(day, rule, text, { weight: way ? (idle && rule === "contact" ? "minor" : undefined) : "major" });
  // A leaderless levy may be pushed along day after day, and has no orders to be put right.
  if (!way || !idle) alert(day, force, text);
  if (!way) strikeOff(day, force);
}
