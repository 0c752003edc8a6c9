import { edgeOf, faceTowards } from "../../../table/faces.ts";
import { covers, gapToFeature, groundOf, runsThrough, terrainAt } from "../../../table/ground.ts";
import { along, between, inches, type Point } from "../../../table/measure.ts";
import { obstruction } from "../../../table/moves.ts";
import type { Rect } from "../../../table/rect.ts";
import { cuts, distanceTo, standing, touches, within } from "../../../table/rect.ts";
import { rangeLine, seesAllRound } from "../../../table/sight.ts";
import { terrainName } from "../../../table/terrain.ts";
import { moveTo } from "../../../table/units.ts";
import type { OnehourBooks } from "../book.ts";
import { armyOf } from "../rules/battle.ts";
import type { Survey } from "../rules/survey.ts";
import type { OnehourState, Terms, Unit } from "../state.ts";
import type { Field } from "./field.ts";
import { isVisible } from "./field.ts";
import { obstaclesFor, stakesAcross } from "./movement.ts";
import type { FieldWork } from "./plan.ts";
import { fieldWorksOf } from "./plan.ts";

/** §onehour.hedges */
const WALLS = ["wall", "hedge"] as const;

/** It must be the stretch of wall that the line crosses that is near, and not another side of the same enclosure. */
function wallBefore({ ground, book }: Field, target: Rect, [from, to]: readonly [Point, Point]): string | undefined {
  for (const kind of WALLS) {
    for (const wall of ground.features[kind]) {
      if (!runsThrough(wall, from, to)) continue;
      const crossed = wall.parts.filter((part) => runsThrough({ ...wall, parts: [part] }, from, to));
      if (gapToFeature({ ...wall, parts: crossed }, target) <= inches(book.shelter.wall)) return terrainName(wall);
    }
  }
  return undefined;
}

const MEASURED: Survey = {
  volley(field: Field, firer: Unit, target: Unit) {
    const wood = terrainAt(field.ground, "woods", target);
    const wall = wallBefore(field, target, rangeLine(firer, target));
    const cover = [wood && terrainName(wood), wall].filter((name) => typeof name === "string");
    return { cover, fromAhead: target.pavises === true && faceTowards(target, firer) === "front" };
  },
  footing(field: Field, attacker: Unit, target: Unit) {
    const hill = terrainAt(field.ground, "hill", target);
    const bog = terrainAt(field.ground, "bog", target) ?? terrainAt(field.ground, "bog", attacker);
    return {
      hill: hill ? terrainName(hill) : undefined,
      level: hill !== null && covers(hill, attacker),
      wall: wallBefore(field, target, [attacker, target]),
      bog: bog ? terrainName(bog) : undefined,
    };
  },
  touchesFoot: (field: Field, piece: Unit) =>
    armyOf(field, piece.side).some(
      (each) => (each.type === "infantry" || each.type === "highlanders") && touches(each, piece),
    ),
  sees: (field: Field, witness: Unit, fallen: Unit) =>
    within(witness, fallen, inches(field.book.panicRange)) &&
    isVisible(field, witness, fallen) &&
    seesAllRound(field.ground, witness, fallen),
  isIn: (_field, unit: Unit, work: FieldWork) => distanceTo(work, unit) === 0,
  touches: (_field, unit: Unit, work: FieldWork) => touches(unit, work),
  isOnRoad: (field: Field, unit: Unit) => terrainAt(field.ground, "road", unit) !== null,
  stakesBetween: ({ works }: Field, unit: Unit, enemy: Unit) =>
    works.find((work) => work.kind === "stakes" && cuts(unit, enemy, work)),
  stakesAtBack(field: Field, unit: Unit, enemy: Unit) {
    const back = edgeOf(unit, faceTowards(unit, along(unit, enemy.facing, unit.width + unit.depth)));
    return stakesAcross(field, unit, back.facing, between(unit, back) + inches(field.book.fieldWorks.recoil));
  },
  enter(field: Field, unit: Unit, camp: FieldWork) {
    const inside = standing(unit, camp);
    if (!obstruction(inside, obstaclesFor(field, unit))) moveTo(unit, inside);
  },
};

export function fieldOf(view: Terms & { readonly state: OnehourState }, books: OnehourBooks): Field {
  return {
    state: view.state,
    terms: view,
    ground: groundOf(view),
    book: books.onehour,
    conventions: books.table,
    works: fieldWorksOf(view),
    library: books.works,
    survey: MEASURED,
  };
}
