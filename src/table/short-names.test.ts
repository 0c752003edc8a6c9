import { expect, test } from "vitest";
import { shortened } from "./short-names.ts";

test.each([
  ["Frasers & Clan Chattan", 10, "Frasers"],
  ["Clan Chattan", 8, "Chattan"],
  ["John Roy Stewart's", 9, "Stewart's"],
  ["Life Guards", 8, "Life Gds"],
  ["Life Guards", 6, "L. Gds"],
  ["Lord Lewis Gordon's", 7, "Gordon"],
  ["Lord George Murray", 7, "Murray"],
  ["Fourth battery", 7, "4th bty"],
  ["Guise's 2nd company", 8, "2nd coy"],
  ["Stewarts of Appin", 9, "Stewarts"],
  ["Cholmondeley's", 7, "Cholmo…"],
])("%s in %i letters is %s", (name, letters, short) => expect(shortened(name, letters)).toBe(short));
