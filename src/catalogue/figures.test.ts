import { expect, test } from "vitest";
import { valueAt } from "../base/json.ts";
import { startGame } from "../library/games.ts";
import { booksWith } from "./books.ts";
import { citations, quoted, textInForce } from "./figures.ts";
import { CLAUSES } from "./rulebook.ts";

const under = (id, options) => textInForce(CLAUSES.get(id), startGame("falkirk", options).view("umpire").books);

test("every figure that data/figures.yaml names is in the book, and stands in its clause as the book has it", () => {
  const faults = [...citations()].flatMap(([id, { quotations, unquoted }]) => [
    ...[...quotations.flatMap(({ entries }) => entries), ...unquoted]
      .filter((entry) => valueAt(booksWith(), entry.split(".")) === undefined)
      .map((entry) => `${id}: no entry ${entry}`),
    ...quoted(CLAUSES.get(id), booksWith()).astray.map(
      ({ entries, pattern }) => `${id}: ${entries[0] ?? pattern} is not there`,
    ),
  ]);
  expect(faults).toEqual([]);
});

test("the standard book changes no word", () => {
  for (const clause of CLAUSES.values()) expect(quoted(clause, booksWith()).text).toBe(clause.text);
});

test("a house rule takes the place of the printed number, in every clause that gives it", () => {
  for (const id of ["table.arc", "onehour.pivots", "onehour.charge"]) {
    const text = under(id, { house: { "table.arc": 30 } });
    expect([text.includes("<b>30</b> degrees"), text.includes("45")]).toEqual([true, false]);
  }
  const house = { "onehour.shooting.infantry": 1, "onehour.range.skirmishers": 9, "siege.castle.trenchDays": 10 };
  expect(under("onehour.shoot", { house })).toMatch(
    /Infantry +\| 12″ +\| <b>D6\+1<\/b>.*\n\| Skirmishers \| <b>9<\/b>″/,
  );
  expect(under("siege.trenches", { house })).toContain("<b>10 days at a great castle and 7 at</b> a town");
  expect(under("onehour.move", { house })).toBe(CLAUSES.get("onehour.move").text);
});

test("a switch is listed beneath its clause", () => {
  expect(under("onehour.witnesses", { rulings: { panic: "all" } })).toMatch(/In force instead.*: all\.$/);
});

test("a change that has lost its place in the words is listed beneath them", () => {
  const clause = { id: "storm.unheard-of", text: "Words." };
  const changed = booksWith({ house: { "storm.gate.hits": 3 } });
  expect(textInForce(clause, changed)).toBe("Words.");
  expect(textInForce({ id: "storm.gate", text: "Words." }, changed)).toContain("Unsaved hits that breach a gate: 3.");
});
