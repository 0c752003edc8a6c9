import { z } from "zod";
import { capitalised } from "../../../base/words.ts";
import { defineRule, flag } from "../../../engine/rule.ts";
import type { OnehourBook } from "../book.ts";
import type { Battle, RosterUnit, Umpiring } from "./battle.ts";
import { isEngaged, leaveMelees } from "./battle.ts";
import type { Grade, Kind } from "./kinds.ts";
import { gradeSchema, isWeak, kindSchema } from "./kinds.ts";

/** §onehour.limit §onehour.small The hits that remove a unit. */
export function limitOf(kind: Kind, grade: Grade, small: boolean, { limit }: OnehourBook): number {
  const usual = Math.max(1, limit[kind] - (grade === "seasoned" || isWeak(kind) ? 0 : limit.raw));
  return small ? Math.ceil((usual * limit.smallThirds) / 3) : usual;
}

export function remove(battle: Battle, unit: RosterUnit, fate: string, { tell }: Umpiring): void {
  unit.status = "removed";
  if (isEngaged(battle, unit)) leaveMelees(battle, unit);
  tell(`${capitalised(unit.name)} ${fate}.`, { rule: "onehour.limit", weight: "major", about: [unit.id] });
  for (const { name, joined, id } of battle.state.commanders) {
    if (joined === unit.id) tell(`${capitalised(name)} is lost with them.`, { rule: "onehour.rally", about: [id] });
  }
}

export const limitRule = defineRule({
  id: "onehour.limit",
  title: "Hits that remove a unit",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    unit: kindSchema.describe("The type of unit"),
    grade: gradeSchema.describe("Its grade"),
    small: flag("It is an S unit from the campaign"),
  }),
  example: { unit: "cavalry", grade: "militia" },
  resolve: ({ unit, grade, small }, _dice, book: OnehourBook) => ({ hits: limitOf(unit, grade, small, book) }),
  say: ({ hits }, { unit, grade }) => `${capitalised(grade)} ${unit}: removed at ${hits} hits.`,
});
