import { expect, test } from "vitest";
import { bookOf } from "../engine/book.ts";
import { worksPages } from "./book.ts";
import { ratePosition } from "./kriegsspiel.ts";

const fieldWork = (paces, defenders) =>
  ratePosition({ obstacle: "field-work", paces, defenders, attackers: 9, zuege: 2 }, bookOf(worksPages));

test("parts of a battalion count exactly at the limits", () => {
  expect(fieldWork(460, 1.15)).toEqual({ adequate: true, step: 3 });
  expect(fieldWork(880, 1.1)).toEqual({ adequate: false, step: 1 });
});
