import type { Bot, Mind } from "../../../engine/bot.ts";
import { COMMIT } from "../decisions.ts";
import type { ClsTypes } from "../index.ts";
import type { ClsView, Order } from "../state.ts";
import { nextCombination } from "./mustering.ts";
import type { Written } from "./tactics.ts";
import { byTheBook, obeyed } from "./tactics.ts";
import { rehearsedOrders } from "./veteran.ts";

/** Organises the army, or writes its orders and commits them. */
function general(
  orders: (view: ClsView, mind: Mind<ClsTypes>) => Written[],
  why: string,
  combines = true,
): Bot<ClsTypes> {
  return (view, mind) => {
    if (view.phase === "organising") return [{ action: (combines && nextCombination(view, mind.books)) || COMMIT }];
    const written = orders(view, mind);
    const commit = { action: COMMIT };
    return written.length > 0 ? [{ action: { type: "order", orders: written }, why }, commit] : [commit];
  };
}

const HEADLONG: readonly Order[] = [
  { kind: "attack" },
  { kind: "form", formation: "line" },
  { kind: "form", formation: "unlimbered" },
];

export const clsBots = {
  rash: general(
    (view, { books }) => obeyed(view, books, () => HEADLONG),
    "Every unit goes for the nearest enemy.",
    false,
  ),
  drilled: general(
    (view, { books }) => byTheBook(view, books, false),
    "Swords close, muskets fire, and horse waits for an opening.",
  ),
  veteran: general(rehearsedOrders, "These orders did best when the next turns were rehearsed."),
};
