import type { Path } from "./json.ts";

/** One thing that is wrong with some input. */
export interface Fault {
  /** Where it lies in the input, such as `["units", 2, "at"]`. Empty for the whole of it. */
  readonly path: Path;
  /** A sentence that names the thing and the cause in the player's words. */
  readonly message: string;
}

/** Bad or illegal input. The message is written for the player: it names the cause and what would be accepted. */
export class RuleError extends Error {
  override readonly name: string = "RuleError";
  /** Every fault that was found, of which the message may tell only the first few. */
  readonly faults: readonly Fault[];

  constructor(message = "", faults: readonly Fault[] = [{ path: [], message }]) {
    super(message);
    this.faults = faults;
  }
}

export function refuse(reason: string): never {
  throw new RuleError(reason);
}

/** For what the rules guarantee to be there: its absence is our fault, never the player's. */
export function sure<T>(value: T | null | undefined, what = "a value"): T {
  if (value === undefined || value === null) throw new Error(`Expected ${what} to be there.`);
  return value;
}
