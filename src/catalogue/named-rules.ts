import { z } from "zod";
import { admit } from "../base/gate.ts";
import { refuse } from "../base/rule-error.ts";
import { counted, noSuch } from "../base/words.ts";
import type { Dice } from "../dice/dice.ts";
import { explainThrow } from "../dice/explain.ts";
import { type FaceSource, recording, type Thrown, ThrownDice } from "../dice/thrown.ts";
import { FacesWanted, handful, ListedFaces } from "../dice/typed.ts";
import type { Basis } from "../engine/book.ts";
import type { NamedRule } from "../engine/rule.ts";
import type { Books } from "./books.ts";
import { RULE_SETS } from "./rule-sets.ts";

type AnyRule = (typeof RULE_SETS)[number]["rules"][number];
export type RuleId = AnyRule["id"];
export type RuleInputs<Id extends RuleId> = z.input<Extract<AnyRule, { id: Id }>["inputs"]>;
export type RuleResult<Id extends RuleId> = ReturnType<Extract<AnyRule, { id: Id }>["resolve"]>;

export const NAMED_RULES: readonly NamedRule[] = RULE_SETS.flatMap((set): readonly NamedRule[] => set.rules);

export function ruleNamed(id: string): NamedRule {
  const ids = NAMED_RULES.map((rule) => rule.id);
  return NAMED_RULES[ids.indexOf(id)] ?? refuse(noSuch("rule", String(id), ids));
}

/** A rule with its inputs checked and its book in hand, waiting only for dice. */
export interface Case {
  readonly resolve: (dice: Dice) => object;
  readonly say: (result: object) => string;
}

export function caseOf(id: string, given: unknown, books: Books): Case {
  const rule = ruleNamed(id);
  const inputs = admit(rule.inputs, given ?? {}, id);
  const book = books[id.slice(0, id.indexOf(".")) as keyof Books] as never;
  return { resolve: (dice) => rule.resolve(inputs, dice, book), say: (result) => rule.say(result, inputs) };
}

export interface Rolled<Result> {
  readonly result: Result;
  /** Every face, in the order thrown. */
  readonly dice: number[];
  /** A line for each throw, then the result. */
  readonly explanation: string;
}

export function rollCase({ resolve, say }: Case, faces: FaceSource): Rolled<object> {
  const throws: Thrown[] = [];
  const result = resolve(new ThrownDice(recording(faces, throws)));
  return {
    result,
    dice: throws.flatMap((thrown) => thrown.faces),
    explanation: [...throws.map(explainThrow), say(result)].join("\n"),
  };
}

/** Resolves a rule with a person's faces, which must be exactly as many as it throws. */
export function rollTyped(ruleCase: Case, faces: readonly number[]): Rolled<object> {
  const list = new ListedFaces(faces);
  try {
    const rolled = rollCase(ruleCase, list.source);
    if (list.left > 0)
      refuse(`dice: too many faces. The rule used ${rolled.dice.length} of the ${faces.length} given.`);
    return rolled;
  } catch (error) {
    if (!(error instanceof FacesWanted)) throw error;
    return refuse(
      `dice: too few faces. "${error.request.label}" takes ${handful(error.request)}, with ${counted(list.left, "face")} left.`,
    );
  }
}

export interface RuleListing {
  readonly id: string;
  readonly title: string;
  readonly basis: Basis;
  /** A JSON Schema. */
  readonly inputs: Record<string, unknown>;
  /** The order in which its dice are thrown. */
  readonly throws: string;
  readonly example: Record<string, unknown>;
}

export function listingOf({ id, title, basis, inputs, throws, example }: NamedRule): RuleListing {
  return {
    id,
    title,
    basis,
    inputs: JSON.parse(JSON.stringify(z.toJSONSchema(inputs, { io: "input" }))),
    throws,
    example,
  };
}
