import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { CLAUSES, RULE_PAGES } from "../../src/catalogue/rulebook.ts";

// A reader gets from a clause of docs/rules to its code by searching for § and its id.

const SOURCES = readdirSync("src", { recursive: true })
  .map((entry) => `src/${String(entry).replaceAll("\\", "/")}`)
  .filter((file) => /\.tsx?$/.test(file) && !/\.test(ing)?\./.test(file))
  .map((file) => ({ file, text: readFileSync(file, "utf8") }));

const CITATIONS = SOURCES.flatMap(({ file, text }) =>
  [...text.matchAll(/§([a-z]+\.[a-z0-9-]+)/g)].map(([, id]) => ({ id, file })),
);

test.each([...RULE_PAGES])("each clause of %s is cited once", (_set, page) => {
  const places = page.clauses.map(({ id }) => ({ id, by: CITATIONS.filter((each) => each.id === id) }));
  expect(places.filter(({ by }) => by.length !== 1)).toEqual([]);
});

test("every citation is of a clause", () => {
  expect(CITATIONS.filter(({ id }) => !CLAUSES.has(id))).toEqual([]);
});

/** All that rules may take from the table: lengths, sizes and names, but nothing with a position. */
const PLACELESS = /^(type )?(INCH|inches|inInches|FACES|Face|Footprint|TerrainKind|WEATHERS|Weather)$/;
const MEASURED = new Set(SOURCES.flatMap(({ file }) => /^src\/battles\/\w+(?=\/geometry\/)/.exec(file) ?? []));

test.each([...MEASURED])("the rules and options of %s import no geometry", (system) => {
  const isRule = (file) => ["rules/", "options/", "book.ts"].some((part) => file.startsWith(`${system}/${part}`));
  const imports = SOURCES.filter(({ file }) => isRule(file)).flatMap(({ file, text }) =>
    [...text.matchAll(/\{([^{}]*)\} from "(\.[^"]+)"/g)].flatMap(([, names, path]) =>
      names.match(/\w[\w ]*\w/g).map((name) => ({ file, name, from: posix.join(posix.dirname(file), path) })),
    ),
  );
  const isPlaced = ({ name, from }) =>
    from.startsWith("src/table/")
      ? from !== "src/table/book.ts" && !PLACELESS.test(name)
      : from.startsWith(system) && !isRule(from);
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter(isPlaced)).toEqual([]);
});
