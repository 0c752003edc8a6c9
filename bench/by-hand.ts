// Three answers worked out directly, each knowing its own rule and nothing else. Each gives [result, fraction] pairs.

type Answer = [unknown, string][];

function fraction(weight: bigint, total: bigint): string {
  let [a, b] = [total, weight];
  while (b) [a, b] = [b, a % b];
  return `${weight / a}/${total / a}`;
}

function binomial(count: number, hit: bigint, miss: bigint): bigint[] {
  let row = [1n];
  for (let n = 0; n < count; n++) row = [...row, 0n].map((weight, k) => weight * miss + (row[k - 1] ?? 0n) * hit);
  return row;
}

/** Highlanders (D6+2) against infantry (D6-1), both removed at 19 hits. */
export function melee(): Answer {
  const ends = { a: 0n, b: 0n, none: 0n };
  let live = new Map([[0, 1n]]);
  let total = 1n;
  while (live.size > 0) {
    const next = new Map<number, bigint>();
    for (const end of ["a", "b", "none"] as const) ends[end] *= 36n;
    for (const [state, weight] of live) {
      for (let onB = (state & 31) + 3; onB <= (state & 31) + 8; onB++) {
        for (let onA = state >> 5; onA <= (state >> 5) + 5; onA++) {
          if (onA >= 19 || onB >= 19) ends[onA < 19 ? "a" : onB < 19 ? "b" : "none"] += weight;
          else next.set(onA * 32 + onB, (next.get(onA * 32 + onB) ?? 0n) + weight);
        }
      }
    }
    [live, total] = [next, total * 36n];
  }
  return Object.entries(ends).map(([survivor, weight]) => [survivor, fraction(weight, total)]);
}

/** 24 shots that hit an empty tower on 3+, each for a D6 of its 24 points. */
export function tower(): Answer {
  let damage = [1n, ...Array<bigint>(24).fill(0n)];
  for (let shot = 0; shot < 24; shot++) {
    const next = damage.map((weight) => weight * 3n);
    for (const [so, weight] of damage.entries())
      for (let face = 1; face <= 6; face++) next[Math.min(24, so + face)] += weight;
    damage = next;
  }
  return damage.map((weight, points) => [points, fraction(weight, 9n ** 24n)]);
}

/** Four attackers on 3+ and one defender on 4+, for twelve weeks. */
export function sevenSteps(): Answer {
  const gains = binomial(4, 2n, 1n);
  const answer: Answer = [];
  let steps = [1n, ...Array<bigint>(6).fill(0n)];
  let total = 1n;
  for (let week = 1; week <= 12; week++) {
    const next = steps.map(() => 0n);
    let fallen = 0n;
    for (const [so, weight] of steps.entries()) {
      for (const [gained, ways] of gains.entries()) {
        if (so + gained >= 7) fallen += weight * ways * 2n;
        else for (const undone of [0, 1]) next[Math.max(0, so + gained - undone)] += weight * ways;
      }
    }
    [steps, total] = [next, total * 162n];
    if (fallen) answer.push([week, fraction(fallen, total)]);
  }
  return [
    ...answer,
    [
      null,
      fraction(
        steps.reduce((sum, weight) => sum + weight),
        total,
      ),
    ],
  ];
}
