import { z } from "zod";
import { refuse } from "../../base/rule-error.ts";
import { counted } from "../../base/words.ts";
import { type Dice, modifiers } from "../../dice/dice.ts";
import { defineRule, whole } from "../../engine/rule.ts";
import type { BoxesBook } from "./book.ts";

/** §works.boxes The boxes left after one week's siege die. */
function siegeDie(boxes: number, bonus: number, dice: Dice, book: BoxesBook): number {
  const fame = modifiers({ by: bonus, why: "for this year's storms" });
  return boxes - Number(dice.test({ rule: "works.boxes", label: "The siege die", modifiers: fame }, book.boxes.need));
}

export interface City {
  readonly boxes: number;
  /** Figures, with the militia. */
  readonly garrison: number;
}

/** §works.boxes-week A week of siege: a die against the walls, if any stand, and a die against the garrison. */
export function siegeWeek({ boxes, garrison }: City, bonus: number, dice: Dice, book: BoxesBook): City {
  const left = boxes > 0 ? siegeDie(boxes, bonus, dice, book) : 0;
  const lost = dice.total({ rule: "works.boxes-week", label: "The garrison's losses" });
  return { boxes: left, garrison: Math.max(0, garrison - lost) };
}

export const boxesRule = defineRule({
  id: "works.boxes",
  title: "Four boxes: weeks to a breach",
  basis: "printed",
  throws: "One D6 a week until the last box goes.",
  inputs: z.strictObject({
    boxes: whole(1, 20, "Boxes left").default(4),
    bonus: whole(0, 20, "The bonus for cities stormed this year").default(0),
    weeks: whole(0, 520, "How many weeks to look ahead").default(52),
  }),
  example: { weeks: 20 },
  resolve({ boxes, bonus, weeks }, dice, book: BoxesBook) {
    const { state, rounds } = dice.countRounds(boxes, {
      round: (left, weekly) => siegeDie(left, bonus, weekly, book),
      until: (left) => left === 0,
      limit: weeks,
    });
    return { week: state === 0 ? rounds : null };
  },
  say: ({ week }, { weeks }) =>
    week === null ? `There is no breach after ${counted(weeks, "week")}.` : `A breach opens in week ${week}.`,
});

export const boxesWeekRule = defineRule({
  id: "works.boxes-week",
  title: "Four boxes: one week of siege",
  basis: "ruling",
  throws: "A D6 for the boxes, if any are left, then a D6 for the garrison's losses.",
  inputs: z.strictObject({
    boxes: whole(0, 20, "Boxes left").default(4),
    garrison: whole(0, 10_000, "Figures in the garrison, with its militia"),
    bonus: whole(0, 20, "The bonus for cities stormed this year").default(0),
  }),
  example: { garrison: 36 },
  resolve: ({ bonus, ...city }, dice, book: BoxesBook) => siegeWeek(city, bonus, dice, book),
  say: ({ boxes, garrison }) =>
    garrison === 0
      ? "No defender is left, and the city falls without a storm."
      : `${boxes === 0 ? "There is a breach" : `The city has ${counted(boxes, "box", "boxes")}`}, and ${counted(garrison, "figure")} to defend it.`,
});

/** §works.boxes-storm */
export const boxesStormRule = defineRule({
  id: "works.boxes-storm",
  title: "Four boxes: storming the breach",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    attackers: whole(0, 10_000, "Figures in the storm"),
    garrison: whole(0, 10_000, "Figures in the garrison"),
    bonus: whole(0, 20, "The attacker's bonus so far this year").default(0),
  }),
  example: { attackers: 96, garrison: 20 },
  resolve({ attackers, garrison, bonus }, _dice, book: BoxesBook) {
    if (attackers <= garrison) refuse(`attackers must be more than the garrison's ${garrison}, not ${attackers}.`);
    return { attackersLeft: attackers - garrison, bonus: bonus + book.boxes.stormBonus };
  },
  say: ({ attackersLeft, bonus }) =>
    `The garrison dies, leaving ${counted(attackersLeft, "attacker")}. Their later sieges this year add ${bonus}.`,
});
