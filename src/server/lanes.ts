/**
 * Runs a few tasks at a time, in order. One that outlasts `patienceMs` goes on, but gives up its lane, so quick tasks
 * share a few warm threads and never wait long behind a slow one.
 */
export class Lanes {
  private readonly waiting: (() => void)[] = [];

  constructor(
    private free: number,
    private readonly patienceMs: number,
  ) {}

  async run<T>(task: () => Promise<T>): Promise<T> {
    if (this.free > 0) this.free--;
    else await new Promise<void>((enter) => this.waiting.push(enter));
    let inLane = true;
    const leave = (): void => {
      if (!inLane) return;
      inLane = false;
      const next = this.waiting.shift();
      if (next) next();
      else this.free++;
    };
    const timer = setTimeout(leave, this.patienceMs);
    try {
      return await task();
    } finally {
      clearTimeout(timer);
      leave();
    }
  }
}
