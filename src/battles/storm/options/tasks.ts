import { bestBy } from "../../../base/numbers.ts";
import { sure } from "../../../base/rule-error.ts";
import type { Dice } from "../../../dice/dice.ts";
import { bearing, between, inches } from "../../../table/measure.ts";
import type { Body } from "../../../table/moves.ts";
import { within } from "../../../table/rect.ts";
import { crewGun } from "../../../works/gates.ts";
import { bodyOf, diceOf, type Field, type FieldInPlay, postNamed } from "../rules/field.ts";
import { placeNear, wayDown } from "../rules/footing.ts";
import { haltedBy } from "../rules/orders.ts";
import { isFoot, they } from "../rules/troops.ts";
import type { Task, Unit } from "../state.ts";
import { layDown, loadOf } from "./burdens.ts";
import { battersGates } from "./doors.ts";
import { ledgerOf, openLedger } from "./ledger.ts";

// What a unit that is free to move may do where it stands, with no roll for the order.

/** The garrison's cannon that have lost their gunners, and are not buried in a ruin. */
export function vacantGuns(field: Field): Unit[] {
  if (!battersGates(field)) return [];
  const isSound = ({ post }: Unit): boolean => post === null || postNamed(field, post)?.wrecked === false;
  return field.state.units.filter(
    (unit) =>
      unit.removed &&
      (unit.arm === "gun" || unit.arm === "light-gun") &&
      unit.side === field.site.garrison &&
      isSound(unit) &&
      !ledgerOf(field).crewed.includes(unit.id),
  );
}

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

export function crews({ state, library }: Field, unit: Unit, dice: Dice): boolean {
  const officers = state.commanders.filter((commander) => commander.with === unit.id).length;
  return crewGun({ officers, sappers: unit.sappers ?? 0 }, dice, library);
}

/** The gun stays lost to the garrison, and the besieger has a new piece. */
function crew(field: FieldInPlay, unit: Unit): void {
  const { gun, place } = sure(prizeFor(field, unit));
  const telling = { rule: "works.storm-crews", about: [unit.id] };
  if (!crews(field, unit, diceOf(field, unit))) {
    field.tell(`${they(unit, "fail")} to get ${gun.name} working.`, telling);
    return;
  }
  const { regiment: _owner, ...piece } = gun;
  const fresh = { casualties: 0, disordered: false, removed: false, moved: true, fired: [], post: null };
  const names = { id: `${gun.id} captured`, name: `Captured ${gun.name}`, side: unit.side };
  field.state.units.push({ ...piece, ...place, ...fresh, ...names });
  openLedger(field).crewed.push(gun.id);
  field.tell(`${they(unit, "crew")} ${gun.name}, and the piece is run out against its owners.`, {
    ...telling,
    weight: "major",
  });
}

export function doTask(field: FieldInPlay, unit: Unit, task: Task): void {
  if (task === "drop") {
    const words = `${they(unit, "put")} down the ${loadOf(field, unit)}.`;
    openLedger(field).unladen.push(unit.id);
    field.tell(words, { rule: "works.storm-escalade", about: [unit.id] });
    return;
  }
  unit.moved = true;
  if (task === "crew") crew(field, unit);
  else layDown(field, unit);
}
