import { z } from "zod";
import { range } from "../base/numbers.ts";
import { counted } from "../base/words.ts";
import type { Dice } from "../dice/dice.ts";
import { type Outcome, oddsOf } from "../dice/odds.ts";
import { defineRule, flag, whole } from "../engine/rule.ts";
import type { FightBook } from "./book.ts";

/** A side in a quick battle: its points by how they fight. Raw counts pieces too. */
export interface Line {
  readonly highlanders: number;
  readonly trained: number;
  readonly raw: number;
  /** Further points, which begin the fight shaken. */
  readonly shaken?: Omit<Line, "shaken">;
}

export interface Clash {
  readonly attacker: Line;
  readonly defender: Line;
  readonly walls: boolean;
  readonly bothAttack: boolean;
}

export interface Hits {
  readonly attacker: number;
  readonly defender: number;
}

export interface QuickResult {
  readonly winner: "attacker" | "defender";
  readonly attackerLoses: number;
  readonly defenderLoses: number;
  /** Beaten by double the hits, which puts commanders in danger. */
  readonly rout: boolean;
}

// Two armies that cannot hit each other would tie for ever.
const MOST_TIES = 20;

/** The dice that a side throws: one for each steady point, and fewer for the shaken. */
function diceIn(line: Line, { quick }: FightBook): Line {
  const { shaken } = line;
  if (!shaken) return line;
  const diceOf = (kind: keyof typeof shaken): number => line[kind] + Math.ceil(shaken[kind] / quick.shakenPoints);
  return { highlanders: diceOf("highlanders"), trained: diceOf("trained"), raw: diceOf("raw") };
}

/** All that a side's hits depend on. */
function volleyKey(clash: Clash, role: keyof Hits, book: FightBook): string {
  const { highlanders, trained, raw } = diceIn(clash[role], book);
  return `quick ${role} ${highlanders} ${trained} ${raw} ${clash.walls} ${clash.bothAttack}`;
}

function volley(clash: Clash, role: keyof Hits, dice: Dice, book: FightBook): number {
  const { quick } = book;
  const { highlanders, trained, raw } = diceIn(clash[role], book);
  const defending = role === "defender";
  const times = clash.walls && defending ? quick.wallDice : 1;
  const throws = (dice: Dice, who: string, count: number, need: number): number =>
    dice.pool({ rule: "fight.quick", label: `The ${role}'s ${who}`, byOpponent: defending }, count * times, need);
  return dice.cached(volleyKey(clash, role, book), (dice) => {
    if (clash.walls && !defending)
      return throws(dice, "dice against the walls", highlanders + trained + raw, quick.againstWalls);
    const charging = !defending || clash.bothAttack ? highlanders : 0;
    return (
      throws(dice, "charging Highlanders", charging, quick.highlanders) +
      throws(dice, "trained troops", trained + highlanders - charging, quick.trained) +
      throws(dice, "raw troops and pieces", raw, quick.raw)
    );
  });
}

function isThrownAgain({ bothAttack }: Clash, { attacker, defender }: Hits): boolean {
  return bothAttack && attacker === defender;
}

/** §fight.quick */
export function exchangeHits(clash: Clash, dice: Dice, book: FightBook): Hits {
  const round = (_tie: Hits | null, dice: Dice): Hits | null => {
    const hits = { attacker: volley(clash, "attacker", dice, book), defender: volley(clash, "defender", dice, book) };
    return isThrownAgain(clash, hits) ? null : hits;
  };
  const until = (hits: Hits | null): boolean => hits !== null;
  return dice.repeat(null, { round, until, limit: MOST_TIES }) ?? { attacker: 0, defender: 0 };
}

export function judgeHits(hits: Hits, { quick }: FightBook): QuickResult {
  const won = hits.attacker > hits.defender;
  const [most, fewest] = won ? [hits.attacker, hits.defender] : [hits.defender, hits.attacker];
  const [loser, winner] = [Math.ceil(most / quick.loserShare), Math.floor(fewest / quick.winnerShare)];
  return {
    winner: won ? "attacker" : "defender",
    attackerLoses: won ? winner : loser,
    defenderLoses: won ? loser : winner,
    rout: most > 0 && most >= 2 * fewest,
  };
}

