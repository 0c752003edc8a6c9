import { counted } from "../../base/words.ts";
import { deploymentPhase } from "../../battle/deployment-phase.ts";
import type { Sequence } from "../../battle/phases.ts";
import type { Setting } from "../../engine/game.ts";
import { anyActionOn, choicesOn } from "./decisions.ts";
import type { Field } from "./geometry/field.ts";
import { readyToShoot } from "./geometry/fire.ts";
import { dutiesOf } from "./geometry/headlong.ts";
import { deployingOn, sitingOn, termsOf } from "./geometry/muster.ts";
import { fieldOf } from "./geometry/survey.ts";
import { refusalOn } from "./refusal.ts";
import { eliminationPhase, meleePhase } from "./rules/turn.ts";
import type { OnehourState, OnehourTypes } from "./state.ts";
import { carryOut, musterPhase } from "./turn.ts";

export function fieldIn(state: OnehourState, setting: Setting<OnehourTypes>): Field {
  return fieldOf({ state, ...termsOf(setting) }, setting.books);
}

const ownTurn = {
  due: ({ side }: OnehourState) => [side],
  choices: choicesOn,
  refusal: refusalOn,
  anyAction: anyActionOn,
  apply: carryOut,
};

/** §onehour.turn */
export const sequence = {
  phaseOf: ({ phase }) => phase,
  scene: (view) => ({ progress: view.state, site: view }),
  fieldOf,
  draftOf: fieldIn,
  phases: {
    muster: { doing: "The armies are coming up.", tick: musterPhase },
    deployment: deploymentPhase<OnehourTypes>({
      on: deployingOn,
      siting: sitingOn,
      begin: ({ state }) => Object.assign(state, { phase: "movement" }),
    }),
    movement: {
      ...ownTurn,
      to: "move",
      takes: ["move", "charge", "face", "rally", "end"],
      untimely: "Movement is over for this turn.",
      prompt: (field, who) => `${who} to move. ${dutiesOf(field)[0]?.text ?? "Drag your units, charge or rally."}`,
    },
    shooting: {
      ...ownTurn,
      to: "shoot",
      takes: ["shoot", "fire-at-will", "end"],
      untimely: "Shooting comes after movement.",
      prompt: (field, who) => `${who} to shoot: ${counted(readyToShoot(field).length, "unit")} can fire.`,
    },
    melee: { doing: "The melees are fought.", tick: meleePhase },
    elimination: { doing: "The losses are counted.", tick: eliminationPhase },
  },
} satisfies Sequence<OnehourTypes, Exclude<OnehourState["phase"], "over">>;
