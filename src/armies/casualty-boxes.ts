import { range } from "../base/numbers.ts";
import type { HitBox } from "../battle/sheet.ts";
import type { ClsBook } from "../battles/cls/book.ts";
import { TROOPS } from "../battles/cls/rules/troops.ts";
import { boxesOf } from "../battles/cls/sheet.ts";
import type { Ranks } from "./army.ts";
import { piecesIn } from "./basing.ts";
import { grenadiersIn } from "./painting.ts";

/** A battalion's boxes. Each gun's crew has a run of its own. */
export function casualtyBoxes(unit: Ranks, book: ClsBook): HitBox[][] {
  const { crew } = book.organisation;
  const run = (strength: number): HitBox[] =>
    boxesOf({ troops: unit.troops, strength, grenadiers: grenadiersIn({ ...unit, figures: strength }, book) }, book);
  if (TROOPS[unit.troops].arm !== "guns") return [run(unit.figures)];
  return range(piecesIn(unit, book)).map((at) => run(Math.min(crew, unit.figures - at * crew)));
}
