import { monthsAfter } from "../../base/calendar.ts";
import { bestBy } from "../../base/numbers.ts";
import { sure } from "../../base/rule-error.ts";
import { listed } from "../../base/words.ts";
import { addPieces, piecesInWords } from "../../fight/pieces.ts";
import type { Terms } from "../../siege/terms.ts";
import { firstAhead } from "../contact/retreat.ts";
import {
  asNoted,
  confide,
  type Day,
  foesOf,
  forcesAt,
  holdingOf,
  isFriendly,
  regionOf,
  report,
  siegeOf,
} from "../day/day.ts";
import { commanderOf } from "../generals/command.ts";
import { type Spot, spotAt, spotInWords, theRegion } from "../map/map.ts";
import { quickestRoute } from "../map/routes.ts";
import { capitalOf, staffOf } from "../sides.ts";
import type { Force } from "../state.ts";
import { quitWalls } from "./muster.ts";

/** Unless the scenario names a region, a garrison goes to its capital's. Failing that, the nearest other; with no other, it is free. */
function regionNamedFor({ scenario, atlas }: Day, { side, spot }: Force, leaving: string): string | undefined {
  const home = atlas.place(capitalOf(scenario, side)).region;
  const named = scenario.regions[leaving]?.withdrawal?.[side] ?? (home === leaving ? "" : home);
  const regions = [...atlas.around(spot.at).keys()].map((place) => atlas.place(place).region);
  return regions.includes(named) ? named : regions.find((region) => region !== leaving);
}

/** An army or garrison at which a passage on the first terms ends. One with the enemy at hand is no refuge. */
function isRefuge(day: Day, force: Force, other: Force): boolean {
  return other.side === force.side && !other.passage && !other.voyage && foesOf(day, other).length === 0;
}

/** How far along its road a force on the first terms comes upon friends, if it does within so many miles. */
export function friendAhead(day: Day, force: Force, next: string, reach: number): number | null {
  if (!force.passage?.safe || force.passage.leaving !== null) return null;
  return firstAhead(day, force, next, reach, (other) => isRefuge(day, force, other));
}

/** It halts there, and its passage ends with the day. */
export function reachFriends({ state }: Day, force: Force): void {
  force.order = { type: "hold" };
  sure(force.passage).safeUntil = state.date;
}

/** The places that a force's side takes for friendly. It knows the truth wherever it has troops. */
function havens(day: Day, force: Force, region?: string): Spot[] {
  const { side } = force;
  const known = staffOf(day.state, commanderOf(day, force)).places;
  const places = day.scenario.places.filter((place) => (region ?? place.region) === place.region);
  const friendly = places.filter(({ name }) =>
    forcesAt(day, name, side).length > 0
      ? isFriendly(day, name, side)
      : known[name]?.holder === side && !siegeOf(day, name),
  );
  return (friendly.length > 0 ? friendly : places).map(({ name }) => spotAt(name));
}

/** The places to call at on the way to a spot: for one on a road, the near end and then the far. */
function callsFor({ atlas }: Day, from: Spot, to: Spot): string[] {
  if (to.toward === null) return [to.at];
  const along = from.toward === null ? null : atlas.milesAlong(from, to.at, to.toward);
  if (along !== null) return [along < to.miles ? to.toward : to.at];
  const by = (end: string): number => atlas.milesTo(from, end) + atlas.milesTo(to, end);
  return by(to.at) <= by(to.toward) ? [to.at, to.toward] : [to.toward, to.at];
}

/** Points a force by the shortest road at the nearest end that its terms allow. Returns whether it is at one. */
function setOut(day: Day, force: Force): boolean {
  const { atlas, state } = day;
  const { bound } = sure(force.passage);
  const friends = bound ? [] : state.forces.filter((other) => isRefuge(day, force, other)).map(({ spot }) => spot);
  const ends = friends.length > 0 ? friends : havens(day, force, bound);
  const end = sure(bestBy(ends, (spot) => -atlas.between(force.spot, spot)));
  if (atlas.together(force.spot, end)) {
    force.order = { type: "hold" };
    return bound !== undefined || friends.length > 0;
  }
  const route = quickestRoute(atlas, force.spot, callsFor(day, force.spot, end), { level: 1, hill: 1 }, () => 0);
  if (force.order.type !== "march" || force.order.route.at(-1) !== route.at(-1))
    confide(day, force, "safe-passage", `${force.name} takes the road for ${route.at(-1)}.`, "minor");
  force.order = { type: "march", route, forced: false, intent: "hold" };
  return false;
}

/** §campaign.safe-passage A garrison that has accepted a summons leaves its guns and goes. */
export function marchOut(day: Day, garrison: Force, { safeDays, leaveRegion, paroleMonths }: Terms): void {
  const { date } = day.state;
  const guns = listed(piecesInWords(garrison.troops));
  if (guns) confide(day, garrison, "safe-passage", `${garrison.name} gives up ${guns}.`, "minor");
  addPieces(garrison.troops, garrison.troops, -1);
  quitWalls(garrison);
  Object.assign(garrison, { stance: "avoid", marched: 0 });
  const leaving = leaveRegion ? regionOf(day, garrison) : null;
  const bound = leaving && regionNamedFor(day, garrison, leaving);
  garrison.passage = {
    safe: true,
    safeUntil: safeDays === null ? null : date + safeDays,
    leaving,
    ...(bound && { bound }),
  };
  if (paroleMonths > 0) garrison.paroleEnds = monthsAfter(date, paroleMonths);
  setOut(day, garrison);
}

/** Each evening, ends whatever protection, promise or parole has run its course. */
export function keepTerms(day: Day, force: Force): void {
  const { passage, name, spot } = force;
  const { date } = day.state;
  if (force.paroleEnds !== null && date + 1 >= force.paroleEnds) {
    force.paroleEnds = null;
    report(day, force, "safe-passage", `${name} has served its parole, and may fight again.`);
  }
  if (!passage) return;
  const bound = passage.bound ?? (passage.leaving && regionNamedFor(day, force, passage.leaving));
  if (bound) passage.bound = bound;
  // It reports nothing on the way, but it finds out who has a place that it comes to.
  if (spot.toward === null)
    staffOf(day.state, commanderOf(day, force)).places[spot.at] = asNoted(holdingOf(day, spot.at));
  const lapsed = passage.safeUntil === null ? !bound : date >= passage.safeUntil;
  if ((lapsed && !bound) || setOut(day, force)) {
    force.passage = null;
    report(day, force, "safe-passage", `${name} is ${spotInWords(spot)}, and under orders again.`, "minor");
  } else if (lapsed && passage.safe && bound) {
    passage.safe = false;
    const text = `The safe passage of ${name} is at an end, but it must still reach ${theRegion(bound)}.`;
    confide(day, force, "safe-passage", text, "minor");
  }
}
