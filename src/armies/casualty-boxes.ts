import { range } from "../base/numbers.ts";
import type { ClsBook } from "../rules/cls/book.ts";
import { TROOPS } from "../rules/cls/troops.ts";
import type { Unit } from "./army.ts";
import { piecesIn } from "./basing.ts";
import { commandOf, grenadiersIn } from "./painting.ts";

export const MARKS = { M: "musket", C: "claymore or axe", G: "grenadier", S: "standard" } as const;

export interface Box {
  readonly mark: keyof typeof MARKS | null;
  /** The loss that takes the unit off the table. */
  readonly removes: boolean;
}

function boxes(unit: Unit, book: ClsBook): Box[] {
  const { arm, highland, fire, militiaCe } = TROOPS[unit.troops];
  const { normal, militia, crew } = book.effectiveness;
  const limit = Math.ceil((unit.figures * (militiaCe ? militia : arm === "guns" ? crew : normal)) / 100);
  const last = commandOf(unit).includes("standard bearer") ? unit.figures - 1 : unit.figures;
  const markAt = (at: number): Box["mark"] => {
    if (at >= last) return "S";
    if (at >= last - grenadiersIn(unit, book)) return "G";
    return highland ? (([null, fire === "skirmish" ? "M" : null, "C"] as const)[at % 3] ?? null) : null;
  };
  return range(unit.figures).map((at) => ({ mark: markAt(at), removes: at + 1 === limit }));
}

/** A box for each figure of a battalion, in the order that they fall. Each gun's crew has a run of its own. */
export function casualtyBoxes(unit: Unit, book: ClsBook): Box[][] {
  const { crew } = book.organisation;
  if (TROOPS[unit.troops].arm !== "guns") return [boxes(unit, book)];
  return range(piecesIn(unit, book)).map((at) =>
    boxes({ ...unit, figures: Math.min(crew, unit.figures - at * crew) }, book),
  );
}
