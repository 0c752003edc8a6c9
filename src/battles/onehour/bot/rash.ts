import { bestBy } from "../../../base/numbers.ts";
import { between } from "../../../table/measure.ts";
import { chargesOpenTo } from "../geometry/charge.ts";
import type { Field } from "../geometry/field.ts";
import { nearestTo } from "../geometry/field.ts";
import { hasTarget, readyToShoot, targetsOf } from "../geometry/fire.ts";
import { dutyOf } from "../geometry/headlong.ts";
import { enemiesOf, isEngaged } from "../rules/battle.ts";
import type { OnehourAction, Unit } from "../state.ts";
import { faceTowards, marchOn, type Order } from "./manoeuvres.ts";

/** Charge or shoot the nearest enemy, or else march at him. */
export function rashOrder(field: Field, unit: Unit): Order {
  const enemy = nearestTo(unit, enemiesOf(field, unit.side));
  if (!enemy || isEngaged(field, unit) || hasTarget(field, unit)) return null;
  const duty = dutyOf(field, unit);
  if (duty) return duty.action;
  const contact = bestBy(chargesOpenTo(field, unit), ({ target }) => -between(unit, target));
  if (contact) return { type: "charge", unit: unit.id, target: contact.target.id };
  return marchOn(field, unit, enemy, Number.POSITIVE_INFINITY) ?? faceTowards(field, unit, enemy);
}

export function rashVolleys(field: Field): OnehourAction[] {
  return readyToShoot(field).flatMap((unit) => {
    const target = nearestTo(unit, targetsOf(field, unit));
    return target ? [{ type: "shoot", unit: unit.id, target: target.id }] : [];
  });
}
