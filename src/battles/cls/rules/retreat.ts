import { range } from "../../../base/numbers.ts";
import { homeward } from "../../../table/baselines.ts";
import { groundOf } from "../../../table/ground.ts";
import { along, compass, INCH, type Point, turnBetween } from "../../../table/measure.ts";
import { advance, type Halt, slide } from "../../../table/moves.ts";
import { SLACK, spanOn } from "../../../table/rect.ts";
import { moveTo } from "../../../table/units.ts";
import type { ClsBook } from "../book.ts";
import { hasRoom, obstaclesTo, rateOf } from "../geometry/going.ts";
import { citing, type Field, type Playing, type Unit } from "../state.ts";
import { RETREAT_NAMES, RETREATS, type Retreat } from "./morale.ts";
import { carriesStandard, isEngaged, isSpent, measured, named, traitsOf, unitIn } from "./units.ts";

const NUDGE = INCH / 4;

export function disengage(unit: Unit, field: Field): void {
  const ended = field.melees.filter(({ attacker, defender }) => attacker === unit.id || defender === unit.id);
  field.melees = field.melees.filter((melee) => !ended.includes(melee));
  for (const id of ended.flatMap(({ attacker, defender }) => [attacker, defender])) {
    if (!isEngaged(field, unitIn(field, id))) unitIn(field, id).wounds = 0;
  }
}

export function remove(unit: Unit, fate: string, rule: string, field: Field, { tell }: Playing): void {
  unit.removed = true;
  disengage(unit, field);
  tell(`${named(unit)} ${fate}.`, citing(rule, [unit], "major"));
}

/** Removes a unit that has lost its combat effectiveness, and answers whether it did. */
export function removeIfSpent(unit: Unit, field: Field, play: Playing): boolean {
  if (!isSpent(unit, play.books.cls)) return false;
  remove(unit, `have lost ${unit.strength - unit.figures} of ${unit.strength} and are finished`, "cls.ce", field, play);
  if (carriesStandard(unit)) {
    const fate = unit.figures > 0 ? "is carried off by the survivors" : "falls with the last of them";
    play.tell(`Their standard ${fate}.`, citing("cls.standard", [unit], unit.figures > 0 ? "minor" : undefined));
  }
  return true;
}

/** One move of a retreat. */
export function strideOf(unit: Unit, kind: Retreat, field: Field, book: ClsBook): number {
  const mode = traitsOf(unit).arm === "guns" ? "limbered" : kind === "rout" ? "charge" : "line";
  return rateOf(unit, mode, field, book);
}

function isOnBaseline(unit: Unit, at: Point, field: Field): boolean {
  const { width, depth } = groundOf(field);
  const there = { ...unit, x: at.x, y: at.y };
  const [across, down] = [spanOn(there, 1, 0), spanOn(there, 0, 1)];
  const gaps = [at.y - down, width - at.x - across, depth - at.y - down, at.x - across];
  return (gaps[homeward(unit, field) / 90] ?? 0) <= 2 * SLACK;
}

/** Goes through friends, and a little further if it would stop on one. */
function wayBack(unit: Unit, heading: number, distance: number, field: Field): Halt<Unit> {
  const obstacles = { ...obstaclesTo(unit, field), berth: (other: Unit) => (other.side === unit.side ? null : 0) };
  for (let run = distance; run <= distance + measured(6, field); run += NUDGE) {
    const halt = slide(unit, along(unit, heading, run), obstacles);
    if (halt.hit?.what === "edge") return halt;
    if (hasRoom({ ...unit, x: halt.x, y: halt.y }, field)) return halt;
    if (halt.hit) break;
  }
  return advance(unit, heading, distance, obstacles);
}

export function goBack(unit: Unit, heading: number, distance: number, field: Field, play: Playing): void {
  if (unit.offTable || distance === 0) return;
  let halt = wayBack(unit, heading, distance, field);
  for (const veer of [45, -45]) {
    if (halt.distance >= NUDGE || halt.hit?.what === "edge") break;
    halt = wayBack(unit, compass(heading + veer), distance, field);
  }
  if (halt.hit?.what !== "edge") {
    if (halt.distance < NUDGE) remove(unit, "have no way out and lay down their arms", "cls.retreat", field, play);
    else moveTo(unit, halt);
    return;
  }
  moveTo(unit, halt);
  if (isOnBaseline(unit, halt, field) && Math.abs(turnBetween(heading, homeward(unit, field))) < 90) {
    unit.offTable = true;
    play.tell(`${named(unit)} go over their baseline, and may yet return.`, citing("cls.edges", [unit]));
  } else remove(unit, "are driven off the edge of the field for good", "cls.edges", field, play);
}

export function giveWay(unit: Unit, kind: Retreat, heading: number, field: Field, play: Playing): void {
  const { cls } = play.books;
  const moves = {
    "fall-back-1": cls.retreat.fallBackOne,
    "fall-back-2": cls.retreat.fallBackTwo,
    rout: cls.retreat.rout,
  };
  const was = unit.retreat;
  const worst = was && RETREATS.indexOf(was.kind) > RETREATS.indexOf(kind) ? was.kind : kind;
  unit.retreat = { kind: worst, since: field.turn, failures: was?.failures ?? 0 };
  unit.deed = "changes";
  disengage(unit, field);
  const deed = kind === "rout" ? "break and run" : `give ground: ${RETREAT_NAMES[kind]}`;
  play.tell(`${named(unit)} ${deed}.`, citing("cls.retreat", [unit], kind === "rout" ? "major" : undefined));
  goBack(unit, heading, moves[kind] * strideOf(unit, kind, field, cls), field, play);
}

/** Brings a unit back on, facing the enemy, at the nearest free stretch of its baseline, if there is one. */
export function comeBack(unit: Unit, field: Field, { tell }: Playing): void {
  const home = homeward(unit, field);
  const facing = compass(home + 180);
  const reach = home % 180 === 0 ? spanOn(unit, 0, 1) : spanOn(unit, 1, 0);
  const onBaseline = along(unit, home, reach - unit.depth / 2 - 2 * SLACK);
  const places = range(80).map((at) => along(onBaseline, compass(home + 90 + 180 * at), Math.ceil(at / 2) * INCH));
  const place = places.find((at) => hasRoom({ ...unit, ...at, facing }, field));
  if (!place) return;
  Object.assign(unit, place, { facing, offTable: false });
  tell(`${named(unit)} return over their baseline.`, citing("cls.edges", [unit]));
}
