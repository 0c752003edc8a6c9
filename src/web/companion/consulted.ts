import { isRecord } from "../../base/json.ts";
import { sumOf } from "../../base/numbers.ts";
import { RuleError } from "../../base/rule-error.ts";
import { ALL_PAGES, type Books } from "../../catalogue/books.ts";
import { type Case, caseOf } from "../../catalogue/named-rules.ts";
import { entriesOf, type Listing } from "../../engine/book.ts";
import { throwFor } from "./throwing.ts";

const ENTRIES = entriesOf(ALL_PAGES);
/** Enough throws to reach a switch that only a tie or one face calls for. */
const TRIALS = 60;
const MOST_DICE = 3000;

/** A rule in one situation: refused, settled without dice, or ready to roll. */
export type Standing = { readonly refusal: string } | { readonly ruleCase: Case; readonly settled: string | null };

export function standingOf(id: string, inputs: object, books: Books): Standing {
  try {
    const ruleCase = caseOf(id, inputs, books);
    const { result } = throwFor(ruleCase, []);
    return { ruleCase, settled: result && ruleCase.say(result) };
  } catch (error) {
    if (error instanceof RuleError) return { refusal: error.message.replaceAll(`${id}: `, "") };
    throw error;
  }
}

function watched<T extends object>(pages: T, above: string, read: Set<string>): T {
  return new Proxy(
    { ...pages },
    {
      get(target, name) {
        const value: unknown = Reflect.get(target, name);
        read.add(`${above}${String(name)}`);
        return isRecord(value) ? watched(value, `${above}${String(name)}.`, read) : value;
      },
    },
  );
}

/** The entries of the book that a rule reads in this situation, found by watching it run. */
export function entriesConsulted(id: string, inputs: object, books: Books): Listing[] {
  const read = new Set<string>();
  try {
    const ruleCase = caseOf(id, inputs, watched(books, "", read));
    for (let trial = 0, thrown = 0; trial < TRIALS && thrown < MOST_DICE; trial++) {
      const { throws } = throwFor(ruleCase, [], `trial ${trial}`);
      if (throws.length === 0) break;
      thrown += sumOf(throws, ({ count }) => count);
    }
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
  }
  return ENTRIES.filter(({ path }) => read.has(path.join(".")));
}
