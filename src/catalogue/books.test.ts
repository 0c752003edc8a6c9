import { expect, test } from "vitest";
import { amend } from "../engine/house-rules.ts";
import { ALL_PAGES, booksWith } from "./books.ts";

test("the standard book, which is not checked when it is opened, passes its own schema unchanged", () => {
  expect(JSON.stringify(booksWith())).toBe(JSON.stringify(amend(ALL_PAGES)));
});
