import { counted } from "../../base/words.ts";
import { deploymentPhase } from "../../battle/deployment-phase.ts";
import { OVER, type Sequence } from "../../battle/phases.ts";
import { refusal, takeAction } from "./decisions.ts";
import { deployedRefusal, putDown, sitingOf } from "./geometry/deploying.ts";
import { type Field, fieldOf } from "./geometry/field.ts";
import { anyAction, endOfPhase } from "./geometry/offers.ts";
import { fieldInPlay } from "./geometry/tabletop.ts";
import { forcesOf } from "./rules/storm.ts";
import type { StormState, StormTypes } from "./state.ts";
import { canAct, tick } from "./turn.ts";

const MOVES = ["move", "move-group", "charge", "occupy", "petard", "rally", "task", "ride", "end"] as const;

const ownTurn = { due: ({ active }: StormState) => [active], refusal, anyAction, apply: takeAction };
const moving = { ...ownTurn, takes: MOVES, untimely: "The time for moving is past." };

function ready(field: Field): string {
  return counted(forcesOf(field, field.state.active).filter((unit) => canAct(field, unit)).length, "unit");
}

/** The choices here are those that need no unit picked out. */
export const sequence = {
  phaseOf: ({ result, deploying, phase }) => (result ? OVER : deploying.length > 0 ? "deployment" : phase),
  scene: ({ state, site }) => ({ progress: state, site }),
  fieldOf,
  draftOf: (state, step) => fieldInPlay(step.scenario, state, step),
  phases: {
    deployment: deploymentPhase<StormTypes>({
      on: ({ state }) => state,
      siting: sitingOf,
      special: { put: putDown, refusal: deployedRefusal },
    }),
    initiative: {
      ...moving,
      to: "use their initiative",
      prompt: (field) => `Initiative: ${ready(field)} may make one move without an order.`,
      choices: (field) => [
        { action: endOfPhase(field), label: "On to orders", note: "Units that have not moved may take one." },
      ],
    },
    orders: {
      ...moving,
      to: "give orders",
      prompt: (field) => `Orders: ${ready(field)} can be given one. Choose a unit, and where it is to go.`,
      choices: (field) => [{ action: endOfPhase(field), label: "No more orders" }],
    },
    shooting: {
      ...ownTurn,
      to: "fire",
      takes: ["shoot", "fire-at-will", "end"],
      untimely: "Shooting comes after orders.",
      prompt: (field) => `Shooting: ${ready(field)} can fire.`,
      choices: (field) => [
        { action: { type: "fire-at-will" }, label: "Fire at will", note: "Each unit fires at its nearest enemy." },
        { action: endOfPhase(field), label: "Cease fire" },
      ],
    },
    melee: { doing: "The melees are fought.", tick },
  },
} satisfies Sequence<StormTypes, StormState["phase"] | "deployment">;
