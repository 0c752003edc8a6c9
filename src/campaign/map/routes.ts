import { z } from "zod";
import { counted, listed, spelledOut } from "../../base/words.ts";
import { defineRule } from "../../engine/rule.ts";
import type { Troops } from "../../fight/troops.ts";
import { type CampaignBook, campaignPages, EXAMPLE_MARCH } from "../book.ts";
import { figureIn } from "../war/figures.ts";
import { type Kinds, kindOf } from "../war/kinds.ts";
import { type Atlas, atlasOf, HAIR } from "./atlas.ts";
import { type Road, type Spot, spotAt } from "./map.ts";
import { STANDARD_PLACES, standardMap } from "./standard-map.ts";

/** Miles a day. */
export interface Pace {
  readonly level: number;
  readonly hill: number;
}

export interface Going {
  readonly snow?: boolean;
  readonly forced?: boolean;
}

/** Highlanders keep their own pace whatever the going; `others` is the slowest of the rest. */
function paceFrom(highlanders: number, others: number, { snow, forced }: Going, { march }: CampaignBook): Pace {
  const haste = forced ? march.forced : 1;
  const level = snow ? others / march.roughGoing : others;
  return { level: haste * Math.min(highlanders, level), hill: haste * Math.min(highlanders, level / march.roughGoing) };
}

/** §campaign.marching */
export function paceOf(
  war: Kinds,
  { side, troops }: { side: string; troops: Troops },
  going: Going,
  book: CampaignBook,
): Pace {
  const { pace } = book;
  let highlanders = Number.POSITIVE_INFINITY;
  let others = Number.POSITIVE_INFINITY;
  for (const unit of troops.units) {
    const own = figureIn(
      book,
      kindOf(war, side, unit)?.pace ?? pace[unit.arm === "highland" ? "highlanders" : unit.arm],
    );
    if (unit.arm === "highland") highlanders = Math.min(highlanders, own);
    else others = Math.min(others, own);
  }
  if (troops.light > 0) others = Math.min(others, pace.lightPieces);
  if (troops.mortars) others = Math.min(others, pace.mortars);
  if (troops.heavy > 0) others = Math.min(others, pace.heavyPieces);
  return paceFrom(highlanders, others, going, book);
}

export function paceOn(road: Road, pace: Pace): number {
  return road.hill ? pace.hill : pace.level;
}

/** Days lost in passing through a place. */
export type Delay = (place: string) => number;

/** The places ahead on the quickest way to the last of `calls`, by way of the others. */
export function quickestRoute(atlas: Atlas, from: Spot, calls: readonly string[], pace: Pace, delay: Delay): string[] {
  // Of two routes that are equally quick, the shorter.
  const cost = (road: Road, miles: number, to: string): number => miles / paceOn(road, pace) + miles * 1e-9 + delay(to);
  const route: string[] = [];
  let { at, toward, miles } = from;
  for (const goal of calls) {
    const road = toward === null ? null : atlas.road(at, toward);
    const starts: [string, number][] = [[at, road ? cost(road, miles, at) : 0]];
    if (road && toward !== null) starts.push([toward, cost(road, road.miles - miles, toward)]);
    const leg = atlas.cheapest(starts, (next, to) => cost(next, next.miles, to), goal, 1 / pace.level);
    route.push(...(road ? leg : leg.slice(1)));
    ({ at, toward, miles } = spotAt(goal));
  }
  return route;
}

/** The same spot, measured along the road to the next place. It turns a force about where need be. */
export function facing(atlas: Atlas, spot: Spot, next: string): Spot & { toward: string } {
  const { at, toward, miles } = spot;
  if (toward === null || toward === next) return { at, toward: next, miles };
  return { at: toward, toward: at, miles: atlas.road(at, toward).miles - miles };
}

/** A route's miles, and its marching days with the fraction kept. */
export function measure(
  atlas: Atlas,
  from: Spot,
  route: readonly string[],
  pace: Pace,
  delay: Delay,
): { miles: number; time: number } {
  const total = { miles: 0, time: 0 };
  let spot = from;
  for (const [leg, next] of route.entries()) {
    const start = facing(atlas, spot, next);
    const road = atlas.road(start.at, next);
    total.miles += road.miles - start.miles;
    total.time += (road.miles - start.miles) / paceOn(road, pace) + (leg < route.length - 1 ? delay(next) : 0);
    spot = spotAt(next);
  }
  return total;
}

/** Whole days with the halts, for a force that has already `marched` so many since its last. */
export function daysWithHalts(time: number, marched: number, { march }: CampaignBook): number {
  const days = Math.ceil(time - HAIR);
  return days > 0 ? days + Math.floor((marched + days - 1) / march.daysBeforeHalt) : 0;
}

/** The book's paces, as a player names them: `heavy-pieces`. */
const PACES = Object.fromEntries(
  Object.keys(campaignPages.pace).map((name) => [spelledOut(name).replaceAll(" ", "-"), name]),
);

const standardPlace = z.enum(STANDARD_PLACES);

/** §campaign.march */
export const marchRule = defineRule({
  id: "campaign.march",
  title: "A march",
  basis: "house",
  throws: "None.",
  inputs: z.strictObject({
    from: standardPlace.describe("Where the march starts"),
    to: standardPlace.describe("Where it ends"),
    pace: z.enum(Object.keys(PACES)).describe("The slowest troops present"),
  }),
  example: EXAMPLE_MARCH,
  resolve({ from, to, pace: who }, _dice, book: CampaignBook) {
    const atlas = atlasOf(standardMap());
    const [rate, none] = [figureIn(book, `pace.${PACES[who]}`), Number.POSITIVE_INFINITY];
    const pace = who === "highlanders" ? paceFrom(rate, none, {}, book) : paceFrom(none, rate, {}, book);
    const route = quickestRoute(atlas, spotAt(from), [to], pace, () => 0);
    const { miles, time } = measure(atlas, spotAt(from), route, pace, () => 0);
    return { route: [from, ...route], miles, days: daysWithHalts(time, 0, book) };
  },
  say({ route, miles, days }, { from, to }) {
    const by = route.length > 2 ? `, by ${listed(route.slice(1, -1))}` : "";
    return `${from} to ${to} is ${counted(miles, "mile")} and takes ${counted(days, "day")}${by}.`;
  },
});
