import { ThrownDice } from "../../../dice/thrown.ts";
import { between } from "../../../table/measure.ts";
import type { Field } from "../geometry/field.ts";
import { nearestTo } from "../geometry/field.ts";
import { SILENTLY } from "../refusal.ts";
import type { Umpiring } from "../rules/battle.ts";
import { armyOf, enemiesOf } from "../rules/battle.ts";
import type { OnehourAction, Unit } from "../state.ts";
import { carryOut } from "../turn.ts";
import type { Order } from "./manoeuvres.ts";

export type Doctrine = (field: Field, unit: Unit) => Order;

/** For trying out moves and charges, which throw no dice. */
export const REHEARSAL: Umpiring = { ...SILENTLY, dice: new ThrownDice(() => []) };

/** Those nearest the enemy go first, and so clear the way for the rest. */
export function orderOfMarch(field: Field): Unit[] {
  const enemies = enemiesOf(field, field.state.side);
  return armyOf(field, field.state.side)
    .filter(({ move }) => move === "none")
    .map((unit) => ({ unit, distance: between(unit, nearestTo(unit, enemies) ?? unit) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ unit }) => unit);
}

/** Gives each unit its order and carries it out, so the field must be an imagined one. */
export function moveArmy(field: Field, doctrine: Doctrine, units = orderOfMarch(field)): OnehourAction[] {
  return units.flatMap((unit) => {
    const order = doctrine(field, unit);
    if (order) carryOut(field, order, REHEARSAL);
    return order ?? [];
  });
}
