import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const COLOUR = /(?<![\w&{])#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})\b|\b(rgb|hsl)a?\(/i;
const TOKEN = /^\s+--[\w-]+: #/;

/** What soldiers wore and carried is data. Each file names the lines that may hold it. */
const MAY_HOLD = {
  "web/style.css": TOKEN,
  "web/table/stands.css": TOKEN,
  "web/kit/paper/dress.ts": /./,
  "web/table/Figures.tsx": /./,
  "web/table/Stands.tsx": /TARTANS =/,
  "web/editor/Inspector.tsx": /fields\.colour/,
};

const screens = readdirSync("src", { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /(^web|\/screen)\/.*\.(css|tsx?)$/.test(file) && !/\.test(ing)?\./.test(file));

test("screens take every colour from the tokens in style.css", () => {
  const strays = screens.flatMap((file) =>
    readFileSync(`src/${file}`, "utf8")
      .split("\n")
      .flatMap((line, at) => (COLOUR.test(line) && !MAY_HOLD[file]?.test(line) ? `src/${file}:${at + 1}` : [])),
  );
  expect(screens.length).toBeGreaterThan(100);
  expect(strays).toEqual([]);
});
