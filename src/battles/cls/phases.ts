import { refuse, sure } from "../../base/rule-error.ts";
import { deploymentPhase } from "../../battle/deployment-phase.ts";
import { type Decision, OVER, type Procedure, type Sequence } from "../../battle/phases.ts";
import { anyAction, COMMIT, orderChoices, ordersRefusal, organisingRefusal } from "./decisions.ts";
import { sitingOf } from "./geometry/going.ts";
import { reorganised } from "./geometry/organising.ts";
import { impetuousMovement } from "./geometry/rush.ts";
import { surveyed } from "./geometry/survey.ts";
import type { ClsTypes } from "./index.ts";
import { countLosses, exchangeFire } from "./rules/fire.ts";
import { breakThrough, fightMelees, testBeforeMelees } from "./rules/melee.ts";
import type { Umpiring } from "./rules/survey.ts";
import type { ClsState, Organising } from "./state.ts";
import { PHASES } from "./state.ts";
import { beginMoves, endTurn, keepStandingOrders, move, takeTheField } from "./turn.ts";

type Commit = { type: "commit" };

const doing = "The orders are being carried out.";

/** A phase that plays itself once, and is followed by the next. */
function once(play: (state: ClsState, step: Umpiring) => void): Procedure<ClsTypes> {
  return {
    doing,
    tick(state, step) {
      const next = sure(PHASES[PHASES.indexOf(state.phase) + 1]);
      play(state, surveyed(step));
      state.phase = next;
    },
  };
}

/** Both sides decide at the same time, and each says when it has finished. */
const together: Pick<Decision<ClsTypes>, "due" | "anyAction"> = {
  due: ({ committed }, sides) => sides.filter((side) => !committed.includes(side)),
  anyAction: (view, random) => anyAction(view, view.books, random),
};

/** §cls.turn */
export const sequence = {
  phaseOf: ({ phase, outcome }) => (outcome ? OVER : phase),
  scene: (view) => ({ progress: view, site: view }),
  fieldOf: (view, books) => ({ books, ...view }),
  draftOf: (state) => state,
  phases: {
    organising: {
      ...together,
      to: "take the field",
      takes: ["combine", "converge", "detach", "commit"],
      untimely: "Units are combined and divided only before play.",
      first: "The armies have yet to take the field.",
      prompt: () => "Select units to combine or divide them, or take the field as you are.",
      choices: () => [{ action: COMMIT, label: "Take the field" }],
      refusal: (view, action: Organising | Commit) =>
        action.type === "commit" ? null : organisingRefusal(view, action, view.books),
      apply(state, action: Organising | Commit, step, side) {
        if (action.type === "commit") {
          if (state.committed.push(side) === step.scenario.sides.length) takeTheField(state, step);
          return;
        }
        const outcome = reorganised(action, side, state, step.books.cls);
        if (typeof outcome === "string") refuse(outcome);
        state.units = outcome.units;
        step.tell(outcome.story, { rule: "cls.organising" });
      },
    },
    deploying: deploymentPhase<ClsTypes>({
      on: ({ deploying, units }) => ({ deploying, units: units.filter(({ removed }) => !removed) }),
      siting: sitingOf,
      begin: takeTheField,
    }),
    impetuous: once((state, step) => {
      impetuousMovement(state, step);
      keepStandingOrders(state, step.books);
    }),
    orders: {
      ...together,
      to: "commit their orders",
      takes: ["order", "commit"],
      untimely: "Orders are written once the battle has begun.",
      prompt: () => "Write your orders in secret, then commit them.",
      choices: (view) => orderChoices(view, view.books),
      refusal: (view, action) => (action.type === "order" ? ordersRefusal(view, action, view.books) : null),
      apply(state, action, { scenario }, side) {
        if (action.type === "order") {
          for (const { unit, order } of action.orders) {
            if (order.kind === "hold" && order.target === undefined) delete state.orders[unit];
            else state.orders[unit] = order;
          }
        } else if (state.committed.push(side) === scenario.sides.length) state.phase = "changes";
      },
    },
    changes: once(beginMoves),
    movement: {
      doing,
      tick(state, step) {
        move(state, step);
        if (state.marches.length === 0) state.phase = "artillery";
      },
    },
    artillery: once((state, step) => exchangeFire(true, state, step)),
    "small-arms": once((state, step) => exchangeFire(false, state, step)),
    losses: once(countLosses),
    "pre-melee": once((state, step) => testBeforeMelees("charge", state, step)),
    melee: once((state, step) => fightMelees(state.melees, state, step)),
    breakthrough: once(breakThrough),
    rally: { doing, tick: endTurn },
  },
} satisfies Sequence<ClsTypes, ClsState["phase"]>;
