import { bestBy } from "../../../base/numbers.ts";
import { capitalised } from "../../../base/words.ts";
import { inArc } from "../../../table/faces.ts";
import { INCH, inches, inInches } from "../../../table/measure.ts";
import { hitName } from "../../../table/moves.ts";
import { farApart, rangeTo } from "../../../table/rect.ts";
import { sightBlock } from "../../../table/sight.ts";
import { spottingOf } from "../options/holding.ts";
import type { Umpiring } from "../rules/battle.ts";
import { armyOf, enemiesOf, isEngaged, marginOf, onTable } from "../rules/battle.ts";
import { averageHits } from "../rules/hits.ts";
import type { Shooter } from "../rules/kinds.ts";
import { isFirer, rangeRefusal, shoot, unfitToShoot, volleyOn } from "../rules/shooting.ts";
import type { Unit } from "../state.ts";
import type { Field } from "./field.ts";

export type Firer = Unit & { type: Shooter };

/** What is wrong with the range, the arc or the line of sight, or null. */
function aimRefusal(field: Field, unit: Firer, target: Unit): string | null {
  const range = rangeTo(unit, target);
  const day = { weather: field.terms.weather, turn: field.state.turn, spotting: spottingOf(field, unit) };
  const fault = rangeRefusal(unit.type, range / INCH, day, field.book);
  if (fault) return `${target.name} are ${inInches(range)} away. ${fault}`;
  if (!inArc(unit, target, field.conventions.arc)) return `${target.name} are outside the front arc.`;
  const screen = sightBlock(field.ground, unit, target, unit.type === "mortars" ? [] : onTable(field));
  return screen && `The line of sight is blocked by ${hitName(screen)}.`;
}

/** Whether it could hit a target if it faced so. Most targets are plainly too far, and are not measured. */
export function bears(field: Field, unit: Firer, target: Unit, facing = unit.facing): boolean {
  if (farApart(unit, target, inches(field.book.range[unit.type] + spottingOf(field, unit)))) return false;
  return !aimRefusal(field, facing === unit.facing ? unit : { ...unit, facing }, target);
}

export function shotRefusal(field: Field, unit: Unit, target: Unit): string | null {
  if (!isFirer(unit)) return `${capitalised(unit.type)} cannot shoot.`;
  if (target.side === unit.side) return "A unit cannot shoot at its own side.";
  const intoMelee = isEngaged(field, target) ? "Nobody may shoot into a melee." : null;
  return unfitToShoot(field, unit) ?? intoMelee ?? aimRefusal(field, unit, target);
}

function canFireOn(field: Field, unit: Firer, target: Unit): boolean {
  return !isEngaged(field, target) && bears(field, unit, target);
}

export function targetsOf(field: Field, unit: Unit): Unit[] {
  if (!isFirer(unit) || unfitToShoot(field, unit)) return [];
  return enemiesOf(field, unit.side).filter((target) => canFireOn(field, unit, target));
}

export function hasTarget(field: Field, unit: Unit): boolean {
  if (!isFirer(unit) || unfitToShoot(field, unit)) return false;
  return enemiesOf(field, unit.side).some((target) => canFireOn(field, unit, target));
}

export function readyToShoot(field: Field): Firer[] {
  return armyOf(field, field.state.side).filter((unit): unit is Firer => hasTarget(field, unit));
}

export function canAnyShoot(field: Field): boolean {
  return armyOf(field, field.state.side).some((unit) => hasTarget(field, unit));
}

/** The target that a volley takes furthest towards breaking. One that is broken already comes last. */
export function bestTarget(field: Field, unit: Firer): Unit | undefined {
  const targets = targetsOf(field, unit);
  if (targets.length < 2) return targets[0];
  return bestBy(targets, (target) =>
    marginOf(target) > 0 ? averageHits(volleyOn(field, unit, target)) / marginOf(target) : -1,
  );
}

export function fireAtWill(field: Field, umpire: Umpiring): void {
  for (const unit of armyOf(field, field.state.side).filter(isFirer)) {
    const target = bestTarget(field, unit);
    if (target) shoot(field, unit, target, umpire);
  }
}
