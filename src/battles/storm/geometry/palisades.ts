import { sumOf } from "../../../base/numbers.ts";
import { INCH, type Point } from "../../../table/measure.ts";
import { cuts, distanceTo, type Rect, touches } from "../../../table/rect.ts";
import { crossingBy, shareLostAt } from "../options/palisades.ts";
import type { Unit } from "../state.ts";
import { type Field, paceOf } from "./field.ts";
import type { Work } from "./works.ts";

/** The stakes run along the middle of a section's base, and a little beyond, so that neighbours join. */
function stakesOf({ x, y, facing, width }: Work): Rect {
  return { x, y, facing, width: width + INCH / 2, depth: INCH / 10 };
}

/** The palisades that a unit must go round. */
export function fencesAgainst(field: Field, unit: Unit, start: Point): Rect[] {
  return field.fortress.palisades
    .filter((section) => crossingBy(field, unit, section).obstacle === "impassable")
    .map(stakesOf)
    .filter((stakes) => distanceTo(stakes, start) > 0);
}

/** Where two sections meet, a path that crosses both has crossed one palisade. */
export function crossedBy({ fortress }: Field, path: readonly Point[]): Work[] {
  const crossed = fortress.palisades.filter((section) =>
    path.some((point, at) => cuts(path[at - 1] ?? point, point, stakesOf(section))),
  );
  return crossed.filter((one, at) => !crossed.slice(0, at).some((other) => touches(one, other)));
}

/** The length that a march loses to the palisades on its way. */
export function delayOn(field: Field, unit: Unit, path: readonly Point[]): number {
  if (field.fortress.palisades.length === 0) return 0;
  return sumOf(crossedBy(field, path), (section) => shareLostAt(field, unit, section)) * paceOf(field, unit);
}

export function linesPalisade(field: Field, unit: Unit): boolean {
  return field.fortress.palisades.some(
    (section) => crossingBy(field, unit, section, touches(unit, section)).cover === "solid",
  );
}
