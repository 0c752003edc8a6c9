import { RuleError } from "../../base/rule-error.ts";

/** The result of a conversion, or the reason why it is refused, for a screen to show as the choices change. */
export function outcomeOf<T>(work: () => T): { value?: T; problem?: string } {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof RuleError) return { problem: error.message };
    throw error;
  }
}
