import { z } from "zod";
import { counted } from "../../base/words.ts";
import { type Dice, modifiers, type Need } from "../../dice/dice.ts";
import type { SiegeBook } from "../../siege/book.ts";

// The calendar of a formal siege, on a record small enough for exact odds. Play and forecasts both run on it.

export const STAGES = [
  "approach",
  "first-summons",
  "trenches",
  "second-summons",
  "battery",
  "bombardment",
  "third-summons",
  "breach",
  "holdout",
  "fallen",
] as const;
export type Stage = (typeof STAGES)[number];

export const courseSchema = z.object({
  stage: z.enum(STAGES),
  /** Days spent in this stage. */
  days: z.int().min(0),
  /** Days, or failed rolls, counted towards the besieger's next lost point. */
  wear: z.int().min(0),
  /** Points that the besieger has lost to the weeks. */
  losses: z.int().min(0),
});
export type Course = Readonly<z.infer<typeof courseSchema>>;

export interface Conditions {
  readonly place: "castle" | "town";
  readonly truce: boolean;
  readonly pieces: number;
  /** A great castle under the house rule, with no heavy piece against it. */
  readonly stout: boolean;
  readonly attrition: SiegeBook["attrition"];
}

export function startOf(stage: Stage): Course {
  return { stage, days: 0, wear: 0, losses: 0 };
}

export function enter(course: Course, stage: Stage): Course {
  return { stage, days: 0, wear: stage === "trenches" ? 0 : course.wear, losses: course.losses };
}

/** §siege.trenches */
export function trenchDays({ place, truce }: Conditions, book: SiegeBook): number {
  if (place === "town") return book.town.trenchDays;
  return truce ? book.castle.truceTrenchDays : book.castle.trenchDays;
}

/** Where a summons leads when it is refused and nobody fights. Other stages lead nowhere until days pass. */
export function holdOn(course: Course, { place }: Conditions): Course {
  if (course.stage === "first-summons") return enter(course, "trenches");
  if (course.stage === "second-summons") return enter(course, place === "castle" ? "battery" : "bombardment");
  return course.stage === "third-summons" || course.stage === "breach" ? enter(course, "holdout") : course;
}

/** 6, 5, 4, 3, 2, 2… and a 1 always fails. */
function dailyNeed(roll: number, { dailyRoll }: SiegeBook): Need {
  return { score: dailyRoll.first - (roll - 1), least: dailyRoll.least };
}

/** §siege.extra-pieces §siege.breach */
function breachOpens(day: number, pieces: number, dice: Dice, book: SiegeBook): boolean {
  const extra = day > 1 ? Math.max(0, pieces - book.town.plainPieces) : 0;
  const help = modifiers({ by: extra, why: `for ${counted(pieces, "piece")}` });
  return dice.test({ rule: "siege.breach", label: `Breach, day ${day}`, modifiers: help }, dailyNeed(day, book));
}

/** §siege.holdout */
function garrisonGivesIn(roll: number, dice: Dice, book: SiegeBook): boolean {
  return dice.test({ rule: "siege.holdout", label: `Surrender, roll ${roll}` }, dailyNeed(roll, book));
}

/** Which surrender roll falls on this day of the last stage, or null if none does. */
export function surrenderRoll(day: number, { stout }: Conditions, book: SiegeBook): number | null {
  const roll = stout ? day / book.stoutInterval : day;
  return Number.isInteger(roll) ? roll : null;
}

/** §siege.battery */
function wearDown(course: Course, book: SiegeBook): Course {
  const { stage, days, wear, losses } = course;
  const costs = wear + 1 >= book.attritionDays;
  return { stage, days, wear: costs ? 0 : wear + 1, losses: losses + Number(costs) };
}

/** §siege.timeline One day of whichever stage the siege is in. */
export function nextDay(yesterday: Course, conditions: Conditions, dice: Dice, book: SiegeBook): Course {
  const today = { stage: yesterday.stage, days: yesterday.days + 1, wear: yesterday.wear, losses: yesterday.losses };
  const underFire = conditions.attrition === "bombardment" ? wearDown(today, book) : today;
  switch (today.stage) {
    case "approach":
      return enter(today, "first-summons");
    case "trenches":
      return today.days < trenchDays(conditions, book) ? today : enter(today, "second-summons");
    case "battery":
      return today.days < book.castle.batteryDays ? underFire : enter(underFire, "holdout");
    case "bombardment":
      return breachOpens(today.days, conditions.pieces, dice, book) ? enter(underFire, "third-summons") : underFire;
    case "holdout": {
      const roll = surrenderRoll(today.days, conditions, book);
      if (roll === null) return underFire;
      return garrisonGivesIn(roll, dice, book) ? enter(today, "fallen") : wearDown(today, book);
    }
    default:
      return yesterday;
  }
}

/** Lets days pass, with every summons refused and no fighting, until something is reached or the days run out. */
export function runCourse(
  start: Course,
  conditions: Conditions,
  horizon: { readonly days: number; readonly until: (course: Course) => boolean },
  dice: Dice,
  book: SiegeBook,
): { course: Course; day: number | null } {
  // Once the number needed has stopped falling, one day of rolling is like another.
  const settled = book.dailyRoll.first * book.stoutInterval;
  const dayOf = ({ stage, days }: Course): number =>
    (stage === "bombardment" || stage === "holdout") && days > settled ? settled + (days % book.stoutInterval) : days;
  const { state, rounds } = dice.countRounds(start, {
    round: (course, dice) => nextDay(holdOn(course, conditions), conditions, dice, book),
    until: horizon.until,
    limit: horizon.days,
    key: (course) => `${course.stage} ${dayOf(course)} ${course.wear} ${course.losses}`,
  });
  return { course: state, day: horizon.until(state) ? rounds : null };
}
