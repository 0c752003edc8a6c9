import { z } from "zod";
import type { Dice } from "../dice/dice.ts";
import type { Basis, Pages } from "./book.ts";

/** A rule that can be asked for by id: from the library, the command line or the companion. */
export interface NamedRule<
  Id extends string = string,
  Inputs extends z.ZodObject = z.ZodObject,
  Result = object,
  Book = never,
> {
  /** `set.name`. The rule reads the book of its set. */
  readonly id: Id;
  readonly title: string;
  readonly basis: Basis;
  /** The dice it throws, in the order that a person must give them. */
  readonly throws: string;
  /** A strict object with a description on every field. Forms, flags and the reference are derived from it. */
  readonly inputs: Inputs;
  /** Inputs that show the rule at work: the companion opens on them. */
  readonly example: z.input<Inputs>;
  resolve(inputs: z.output<Inputs>, dice: Dice, book: Book): Result;
  /** The result as a sentence. */
  say(result: Result, inputs: z.output<Inputs>): string;
}

export function defineRule<const Id extends string, Inputs extends z.ZodObject, Result extends object, Book>(
  rule: NamedRule<Id, Inputs, Result, Book>,
): NamedRule<Id, Inputs, Result, Book> {
  return rule;
}

/** One source's rules: its book of numbers and its named rules. Its words are in `docs/rules/<id>.md`. */
export interface RuleSet {
  readonly id: string;
  readonly title: string;
  readonly pages: Pages;
  readonly rules: readonly NamedRule[];
}

/** An input that is true or false, and false unless given. */
export function flag(description: string): z.ZodDefault<z.ZodBoolean> {
  return z.boolean().default(false).describe(description);
}

/** A whole-number input. The upper limit keeps a slip of the finger from asking for a million dice. */
export function whole(least: number, most: number, description: string): z.ZodInt {
  return z.int().min(least).max(most).describe(description);
}
