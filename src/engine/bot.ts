import { z } from "zod";
import { type Random, seededRandom } from "../dice/seeded.ts";
import type { Game, Types } from "./game.ts";
import type { Seat, Side } from "./scenario.ts";

export const BOT_LEVELS = ["random", "rash", "drilled", "veteran"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const playerSchema = z.enum(["person", ...BOT_LEVELS]);
export type Player = z.infer<typeof playerSchema>;

export interface Move<Action> {
  readonly action: Action;
  /** The bot's reason, shown once the game has no secrets left. */
  readonly why?: string;
}

/** Keys for a bot's chance. They are drawn from the game's seed, but say nothing of its dice. */
export interface BotSeeds {
  readonly now: string;
  readonly always: string;
}

export interface Mind<T extends Types> {
  readonly books: T["books"];
  /** Fresh for each decision. */
  readonly random: Random;
  /** Gives the same numbers at every decision of one game: a temperament, or a secret plan. */
  readonly nature: Random;
}

/**
 * An opponent. It sees only its side's view, keeps no memory, and returns one or more moves.
 * The first must be legal. The rest are played in order until one has gone stale, and then it is asked again.
 */
export type Bot<T extends Types = Types> = (view: T["view"], mind: Mind<T>) => readonly Move<T["action"]>[];
export type Bots<T extends Types = Types> = Readonly<Record<BotLevel, Bot<T>>>;

/** The generals of one side share its nature. */
export function botSeedsOf(seed: string, seat: Seat, actionsTaken: number, side: Side = seat): BotSeeds {
  return { now: `${seed}|bot|${seat}|${actionsTaken}`, always: `${seed}|bot|${side}` };
}

export function mindOf<T extends Types>(books: T["books"], seeds: BotSeeds): Mind<T> {
  return { books, random: seededRandom(seeds.now), nature: seededRandom(seeds.always) };
}

/** Takes any legal action: the `random` level, and the fuzzer. */
export function randomBot<T extends Types>(game: Game<T>): Bot<T> {
  return (view, { books, random }) => [
    { action: game.anyAction?.(view, books, random) ?? random.pick(game.choices(view, books)).action },
  ];
}
