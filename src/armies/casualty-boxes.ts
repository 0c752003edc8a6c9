import { range } from "../base/numbers.ts";
import type { ClsBook } from "../battles/cls/book.ts";
import { TROOPS } from "../battles/cls/rules/troops.ts";
import { breakingPoint, claymoresOf, isClan, musketsOf } from "../battles/cls/rules/units.ts";
import type { Ranks } from "./army.ts";
import { piecesIn } from "./basing.ts";
import { commandOf, grenadiersIn } from "./painting.ts";

export const MARKS = { M: "musket", C: "claymore or axe", G: "grenadier", S: "standard" } as const;

export interface Box {
  readonly mark: keyof typeof MARKS | null;
  /** The loss that takes the unit off the table. */
  readonly removes: boolean;
}

function boxes(unit: Ranks, book: ClsBook): Box[] {
  const left = (lost: number): Parameters<typeof musketsOf>[0] => ({
    troops: unit.troops,
    strength: unit.figures,
    figures: unit.figures - lost,
  });
  const limit = breakingPoint(left(0), book);
  const last = commandOf(unit).includes("standard bearer") ? unit.figures - 1 : unit.figures;
  const markAt = (at: number): Box["mark"] => {
    if (at >= last) return "S";
    if (at >= last - grenadiersIn(unit, book)) return "G";
    if (claymoresOf(left(at + 1)) < claymoresOf(left(at))) return "C";
    return isClan(unit) && musketsOf(left(at + 1)) < musketsOf(left(at)) ? "M" : null;
  };
  return range(unit.figures).map((at) => ({ mark: markAt(at), removes: at + 1 === limit }));
}

/** A box for each figure of a battalion, in the order that they fall. Each gun's crew has a run of its own. */
export function casualtyBoxes(unit: Ranks, book: ClsBook): Box[][] {
  const { crew } = book.organisation;
  if (TROOPS[unit.troops].arm !== "guns") return [boxes(unit, book)];
  return range(piecesIn(unit, book)).map((at) =>
    boxes({ ...unit, figures: Math.min(crew, unit.figures - at * crew) }, book),
  );
}
