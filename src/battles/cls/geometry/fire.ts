import { sure } from "../../../base/rule-error.ts";
import { faceCharged, inArc } from "../../../table/faces.ts";
import { groundOf } from "../../../table/ground.ts";
import { INCH } from "../../../table/measure.ts";
import { distanceTo, frontOf, gap, nearby, nearestPoint, rangeTo } from "../../../table/rect.ts";
import { sightBlock } from "../../../table/sight.ts";
import type { ClsBook, ClsBooks } from "../book.ts";
import { bandOf } from "../rules/artillery.ts";
import { chargerOn, rangeOf } from "../rules/fire.ts";
import type { Firing } from "../rules/survey.ts";
import { isBody, isEngaged, traitsOf } from "../rules/units.ts";
import type { Field, Unit } from "../state.ts";
import { coverOf } from "./going.ts";

function distanceOf(firer: Unit, target: Unit, field: Field): number {
  return firer.formation === "square" || isEngaged(field, firer) ? gap(firer, target) : rangeTo(firer, target);
}

export function canHit(firer: Unit, target: Unit, field: Field, books: ClsBooks): boolean {
  const range = rangeOf(firer, field, books.cls);
  if (range === 0 || isEngaged(field, target)) return false;
  return distanceOf(firer, target, field) <= range && bearsOn(firer, target, field, books);
}

function bearsOn(firer: Unit, target: Unit, field: Field, books: ClsBooks, bodies?: readonly Unit[]): boolean {
  const square = firer.formation === "square";
  if (!square && !inArc(firer, target, books.table.arc)) return false;
  if (firer.mortar) return true;
  const line = square ? ([nearestPoint(firer, target), nearestPoint(target, firer)] as const) : undefined;
  return !sightBlock(groundOf(field), firer, target, bodies ?? field.units.filter(isBody), line);
}

/** The unit that it was told to fire on if it can, and otherwise the nearest. One that is charged has no choice. */
export function targetOf(firer: Unit, chosen: string | undefined, field: Field, books: ClsBooks): Unit | undefined {
  const range = rangeOf(firer, field, books.cls);
  if (range === 0) return undefined;
  if (isEngaged(field, firer)) return chargerOn(firer, field);
  const bodies = nearby(firer, field.units, range).filter(isBody);
  const near = bodies.filter((enemy) => enemy.side !== firer.side && !isEngaged(field, enemy));
  if (near.length === 0) return undefined;
  const front = firer.formation === "square" ? null : frontOf(firer);
  const ranks = near.map((enemy) => {
    const distance = front ? Math.round(distanceTo(enemy, front)) : gap(firer, enemy);
    return enemy.id === chosen && distance <= range ? -1 : distance;
  });
  for (let least = Math.min(...ranks); least <= range; least = Math.min(...ranks)) {
    const at = ranks.indexOf(least);
    if (bearsOn(firer, sure(near[at]), field, books, bodies)) return near[at];
    ranks[at] = range + 1;
  }
  return undefined;
}

export function firingOf(field: Field, firer: Unit, target: Unit, book: ClsBook): Firing {
  const face = faceCharged(firer, target);
  return {
    band: traitsOf(firer).arm === "guns" ? bandOf(distanceOf(firer, target, field) / INCH, field.scale, book) : "long",
    cover: coverOf(target, firer, field),
    enfilade: face === "left" || face === "right",
  };
}
