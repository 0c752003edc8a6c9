import { clamp } from "../../../base/numbers.ts";
import { lineUp, runAt } from "../../../table/contact.ts";
import { faceTowards, inArc } from "../../../table/faces.ts";
import { groundOf } from "../../../table/ground.ts";
import { along, bearing, between, type Point } from "../../../table/measure.ts";
import { advance, type Obstacles } from "../../../table/moves.ts";
import { nearby, SLACK, touches, within } from "../../../table/rect.ts";
import { moveTo } from "../../../table/units.ts";
import type { ClsBooks } from "../book.ts";
import type { Melee, Playing } from "../rules/battle.ts";
import { strike } from "../rules/charges.ts";
import { rateOf } from "../rules/movement.ts";
import { measured } from "../rules/scale.ts";
import { isBody, isEngaged, unitIn } from "../rules/units.ts";
import type { Field, March, Unit } from "../state.ts";
import { barredTo, crossesRough, modeOf, obstaclesTo, standOff } from "./going.ts";

/** An increment is taken in this many paces, every unit in turn, so that neither side gains by going first. */
const PACES = 3;

/** How much of its move an inch costs a unit on its way to a point. */
function toll(unit: Unit, to: Point, field: Field, { cls }: ClsBooks): number {
  if (!crossesRough(unit, to, field)) return 1;
  const mode = modeOf(unit, field);
  return rateOf(unit, mode, field, cls) / Math.max(1, rateOf(unit, mode, field, cls, true));
}

/** Foot and horse that come up behind their own guns go through them in one bound, if their move is enough. */
function passGuns(unit: Unit, march: March, obstacles: Obstacles<Unit>, most: number): void {
  const berth = (other: Unit): number | null =>
    other.side === unit.side && other.formation === "unlimbered" ? null : (obstacles.berth?.(other) ?? 0);
  const halt = advance(unit, march.heading, most, { ...obstacles, berth });
  if (halt.distance === 0) return;
  moveTo(unit, halt);
  march.wanted = Math.max(0, march.wanted - halt.distance);
  march.left = Math.max(0, march.left - halt.distance);
}

/** A unit on the march, with the others that it could meet in its whole move, and in this increment. */
interface Mover {
  readonly unit: Unit;
  readonly march: March;
  readonly inWay: Obstacles<Unit>;
  readonly atHand: Obstacles<Unit>;
}

function moverOf(march: March, everybody: readonly Unit[], horizon: number, field: Field, books: ClsBooks): Mover {
  const unit = unitIn(field, march.unit);
  const keepOff = march.quarry === null && unit.deed !== "charges" ? standOff(field, books) : 0;
  const berth = (other: Unit): number | null => (other.side === unit.side ? 0 : keepOff);
  const [ground, barred] = [groundOf(field), barredTo(unit)];
  const near = nearby(unit, everybody, horizon + march.left);
  return {
    unit,
    march,
    inWay: { ground, barred, units: near, berth },
    atHand: { ground, barred, units: nearby(unit, near, horizon), berth },
  };
}

/** Without those that have left the table since. */
function present(obstacles: Obstacles<Unit>): Obstacles<Unit> {
  return obstacles.units.every(isBody) ? obstacles : { ...obstacles, units: obstacles.units.filter(isBody) };
}

/**
 * Spends up to so much of a move, and answers what a friend in the way kept it from spending. A charger picks his line
 * afresh when told to, and when he is almost upon his quarry.
 */
