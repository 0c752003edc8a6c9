import { range } from "../../../base/numbers.ts";
import { pointsOf, type Regiment } from "../../../fight/troops.ts";
import type { StormBook } from "../book.ts";
import type { Troop } from "./units.ts";

// Between a campaign's points and the units of a storm.

export type Company = Troop & { readonly name: string; readonly regiment: string };

/** §storm.scale The small companies that a regiment fields at a fort or tower. */
export function companiesOf(regiment: Regiment, { scale }: StormBook): Company[] {
  const { id, name, arm, grade, invalids } = regiment;
  return range(pointsOf(regiment) * scale.companies).map((at) => ({
    name: `${name}, company ${at + 1}`,
    regiment: id,
    size: "S",
    arm,
    grade,
    ...(invalids && { invalids }),
  }));
}

/** Companies lost at a fort or tower, as campaign points. A regular unit counts as two. */
export function pointsLost(companies: number, { scale }: StormBook): number {
  return Math.round(companies / scale.companies);
}

/** The points that an attacker may put on the table. The rest hold the lines. */
export function stormingParty(attacker: number, garrison: number, { scale }: StormBook): number {
  return Math.min(attacker, scale.mostToOne * garrison);
}

/** The points that meet a sally. */
export function trenchGuard(besieger: number, garrison: number, { scale }: StormBook): number {
  return Math.min(besieger, garrison + scale.guardMargin);
}
