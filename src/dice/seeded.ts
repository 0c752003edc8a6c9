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

/** Four words that have had some text stirred into them. */
type Mix = readonly [number, number, number, number];
const UNSTIRRED: Mix = [0x6a09e667 | 0, 0xbb67ae85 | 0, 0x3c6ef372 | 0, 0xa54ff53a | 0];

function stir(mix: Mix, text: string): Mix {
  let a = mix[0];
  let b = mix[1];
  let c = mix[2];
  let d = mix[3];
  for (let at = 0; at < text.length; at++) {
    a = (Math.imul(a ^ text.charCodeAt(at), 0x9e3779b1) + d) | 0;
    b = Math.imul(b ^ ((a << 13) | (a >>> 19)), 0x85ebca77);
    c = Math.imul(c + ((b << 17) | (b >>> 15)), 0xc2b2ae3d);
    d = Math.imul(d ^ ((c << 11) | (c >>> 21)), 0x27d4eb2f);
  }
  return [a, b, c, d];
}

type Generator = ReturnType<typeof xoroshiro128plusFromState>;

/** Unscrambled, neighbouring seeds would open with patterned rolls. */
function generatorOf(mix: Mix): Generator {
  const a = scramble(mix[0] + mix[3]);
  const b = scramble(mix[1] + a);
  const c = scramble(mix[2] + b);
  const d = scramble(mix[3] + c);
  return xoroshiro128plusFromState([scramble(a + d), scramble(b + d), c, d | 1]);
}

/** Most bots never use their chance, so the key is hashed only when it is first drawn on. */
class SeededRandom implements Random {
  private generator: Generator | undefined;

  constructor(private readonly key: string) {}

  between(least: number, most: number): number {
    this.generator ??= generatorOf(stir(UNSTIRRED, this.key));
    return uniformInt(this.generator, least, most);
  }

  pick<T>(items: readonly T[]): T {
    return sure(items[this.between(0, items.length - 1)], "something to pick from");
  }
}

export function seededRandom(key: string): Random {
  return new SeededRandom(key);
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
 * and a rewind leaves unrelated dice as they were. `draws` is kept up to date in place, unless nothing will read it.
 */
export function keyedFaces(seed: string, draws: Draws, moment: () => string, kept = true): FaceSource {
  let counts: Map<string, number> | undefined;
  let today = UNSTIRRED;
  return ({ rule, owner = "", subject = "", count, sides }) => {
    const now = moment();
    if (now !== draws.moment || !counts) {
      counts = now === draws.moment ? new Map(Object.entries(draws.counts)) : new Map();
      if (now !== draws.moment) draws.counts = {};
      draws.moment = now;
      today = stir(UNSTIRRED, `${seed}|${now}|`);
    }
    const key = `${rule}|${owner}|${subject}`;
    const before = counts.get(key) ?? 0;
    counts.set(key, before + 1);
    if (kept) draws.counts[key] = before + 1;
    const generator = generatorOf(stir(stir(today, key), `|${before}`));
    const faces: number[] = [];
    while (faces.length < count) faces.push(uniformInt(generator, 1, sides));
    return faces;
  };
}
