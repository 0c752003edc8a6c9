import { sumOf } from "../../../base/numbers.ts";
import { INCH, type Point } from "../../../table/measure.ts";
import { cuts, distanceTo, type Rect, touches } from "../../../table/rect.ts";
import { type Crossing, crossPalisade } from "../../../works/palisade.ts";
import type { Field, FieldInPlay } from "../rules/field.ts";
import { isFoot, they } from "../rules/troops.ts";
import type { Work } from "../rules/works.ts";
import type { Unit } from "../state.ts";
import { burdenOf, paceOf } from "./burdens.ts";
import { ledgerOf, openLedger } from "./ledger.ts";

/** The stakes run along the middle of a section's base, and a little beyond, so that neighbours join. */
function stakesOf({ x, y, facing, width }: Work): Rect {
  return { x, y, facing, width: width + INCH / 2, depth: INCH / 10 };
}

function crossingBy(field: Field, unit: Unit, section: Work): Crossing {
  return crossPalisade({
    line: section.kind === "palisade" ? "outer" : "inner",
    equipped: burdenOf(field, unit) === "ladders",
    laddersLeft: isFoot(unit) && ledgerOf(field).scaled.includes(section.id),
    touching: unit.side === field.site.garrison && touches(unit, section),
  });
}

/** The palisades that a unit must go round. */
export function fencesAgainst(field: Field, unit: Unit, start: Point): Rect[] {
  return field.fortress.palisades
    .filter((section) => crossingBy(field, unit, section).obstacle === "impassable")
    .map(stakesOf)
    .filter((stakes) => distanceTo(stakes, start) > 0);
}

/** Where two sections meet, a path that crosses both has crossed one palisade. */
function crossedBy({ fortress }: Field, path: readonly Point[]): Work[] {
  const crossed = fortress.palisades.filter((section) =>
    path.some((point, at) => cuts(path[at - 1] ?? point, point, stakesOf(section))),
  );
  return crossed.filter((one, at) => !crossed.slice(0, at).some((other) => touches(one, other)));
}

/** The length that a march loses to the palisades on its way. */
export function delayOn(field: Field, unit: Unit, path: readonly Point[]): number {
  if (field.fortress.palisades.length === 0) return 0;
  const { high, low } = field.book.options.obstacle;
  const share = (section: Work): number => (crossingBy(field, unit, section).obstacle === "low" ? low : high);
  return sumOf(crossedBy(field, path), share) * paceOf(field, unit);
}

export function crossPalisades(field: FieldInPlay, unit: Unit, path: readonly Point[]): void {
  for (const section of crossedBy(field, path)) {
    const leaves = crossingBy(field, unit, section).ladders && !ledgerOf(field).scaled.includes(section.id);
    if (leaves) openLedger(field).scaled.push(section.id);
    field.tell(`${they(unit, "climb")} ${section.name}${leaves ? ", leaving ladders for those behind" : ""}.`, {
      rule: "works.storm-palisades",
      about: [unit.id],
    });
  }
}

export function linesPalisade(field: Field, unit: Unit): boolean {
  return field.fortress.palisades.some((section) => crossingBy(field, unit, section).cover === "solid");
}
