const BURST = 2000;
const A_SECOND = 200;

export class TooFast extends Error {
  constructor() {
    super(`Too many requests: the limit is ${A_SECOND} a second for each seat. Wait a moment.`);
  }
}

/** A bucket of requests for each caller, refilled steadily. No person comes near it; a runaway script does. */
export class Pace {
  private readonly buckets = new Map<string, { left: number; at: number }>();

  constructor(private readonly now: () => number) {}

  admit(caller: string): void {
    const at = this.now();
    const bucket = this.buckets.get(caller) ?? { left: BURST, at };
    const left = Math.min(BURST, bucket.left + ((at - bucket.at) * A_SECOND) / 1000);
    this.buckets.set(caller, { left: left < 1 ? left : left - 1, at });
    if (left < 1) throw new TooFast();
  }
}
