import { expect, test } from "vitest";
import { booksWith } from "../../catalogue/books.ts";
import { standingOf } from "../companion/consulted.ts";
import { throwFor } from "../companion/throwing.ts";
import { FIELD_KINDS } from "./field.ts";
import { readingOf } from "./kind.ts";
import { SIEGE_KINDS } from "./sieges.ts";
import { STRUCTURE_KINDS } from "./structures.ts";

const KINDS = [...STRUCTURE_KINDS, ...SIEGE_KINDS, ...FIELD_KINDS];
const books = booksWith();

test.each(KINDS.map((kind) => [kind.id, kind]))(
  "a new %s reads well, and its roll writes to its own counts",
  (_id, kind) => {
    for (const variant of kind.variants ?? [""]) {
      const reading = readingOf(kind, { variant, counts: {}, marks: [] }, books);
      expect(kind.status(reading).text).not.toMatch(/undefined|NaN/);
      expect(kind.status(reading).gone).toBeFalsy();
      const roll = kind.roll?.(reading);
      if (!roll) continue;
      const { result } = throwFor(standingOf(roll.rule, roll.inputs, books).ruleCase, [], "seed");
      expect(kind.counts(reading).map(({ key }) => key)).toEqual(
        expect.arrayContaining(Object.keys(roll.counts(result))),
      );
    }
  },
);

test.each([
  ["module", "tower", { damage: 22 }, [], "may leave freely"],
  ["fort", "", { last: 300 }, [], "fires as 8 guns"],
  ["fort", "", { points: 500 }, [], "Silenced"],
])("%s %s with %j %j", (id, variant, counts, marks, expected) => {
  const kind = KINDS.find((each) => each.id === id);
  expect(kind.status(readingOf(kind, { variant, counts, marks }, books)).text).toContain(expected);
});
