import { capitalised, listed } from "../../../base/words.ts";
import { homeward } from "../../../table/baselines.ts";
import { headsWithin } from "../../../table/faces.ts";
import { keepsTo } from "../../../table/ground.ts";
import {
  aheadOf,
  along,
  bearing,
  between,
  compass,
  inches,
  inInches,
  type Point,
  rightOf,
} from "../../../table/measure.ts";
import { type Hit, hitName, type Obstacles, obstruction, slide, withinReach } from "../../../table/moves.ts";
import { cuts, gap, type Rect, SLACK, standing } from "../../../table/rect.ts";
import { moveTo } from "../../../table/units.ts";
import { stakesHolding } from "../options/holding.ts";
import type { Umpiring } from "../rules/battle.ts";
import { enemiesOf, isEngaged, onTable, opponentsOf } from "../rules/battle.ts";
import { mayDisengage } from "../rules/melee.ts";
import { allowanceOf, noteMove } from "../rules/movement.ts";
import { hasResolve } from "../rules/rally.ts";
import { barredTo } from "../scenario.ts";
import type { March, Unit } from "../state.ts";
import type { Field } from "./field.ts";
import type { FieldWork } from "./plan.ts";

/** First pivots to try, in degrees off the line of march. */
const SLANTS = [0, 44, -44, 22, -22];

export function obstaclesFor(field: Field, unit: Unit, standOff = inches(field.conventions.standOff)): Obstacles<Unit> {
  const { side, type } = unit;
  return {
    ground: field.ground,
    barred: barredTo(unit.type, field.book),
    units: onTable(field),
    berth(other) {
      if (other.side !== side) return standOff;
      return type === "skirmishers" || other.type === "skirmishers" ? null : 0;
    },
  };
}

/** §onehour.roads */
function reachTowards(field: Field, unit: Unit, to: Point): number {
  const allowance = allowanceOf(field, unit);
  return allowance > 0 && keepsTo(field.ground, "road", unit, to)
    ? allowance + inches(field.book.move.road)
    : allowance;
}

export function obstacleInWords(field: Field, unit: Unit, hit: Hit<Unit>): string {
  if (hit.what === "edge") return `${unit.name} cannot leave the table.`;
  if (hit.what === "unit") {
    if (hit.unit.side === unit.side) return `The way is blocked by ${hit.unit.name}.`;
    return `Only a charge may come within ${field.conventions.standOff}″ of ${hit.unit.name}.`;
  }
  if (hit.feature.kind === "river") return `${capitalised(hitName(hit))} can be crossed only at a ford or bridge.`;
  return `${capitalised(unit.type)} cannot enter ${hitName(hit)}.`;
}

/** What stops a unit standing somewhere. One that began within the stand-off of an enemy may stay as near. */
function crowding(unit: Unit, there: Rect & { id: string }, obstacles: Obstacles<Unit>): Hit<Unit> | null {
  const hit = obstruction(there, obstacles);
  if (hit?.what !== "unit" || hit.unit.side === unit.side) return hit;
  return obstruction(there, {
    ...obstacles,
    berth: (other) => Math.min(obstacles.berth?.(other) ?? 0, gap(unit, other)),
  });
}

/** §onehour.pivots What stops the straight part of a move, whichever way the unit pivots first. */
function barrier(field: Field, unit: Unit, to: March, obstacles: Obstacles<Unit>): Hit<Unit> | null {
  const heading = bearing(unit, to);
  const pivots =
    to.pivot === undefined ? [unit.facing, to.facing, ...SLANTS.map((slant) => compass(heading + slant))] : [to.pivot];
  let first: Hit<Unit> | null = null;
  for (const pivot of pivots) {
    const turned = standing(unit, unit, pivot);
    if (!headsWithin(turned, to, field.conventions.arc)) continue;
    const hit = (pivot === unit.facing ? null : crowding(unit, turned, obstacles)) ?? slide(turned, to, obstacles).hit;
    if (!hit) return null;
    first ??= hit;
  }
  return first;
}

