import { sure } from "../base/rule-error.ts";
import { battleNamed } from "../battles/index.ts";
import type { Joint, Terms, Types } from "../engine/game.ts";
import { DRAW, theSide } from "../engine/scenario.ts";
import type { FightBooks } from "../fight/book.ts";
import { type Fight, type FightHolder, fightsIn } from "../fight/fight.ts";
import { previewOf } from "../fight/preview.ts";
import type { FightAction } from "./settling.ts";

type JointAction = Exclude<FightAction, { type: "defer" | "fall-back" }>;

function isJoint(action: Types["action"]): action is JointAction {
  return ["quick-battle", "open-table", "close-table", "table-result"].includes(action.type);
}

function fightFor(view: FightHolder, action: JointAction): Fight | undefined {
  return fightsIn(view).find(({ id }) => id === action.fight);
}

function termsOf(fight: Fight, action: JointAction, books: FightBooks): Terms {
  const it = `the fight at ${fight.place}`;
  switch (action.type) {
    case "quick-battle":
      return { to: `settle ${it} by a quick battle`, details: [] };
    case "open-table": {
      const how =
        action.by === "bots" ? `have the bots play ${it}` : `play ${it} on ${action.real ? "a real table" : "screen"}`;
      return { to: `${how} under ${battleNamed(action.system).rulesName}`, details: [] };
    }
    case "close-table":
      return {
        to: `take ${it} off the table`,
        details: ["The battle is kept, and goes on from where it stands if it is opened again under the same rules."],
      };
    case "table-result": {
      const { winner } = action.result;
      const verdict = winner === DRAW ? "a draw" : `a victory for ${theSide(winner, fight)}`;
      return { to: `enter ${it} as ${verdict}`, details: previewOf(fight, action.result, books) };
    }
  }
}

/** How a fight is settled binds both sides. */
export const JOINT_FIGHTS: Joint<Types & { view: FightHolder; books: FightBooks }> = {
  covers: isJoint,
  terms: (view, action, books) => termsOf(sure(fightFor(view, action as JointAction)), action as JointAction, books),
  seatOf: (side, view, action) => fightFor(view, action as JointAction)?.seats?.[side] ?? side,
  isLeftBy: (side, view, action) =>
    isJoint(action) &&
    (action.type === "quick-battle" || action.type === "open-table") &&
    (fightFor(view, action)?.deferred.includes(side) ?? false),
  forBot: (action) => (action.type === "quick-battle" ? { ...action, type: "defer" } : action),
};
