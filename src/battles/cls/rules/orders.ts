import type { ClsBook } from "../book.ts";
import type { Battle, Formation, RosterUnit } from "./battle.ts";
import { dismountRefusal, formationRefusal } from "./formations.ts";
import { enemiesOf, isBody, isEngaged, isPresent, mustRally, named, traitsOf } from "./units.ts";

/** Why a unit will take no order at all, or null if it will. */
export function beyondCommand(unit: RosterUnit, battle: Battle): string | null {
  if (!isPresent(unit)) return `${named(unit)} are not on the table.`;
  if (isEngaged(battle, unit)) return `${named(unit)} are in melee.`;
  if (mustRally(unit)) return `${named(unit)} must rally first.`;
  return unit.temper === "rushing" ? `${named(unit)} are rushing forward and take no orders.` : null;
}

/** §cls.limbering */
export function mayFire(unit: RosterUnit, guns: boolean): boolean {
  if (!isBody(unit) || mustRally(unit) || (traitsOf(unit).arm === "guns") !== guns) return false;
  return unit.deed === "holds" || (unit.deed === "moves" && !guns);
}

export const FORMATION_ORDERS: Readonly<Record<Formation, string>> = {
  line: "Form line",
  column: "Form column",
  road: "Form road column",
  square: "Form square",
  skirmish: "Open into skirmish order",
  unlimbered: "Unlimber",
  limbered: "Limber up",
};

export const NOT_IN_LINE = "Only foot or horse in line can charge.";

/** What an order says, apart from any place or heading. */
interface Written {
  readonly kind: string;
  readonly target?: string | undefined;
  readonly fireOn?: string | undefined;
  readonly formation?: Formation | undefined;
}

function markRefusal(unit: RosterUnit, { fireOn }: Written, battle: Battle): string | null {
  if (fireOn === undefined) return null;
  if (traitsOf(unit).arm !== "foot") return "Only foot can both move and fire.";
  return enemiesOf(battle, unit.side).some(({ id }) => id === fireOn) ? null : "There is no such enemy on the table.";
}

/** §cls.orders Why a unit could not obey an order wherever it stood, or null. */
export function unfitFor(unit: RosterUnit, order: Written, battle: Battle, book: ClsBook): string | null {
  const deaf = beyondCommand(unit, battle) ?? markRefusal(unit, order, battle);
  if (deaf) return deaf;
  const aimed = order.target !== undefined;
  const target = aimed ? battle.units.find(({ id }) => id === order.target) : undefined;
  if (aimed && !(target && isBody(target))) return "There is no such unit on the table.";
  if (unit.troops === "leader") {
    if (order.kind === "follow") return target?.side === unit.side ? null : "A leader rides with his own troops.";
    return order.kind === "move" || (order.kind === "hold" && !aimed) ? null : "A leader only rides or stays.";
  }
  if (order.kind === "follow") return "Only a leader can ride with another unit.";
  if (target?.side === unit.side) return `${named(target)} are on your own side.`;
  if (order.kind === "hold") return aimed && traitsOf(unit).arm === "horse" ? "Nobody fires from the saddle." : null;
  if (unit.retreat) return `${named(unit)} have just fallen back, and may only hold and fire.`;
  if (order.formation) return formationRefusal(unit, order.formation, book);
  if (order.kind === "dismount") return dismountRefusal(unit);
  if (unit.formation === "square") return "A square cannot move.";
  return (order.kind === "attack" || order.kind === "charge") && unit.formation !== "line" ? NOT_IN_LINE : null;
}
