import { bestBy } from "../../../base/numbers.ts";
import { capitalised } from "../../../base/words.ts";
import { inArc } from "../../../table/faces.ts";
import { INCH, inches, inInches } from "../../../table/measure.ts";
import { hitName } from "../../../table/moves.ts";
import { farApart, rangeTo } from "../../../table/rect.ts";
import { sightBlock } from "../../../table/sight.ts";
import { volleyAtWorks } from "../options/defences.ts";
import { averageHits, type Reckoning, reckonVolley, rollHits, tollInWords } from "../rules/hits.ts";
import { type Shooter, shoots } from "../rules/kinds.ts";
import { rangeRefusal } from "../rules/shooting.ts";
import type { Unit } from "../state.ts";
import { armyOf, enemiesOf, type Field, isEngaged, marginOf, onTable, type Umpiring } from "./field.ts";
import { coverFromFire } from "./shelter.ts";
import { inflict, spottingOf, trenchesOf } from "./works.ts";

export type Firer = Unit & { type: Shooter };

export function isFirer(unit: Unit): unit is Firer {
  return shoots(unit.type);
}

function unfitToShoot(field: Field, unit: Firer): string | null {
  if (unit.shot) return `${unit.name} have already fired this turn.`;
  if (isEngaged(field, unit)) return "A unit in a melee cannot shoot.";
  return unit.move !== "none" && field.book.moveAndShoot === "no" && !trenchesOf(field, unit)
    ? "A unit that has moved cannot shoot."
    : null;
}

/** What is wrong with the range, the arc or the line of sight, or null. */
export function aimRefusal(field: Field, unit: Firer, target: Unit): string | null {
  const range = rangeTo(unit, target);
  const day = { weather: field.terms.weather, turn: field.state.turn, spotting: spottingOf(field, unit) };
  const fault = rangeRefusal(unit.type, range / INCH, day, field.book);
  if (fault) return `${target.name} are ${inInches(range)} away. ${fault}`;
  if (!inArc(unit, target, field.conventions.arc)) return `${target.name} are outside the front arc.`;
  const screen = sightBlock(field.ground, unit, target, unit.type === "mortars" ? [] : onTable(field));
  return screen && `The line of sight is blocked by ${hitName(screen)}.`;
}

export function shotRefusal(field: Field, unit: Unit, target: Unit): string | null {
  if (!isFirer(unit)) return `${capitalised(unit.type)} cannot shoot.`;
  if (target.side === unit.side) return "A unit cannot shoot at its own side.";
  const intoMelee = isEngaged(field, target) ? "Nobody may shoot into a melee." : null;
  return unfitToShoot(field, unit) ?? intoMelee ?? aimRefusal(field, unit, target);
}

export function targetsOf(field: Field, unit: Unit): Unit[] {
  if (!isFirer(unit) || unfitToShoot(field, unit)) return [];
  const range = inches(field.book.range[unit.type] + spottingOf(field, unit));
  return enemiesOf(field, unit.side).filter(
    (target) => !farApart(unit, target, range) && !isEngaged(field, target) && !aimRefusal(field, unit, target),
  );
}

export function readyToShoot(field: Field): Firer[] {
  return armyOf(field, field.state.side)
    .filter(isFirer)
    .filter((unit) => targetsOf(field, unit).length > 0);
}

export function volleyOn(field: Field, unit: Firer, target: Unit): Reckoning {
  const cover = coverFromFire(field, unit, target);
  const volley = reckonVolley({ shooter: unit.type, weather: field.terms.weather, cover }, field.book);
  return volleyAtWorks(field, unit, target, volley);
}

/** The target that a volley takes furthest towards breaking. One that is broken already comes last. */
export function bestTarget(field: Field, unit: Firer): Unit | undefined {
  return bestBy(targetsOf(field, unit), (target) =>
    marginOf(target) > 0 ? averageHits(volleyOn(field, unit, target)) / marginOf(target) : -1,
  );
}

export function shoot(field: Field, unit: Firer, target: Unit, { dice, tell }: Umpiring): void {
  const volley = volleyOn(field, unit, target);
  const label = `${capitalised(unit.name)} fire at ${target.name}`;
  const hits = rollHits(volley, label, dice.by({ owner: unit.side, subject: unit.id }));
  const { taken, spared } = inflict(field, target, hits);
  unit.shot = true;
  tell(`${label}: ${tollInWords(taken, target, volley)}.${spared}`, {
    rule: "onehour.shoot",
    about: [unit.id, target.id],
  });
}

export function fireAtWill(field: Field, umpire: Umpiring): void {
  for (const unit of armyOf(field, field.state.side).filter(isFirer)) {
    const target = bestTarget(field, unit);
    if (target) shoot(field, unit, target, umpire);
  }
}
