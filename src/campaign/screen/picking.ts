import { bestBy } from "../../base/numbers.ts";
import { points } from "../../fight/troops.ts";
import { investRefusal, orderRefusal } from "../orders/order-checks.ts";
import type { Force } from "../state.ts";
import type { Controller, March, Picked } from "./controller.ts";

export type Situation = Pick<Controller, "view" | "books" | "picked">;

export function pickedForce({ view, picked }: Situation): Force | undefined {
  return view.forces.find(({ id }) => id === picked.force);
}

/** A force that is sent against a fortress it could besiege is presumed to mean it. */
function marchOn({ view, books, picked }: Situation, force: Force, to: string): March {
  const { march, onward } = picked;
  const via = onward && march ? [...(march.via ?? []), march.to] : [];
  const intent = investRefusal(view, force, to, "besiege", books) === null ? "besiege" : "hold";
  return { ...march, type: "march", force: force.id, to, via, intent };
}

/** With a force in hand that could go there, picking a town proposes the march. */
export function pickPlace(situation: Situation, place: string): Picked {
  const force = pickedForce(situation);
  if (!force) return { place };
  const march = marchOn(situation, force, place);
  const possible = orderRefusal(situation.view, march, situation.books) === null;
  return possible ? { force: force.id, place, march } : { force: force.id, place };
}

/** What is left of a pick as the game moves on. With no force picked, a side has its strongest in hand. */
export function stillValid(situation: Situation): Picked {
  const { view, books, picked } = situation;
  if (!pickedForce(situation)) {
    const own = view.forces.filter(({ id, side }) => side === view.side && !(id in (view.general?.heard ?? {})));
    const strongest = bestBy(own, ({ troops, inside }) => points(troops) / (inside ? 100 : 1));
    return { force: strongest?.id, place: picked.place, report: picked.report };
  }
  return picked.march && orderRefusal(view, picked.march, books) !== null ? { force: picked.force } : picked;
}
