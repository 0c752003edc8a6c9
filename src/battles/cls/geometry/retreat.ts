import { range } from "../../../base/numbers.ts";
import { homeward } from "../../../table/baselines.ts";
import { groundOf } from "../../../table/ground.ts";
import type { Point } from "../../../table/measure.ts";
import { along, compass, INCH, turnBetween } from "../../../table/measure.ts";
import type { Halt } from "../../../table/moves.ts";
import { advance, obstruction, slide } from "../../../table/moves.ts";
import { SLACK, spanOn, standing } from "../../../table/rect.ts";
import { moveTo } from "../../../table/units.ts";
import { measured } from "../rules/scale.ts";
import type { Survey } from "../rules/survey.ts";
import type { Field, Unit } from "../state.ts";
import { altered } from "./altered.ts";
import { hasRoom, obstaclesTo } from "./going.ts";

const NUDGE = INCH / 4;

function isOnBaseline(unit: Unit, at: Point, field: Field): boolean {
  const { width, depth } = groundOf(field);
  const there = standing(unit, at);
  const [across, down] = [spanOn(there, 1, 0), spanOn(there, 0, 1)];
  const gaps = [at.y - down, width - at.x - across, depth - at.y - down, at.x - across];
  return (gaps[homeward(unit, field) / 90] ?? 0) <= 2 * SLACK;
}

/** Goes through friends, and a little further if it would stop on one. */
function wayBack(unit: Unit, heading: number, distance: number, field: Field): Halt<Unit> {
  const { ground, barred, units } = obstaclesTo(unit, field);
  const obstacles = { ground, barred, units, berth: (other: Unit) => (other.side === unit.side ? null : 0) };
  for (let run = distance; run <= distance + measured(6, field); run += NUDGE) {
    const halt = slide(unit, along(unit, heading, run), obstacles);
    if (halt.hit?.what === "edge") return halt;
    if (!obstruction(standing(unit, halt), obstacles)) return halt;
    if (halt.hit) break;
  }
  return advance(unit, heading, distance, obstacles);
}

export function retire(
  field: Field,
  unit: Unit,
  away: Unit | "back" | "home",
  distance: number,
): ReturnType<Survey["retire"]> {
  const home = homeward(unit, field);
  const heading = away === "home" ? home : away === "back" ? compass(unit.facing + 180) : away.facing;
  let halt = wayBack(unit, heading, distance, field);
  for (const veer of [45, -45]) {
    if (halt.distance >= NUDGE || halt.hit?.what === "edge") break;
    halt = wayBack(unit, compass(heading + veer), distance, field);
  }
  const atEdge = halt.hit?.what === "edge";
  if (!atEdge && halt.distance < NUDGE) return "trapped";
  moveTo(unit, halt);
  if (!atEdge) return "clear";
  return isOnBaseline(unit, halt, field) && Math.abs(turnBetween(heading, home)) < 90 ? "baseline" : "edge";
}

/** Brings a unit back on, facing the enemy, at the nearest free stretch of its baseline, if there is one. */
export function comeBack(field: Field, unit: Unit): boolean {
  const home = homeward(unit, field);
  const facing = compass(home + 180);
  const reach = home % 180 === 0 ? spanOn(unit, 0, 1) : spanOn(unit, 1, 0);
  const onBaseline = along(unit, home, reach - unit.depth / 2 - 2 * SLACK);
  const places = range(80).map((at) => along(onBaseline, compass(home + 90 + 180 * at), Math.ceil(at / 2) * INCH));
  const place = places.find((at) => hasRoom(altered(unit, { ...at, facing }), field));
  if (place) Object.assign(unit, place, { facing });
  return place !== undefined;
}
