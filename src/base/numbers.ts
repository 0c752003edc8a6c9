export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function sumOf<T>(items: readonly T[], amount: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += amount(item);
  return total;
}

/** The first of the items that score highest. */
export function bestBy<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let top = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const value = score(item);
    if (best !== undefined && !(value > top)) continue;
    best = item;
    top = value;
  }
  return best;
}

/** 0, 1, … count − 1. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  while (numbers.length + 1 <= count) numbers.push(numbers.length);
  return numbers;
}