function disengagingRefusal(field: Field, unit: Unit, to: March, obstacles: Obstacles<Unit>): string | null {
  const stakes = stakesHolding(field, unit);
  if (stakes) return `Nobody can break off a melee across ${stakes}.`;
  if (!mayDisengage(field, unit)) {
    const names = listed(opponentsOf(field, unit).map(({ name }) => name));
    return `${unit.name} cannot leave the melee, being no faster than ${names}.`;
  }
  if (to.facing !== unit.facing || aheadOf(unit, to) >= 0 || Math.abs(rightOf(unit, to)) > SLACK)
    return `${unit.name} can leave the melee only by moving straight back.`;
  const behind = stakesAcross(field, unit, unit.facing + 180, between(unit, to) + unit.depth / 2);
  if (behind) return `Nobody can break off a melee through ${behind.name}.`;
  const hit = slide(unit, to, obstacles).hit ?? obstruction(standing(unit, to), obstacles);
  return hit && obstacleInWords(field, unit, hit);
}

/** Degrees either side of the way to its own edge that still count as straight back, since no hand drags exactly. */
const STRAIGHT = 10;

/** §onehour.resolve */
function resolveRefusal(field: Field, unit: Unit, to: March): string | null {
  if (between(unit, to) < 1 || hasResolve(field, unit.side)) return null;
  if (headsWithin(standing(unit, unit, homeward(unit, field.terms)), to, STRAIGHT)) return null;
  // Measured with and without the last pivot, or a unit could creep forward by turning.
  const ends = [standing(unit, to), standing(unit, to, to.facing)];
  const neared = enemiesOf(field, unit.side).find((enemy) =>
    ends.some((end) => gap(end, enemy) < gap(unit, enemy) - 1),
  );
  return neared
    ? `Every commander has rallied: ${unit.name} will go no nearer ${neared.name}, except straight back towards their own edge.`
    : null;
}

/** Why a unit may not pivot, march and pivot again to end there, or null if it may. */
export function marchRefusal(field: Field, unit: Unit, to: March): string | null {
  const distance = Math.floor(between(unit, to));
  if (unit.move === "over" || (unit.move === "marched" && distance > 0))
    return `${unit.name} cannot move again this turn.`;
  if (distance === 0 && to.facing === unit.facing) return `That is where ${unit.name} already stand.`;
  const reach = distance > allowanceOf(field, unit) ? reachTowards(field, unit, to) : distance;
  if (distance > reach) {
    if (unit.pavises && reach > 0) return `Too far: with their pavises ${unit.name} move ${inInches(reach)}.`;
    if (reach === 0) return `${capitalised(unit.type)} cannot move, only pivot.`;
    return `Too far: ${unit.type} move ${inInches(reach)}, and that is ${inInches(Math.ceil(distance / 10) * 10)}.`;
  }
  const obstacles = withinReach(unit, distance, obstaclesFor(field, unit));
  if (isEngaged(field, unit)) return disengagingRefusal(field, unit, to, obstacles) ?? resolveRefusal(field, unit, to);
  if (to.pivot !== undefined && !headsWithin(standing(unit, unit, to.pivot), to, field.conventions.arc))
    return `A move must keep within ${field.conventions.arc} degrees of straight ahead.`;
  const there = standing(unit, to, to.facing);
  const hit = (distance > 0 ? barrier(field, unit, to, obstacles) : null) ?? crowding(unit, there, obstacles);
  return hit ? obstacleInWords(field, unit, hit) : resolveRefusal(field, unit, to);
}

/** Carries out a move that has been passed, and says what it was. */
export function march(field: Field, unit: Unit, to: March, umpire: Pick<Umpiring, "tell">): void {
  noteMove(field, unit, between(unit, to), umpire);
  moveTo(unit, to);
}

/** The stakes that a unit would go through if it went so far from where it stands. */
export function stakesAcross({ works }: Field, unit: Unit, heading: number, distance: number): FieldWork | undefined {
  return works.find((work) => work.kind === "stakes" && cuts(unit, along(unit, heading, distance), work));
}
