import { z } from "zod";
import { bestBy } from "../../../base/numbers.ts";
import { sure } from "../../../base/rule-error.ts";
import { counted } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import { defineRule, whole } from "../../../engine/rule.ts";
import type { Battle, RosterUnit, Umpiring } from "./battle.ts";
import { marginOf, onTable } from "./battle.ts";
import { remove } from "./elimination.ts";
import { tollInWords } from "./hits.ts";

const WORST_FRIGHT = 3;

interface Witness {
  readonly id: string;
  /** The hits that would remove it. */
  readonly margin: number;
  /** Removals that it has seen and not yet rolled for. */
  readonly frights: number;
}

interface Panic {
  /** Whether one unit is near enough to be shaken by the removal of another. */
  sees(witness: string, fallen: string): boolean;
  /** Throws a witness's dice, and answers with the hits. */
  shake(witness: Witness, dice: Dice): number;
}

/** A D3 for each removal seen. */
function frightHits(frights: number, label: string, dice: Dice): number {
  return dice.score({ rule: "onehour.panic", label }, frights, (face) => Math.ceil(face / 2));
}

function inDanger({ margin, frights }: Witness): boolean {
  return margin <= WORST_FRIGHT * frights;
}

/**
 * §onehour.panic
 * Spreads a panic until nobody else falls, and answers with those who still stand.
 *
 * Who falls does not depend on the order of the dice, so the shakiest unit throws first and those in no danger wait
 * until the end. That keeps most units unchanged for most of the way, and so the states that exact odds must visit few.
 */
function spreadPanic(witnesses: readonly Witness[], panic: Panic, dice: Dice): string[] {
  const standing = dice.repeat(witnesses, {
    round(before, each) {
      const next = sure(bestBy(before.filter(inDanger), ({ margin, frights }) => 2 * frights - margin));
      const margin = next.margin - panic.shake(next, each);
      if (margin > 0) return before.map((one) => (one === next ? { id: one.id, margin, frights: 0 } : one));
      const rest = before.filter((one) => one !== next);
      return rest.map((one) => (panic.sees(one.id, next.id) ? { ...one, frights: one.frights + 1 } : one));
    },
    until: (now) => !now.some(inDanger),
    limit: Number.POSITIVE_INFINITY,
    // Odds are asked only of units that all see each other, where any two in the same plight are alike.
    key: (now) => String.fromCharCode(...now.map(({ margin, frights }) => margin * 64 + frights).sort((a, b) => a - b)),
  });
  for (const witness of standing.filter(({ frights }) => frights > 0)) {
    dice.cached("a fright that removes nobody", (each) => void panic.shake(witness, each));
  }
  return standing.map(({ id }) => id);
}

/** §onehour.witnesses */
function isShakenBy(battle: Battle, witness: RosterUnit, fallen: RosterUnit): boolean {
  return (witness.side === fallen.side || battle.book.panic === "all") && battle.survey.sees(battle, witness, fallen);
}

/** Takes off the broken units, and then those that the sight of them sweeps away. */
export function eliminate(battle: Battle, umpire: Umpiring): void {
  const present = onTable(battle);
  const broken = present.filter((unit) => marginOf(unit) <= 0);
  if (broken.length === 0) return;
  for (const unit of broken) remove(battle, unit, "break and run", umpire);
  const unitOf = (id: string): RosterUnit => sure(present.find((unit) => unit.id === id));
  const witnesses = onTable(battle).map((unit) => ({
    id: unit.id,
    margin: marginOf(unit),
    frights: broken.filter((fallen) => isShakenBy(battle, unit, fallen)).length,
  }));
  const panic: Panic = {
    sees: (witness, fallen) => isShakenBy(battle, unitOf(witness), unitOf(fallen)),
    shake({ id, frights }, dice) {
      const unit = unitOf(id);
      const label = `Panic reaches ${unit.name}`;
      const hits = frightHits(frights, label, dice.by({ owner: unit.side, subject: id }));
      unit.hits += hits;
      umpire.tell(`${label}: ${tollInWords(hits, unit)}.`, { rule: "onehour.panic", about: [id] });
      if (marginOf(unit) <= 0) remove(battle, unit, "are swept away in the panic", umpire);
      return hits;
    },
  };
  spreadPanic(witnesses, panic, umpire.dice);
}

export const panicRule = defineRule({
  id: "onehour.panic",
  title: "Spreading panic",
  basis: "printed",
  throws:
    "D6s read as D3s. A unit throws together one die for each removal that it has not yet rolled for. Units that " +
    "could fall throw first, starting with the lowest margin less twice its dice; the rest throw last, in order.",
  inputs: z.strictObject({
    margins: z
      .array(whole(1, 60, "Hits that would remove the unit"))
      .max(40)
      .describe("For each friend near the unit just removed, the hits that would remove it"),
  }),
  example: { margins: [1, 4, 6] },
  resolve({ margins }, dice) {
    const witnesses = margins.map((margin, at) => ({ id: String(at + 1), margin, frights: 1 }));
    const shake: Panic["shake"] = ({ id, frights }, each) => frightHits(frights, `Panic in unit ${id}`, each);
    return { eliminated: margins.length - spreadPanic(witnesses, { sees: () => true, shake }, dice).length };
  },
  say: ({ eliminated }) =>
    eliminated === 0 ? "Every unit stands." : `The panic carries away ${counted(eliminated, "more unit")}.`,
});
