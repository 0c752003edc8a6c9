import { civilDate, parseDate, weekday } from "../../base/calendar.ts";
import { modifiers } from "../../dice/dice.ts";
import { UMPIRE } from "../../engine/scenario.ts";
import { alertBoth, announce, confide, type Day, report, secretDice } from "../day/day.ts";
import { seatsInPlay } from "../generals/command.ts";
import type { EventMemory } from "../state.ts";
import { areMet } from "./conditions.ts";
import { bringAbout } from "./effects.ts";
import { figureIn } from "./figures.ts";
import type { WarEvent } from "./vocabulary.ts";

function hasMonthComeRound({ state, scenario }: Day, month: number): boolean {
  const [today, start] = [civilDate(state.date), civilDate(parseDate(scenario.start, scenario.calendar))];
  const passed = (today.year - start.year) * 12 + today.month - start.month;
  // A campaign that opens in the half year after that month has it behind it already.
  const wait = (month - start.month + 12) % 12;
  return wait > 6 || passed >= wait;
}

function isItsDay(day: Day, { date, every, fromMonth }: WarEvent): boolean {
  const today = day.state.date;
  if (date !== undefined && today < parseDate(date, day.scenario.calendar)) return false;
  if (every === "week" && weekday(today) !== "Sunday") return false;
  if (every === "month" && civilDate(today).day !== 1) return false;
  return fromMonth === undefined || hasMonthComeRound(day, figureIn(day.book, fromMonth));
}

function remember({ state }: Day, { id }: WarEvent, news: EventMemory): void {
  state.events[id] = Object.assign(state.events[id] ?? {}, news);
}

/** Whether an event's conditions are met, and for one that happens each time, were not when last looked at. */
function isCalledFor(day: Day, event: WarEvent): boolean {
  const met = areMet(day, event.when);
  if (event.repeat !== "each-time") return met;
  const fresh = met && !day.state.events[event.id]?.met;
  if (met !== day.state.events[event.id]?.met) remember(day, event, { met });
  return fresh;
}

/** §campaign.france */
function passesRoll(day: Day, event: WarEvent, rule: string): boolean {
  if (!event.roll) return true;
  const { label, dice, track, atLeast } = event.roll;
  const added = day.scenario.tracks.find(({ id }) => id === track);
  const help = modifiers(added !== undefined && { by: day.state.tracks[added.id] ?? 0, why: added.name });
  const subject = event.id.replace(/^./, (letter) => letter.toUpperCase());
  const score = secretDice(day, subject).total({ rule: `campaign.${rule}`, label, dice, modifiers: help });
  remember(day, event, { rolled: { on: day.state.date, score } });
  confide(day, null, rule, `${label}: a score of ${score}.`, "minor");
  return atLeast === undefined || score >= figureIn(day.book, atLeast);
}

function tell(day: Day, { say, to }: WarEvent, rule: string): void {
  if (say === undefined) return;
  if (to === UMPIRE) confide(day, null, rule, say, "major");
  else if (to !== undefined) for (const seat of seatsInPlay(day, to)) report(day, seat, rule, say, "major");
  else {
    announce(day, rule, say, { weight: "major" });
    alertBoth(day, say);
  }
}

/** What is so at the opening has not come true. */
export function noteTheOpening(day: Day): void {
  for (const event of day.scenario.events) if (event.repeat === "each-time") isCalledFor(day, event);
}

/** §campaign.events */
export function runEvents(day: Day): void {
  for (const event of day.scenario.events) {
    const rule = event.clause ?? "events";
    const spent = !event.repeat && day.state.events[event.id]?.on !== undefined;
    if (spent || !isItsDay(day, event) || !isCalledFor(day, event) || !passesRoll(day, event, rule)) continue;
    remember(day, event, { on: day.state.date });
    tell(day, event, rule);
    for (const effect of event.effects ?? []) bringAbout(day, effect, rule);
  }
}
