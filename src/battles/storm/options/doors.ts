import { capitalised } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import { type Battering, batter, batteringRefusal } from "../../../works/gates.ts";
import { diceOf, type Field, type FieldInPlay, ruin } from "../rules/field.ts";
import type { Post } from "../rules/fortress.ts";
import { isPiece, they } from "../rules/troops.ts";
import type { Work } from "../rules/works.ts";
import type { Unit } from "../state.ts";
import { menOf } from "./burdens.ts";
import { ledgerOf, openLedger } from "./ledger.ts";

export function battersGates({ book }: Field): boolean {
  return book.options.gateBattering === "on";
}

/** A building that stands apart is entered by its doors, which are shut against the besieger until he breaks them. */
export function hasShutDoors(field: Field, post: Post): boolean {
  return battersGates(field) && !post.inCircuit && !ledgerOf(field).doors.includes(post.id);
}

function batteringBy(field: Field, unit: Unit, work: Work): Battering {
  const cannon = unit.arm === "gun" ? "heavy-cannon" : "light-cannon";
  const men = menOf(field, unit);
  return {
    target: work.kind === "gate" ? "gate" : "door",
    by: isPiece(unit) ? cannon : "infantry",
    men,
    sappers: Math.min(men, unit.sappers ?? 0),
  };
}

/** What a gunner aims at, to tell a building's door from the building. */
export function doorId({ id }: Work): string {
  return `${id} door`;
}

export function portalName(work: Work): string {
  return work.kind === "gate" ? work.name : `the door of ${work.name}`;
}

export function doorRefusal(field: Field, unit: Unit, work: Work): string | null {
  if (field.state.misfires.includes(work.id)) return `${capitalised(portalName(work))} has had its one try this turn.`;
  const lack = batteringRefusal(batteringBy(field, unit, work), field.library);
  return lack && `${they(unit, "have")} too few men left to batter ${portalName(work)}.`;
}

/** One try, by foot or by a piece. */
export function givesWay(field: Field, unit: Unit, work: Work, dice: Dice): boolean {
  return batter(batteringBy(field, unit, work), dice, field.library);
}

export function batterDown(field: FieldInPlay, unit: Unit, work: Work): void {
  const broken = givesWay(field, unit, work, diceOf(field, unit));
  endTry(field, unit, work, broken, `${they(unit, "batter")} ${portalName(work)}`);
}

export function endTry(field: FieldInPlay, unit: Unit, work: Work, broken: boolean, deed: string): void {
  if (!broken) field.state.misfires.push(work.id);
  else if (work.kind === "gate") ruin(field, work, "battering");
  else openLedger(field).doors.push(work.id);
  field.tell(`${deed}, ${broken ? "and it gives way" : "but it holds"}.`, {
    rule: "works.storm-battering",
    weight: broken ? "major" : undefined,
    about: [unit.id, work.id],
  });
}
