import { bestBy } from "../../../base/numbers.ts";
import { sure } from "../../../base/rule-error.ts";
import { bearing, between, inches } from "../../../table/measure.ts";
import type { Body } from "../../../table/moves.ts";
import { within } from "../../../table/rect.ts";
import { loadOf } from "../options/burdens.ts";
import { battersGates } from "../options/doors.ts";
import { crew, unload, vacantGuns } from "../options/tasks.ts";
import { postNamed } from "../rules/storm.ts";
import { isFoot, they } from "../rules/units.ts";
import type { Task, Unit } from "../state.ts";
import { bodyOf, type Field, type FieldInPlay } from "./field.ts";
import { placeNear, standAt, wayDown } from "./footing.ts";
import { haltedBy } from "./orders.ts";

/** The gun that a unit could crew, and where it would be run out to bear on a gate. */
function prizeFor(field: Field, unit: Unit): { gun: Unit; place: Body } | null {
  const { site, book, fortress } = field;
  if (unit.side === site.garrison || !isFoot(unit)) return null;
  const gun = vacantGuns(field).find((each) => within(bodyOf(field, unit), each, inches(book.options.vacantGun)));
  if (!gun) return null;
  const taken = { ...gun, side: unit.side };
  const post = postNamed(field, gun.post);
  const spot = post ? wayDown(field, taken, post, fortress.heart) : gun;
  if (!spot) return null;
  const gate = bestBy(fortress.shutGates, (each) => -between(each, spot));
  const place = placeNear(field, taken, { x: spot.x, y: spot.y, facing: gate ? bearing(spot, gate) : spot.facing });
  return place && { gun, place };
}

export function tasksOpenTo(field: Field, unit: Unit): Task[] {
  const load = loadOf(field, unit);
  const tasks = [
    battersGates(field) && prizeFor(field, unit) && "crew",
    load === "fascines" && unit.post === null && "barricade",
    load && "drop",
  ] as const;
  const open = tasks.filter((task) => typeof task === "string");
  return open.length > 0 && haltedBy(field, unit) ? [] : open;
}

const WANTS: Readonly<Record<Task, string>> = {
  crew: "no vacant gun to crew",
  barricade: "no fascines to build with here",
  drop: "nothing to put down",
};

export function taskRefusal(field: Field, unit: Unit, task: Task): string | null {
  if (tasksOpenTo(field, unit).includes(task)) return null;
  return haltedBy(field, unit) ?? `${they(unit, "have")} ${WANTS[task]}.`;
}

export function doTask(field: FieldInPlay, unit: Unit, task: Task): void {
  const prize = task === "crew" ? sure(prizeFor(field, unit)) : null;
  if (!prize) unload(field, unit, task === "barricade");
  else if (crew(field, unit, prize.gun)) standAt(sure(field.state.units.at(-1)), prize.place);
}
