/** Bad or illegal input. The message is written for the player: it names the cause and what would be accepted. */
export class RuleError extends Error {
  override readonly name: string = "RuleError";
}

export function refuse(reason: string): never {
  throw new RuleError(reason);
}

/** For what the rules guarantee to be there: its absence is our fault, never the player's. */
export function sure<T>(value: T | null | undefined, what = "a value"): T {
  if (value === undefined || value === null) throw new Error(`Expected ${what} to be there.`);
  return value;
}
