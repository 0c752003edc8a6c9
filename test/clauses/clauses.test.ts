import { describe, expect, test } from "vitest";
import { CLAUSES } from "../../src/catalogue/rulebook.ts";
import { odds } from "../../src/index.ts";
import { findRules } from "../../src/web/companion/search.ts";
import { CLS } from "./cls.testing.ts";
import { ONEHOUR } from "./onehour.testing.ts";
import { games } from "./played.testing.ts";
import { SIEGES } from "./sieges.testing.ts";
import { STORM } from "./storm.testing.ts";
import { playedTestsOf } from "./titles.testing.ts";
import { COMPANION, WORKS } from "./works.testing.ts";

// From each clause that the sources print, or that rules on what they print, to a game in which it happens.

const ROWS = { ...CLS, ...ONEHOUR, ...STORM, ...SIEGES, ...WORKS };
const FROM_THE_SOURCES = [...CLAUSES.values()].filter(({ basis }) => basis !== "house").map(({ id }) => id);

describe("in a game from startGame", () => {
  test.each(Object.keys(ROWS))("[%s]", (id) => {
    expect.hasAssertions();
    games.length = 0;
    ROWS[id]();
    expect(games.some(({ tried }) => tried > 0) || games.some((game) => game.cites(id))).toBe(true);
  });
});

describe("in the companion alone, since they belong to other wars and scales", () => {
  test.each(Object.keys(COMPANION))("[%s]", (id) => {
    const [inputs, result, fraction = "1"] = COMPANION[id];
    expect(findRules(id).map((rule) => rule.id)).toContain(id);
    expect(odds(id, inputs).outcomes).toContainEqual(
      expect.objectContaining({ result: expect.objectContaining(result), fraction }),
    );
  });
});

test("every row is of a clause, and every clause from the sources has a row or a played test that names it", () => {
  const rows = [...Object.keys(ROWS), ...Object.keys(COMPANION)];
  expect(rows.filter((id) => !CLAUSES.has(id))).toEqual([]);
  expect(FROM_THE_SOURCES.filter((id) => !rows.includes(id) && playedTestsOf(id).length === 0)).toEqual([]);
});

test("a title counts only in a file that plays a game", () => {
  expect(playedTestsOf("onehour.resolve")).toContain("test/clauses/tables.test.ts");
  expect(playedTestsOf("onehour.no-such-clause")).toEqual([]);
});
