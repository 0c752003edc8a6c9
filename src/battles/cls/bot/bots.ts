import type { Bot } from "../../../engine/bot.ts";
import type { ClsBooks } from "../book.ts";
import { COMMIT, commanded } from "../decisions.ts";
import { HOLD, orderRefusal } from "../geometry/orders.ts";
import type { ClsTypes } from "../index.ts";
import type { ClsView, Order, Unit } from "../state.ts";
import { appreciate } from "./appreciation.ts";
import { nextCombination } from "./mustering.ts";
import { wishes } from "./tactics.ts";

type Staff = (view: ClsView, books: ClsBooks) => (unit: Unit) => readonly Order[];

/** Gives each unit the first of the staff's orders that it can obey, and commits. */
function general(staff: Staff, why: string, combines = true): Bot<ClsTypes> {
  return (view, { books }) => {
    if (view.phase === "organising") return [{ action: (combines && nextCombination(view, books)) || COMMIT }];
    const ordersFor = staff(view, books);
    const orders = commanded(view).map((unit) => ({
      unit: unit.id,
      order: ordersFor(unit).find((order) => orderRefusal(unit, order, view, books) === null) ?? HOLD,
    }));
    return orders.length > 0 ? [{ action: { type: "order", orders }, why }, { action: COMMIT }] : [{ action: COMMIT }];
  };
}

function considered(looksAhead: boolean): Staff {
  return (view, books) => {
    const plan = appreciate(view, books, looksAhead);
    return (unit) => wishes(unit, plan);
  };
}

const HEADLONG: readonly Order[] = [
  { kind: "attack" },
  { kind: "form", formation: "line" },
  { kind: "form", formation: "unlimbered" },
];

export const clsBots = {
  rash: general(() => () => HEADLONG, "Every unit goes for the nearest enemy.", false),
  drilled: general(considered(false), "Swords close, muskets fire, and horse waits for an opening."),
  veteran: general(considered(true), "Each side's charges were rehearsed, and each target chosen by the odds."),
};
