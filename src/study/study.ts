import { booksWith } from "../catalogue/books.ts";
import { botFor } from "../catalogue/bot-turns.ts";
import { systemNamed } from "../catalogue/systems.ts";
import type { BotLevel } from "../engine/bot.ts";
import type { HouseRules } from "../engine/house-rules.ts";
import { playOut } from "../engine/playout.ts";
import { DRAW, type Scenario, type Side } from "../engine/scenario.ts";

/** A range of seeds to be played. It is plain JSON, so any part of it can go to another thread. */
export interface Study {
  readonly scenario: Scenario;
  readonly houseRules: HouseRules;
  readonly bots: Readonly<Record<Side, BotLevel>>;
  /** Game n is played on seed `firstSeed + n`, so `chamade play --seed` replays any one of them. */
  readonly firstSeed: number;
  readonly games: number;
}

/** Tallies merge in any order to the same total. */
export interface Tally {
  readonly games: number;
  readonly wins: Readonly<Record<string, number>>;
}

export function runStudy({ scenario, houseRules, bots: levels, firstSeed, games }: Study): Tally {
  const { game } = systemNamed(scenario.system);
  const setting = { scenario, books: booksWith(scenario, houseRules) };
  const players = Object.fromEntries(
    scenario.sides.map((side) => [side, botFor(scenario.system, side, levels[side] ?? "drilled")]),
  );
  const wins = Object.fromEntries([...scenario.sides, DRAW].map((winner) => [winner, 0]));
  for (let played = 0; played < games; played++) {
    const { winner } = playOut(game, setting, String(firstSeed + played), players);
    wins[winner] = (wins[winner] ?? 0) + 1;
  }
  return { games, wins };
}

export function mergeTallies(a: Tally, b: Tally): Tally {
  const wins = Object.entries(a.wins).map(([winner, count]) => [winner, count + (b.wins[winner] ?? 0)]);
  return { games: a.games + b.games, wins: Object.fromEntries(wins) };
}

export function splitStudy(study: Study, parts: number): Study[] {
  const size = Math.ceil(study.games / parts);
  return Array.from({ length: Math.ceil(study.games / size) }, (_, part) => ({
    ...study,
    firstSeed: study.firstSeed + part * size,
    games: Math.min(size, study.games - part * size),
  }));
}

/** Wilson's 95% interval for a share. */
export function confidence(count: number, games: number): [number, number] {
  const z = 1.96;
  const middle = (count + (z * z) / 2) / (games + z * z);
  const half = (z / (games + z * z)) * Math.sqrt((count * (games - count)) / games + (z * z) / 4);
  return [Math.max(0, middle - half), Math.min(1, middle + half)];
}
