import { sure } from "../base/rule-error.ts";

/** An exact distribution: whole weights over one denominator. No weight is zero. */
export interface Spread<T> {
  readonly values: readonly T[];
  readonly weights: readonly bigint[];
  readonly total: bigint;
}

/** Takes outcomes one at a time, each with its own denominator. */
export type Sink<T> = (value: T, weight: bigint, outOf: bigint) => void;

export function jsonKey(value: unknown): unknown {
  return typeof value === "object" || typeof value === "string" ? JSON.stringify(value) : value;
}

export function bitsIn(weight: bigint): number {
  return weight.toString(16).length * 4;
}

function gcd(first: bigint, second: bigint): bigint {
  let a = first;
  let b = second;
  while (b !== 0n) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

export function lcm(a: bigint, b: bigint): bigint {
  return a % b === 0n ? a : (a / gcd(a, b)) * b;
}

/** Collects weighted values, merging the equal ones. */
export class Merger<T> implements Spread<T> {
  readonly values: T[] = [];
  weights: bigint[] = [];
  total = 1n;
  private readonly places = new Map<unknown, number>();

  add(value: T, weight: bigint, outOf: bigint): void {
    if (outOf !== this.total && this.total % outOf !== 0n) {
      const growth = lcm(outOf, this.total) / this.total;
      this.weights = this.weights.map((old) => old * growth);
      this.total *= growth;
    }
    const scaled = outOf === this.total ? weight : weight * (this.total / outOf);
    const key = jsonKey(value);
    const place = this.places.get(key);
    if (place !== undefined) {
      this.weights[place] = sure(this.weights[place]) + scaled;
      return;
    }
    this.places.set(key, this.values.length);
    this.values.push(value);
    this.weights.push(scaled);
  }
}

export function mapSpread<T, U>(spread: Spread<T>, change: (value: T) => U): Spread<U> {
  const merged = new Merger<U>();
  for (const [at, value] of spread.values.entries()) merged.add(change(value), sure(spread.weights[at]), spread.total);
  return merged;
}

/** The same chances over the smallest denominator, which keeps later products short. */
export function reduced<T>(spread: Spread<T>): Spread<T> {
  let common = spread.total;
  for (let at = 0; at < spread.weights.length && common !== 1n; at++) common = gcd(sure(spread.weights[at]), common);
  if (common === 1n) return spread;
  return {
    values: spread.values,
    weights: spread.weights.map((weight) => weight / common),
    total: spread.total / common,
  };
}

/** The sum of two independent amounts. */
export function convolve(first: Spread<number>, second: Spread<number>): Spread<number> {
  const values: number[] = [];
  const weights: bigint[] = [];
  const places = new Map<number, number>();
  for (const [j, b] of second.values.entries()) {
    const ways = sure(second.weights[j]);
    for (let i = 0; i < first.values.length; i++) {
      const sum = (first.values[i] as number) + b;
      const weight = (first.weights[i] as bigint) * ways;
      const place = places.get(sum);
      if (place !== undefined) weights[place] = (weights[place] as bigint) + weight;
      else {
        places.set(sum, values.push(sum) - 1);
        weights.push(weight);
      }
    }
  }
  return { values, weights, total: first.total * second.total };
}

/** Successes in `count` tries that each succeed `hits` times in `outOf`. */
export function binomial(count: number, hits: bigint, outOf: bigint): Spread<number> {
  if (hits === 0n || hits === outOf) return { values: [hits === 0n ? 0 : count], weights: [1n], total: 1n };
  const common = gcd(hits, outOf);
  const [hit, miss] = [hits / common, (outOf - hits) / common];
  const weights = [miss ** BigInt(count)];
  for (let k = 1; k <= count; k++)
    weights.push((sure(weights[k - 1]) * BigInt(count - k + 1) * hit) / (BigInt(k) * miss));
  return { values: weights.map((_, k) => k), weights, total: (hit + miss) ** BigInt(count) };
}

export function fractionOf(weight: bigint, total: bigint): string {
  const common = gcd(total, weight);
  return total === common ? `${weight / common}` : `${weight / common}/${total / common}`;
}

/** Weights can run to hundreds of digits, more than a float can hold. */
export function probabilityOf(weight: bigint, total: bigint): number {
  const excess = BigInt(Math.max(0, bitsIn(total) - 1000));
  return Number(weight >> excess) / Number(total >> excess);
}
