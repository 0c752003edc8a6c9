import { range, sumOf } from "../../base/numbers.ts";
import { oddsOf } from "../../dice/odds.ts";
import type { SiegeBook, SiegeBooks } from "../../siege/book.ts";
import { hasFallen, type Lines, type TimetableRow, type Works } from "../../siege/siege.ts";
import { type Conditions, type Course, enter, runCourse, type Stage, trenchDays } from "./course.ts";
import { conditionsOf, type FormalSiege, strengthsOf } from "./progress.ts";
import { pointsToSpare } from "./strength.ts";

const TITLES: Readonly<Record<Stage, string>> = {
  approach: "The approach",
  "first-summons": "First summons",
  trenches: "Trenches and batteries",
  "second-summons": "Second summons",
  battery: "Battery and counter-battery",
  bombardment: "Bombardment",
  "third-summons": "Third summons",
  breach: "Assault or wait",
  holdout: "Daily rolls for surrender",
  fallen: "The fall",
};

const ORDER: Readonly<Record<Conditions["place"], readonly Stage[]>> = {
  castle: ["first-summons", "trenches", "second-summons", "battery", "holdout", "fallen"],
  town: [
    "approach",
    "first-summons",
    "trenches",
    "second-summons",
    "bombardment",
    "third-summons",
    "breach",
    "holdout",
    "fallen",
  ],
};

const DAYS_CHARTED = 120;

/** How many days a stage takes, or null where the dice say. */
function lengthOf(stage: Stage, conditions: Conditions, book: SiegeBook): number | null {
  if (stage === "trenches") return trenchDays(conditions, book);
  if (stage === "battery") return book.castle.batteryDays;
  if (stage === "bombardment" || stage === "holdout") return null;
  return stage === "approach" ? 1 : 0;
}

export function timetable(siege: FormalSiege, lines: Lines, { siege: book }: SiegeBooks): TimetableRow[] {
  const conditions = conditionsOf(siege, lines, book);
  const { course, reached } = siege.progress;
  const order = ORDER[conditions.place];
  const ahead = siege.ending ? [] : order.slice(order.indexOf(course.stage) + 1);
  let day: number | null = null;
  return [...reached.map(({ stage }) => stage), ...ahead].map((stage, at) => {
    const start = reached[at]?.day ?? day;
    const length = lengthOf(stage, conditions, book);
    const due = start === null || length === null ? null : start + length;
    day = reached[at + 1]?.day ?? (siege.ending ? siege.day : due);
    const status = at >= reached.length ? "ahead" : at === reached.length - 1 && !siege.ending ? "now" : "done";
    if (stage === "approach") return { title: TITLES[stage], from: start, to: start, status };
    // Work begins on the morning after the decision that orders it.
    const from = start === null || length === 0 || day === start ? start : start + 1;
    return { title: TITLES[stage], from, to: day, status };
  });
}

export function works(siege: FormalSiege, lines: Lines, { siege: book }: SiegeBooks): Works {
  const { course, reached } = siege.progress;
  const stages = reached.map(({ stage }) => stage);
  const digging = course.days / trenchDays(conditionsOf(siege, lines, book), book);
  const dug = course.stage === "trenches" ? digging : Number(stages.includes("second-summons"));
  return {
    dug: siege.ending?.kind === "lifted" ? 0 : dug,
    firing: !siege.ending && dug === 1 && ["battery", "bombardment", "holdout"].includes(course.stage),
  };
}

export function chances(siege: FormalSiege, lines: Lines, { siege: book }: SiegeBooks): number[] {
  if (siege.ending) return [Number(hasFallen(siege.ending))];
  const conditions = conditionsOf(siege, lines, book);
  const { course } = siege.progress;
  const spare = pointsToSpare(strengthsOf(lines), book);
  // Through walls that are already open the siege goes straight from the first summons to the daily rolls.
  const early = course.stage === "approach" || course.stage === "first-summons";
  const [start, wait] =
    siege.breached && early ? [enter(course, "breach"), Number(course.stage === "approach")] : [course, 0];
  const until = (now: Course): boolean => now.stage === "fallen" || now.losses - course.losses > spare;
  const { outcomes } = oddsOf((dice) => {
    const end = runCourse(start, conditions, { days: DAYS_CHARTED, until }, dice, book);
    return end.course.stage === "fallen" && end.day !== null ? end.day + wait : null;
  });
  const by = (day: number): number =>
    sumOf(outcomes, ({ result, probability }) => (result !== null && result <= day ? probability : 0));
  return range(DAYS_CHARTED + 1).map(by);
}
