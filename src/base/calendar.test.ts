import { expect, test } from "vitest";
import { isoDate, longDate, monthsAfter, parseDate, shortDate, writtenDate } from "./calendar.ts";

test.each([
  ["1745-09-21", "Saturday 21 September 1745"],
  ["1746-01-17", "Friday 17 January 1746"],
  ["1746-04-16", "Wednesday 16 April 1746"],
])("%s falls on its Old Style weekday", (written, inFull) =>
  expect(longDate(parseDate(written, "old-style"))).toBe(inFull),
);

test("every day of four years is written and read back", () => {
  const first = parseDate("1744-01-01", "old-style");
  for (let date = first; date < first + 1461; date++) expect(parseDate(isoDate(date), "old-style")).toBe(date);
  expect(isoDate(first + 1461)).toBe("1748-01-01");
});

test("months are calendar months, cut short at a short month's end", () => {
  expect(shortDate(monthsAfter(parseDate("1745-11-15", "old-style"), 2))).toBe("15 Jan");
  expect(isoDate(monthsAfter(parseDate("1745-12-31", "old-style"), 2))).toBe("1746-02-28");
});

test.each(["1746-02-30", "22 September", "1745-13-01", ""])("%j is not a date", (text) =>
  expect(writtenDate.safeParse(text).success).toBe(false),
);