function pace(
  { unit, march, inWay, atHand }: Mover,
  effort: number,
  afresh: boolean,
  field: Field,
  books: ClsBooks,
): number {
  const quarry = march.quarry === null ? null : unitIn(field, march.quarry);
  const aims = quarry && isBody(quarry) && (afresh || within(unit, quarry, 2 * effort));
  const run = aims ? runAt(unit, quarry, march.left, present(inWay), books.table.arc) : null;
  if (run && run.distance > 0) march.heading = bearing(unit, run);
  const cost = toll(unit, along(unit, march.heading, effort), field, books);
  const most = Math.min(march.wanted, Math.round(effort / cost));
  const halt = run?.arrives && run.distance <= most ? run : advance(unit, march.heading, most, present(atHand));
  moveTo(unit, halt);
  const spent = halt.hit ? Math.min(effort, Math.round(halt.distance * cost)) : effort;
  march.wanted = Math.max(0, march.wanted - (halt.hit ? halt.distance : most));
  march.left -= spent;
  const friend = halt.hit?.what === "unit" && halt.hit.unit.side === unit.side ? halt.hit.unit : null;
  if (friend?.formation === "unlimbered" && unit.formation !== "unlimbered") {
    passGuns(unit, march, present(inWay), Math.min(march.wanted, Math.floor(march.left / cost)));
  }
  if (friend) return Math.min(march.left, effort - spent);
  march.left = Math.max(0, march.left - (effort - spent));
  return 0;
}

function isOver(march: March, unit: Unit, field: Field): boolean {
  return march.left <= 0 || march.wanted <= 0 || !isBody(unit) || isEngaged(field, unit);
}

/** §cls.movement Moves every unit by one increment, and answers the marches that have further to go. */
export function moveIncrement(
  marches: March[],
  field: Field,
  play: Playing,
  stage: Melee["stage"] = "charge",
): March[] {
  const { books } = play;
  const stride = Math.ceil(measured(books.cls.move.increment, field) / PACES);
  const everybody = field.units.filter(isBody);
  const horizon = 2 * PACES * stride + standOff(field, books);
  const movers = marches.map((march) => moverOf(march, everybody, horizon, field, books));
  const step = (mover: Mover, effort: number, afresh: boolean): number => {
    const { march, unit } = mover;
    if (effort <= 0 || isOver(march, unit, field)) return 0;
    const unspent = pace(mover, Math.min(effort, march.left), afresh, field, books);
    if (unit.deed !== "charges") return unspent;
    const met = mover.atHand.units.filter(
      (other) => other.side !== unit.side && isBody(other) && touches(unit, other) && inArc(unit, other, 90),
    );
    const target = met.find(({ id }) => id === march.quarry) ?? met[0];
    if (!target) return unspent;
    march.left = 0;
    const face = faceTowards(target, march.from);
    const flush =
      strike(unit, target, face, stage, field, play) && lineUp(unit, target, face, obstaclesTo(unit, field));
    // Squaring up is free, but it must not carry a unit bodily along the enemy's line.
    if (flush && between(flush, unit) <= unit.width / 2 + unit.depth) moveTo(unit, flush);
    return 0;
  };
  for (let paces = 0; paces < PACES; paces++) {
    const queue = (paces + field.turn) % 2 === 0 ? movers : movers.toReversed();
    const baulked = queue.map((mover) => ({ mover, unspent: step(mover, stride, paces === 0) }));
    // Those who were held up try again now that the units ahead of them have gone on.
    for (const { mover, unspent } of baulked.toReversed()) {
      const lost = unspent > SLACK ? step(mover, unspent, true) : unspent;
      mover.march.left = Math.max(0, mover.march.left - lost);
    }
  }
  return movers.filter(({ march, unit }) => !isOver(march, unit, field)).map(({ march }) => march);
}

export function moveWholly(marches: March[], field: Field, play: Playing, stage?: Melee["stage"]): void {
  for (let going = marches; going.length > 0; ) going = moveIncrement(going, field, play, stage);
}

export function ride(leader: Unit, to: Point, field: Field, { cls }: ClsBooks): void {
  const { width, depth } = groundOf(field);
  const most = rateOf(leader, null, field, cls);
  const { x, y } = between(leader, to) <= most ? to : along(leader, bearing(leader, to), most);
  const margin = Math.ceil(leader.width / 2);
  leader.x = clamp(x, margin, width - margin);
  leader.y = clamp(y, margin, depth - margin);
}
