import type { Game, Setting } from "../../engine/game.ts";
import { seatName } from "../../engine/scenario.ts";
import { anyActionOn, choicesOn, promptOn } from "./decisions.ts";
import { onehourEdits } from "./edits.ts";
import { type Field, fieldOf } from "./geometry/field.ts";
import { setUp, termsOf } from "./geometry/muster.ts";
import { refusalOn, sideDue } from "./refusal.ts";
import { lossesOf, verdict } from "./rules/victory.ts";
import { onehourFaults, onehourScenarioSchema } from "./scenario.ts";
import { type OnehourState, type OnehourTypes, onehourActionSchema, onehourStateSchema } from "./state.ts";
import { carryOut, playPhase } from "./turn.ts";

function fieldIn(state: OnehourState, setting: Setting<OnehourTypes>): Field {
  return fieldOf({ state, ...termsOf(setting) }, setting.books);
}

export const onehourGame: Game<OnehourTypes> = {
  system: "onehour",
  title: "One-Hour battle",
  secretive: false,
  rolls: [
    "onehour.shoot",
    "onehour.strike",
    "onehour.rally",
    "onehour.panic",
    "onehour.weather",
    "works.camp",
    "works.hasty",
    "works.dug-in",
  ],
  scenarioSchema: onehourScenarioSchema,
  edits: onehourEdits,
  scenarioFaults: ({ scenario, books }) => onehourFaults(scenario, books.onehour),
  stateSchema: onehourStateSchema,
  actionSchema: onehourActionSchema,
  setUp,
  moment: ({ phase, turn, side }) =>
    phase === "muster" || phase === "deployment" ? "Before the battle" : `Turn ${turn}, ${seatName(side)}`,
  due(state) {
    const side = sideDue(state);
    return side ? [side] : [];
  },
  tick: (draft, step) => playPhase(fieldIn(draft, step), step),
  apply: (draft, _seat, action, step) => carryOut(fieldIn(draft, step), action, step),
  result: (state, setting) => (state.phase === "over" ? verdict(fieldIn(state, setting)) : null),
  measure(state, setting) {
    const field = fieldIn(state, setting);
    const losses = Object.fromEntries(field.terms.sides.map((side) => [side, lossesOf(field, side).lost]));
    return { length: state.turn, lengthIn: "turns", losses, lossesIn: "units" };
  },
  view: (state, seat, setting) => ({ seat, state, ...termsOf(setting) }),
  prompt: (view, books) => promptOn(fieldOf(view, books), view.seat),
  choices: (view, books) => choicesOn(fieldOf(view, books), view.seat),
  refusal: (view, action, books) => refusalOn(fieldOf(view, books), view.seat, action),
  anyAction: (view, books, random) => anyActionOn(fieldOf(view, books), random),
};
