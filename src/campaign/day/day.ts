import { copy } from "../../base/json.ts";
import { capitalised } from "../../base/words.ts";
import type { Dice } from "../../dice/dice.ts";
import type { Step, Telling } from "../../engine/game.ts";
import { untold } from "../../engine/game.ts";
import type { Seat, Side } from "../../engine/scenario.ts";
import type { CampaignBook } from "../book.ts";
import { isAfield, isLedBy } from "../forces.ts";
import { chiefOf, commanderOf, everySeat, postOf, seatsWith, staffFor } from "../generals/command.ts";
import { type Atlas, atlasOf } from "../map/atlas.ts";
import { isAt, type Spot, spotAt } from "../map/map.ts";
import type { CampaignTypes } from "../news/view.ts";
import { enemyOf, staffOf } from "../sides.ts";
import type { CampaignState, Force, Holding, Investment } from "../state.ts";

/** What every rule of the campaign is given: the truth, which it may change, and the dice and the log. */
export interface Day extends Step<CampaignTypes> {
  readonly state: CampaignState;
  readonly sides: readonly [Side, Side];
  readonly atlas: Atlas;
  readonly book: CampaignBook;
}

export function dayOf(state: CampaignState, { scenario, books, dice, tell }: Step<CampaignTypes>): Day {
  for (const { seat } of scenario.generals ?? []) state.staffs[seat] ??= copy(staffFor({ state, scenario }, seat));
  return { scenario, books, dice, tell, state, sides: scenario.sides, atlas: atlasOf(scenario), book: books.campaign };
}

/** Tells both sides, and so the world. */
export function announce(day: Day, rule: string, text: string, telling: Telling = {}): void {
  if (day.tell === untold) return;
  day.tell(capitalised(text), {
    rule: rule.includes(".") ? rule : `campaign.${rule}`,
    ...telling,
  });
}

/** Whom something is told to: those who are with a force, or a seat. A side's news goes to its senior. */
type Hearer = Force | Seat;

function hearers(day: Day, whom: Hearer): Seat[] {
  if (typeof whom !== "string") return seatsWith(day, whom);
  return [day.sides.includes(whom) ? chiefOf(day, whom) : whom];
}

/** With null, only the umpire is told. */
export function confide(day: Day, whom: Hearer | null, rule: string, text: string, weight?: Telling["weight"]): void {
  if (day.tell !== untold) announce(day, rule, text, { to: whom ? hearers(day, whom) : [], weight });
}

export const A_DAY_HAS_PASSED = "A day has passed.";

/** Stops the calendar for somebody tomorrow morning. */
export function alert(day: Day, whom: Hearer, why: string): void {
  for (const seat of hearers(day, whom)) staffOf(day.state, seat).stops.push(capitalised(why));
}

export function alertBoth(day: Day, why: string): void {
  for (const seat of everySeat(day)) alert(day, seat, why);
}

export function daysToReach(day: Day, from: Spot, seat: Seat): number {
  return Math.ceil(day.atlas.between(from, postOf(day, seat)) / day.book.news.miles);
}

/** A force with no general sends word of itself to the one whom it answers to. */
export function sendReturn(day: Day, force: Force, text?: string): void {
  const { state } = day;
  const seat = commanderOf(day, force);
  const arrives = state.date + daysToReach(day, force.spot, seat);
  state.returns = [
    ...(state.returns ?? []),
    { force: copy(force), date: state.date, arrives, seat, ...(text && { text }) },
  ];
}

/** Tells somebody what he must act on. */
export function report(day: Day, whom: Hearer, rule: string, text: string, weight?: Telling["weight"]): void {
  confide(day, whom, rule, text, weight);
  alert(day, whom, text);
  if (typeof whom !== "string" && seatsWith(day, whom).length === 0) sendReturn(day, whom, text);
}

/** A force's own dice, which the enemy neither sees nor shifts. */
export function diceOf(day: Day, force: Force): Dice {
  return day.dice.by({ owner: force.side, subject: force.id, audience: seatsWith(day, force) });
}

export function secretDice({ dice }: Day, subject: string): Dice {
  return dice.by({ subject, audience: [] });
}

export function forceById({ state }: Day, id: string): Force | undefined {
  return state.forces.find((force) => force.id === id);
}

export function holdingOf({ state }: Day, place: string): Holding {
  const holding = state.places[place];
  if (!holding) throw new Error(`Expected a place called ${place} to be there.`);
  return holding;
}

/** A holding as somebody notes it down. */
export function asNoted(holding: Holding): Holding {
  const { holder, walls, slighted, mends, stormed, summoned, credit, light, heavy, mortars } = holding;
  return { holder, walls, slighted, mends, stormed, summoned, credit, light, heavy, mortars };
}

export function garrisonOf({ state }: Day, place: string): Force | undefined {
  for (const force of state.forces) if (force.inside && force.spot.at === place) return force;
  return undefined;
}

export function siegeOf({ state }: Day, place: string): Investment | undefined {
  for (const investment of state.sieges) if (investment.lines.place === place) return investment;
  return undefined;
}

/** A side's forces that are in the open at a spot, and free to fight. */
export function afieldAt({ state, atlas }: Day, spot: Spot, side: Side): Force[] {
  const afield: Force[] = [];
  for (const force of state.forces)
    if (force.side === side && isAfield(force) && atlas.together(force.spot, spot)) afield.push(force);
  return afield;
}

export function foesOf(day: Day, force: Force): Force[] {
  return afieldAt(day, force.spot, enemyOf(day, force.side));
}

/** Owned, unbesieged and free of the enemy. A town is not besieged by a siege of its castle from within it. */
export function isFriendly(day: Day, place: string, side: Side): boolean {
  if (holdingOf(day, place).holder !== side || siegeOf(day, place)?.lines.garrison.side === side) return false;
  return afieldAt(day, spotAt(place), enemyOf(day, side)).length === 0;
}

export function nearestFriendly(day: Day, from: string, side: Side, portsOnly = false): string | undefined {
  for (const place of day.atlas.around(from).keys()) {
    if ((!portsOnly || day.atlas.place(place).port) && isFriendly(day, place, side)) return place;
  }
  return undefined;
}

/** The commander who makes a force slow to start, if any does. */
export function sluggardOf({ scenario }: Day, force: Force): string | undefined {
  return scenario.landmarks.sluggards.find((name) => isLedBy(force, name)) ?? force.heldBackBy;
}

export function regionOf({ atlas }: Day, { spot }: Force): string {
  return atlas.nearest(spot).region;
}

/** A side's forces that are ashore, in garrison or out. */
export function forcesOf({ state }: Day, side: Side): Force[] {
  const ashore: Force[] = [];
  for (const force of state.forces) if (force.side === side && force.voyage === null) ashore.push(force);
  return ashore;
}

export function forcesAt(day: Day, place: string, side: Side): Force[] {
  return forcesOf(day, side).filter(({ spot }) => isAt(spot, place));
}
