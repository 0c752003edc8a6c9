import { capitalised, spelledOut } from "../../base/words.ts";
import type { Described } from "../../engine/game.ts";
import type { CampaignBooks } from "../book.ts";
import type { CampaignView } from "../news/view.ts";
import { INTENT_WORDS } from "../news/wording.ts";
import { type CampaignAction, isOrder } from "./actions.ts";
import { ordersFor } from "./order-choices.ts";

/** An order in the words of its button, with the force that is to obey it. */
export function describe(view: CampaignView, action: CampaignAction, books: CampaignBooks): Described | null {
  if (!isOrder(action)) return null;
  const force = view.forces.find(({ id }) => id === action.force);
  if (!force) return null;
  const offer = ordersFor(view, force, books).find((each) =>
    Object.entries(each.action).every(([field, value]) => Reflect.get(action, field) === value),
  );
  const order =
    action.type === "march"
      ? `${action.forced ? "Force a march" : "March"} to ${action.to}${INTENT_WORDS[action.intent ?? "hold"]}`
      : (offer?.label ?? spelledOut(action.type));
  return {
    label: `${capitalised(force.name)}: ${order.charAt(0).toLowerCase()}${order.slice(1)}`,
    note: offer?.note ?? "",
  };
}
