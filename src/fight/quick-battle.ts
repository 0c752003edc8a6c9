import { z } from "zod";
import { remembered, rememberedOf } from "../base/memo.ts";
import { range, sumOf } from "../base/numbers.ts";
import { counted } from "../base/words.ts";
import type { Dice } from "../dice/dice.ts";
import { oddsOf } from "../dice/odds.ts";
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

/** More dice of one kind than any army throws. */
const COLUMN = 2 ** 16;

/** All that a side's hits depend on, as one number. */
function volleyKey(clash: Clash, role: keyof Hits, book: FightBook): number {
  const { highlanders, trained, raw } = diceIn(clash[role], book);
  const occasion = 4 * Number(role === "attacker") + 2 * Number(clash.walls) + Number(clash.bothAttack);
  return ((highlanders * COLUMN + trained) * COLUMN + raw) * 8 + occasion;
}

/** The handfuls that a side throws, each of which gives its hits. */
function handfulsOf(clash: Clash, role: keyof Hits, book: FightBook): { who: string; count: number; need: number }[] {
  const { quick } = book;
  const { highlanders, trained, raw } = diceIn(clash[role], book);
  const defending = role === "defender";
  if (clash.walls && !defending)
    return [{ who: "dice against the walls", count: highlanders + trained + raw, need: quick.againstWalls }];
  const times = clash.walls ? quick.wallDice : 1;
  const charging = !defending || clash.bothAttack ? highlanders : 0;
  return [
    { who: "charging Highlanders", count: charging * times, need: quick.highlanders },
    { who: "trained troops", count: (trained + highlanders - charging) * times, need: quick.trained },
    { who: "raw troops and pieces", count: raw * times, need: quick.raw },
  ];
}

function hitsBy({ who, count, need }: ReturnType<typeof handfulsOf>[number], role: keyof Hits, dice: Dice): number {
  return dice.pool(
    { rule: "fight.quick", label: `The ${role}'s ${who}`, byOpponent: role === "defender" },
    count,
    need,
  );
}

function volley(clash: Clash, role: keyof Hits, dice: Dice, book: FightBook): number {
  return dice.cached(`quick ${volleyKey(clash, role, book)}`, (inner) =>
    sumOf(handfulsOf(clash, role, book), (handful) => hitsBy(handful, role, inner)),
  );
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

function attackerWins({ attacker, defender }: Hits): boolean {
  return attacker > defender;
}

export function judgeHits(hits: Hits, { quick }: FightBook): QuickResult {
  const won = attackerWins(hits);
  const [most, fewest] = won ? [hits.attacker, hits.defender] : [hits.defender, hits.attacker];
  const [loser, winner] = [Math.ceil(most / quick.loserShare), Math.floor(fewest / quick.winnerShare)];
  return {
    winner: won ? "attacker" : "defender",
    attackerLoses: won ? winner : loser,
    defenderLoses: won ? loser : winner,
    rout: most > 0 && most >= 2 * fewest,
  };
}

/** The chance of each number of hits from one handful. */
const oddsOfHandful = remembered((need: number) =>
  remembered((count: number) => oddsOf((dice) => hitsBy({ who: "", count, need }, "attacker", dice)).outcomes),
);

/** The same from all of a side's handfuls, by the number of hits. */
function chancesOfHits(clash: Clash, role: keyof Hits, book: FightBook): Float64Array {
  let chances = Float64Array.of(1);
  for (const { count, need } of handfulsOf(clash, role, book)) {
    const more = new Float64Array(chances.length + count);
    for (const { result, probability } of oddsOfHandful(need)(count)) {
      for (let hits = 0; hits < chances.length; hits++)
        more[hits + result] = (more[hits + result] ?? 0) + (chances[hits] ?? 0) * probability;
    }
    chances = more;
  }
  return chances;
}

function chanceIn(clash: Clash, book: FightBook): number {
  const [blows, replies] = [chancesOfHits(clash, "attacker", book), chancesOfHits(clash, "defender", book)];
  let won = 0;
  let tied = 0;
  for (let attacker = 0; attacker < blows.length; attacker++) {
    for (let defender = 0; defender < replies.length; defender++) {
      const chance = (blows[attacker] ?? 0) * (replies[defender] ?? 0);
      if (isThrownAgain(clash, { attacker, defender })) tied += chance;
      else if (attackerWins({ attacker, defender })) won += chance;
    }
  }
  return Math.min(
    1,
    range(MOST_TIES).reduce((later) => won + tied * later, 0),
  );
}

/** By book, then by the attacker's volley, then by the defender's. */
const chancesKnown = rememberedOf((_book: FightBook) => remembered((_volley: number) => new Map<number, number>()));

/**
 * The attacker's chance. No handful depends on another, so the odds of each are worked out apart.
 * Bots ask the same question again and again, so answers are kept.
 */
export function attackerChance(clash: Clash, book: FightBook): number {
  const known = chancesKnown(book)(volleyKey(clash, "attacker", book));
  const key = volleyKey(clash, "defender", book);
  let chance = known.get(key);
  if (chance === undefined) {
    chance = chanceIn(clash, book);
    known.set(key, chance);
  }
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
