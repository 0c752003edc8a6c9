import { z } from "zod";
import { refuse } from "../../base/rule-error.ts";
import { counted } from "../../base/words.ts";
import { defineRule, flag, whole } from "../../engine/rule.ts";
import type { SiegeBook } from "../../siege/book.ts";
import { type Conditions, type Course, runCourse, startOf } from "./course.ts";

// These named rules give the printed case. The two switches act in a siege itself.
const AS_PRINTED: Conditions = { place: "town", truce: false, pieces: 0, stout: false, attrition: "daily-rolls" };

const horizon = (days: number): z.ZodDefault<z.ZodInt> => whole(0, 1000, "How many days to look ahead").default(days);
const fallen = (course: Course): boolean => course.stage === "fallen";

function checkPieces(pieces: number, { toBesiege }: SiegeBook): void {
  if (pieces < toBesiege.pieces)
    refuse(`pieces must be at least ${toBesiege.pieces} for a formal siege, not ${pieces}.`);
}

export const holdoutRule = defineRule({
  id: "siege.holdout",
  title: "Starving a garrison out",
  basis: "printed",
  throws: "One D6 a day until the garrison gives in.",
  inputs: z.strictObject({ days: horizon(30) }),
  example: { days: 10 },
  resolve({ days }, dice, book: SiegeBook) {
    const { course, day } = runCourse(startOf("holdout"), AS_PRINTED, { days, until: fallen }, dice, book);
    return { day, losses: course.losses };
  },
  say: ({ day, losses }, { days }) =>
    (day === null
      ? `The garrison still holds after ${counted(days, "day")}.`
      : `The garrison gives in on day ${day}.`) +
    (losses > 0 ? ` The besieger has lost ${counted(losses, "point")}.` : ""),
});

export const breachRule = defineRule({
  id: "siege.breach",
  title: "Breaching a town wall",
  basis: "printed",
  throws: "One D6 a day until the breach opens.",
  inputs: z.strictObject({ pieces: whole(0, 1000, "Guns and mortars in battery: 2 or more"), days: horizon(30) }),
  example: { pieces: 4, days: 10 },
  resolve({ pieces, days }, dice, book: SiegeBook) {
    checkPieces(pieces, book);
    const until = (course: Course): boolean => course.stage === "third-summons";
    return { day: runCourse(startOf("bombardment"), { ...AS_PRINTED, pieces }, { days, until }, dice, book).day };
  },
  say: ({ day }, { days }) =>
    day === null ? `The wall still stands after ${counted(days, "day")}.` : `A breach opens on day ${day}.`,
});

export const timelineRule = defineRule({
  id: "siege.timeline",
  title: "The length of a formal siege",
  basis: "ruling",
  throws: "For a town, one D6 a day until the breach. Then one D6 a day until the garrison gives in.",
  inputs: z.strictObject({
    place: z.enum(["castle", "town"]).describe("A great castle or a walled town"),
    truce: flag("The castle has agreed not to fire on the town"),
    pieces: whole(0, 1000, "Guns and mortars in battery: 2 or more").default(2),
    days: horizon(60),
  }),
  example: { place: "town", pieces: 4, days: 20 },
  resolve({ days, ...siege }, dice, book: SiegeBook) {
    checkPieces(siege.pieces, book);
    if (siege.truce && siege.place === "town") refuse("truce is for a castle only: leave it out for a town.");
    return {
      day: runCourse(startOf("first-summons"), { ...AS_PRINTED, ...siege }, { days, until: fallen }, dice, book).day,
    };
  },
  say: ({ day }, { place, days }) =>
    day === null ? `The ${place} still holds after ${counted(days, "day")}.` : `The ${place} falls on day ${day}.`,
});
