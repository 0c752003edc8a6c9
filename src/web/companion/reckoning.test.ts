import { expect, test } from "vitest";
import { sumOf } from "../../base/numbers.ts";
import { booksWith } from "../../catalogue/books.ts";
import { NAMED_RULES } from "../../catalogue/named-rules.ts";
import { entriesConsulted, standingOf } from "./consulted.ts";
import { reckon } from "./reckoning.ts";
import { findRules } from "./search.ts";

const books = booksWith();

test.each(NAMED_RULES.map((rule) => [rule.id, rule]))("%s can be found, and its odds add up", (id, rule) => {
  expect(findRules(rule.title)).toContain(rule);
  const { charts } = reckon(standingOf(id, rule.example, books).ruleCase);
  expect(charts.length).toBeGreaterThan(0);
  for (const { chances } of charts) expect(sumOf(chances, ({ probability }) => probability)).toBeCloseTo(1);
});

test("a rule is offered the switch that it reads, even if only on a tie", () => {
  const read = entriesConsulted("works.ladder-contest", {}, books);
  expect(read.map(({ path }) => path.join("."))).toEqual(["works.gates.ladderTies"]);
});

test.each(["grapeshot", "case shot", "Grape"])("the search takes %s for canister", (word) => {
  expect(findRules("canister")).not.toEqual([]);
  expect(findRules(word)).toEqual(expect.arrayContaining(findRules("canister")));
});
