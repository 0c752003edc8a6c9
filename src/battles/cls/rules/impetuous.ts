import { z } from "zod";
import { counted } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import { defineRule, whole } from "../../../engine/rule.ts";
import type { ClsBook } from "../book.ts";
import type { Battle, RosterUnit } from "./battle.ts";
import { citing } from "./battle.ts";
import { measured } from "./scale.ts";
import type { Umpiring } from "./survey.ts";
import { diceOf, isBody, isClan, isEngaged, named } from "./units.ts";

/** Only a unit that leads the rush draws its neighbours after it. */
export type Impulse = "holds" | "follows" | "leads";

/** §cls.impetuous */
function testImpulse(neighbourLeads: boolean, dice: Dice, { impetuous }: ClsBook): Impulse {
  const fails = neighbourLeads ? impetuous.drawnOn : impetuous.fails;
  const face = dice.total({ rule: "cls.impetuous", label: `Impetuous on ${fails} or more` });
  if (face >= impetuous.fails) return "leads";
  return face >= fails ? "follows" : "holds";
}

function isFree(unit: RosterUnit, battle: Battle): boolean {
  return isBody(unit) && unit.retreat === null && !isEngaged(battle, unit);
}

export function isRushing(unit: RosterUnit, battle: Battle): boolean {
  return unit.temper === "rushing" && isFree(unit, battle);
}

/** §cls.rush */
export function testClans(battle: Battle, { dice, books, survey, tell }: Umpiring): void {
  const waiting = battle.units.filter((unit) => isClan(unit) && unit.temper === "waiting" && isFree(unit, battle));
  const drawn: RosterUnit[] = [];
  const near = measured(books.cls.impetuous.near, battle);
  const line = survey.fromTheRight(battle, waiting);
  for (const [at, unit] of line.entries()) {
    const impulse = testImpulse(drawn.includes(unit), diceOf(unit, dice), books.cls);
    if (impulse !== "holds") unit.temper = "rushing";
    const deed = {
      holds: "keep their ground",
      leads: "will wait no longer",
      follows: "are drawn after their neighbours",
    };
    tell(
      `${named(unit)} ${deed[impulse]}.`,
      citing("cls.impetuous", [unit], impulse === "holds" ? "minor" : undefined),
    );
    if (impulse !== "leads") continue;
    const untested = line.slice(at + 1).filter((other) => !drawn.includes(other));
    drawn.push(...survey.neighbours(battle, unit, untested, near));
  }
}

export const impetuousRule = defineRule({
  id: "cls.impetuous",
  title: "Impetuous movement",
  basis: "printed",
  throws: "One D6 for each unit, from the right.",
  inputs: z.strictObject({ units: whole(0, 100, "Highland units in a line, each near only its neighbours") }),
  example: { units: 13 },
  resolve({ units }, dice, book: ClsBook) {
    const { count } = dice.repeat(
      { count: 0, led: false },
      {
        round(line, thrown) {
          const impulse = testImpulse(line.led, thrown, book);
          return { count: line.count + Number(impulse !== "holds"), led: impulse === "leads" };
        },
        until: () => false,
        limit: units,
      },
    );
    return { count };
  },
  say: ({ count }) => (count === 0 ? "The line stands." : `${counted(count, "unit rushes", "units rush")} forward.`),
});
