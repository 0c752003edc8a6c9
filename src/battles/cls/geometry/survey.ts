import { homeward } from "../../../table/baselines.ts";
import { rightOf } from "../../../table/measure.ts";
import { within } from "../../../table/rect.ts";
import type { Playing } from "../rules/battle.ts";
import type { Survey, Umpiring } from "../rules/survey.ts";
import type { ClsState, Field, Unit } from "../state.ts";
import { markOf } from "../state.ts";
import { firingOf, targetOf } from "./fire.ts";
import { coverOf, hasRoom, reshaped } from "./going.ts";
import { marchOf } from "./intent.ts";
import { moveWholly } from "./movement.ts";
import { comeBack, retire } from "./retreat.ts";

const MEASURED: Survey = {
  target: (field: Field & Pick<ClsState, "orders">, firer: Unit, books) =>
    targetOf(firer, markOf(field.orders[firer.id]), field, books),
  firing: firingOf,
  cover: (field: Field, unit: Unit, from: Unit) => coverOf(unit, from, field),
  neighbours: (_field, unit: Unit, others: Unit[], length) => others.filter((other) => within(other, unit, length)),
  isNear: (_field, unit: Unit, others: readonly Unit[], length) => others.some((other) => within(unit, other, length)),
  fromTheRight(field: Field, units: Unit[]) {
    const leftward = (unit: Unit): number => rightOf({ x: 0, y: 0, facing: homeward(unit, field) }, unit);
    return units.sort((a, b) => leftward(a) - leftward(b));
  },
  retire,
  comeBack,
  formSquare(field: Field, unit: Unit, book) {
    const square = reshaped(unit, { formation: "square" }, field, book);
    const fits = hasRoom(square, field);
    if (fits) Object.assign(unit, square);
    return fits;
  },
  sweepOn(field: Field, runs: readonly { unit: Unit; length: number }[], play) {
    const marches = runs.map(({ unit, length }) => marchOf(unit, unit.facing, length));
    moveWholly(marches, field, play, "breakthrough");
  },
};

/** Has the rules' questions answered from the table on the screen. */
export function surveyed({ books, dice, tell }: Playing): Umpiring {
  return { books, dice, tell, survey: MEASURED };
}
