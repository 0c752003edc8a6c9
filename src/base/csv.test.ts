import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { cellAsTyped, writeCsv } from "./csv.ts";

test("text is defused after a semicolon too, and numbers and plain words are left alone", () => {
  expect(writeCsv([["ok;=2+2", "=1", -3, "Lochiel's, 2nd-line", null]])).toBe(
    `"ok;'=2+2","'=1",-3,"Lochiel's, 2nd-line",\r\n`,
  );
});

test("no text becomes a formula under any separator, and all of it reads back", () => {
  const text = fc.string({ unit: fc.constantFrom(..."a=+-@,;|\t\n\r '\""), minLength: 1 });
  fc.assert(
    fc.property(text, text, (first, second) => {
      const csv = writeCsv([[first, second]]);
      for (const piece of csv.split(/[,;|\t\r\n]/)) expect(piece).not.toMatch(/^[" ]*[=+\-@]/);
      expect(Papa.parse(csv, { delimiter: ",", newline: "\r\n" }).data[0].map(cellAsTyped)).toEqual([first, second]);
    }),
    { seed: 1745, numRuns: 500 },
  );
});
