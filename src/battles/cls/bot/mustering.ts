import { aheadOf } from "../../../table/measure.ts";
import { within } from "../../../table/rect.ts";
import type { ClsBooks } from "../book.ts";
import { commanded, organisingRefusal } from "../decisions.ts";
import { measured } from "../rules/scale.ts";
import { isClan } from "../rules/units.ts";
import type { ClsAction, ClsView } from "../state.ts";

/** A clan weaker than this is likely to be stopped by a single volley. */
const STOUT = 25;

/** The next pair of neighbouring clans to combine, weakest first, or null when the army is fit to fight. */
export function nextCombination(view: ClsView, books: ClsBooks): ClsAction | null {
  const clans = commanded(view).filter(isClan);
  clans.sort((a, b) => a.strength - b.strength);
  for (const weak of clans.filter(({ strength }) => strength < STOUT)) {
    for (const other of clans) {
      const abreast = other !== weak && Math.abs(aheadOf(weak, other)) <= weak.depth * 1.5;
      if (!abreast || !within(weak, other, measured(3, view))) continue;
      const action: ClsAction = { type: "combine", units: [other.id, weak.id] };
      if (organisingRefusal(view, action, books) === null) return action;
    }
  }
  return null;
}
