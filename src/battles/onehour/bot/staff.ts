import { bestBy } from "../../../base/numbers.ts";
import { along, bearing, between, INCH, inches } from "../../../table/measure.ts";
import { freeCommanders, gallop, rallyRefusal } from "../geometry/commanders.ts";
import type { Field } from "../geometry/field.ts";
import { armyOf, marginOf } from "../rules/battle.ts";
import { isWeak } from "../rules/kinds.ts";
import { lossesOf } from "../rules/victory.ts";
import type { Commander, OnehourAction, Unit } from "../state.ts";
import { pressureOn } from "./drill.ts";
import { firstLegal, type Order } from "./manoeuvres.ts";

/** How much a unit would gain by a rally: most when it is in danger, but not past saving. */
function needOf(field: Field, unit: Unit): number {
  if (unit.hits < 4) return 0;
  const spare = marginOf(unit) - 2 * pressureOn(field, unit);
  if (spare > 6 || spare < -5) return 0;
  return 10 - Math.abs(spare - 1) - (isWeak(unit.type) ? 3 : 0);
}

/** Spending the last commander halts the army, so he is kept until that no longer matters. */
function maySpendLast(field: Field, side: string): boolean {
  const { lost, breaksAt } = lossesOf(field, side);
  const { holding, turns } = field.terms;
  return holding === side || field.state.turn >= turns - 1 || lost === breaksAt - 1;
}

function followUp(field: Field, commander: Commander, army: readonly Unit[]): Order {
  const ward = bestBy(army, (unit) => (isWeak(unit.type) ? -20 : unit.hits) - between(commander, unit) / INCH);
  if (!ward || between(commander, ward) < 6 * INCH) return null;
  const post = along(ward, ward.facing + 180, 2.5 * INCH);
  const run = Math.min(between(commander, post), inches(field.book.move.commander) - 2);
  const { x, y, distance } = gallop(field, commander, along(commander, bearing(commander, post), run));
  return distance < INCH ? null : firstLegal(field, [{ unit: commander.id, x, y, facing: ward.facing }]);
}

/** The commanders' orders, given after the units have moved: rally those in need, and keep up with the rest. */
export function staffOrders(field: Field): OnehourAction[] {
  const { side } = field.state;
  const army = armyOf(field, side);
  const commanders = freeCommanders(field);
  const needy = new Map(army.map((unit) => [unit, needOf(field, unit)] as const).filter(([, need]) => need > 0));
  const reserve = maySpendLast(field, side) ? 0 : 1;
  let inHand = commanders.length;
  return commanders.flatMap((commander): OnehourAction | [] => {
    const open = inHand > reserve ? [...needy.keys()].filter((unit) => !rallyRefusal(field, commander, unit)) : [];
    const unit = bestBy(open, (each) => needy.get(each) ?? 0);
    if (!unit) return followUp(field, commander, army) ?? [];
    needy.delete(unit);
    inHand -= 1;
    return { type: "rally", commander: commander.id, unit: unit.id };
  });
}
