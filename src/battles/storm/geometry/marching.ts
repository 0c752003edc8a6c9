import { sure } from "../../../base/rule-error.ts";
import { edgeOf } from "../../../table/faces.ts";
import { bearing, compass, INCH, inInches, type Point, poseAlong } from "../../../table/measure.ts";
import type { Body } from "../../../table/moves.ts";
import { cuts, gap } from "../../../table/rect.ts";
import { labour } from "../options/labours.ts";
import { climbPalisade } from "../options/palisades.ts";
import { engage } from "../rules/charges.ts";
import { firePetard } from "../rules/gates.ts";
import { pourIn } from "../rules/moving.ts";
import { enemiesOf } from "../rules/storm.ts";
import { they } from "../rules/units.ts";
import { leavePost, mount } from "../rules/walls.ts";
import type { Unit } from "../state.ts";
import { type Field, type FieldInPlay, paceOf } from "./field.ts";
import { drawnUp, hindrance, placeNear, standAt } from "./footing.ts";
import { isOutside } from "./fortress.ts";
import { outerFace, type Stage, toCharge } from "./itinerary.ts";
import { crossedBy, delayOn } from "./palisades.ts";
import { cutShort, lengthAlong } from "./ways.ts";
import type { Work } from "./works.ts";

type March = Extract<Stage, { does: "march" }>;

/** The furthest place along a march at which a unit can halt, when its moves run out. */
function haltOn(field: Field, unit: Unit, path: readonly Point[], moves: number): March | null {
  const allowance = moves * paceOf(field, unit);
  for (let run = allowance; run > 0; run -= INCH / 2) {
    const part = cutShort(path, run);
    if (run + delayOn(field, unit, part) > allowance) continue;
    const [from, to] = [sure(part.at(-2)), sure(part.at(-1))];
    const place: Body = drawnUp(field, unit, { x: Math.round(to.x), y: Math.round(to.y), facing: bearing(from, to) });
    if (!hindrance(field, unit, place)) return { does: "march", path: part, place, moves };
  }
  return null;
}

function march(field: FieldInPlay, unit: Unit, { path, place }: March, quietly: boolean): void {
  const { fortress } = field;
  const entering = isOutside(fortress, unit) && !isOutside(fortress, place);
  const crossed = (work: Work): boolean => path.some((point, at) => cuts(path[at - 1] ?? point, point, work));
  const way = entering ? fortress.gaps.find(crossed) : undefined;
  if (fortress.palisades.length > 0) for (const section of crossedBy(field, path)) climbPalisade(field, unit, section);
  standAt(unit, place);
  const length = lengthAlong(path);
  if (way) pourIn(field, unit, way);
  else if (!quietly) {
    const going = length < INCH / 10 ? `${they(unit, "turn")}.` : `${they(unit, "move")} ${inInches(length)}.`;
    field.tell(going, { rule: "storm.move", about: [unit.id], weight: "minor" });
  }
}

/** On to the nearest defender at ground level that can be reached, or else to just inside the gate. */
function rushIn(field: FieldInPlay, unit: Unit, gate: Work): void {
  const below = enemiesOf(field, unit).filter((enemy) => enemy.post === null && !isOutside(field.fortress, enemy));
  for (const enemy of below.sort((a, b) => gap(unit, a) - gap(unit, b))) {
    const stages = toCharge(field, unit, enemy);
    if (typeof stages === "string") continue;
    carryOut(field, unit, stages, Number.POSITIVE_INFINITY);
    return;
  }
  const facing = compass(edgeOf(gate, outerFace(field, gate)).facing + 180);
  const place = placeNear(field, unit, poseAlong(gate, facing, (gate.depth + unit.depth) / 2));
  if (place) march(field, unit, { does: "march", path: [unit, gate, place], place, moves: 0 }, false);
}

/** §storm.move Takes a unit as far through its stages as its moves allow. */
export function carryOut(field: FieldInPlay, unit: Unit, stages: readonly Stage[], moves: number): void {
  let left = moves;
  for (const [at, stage] of stages.entries()) {
    if (stage.moves > left) {
      const part = stage.does === "march" ? haltOn(field, unit, stage.path, left) : null;
      if (part) march(field, unit, part, false);
      else if (left > 0 && unit.post !== null && (stage.does === "mount" || stage.does === "engage")) {
        const words = `${they(unit, "stay")} where they are: it takes two moves to pass from one building into the next.`;
        field.tell(words, { rule: "storm.buildings", about: [unit.id] });
      }
      return;
    }
    left -= stage.moves;
    if (stage.does === "march") march(field, unit, stage, (stages[at + 1]?.moves ?? left + 1) <= left);
    else if (stage.does === "mount") mount(field, unit, stage.post, stage.ladder);
    else if (stage.does === "engage") engage(field, unit, stage);
    else if (stage.does === "labour") labour(field, unit, stage);
    else if (stage.does === "descend") {
      standAt(unit, stage.place);
      leavePost(field, unit, stage.post);
    } else if (firePetard(field, unit, stage.gate) === "charge") rushIn(field, unit, stage.gate);
  }
}