const chancesKnown = new WeakMap<
  FightBook,
  { hits: Map<string, readonly Outcome<number>[]>; wins: Map<string, number> }
>();
const MOST_REMEMBERED = 5000;

/**
 * The attacker's chance. The sides' hits do not depend on each other, so each side's odds are worked out apart.
 * Bots ask the same question again and again, so answers are kept.
 */
export function attackerChance(clash: Clash, book: FightBook): number {
  const known = chancesKnown.get(book) ?? {
    hits: new Map<string, readonly Outcome<number>[]>(),
    wins: new Map<string, number>(),
  };
  chancesKnown.set(book, known);
  const keys = { attacker: volleyKey(clash, "attacker", book), defender: volleyKey(clash, "defender", book) };
  const kept = known.wins.get(keys.attacker + keys.defender);
  if (kept !== undefined) return kept;
  if (known.wins.size > MOST_REMEMBERED) chancesKnown.delete(book);
  const hitsOf = (role: keyof Hits): readonly Outcome<number>[] => {
    const outcomes = known.hits.get(keys[role]) ?? oddsOf((dice) => volley(clash, role, dice, book)).outcomes;
    known.hits.set(keys[role], outcomes);
    return outcomes;
  };
  let [won, tied] = [0, 0];
  const replies = hitsOf("defender");
  for (const { result: attacker, probability } of hitsOf("attacker")) {
    for (const reply of replies) {
      const hits = { attacker, defender: reply.result };
      if (isThrownAgain(clash, hits)) tied += probability * reply.probability;
      else if (judgeHits(hits, book).winner === "attacker") won += probability * reply.probability;
    }
  }
  const chance = Math.min(
    1,
    range(MOST_TIES).reduce((later) => won + tied * later, 0),
  );
  known.wins.set(keys.attacker + keys.defender, chance);
  return chance;
}

const strength = (description: string): z.ZodDefault<z.ZodInt> => whole(0, 100, description).default(0);

export const quickBattleRule = defineRule({
  id: "fight.quick",
  title: "Quick battle",
  basis: "house",
  throws:
    "The attacker's dice and then the defender's, each as charging Highlanders, trained troops, then raw troops and pieces; all again after a tie when both attack.",
  inputs: z.strictObject({
    attackerHighlanders: strength("Attacker's points of trained Highlanders"),
    attackerTrained: strength("Attacker's points of other trained troops"),
    attackerRaw: strength("Attacker's points of raw troops, plus pieces"),
    defenderHighlanders: strength("Defender's points of trained Highlanders"),
    defenderTrained: strength("Defender's points of other trained troops"),
    defenderRaw: strength("Defender's points of raw troops, plus pieces"),
    walls: flag("The defender is behind unbreached walls"),
    bothAttack: flag("Both sides attack"),
    defenderShaken: flag("All the defender's points are shaken, as at a breach"),
  }),
  example: { attackerHighlanders: 10, attackerTrained: 4, defenderTrained: 8, defenderRaw: 6 },
  resolve({ walls, bothAttack, defenderShaken, ...given }, dice, book: FightBook) {
    const attacker = { highlanders: given.attackerHighlanders, trained: given.attackerTrained, raw: given.attackerRaw };
    const line = { highlanders: given.defenderHighlanders, trained: given.defenderTrained, raw: given.defenderRaw };
    const defender = defenderShaken ? { highlanders: 0, trained: 0, raw: 0, shaken: line } : line;
    return judgeHits(exchangeHits({ attacker, defender, walls, bothAttack }, dice, book), book);
  },
  say: ({ winner, attackerLoses, defenderLoses, rout }) =>
    `The ${winner} wins${rout ? " by double the hits" : ""}. The attacker loses ${counted(attackerLoses, "point")} and the defender ${defenderLoses}.`,
});
