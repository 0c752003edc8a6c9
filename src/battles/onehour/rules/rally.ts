import { z } from "zod";
import { capitalised, counted } from "../../../base/words.ts";
import { type Dice, modifiers } from "../../../dice/dice.ts";
import { defineRule, whole } from "../../../engine/rule.ts";
import type { Side } from "../../../engine/scenario.ts";
import { theSide } from "../../../engine/scenario.ts";
import type { OnehourBook } from "../book.ts";
import type { Battle, RosterCommander, RosterUnit, Umpiring } from "./battle.ts";
import type { Rank } from "./kinds.ts";
import { rankSchema } from "./kinds.ts";

/** The hits left on a unit once a commander has rallied it. */
export function rallied(rank: Rank, hits: number, label: string, dice: Dice, book: OnehourBook): number {
  const why = rank === "sub" ? "for a sub-commander" : "for the commander";
  const roll = { rule: "onehour.rally", label, modifiers: modifiers({ by: book.rally[rank], why }) };
  return dice.score(roll, 1, (total) => Math.max(0, hits - Math.max(0, total)));
}

export function unfitToRide({ name, joined, ridden }: RosterCommander): string | null {
  if (joined !== null) return `${name} has rallied a unit, and stays with it.`;
  return ridden ? `${name} has already ridden this turn.` : null;
}

/** §onehour.rally */
export function rally(battle: Battle, commander: RosterCommander, unit: RosterUnit, { dice, tell }: Umpiring): void {
  const label = `${capitalised(commander.name)} rallies ${unit.name}`;
  const before = unit.hits;
  unit.hits = rallied(commander.rank, before, label, dice.by({ owner: unit.side, subject: commander.id }), battle.book);
  commander.joined = unit.id;
  const gain = before - unit.hits;
  const outcome =
    gain > 0 ? `: ${counted(gain, "hit")} fewer, leaving ${unit.hits} of ${unit.limit}` : ", to no effect";
  tell(`${label}${outcome}.`, { rule: "onehour.rally", about: [commander.id, unit.id] });
  if (hasResolve(battle, unit.side)) return;
  tell(`No commander is left in hand for ${theSide(unit.side, battle.terms)}: the army will advance no further.`, {
    rule: "onehour.resolve",
    weight: "major",
  });
}

/** An army loses its resolve when its last commander has rallied. */
export function hasResolve({ state }: Battle, side: Side): boolean {
  const own = state.commanders.filter((commander) => commander.side === side);
  return own.length === 0 || own.some(({ joined }) => joined === null);
}

export const rallyRule = defineRule({
  id: "onehour.rally",
  title: "Rallying",
  basis: "printed",
  throws: "One D6.",
  inputs: z.strictObject({
    commander: rankSchema.describe("The army's commander (chief) or a sub-commander"),
    hits: whole(0, 60, "Hits on the unit"),
  }),
  example: { commander: "sub", hits: 9 },
  resolve: ({ commander, hits }, dice, book: OnehourBook) => ({ hits: rallied(commander, hits, "Rally", dice, book) }),
  say: ({ hits }) => `The unit is left with ${counted(hits, "hit")}.`,
});
