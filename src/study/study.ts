import { remembered, rememberedOf } from "../base/memo.ts";
import { sure } from "../base/rule-error.ts";
import { booksWith } from "../catalogue/books.ts";
import { botFor } from "../catalogue/bot-turns.ts";
import { systemNamed } from "../catalogue/systems.ts";
import type { BotLevel } from "../engine/bot.ts";
import type { Setting, Types } from "../engine/game.ts";
import type { HouseRules } from "../engine/house-rules.ts";
import { playOut } from "../engine/playout.ts";
import { DRAW, type Scenario, type Side } from "../engine/scenario.ts";
import { count, type Tally, type VariantTally } from "./tally.ts";

export interface Variant {
  readonly label: string;
  readonly scenario: Scenario;
  readonly houseRules: HouseRules;
}

/** A range of seeds, each played under every variant. It is plain JSON, so any part can go to another thread or machine. */
export interface Study {
  readonly variants: readonly Variant[];
  readonly bots: Readonly<Record<Side, BotLevel>>;
  /** Game n is played on seed `firstSeed + n`, so `chamade play --seed` replays any one of them. */
  readonly firstSeed: number;
  readonly games: number;
}

/** A study comes to a thread in many parts. With one setting for them all, what is worked out from it is kept. */
const settingFrom = remembered((variant: string): Setting<Types> => {
  const { scenario, houseRules } = JSON.parse(variant) as Variant;
  return { scenario, books: booksWith(scenario, houseRules) };
}, 50);
const settingOf = rememberedOf((variant: Variant) => settingFrom(JSON.stringify(variant)));

/** Returns the way to play one seed under a variant and count it. */
function prepare(variant: Variant, levels: Study["bots"], tally: VariantTally): (seed: number) => string {
  const setting = settingOf(variant);
  const { scenario } = setting;
  const { game } = systemNamed(scenario.system);
  const bots = Object.fromEntries(
    scenario.sides.map((side) => [side, botFor(scenario.system, side, levels[side] ?? "drilled")]),
  );
  return (seed) => {
    const { winner, state } = playOut(game, setting, String(seed), bots);
    const { length, losses, lengthIn, lossesIn } = game.measure(state, setting);
    tally.units ??= { lengthIn, lossesIn };
    count(sure(tally.endings[winner]), length, seed);
    for (const side of scenario.sides) count(sure(tally.losses[side]), losses[side] ?? 0, seed);
    return winner;
  };
}

export function emptyTally({ variants }: Study): Tally {
  const histograms = (names: readonly string[]): VariantTally["endings"] =>
    Object.fromEntries(names.map((name) => [name, {}]));
  return {
    games: 0,
    variants: variants.map(({ scenario: { sides } }) => ({
      endings: histograms([...sides, DRAW]),
      losses: histograms(sides),
      gained: 0,
      lost: 0,
    })),
  };
}

export function runStudy(study: Study): Tally {
  const { variants: tallies } = emptyTally(study);
  const plays = study.variants.map((variant, at) => prepare(variant, study.bots, sure(tallies[at])));
  const side = study.variants[0]?.scenario.sides[0];
  for (let played = 0; played < study.games; played++) {
    const won = plays.map((play) => play(study.firstSeed + played) === side);
    for (const [at, tally] of tallies.entries()) {
      if (won[at] !== won[0]) tally[won[at] ? "gained" : "lost"]++;
    }
  }
  return { games: study.games, variants: tallies };
}

/**
 * Hands out a study's seeds a part at a time, to whichever worker is free. Parts are added in the order of their
 * seeds, so a study that is stopped has played an unbroken run of them, which can be repeated or carried on.
 */
export async function shareOut(
  study: Study,
  workers: readonly ((part: Study) => Promise<Tally>)[],
  add: (part: Tally) => void,
): Promise<void> {
  const early = new Map<number, Tally>();
  let [given, added] = [0, 0];
  const work = async (run: (part: Study) => Promise<Tally>): Promise<void> => {
    // Parts start small, for early news, and shrink again towards the end, so that the workers finish together.
    for (let size = 1; given < study.games; size *= 2) {
      const from = given;
      const games = Math.ceil(Math.min(size, study.games / 25, (study.games - from) / workers.length / 2));
      given += games;
      early.set(from, await run({ ...study, firstSeed: study.firstSeed + from, games }));
      for (let next = early.get(added); next; next = early.get(added)) {
        early.delete(added);
        added += next.games;
        add(next);
      }
    }
  };
  await Promise.all(workers.map(work));
}
