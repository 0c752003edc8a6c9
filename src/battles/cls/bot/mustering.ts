import { aheadOf, rightOf } from "../../../table/measure.ts";
import { within } from "../../../table/rect.ts";
import type { ClsBooks } from "../book.ts";
import { commanded, organisingRefusal } from "../decisions.ts";
import { measured } from "../rules/scale.ts";
import { isBody, isClan } from "../rules/units.ts";
import type { ClsAction, ClsView, Unit } from "../state.ts";

/** A clan weaker than this is likely to be stopped by a single volley. */
const STOUT = 25;

/** Grenadier companies that it takes to make a unit worth having. */
const COMPANIES = 4;

/** Battalions with friends before them can spare their grenadiers, who make a reserve. */
function nextConvergence(view: ClsView, books: ClsBooks): ClsAction | null {
  const own = commanded(view).filter(isBody);
  const isCovered = (unit: Unit): boolean =>
    own.some((other) => aheadOf(unit, other) > unit.depth && Math.abs(rightOf(unit, other)) < unit.width);
  const reserve = own.filter((unit) => unit.grenadiers > 0 && isCovered(unit));
  const action: ClsAction = { type: "converge", units: reserve.map(({ id }) => id) };
  return reserve.length >= COMPANIES && organisingRefusal(view, action, books) === null ? action : null;
}

/** The next pair of neighbouring clans to combine, weakest first, and then the grenadiers; or null when the army is fit to fight. */
export function nextCombination(view: ClsView, books: ClsBooks): ClsAction | null {
  const clans = commanded(view).filter(isClan);
  clans.sort((a, b) => a.strength - b.strength);
  for (const weak of clans.filter(({ strength }) => strength < STOUT)) {
    for (const other of clans) {
      const abreast = other !== weak && Math.abs(aheadOf(weak, other)) <= weak.depth * 1.5;
      if (!abreast || weak.strength + other.strength > books.cls.organisation.largestClan) continue;
      if (!within(weak, other, measured(3, view))) continue;
      const action: ClsAction = { type: "combine", units: [other.id, weak.id] };
      if (organisingRefusal(view, action, books) === null) return action;
    }
  }
  return nextConvergence(view, books);
}
