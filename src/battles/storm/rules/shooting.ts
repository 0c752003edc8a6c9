import { z } from "zod";
import { counted } from "../../../base/words.ts";
import type { Roll } from "../../../dice/dice.ts";
import { bonusOf, type Dice, type Modifier, modifiers, type Need, numberNeeded } from "../../../dice/dice.ts";
import { defineRule, flag, whole } from "../../../engine/rule.ts";
import type { StormBook } from "../book.ts";

const COVERS = ["open", "rampart", "building"] as const;
export type Cover = (typeof COVERS)[number];

/** What is known of the firer. The named rules take the first two; the table adds the rest. */
export interface Firer {
  readonly need: number;
  readonly close?: boolean;
  /** Shaken or disordered. */
  readonly shaken?: boolean;
  readonly longRange?: boolean;
  readonly artillery?: boolean;
  /** Added for fenders on the target. */
  readonly fenders?: number;
}

export interface Volley extends Firer {
  readonly dice: number;
  readonly target: Cover;
  readonly save: number;
}

export interface Hits {
  readonly hits: number;
  /** A natural 6 was among them. */
  readonly disorders: boolean;
}

/** Whatever the modifiers, a 1 fails and a 6 succeeds. */
export function natural(score: number): Need {
  return { score, least: 2, most: 6 };
}

/** The roll to hit, and what its bare dice need. `mark` is what the target adds to the firer's own modifiers. */
export function rollToHit(rule: string, firer: Firer, mark: Modifier[], book: StormBook): [Roll, number] {
  const shifts = modifiers(
    firer.close && { by: book.hits.closeEasier, why: "easier at close range" },
    firer.shaken && { by: -book.hits.shakenHarder, why: "harder when shaken or disordered" },
    firer.longRange && { by: -book.hits.longHarder, why: "harder past half range" },
    { by: firer.fenders ?? 0, why: "harder against fenders" },
    ...mark,
  );
  const needed = numberNeeded({ modifiers: shifts }, natural(firer.need));
  return [{ rule, label: `Shooting, ${needed}+ to hit`, modifiers: shifts }, needed];
}

export function throwToHit(
  rule: string,
  count: number,
  firer: Firer,
  mark: Modifier[],
  dice: Dice,
  book: StormBook,
): Hits {
  const [roll, needed] = rollToHit(rule, firer, mark, book);
  const bonus = bonusOf(roll);
  // One handful tells two things, so each six is counted in a higher column than the hits.
  const column = count + 1;
  const worth = (total: number): number => Number(total - bonus >= needed) + (total - bonus === 6 ? column : 0);
  return dice.cached(`hits ${count} ${needed}`, (inner) => {
    const score = inner.score(roll, count, worth);
    return { hits: score % column, disorders: score >= column };
  });
}

/** The hits that are not saved. */
export function throwToSave(
  rule: string,
  hits: number,
  { save, target, artillery }: Pick<Volley, "save" | "target" | "artillery">,
  dice: Dice,
  book: StormBook,
): number {
  const shifts = modifiers(
    target === "building" && { by: book.building.shelter, why: "easier in a building" },
    artillery && { by: -book.hits.artillerySave, why: "harder against artillery" },
  );
  const roll = { rule, label: "Saves", modifiers: shifts, byOpponent: true };
  return dice.cached(`saves ${hits} ${save} ${target} ${artillery}`, (inner) => {
    const failed = hits - inner.pool(roll, hits, natural(save));
    if (target !== "rampart") return failed;
    return failed - inner.pool({ ...roll, label: "Failed saves again, behind the parapet" }, failed, natural(save));
  });
}

/** §storm.shoot */
export function shoot(volley: Volley, dice: Dice, book: StormBook): Hits & { readonly casualties: number } {
  const mark = modifiers(volley.target === "rampart" && { by: -book.rampart.harder, why: "harder at a rampart" });
  const { hits, disorders } = throwToHit("storm.shoot", volley.dice, volley, mark, dice, book);
  return { hits, disorders, casualties: throwToSave("storm.shoot", hits, volley, dice, book) };
}

export const needInput = whole(1, 7, "Needed to hit, before modifiers").default(4);
export const saveInput = whole(1, 7, "Needed to save, before modifiers").default(4);

export function casualtiesInWords(casualties: number): string {
  return casualties === 0 ? "no casualties" : counted(casualties, "casualty", "casualties");
}

export const shootRule = defineRule({
  id: "storm.shoot",
  title: "Shooting",
  basis: "ruling",
  throws: "All the dice to hit, then a save for each hit, then at a rampart each failed save again.",
  inputs: z.strictObject({
    dice: whole(0, 100, "Shooting dice"),
    target: z.enum(COVERS).default("open").describe("Where the target stands"),
    close: flag("At close range, or closing fire"),
    shaken: flag("The firer is shaken or disordered"),
    need: needInput,
    save: saveInput,
  }),
  example: { dice: 3, target: "rampart" },
  resolve: (volley, dice, book: StormBook) => ({ casualties: shoot(volley, dice, book).casualties }),
  say: ({ casualties }) => `The fire causes ${casualtiesInWords(casualties)}.`,
});
