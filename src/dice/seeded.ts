import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { z } from "zod";
import { sure } from "../base/rule-error.ts";
import type { Dice } from "./dice.ts";
import { type FaceSource, ThrownDice } from "./thrown.ts";

/** Chance that is no part of the rules: a bot's choices, or the dice it imagines. */
export interface Random {
  /** From `least` to `most`, both included. */
  between(least: number, most: number): number;
  pick<T>(items: readonly T[]): T;
}

/** How often each rule has rolled for each subject in the present day or turn. */
export const drawsSchema = z.object({ moment: z.string(), counts: z.record(z.string(), z.int()) });
export type Draws = z.infer<typeof drawsSchema>;

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** 128 bits from a key. Unhashed, neighbouring seeds would open with patterned rolls. */
function hash(key: string): number[] {
  let a = 0x6a09e667 | 0;
  let b = 0xbb67ae85 | 0;
  let c = 0x3c6ef372 | 0;
  let d = 0xa54ff53a | 0;
  for (let at = 0; at < key.length; at++) {
    a = (Math.imul(a ^ key.charCodeAt(at), 0x9e3779b1) + d) | 0;
    b = Math.imul(b ^ ((a << 13) | (a >>> 19)), 0x85ebca77);
    c = Math.imul(c + ((b << 17) | (b >>> 15)), 0xc2b2ae3d);
    d = Math.imul(d ^ ((c << 11) | (c >>> 21)), 0x27d4eb2f);
  }
  a = scramble(a + d);
  b = scramble(b + a);
  c = scramble(c + b);
  d = scramble(d + c);
  return [scramble(a + d), scramble(b + d), c, d | 1];
}

export function seededRandom(key: string): Random {
  // Most bots never use their chance, so the key is hashed only when it is first drawn on.
  let generator: ReturnType<typeof xoroshiro128plusFromState> | undefined;
  const between = (least: number, most: number): number => {
    generator ??= xoroshiro128plusFromState(hash(key));
    return uniformInt(generator, least, most);
  };
  return { between, pick: (items) => sure(items[between(0, items.length - 1)], "something to pick from") };
}

/** One unbroken stream of faces. */
export function randomFaces(random: Random): FaceSource {
  return ({ count, sides }) => {
    const faces: number[] = [];
    while (faces.length < count) faces.push(random.between(1, sides));
    return faces;
  };
}

export function seededDice(seed: string): Dice {
  return new ThrownDice(randomFaces(seededRandom(seed)));
}

/**
 * A game's faces. Each handful has its own key, so a secret roll never shifts a public one,
 * and a rewind leaves unrelated dice as they were. `draws` is kept up to date in place.
 */
export function keyedFaces(seed: string, draws: Draws, moment: () => string): FaceSource {
  return (request) => {
    const now = moment();
    if (now !== draws.moment) Object.assign(draws, { moment: now, counts: {} });
    const key = `${request.rule}|${request.owner ?? ""}|${request.subject ?? ""}`;
    const count = draws.counts[key] ?? 0;
    draws.counts[key] = count + 1;
    return randomFaces(seededRandom(`${seed}|${now}|${key}|${count}`))(request);
  };
}
