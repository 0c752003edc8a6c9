import { bearing, between, compass, INCH } from "../../../table/measure.ts";
import { advance } from "../../../table/moves.ts";
import { rangeTo, standing } from "../../../table/rect.ts";
import { spottingOf } from "../options/holding.ts";
import { armyOf, enemiesOf, isEngaged } from "../rules/battle.ts";
import { allowanceOf } from "../rules/movement.ts";
import type { March, OnehourAction, Unit } from "../state.ts";
import { chargesOpenTo } from "./charge.ts";
import type { Field } from "./field.ts";
import { bears, type Firer } from "./fire.ts";
import { marchRefusal, obstaclesFor } from "./movement.ts";

/** Something that a unit must do before its side's movement may end, and one way of doing it. */
export interface Duty {
  readonly unit: Unit;
  readonly text: string;
  readonly action: OnehourAction;
}

function musketeersAgainst(field: Field, unit: Unit): Firer[] {
  return enemiesOf(field, unit.side).filter((enemy): enemy is Firer => enemy.type === "infantry");
}

function isUnderFire(field: Field, unit: Unit): boolean {
  return musketeersAgainst(field, unit).some((enemy) => bears(field, enemy, unit));
}

/** The shortest straightforward ride into musket range. */
function rideIn(field: Field, unit: Unit): March | null {
  const enemies = musketeersAgainst(field, unit).sort((a, b) => between(unit, a) - between(unit, b));
  const obstacles = obstaclesFor(field, unit);
  const beyond = (enemy: Firer): number =>
    Math.floor(rangeTo(enemy, unit) / INCH - field.book.range.infantry - spottingOf(field, enemy));
  for (let run = Math.max(1, Math.min(...enemies.map(beyond))) * INCH; run <= allowanceOf(field, unit); run += INCH) {
    for (const heading of [
      unit.facing,
      ...enemies.flatMap((enemy) => [0, 20, -20].map((by) => bearing(unit, enemy) + by)),
    ]) {
      const { x, y } = advance(standing(unit, unit), compass(heading), run, obstacles);
      const to = { unit: unit.id, x, y, facing: unit.facing };
      if (isUnderFire(field, { ...unit, x, y }) && !marchRefusal(field, unit, to)) return to;
    }
  }
  return null;
}

/** §onehour.headlong */
export function dutyOf(field: Field, unit: Unit): Duty | null {
  const { turn } = field.state;
  if (!unit.headlong || turn > 2 || isEngaged(field, unit)) return null;
  if (turn === 2) {
    const [first] = chargesOpenTo(field, unit).sort((a, b) => between(unit, a.at) - between(unit, b.at));
    const text = `${unit.name} have their orders, and must charge this turn.`;
    return first ? { unit, text, action: { type: "charge", unit: unit.id, target: first.target.id } } : null;
  }
  const to = isUnderFire(field, unit) ? null : rideIn(field, unit);
  return to && { unit, text: rideInWords(unit), action: { type: "move", places: [to] } };
}

function rideInWords(unit: Unit): string {
  return `${unit.name} have their orders, and must ride into the range of enemy infantry.`;
}

export function dutiesOf(field: Field): Duty[] {
  return field.state.turn > 2 ? [] : armyOf(field, field.state.side).flatMap((unit) => dutyOf(field, unit) ?? []);
}

/** Why a move would be a shirking of a unit's orders, or null. */
export function shirking(field: Field, unit: Unit, { x, y, facing }: March): string | null {
  if (!unit.headlong || field.state.turn > 2) return null;
  if (field.state.turn === 2) return dutyOf(field, unit)?.text ?? null;
  if (isUnderFire(field, { ...unit, x, y, facing })) return null;
  return isUnderFire(field, unit) || dutyOf(field, unit) ? rideInWords(unit) : null;
}
