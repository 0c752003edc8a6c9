import { sure } from "../../base/rule-error.ts";
import { applyDeploy } from "../../battle/deployment.ts";
import type { Game, Step } from "../../engine/game.ts";
import { seatName } from "../../engine/scenario.ts";
import { choices, deciders, prompt, refusal } from "./decisions.ts";
import { stormEdits } from "./edits.ts";
import { doTask } from "./options/tasks.ts";
import { putDown, setUp } from "./rules/deploying.ts";
import { type FieldInPlay, fieldInPlay, fieldOf, unitNamed } from "./rules/field.ts";
import { fire, fireAtWill } from "./rules/firing.ts";
import { anyAction } from "./rules/offers.ts";
import { rally, ride, send, sendGroup } from "./rules/orders.ts";
import { shotAt } from "./rules/shots.ts";
import { stormFaults, stormScenarioSchema } from "./scenario.ts";
import { type StormAction, type StormState, type StormTypes, stormActionSchema, stormStateSchema } from "./state.ts";
import { moveOn, nextPhase, tick } from "./turn.ts";

function play(field: FieldInPlay, action: Exclude<StormAction, { type: "deploy" | "deployed" }>): void {
  if (action.type === "end") nextPhase(field);
  else if (action.type === "fire-at-will") fireAtWill(field);
  else if (action.type === "move-group") sendGroup(field, action.moves);
  else {
    const unit = sure(unitNamed(field, action.unit));
    if (action.type === "rally") rally(field, unit);
    else if (action.type === "task") doTask(field, unit, action.task);
    else if (action.type === "ride") {
      const isHe = ({ name, side }: { name: string; side: string }): boolean =>
        name === action.commander && side === unit.side;
      ride(field, sure(field.state.commanders.find(isHe)), unit);
    } else if (action.type === "shoot") {
      const shot = shotAt(field, unit, action.target);
      if (typeof shot !== "string") fire(field, shot);
    } else send(field, unit, action);
  }
  moveOn(field);
}

function apply(state: StormState, action: StormAction, step: Step<StormTypes>): void {
  const field = fieldInPlay(step.scenario, state, step);
  if (action.type === "deployed") applyDeploy(state, action, step);
  else if (action.type !== "deploy") play(field, action);
  else {
    for (const place of action.places) {
      const unit = sure(unitNamed(field, place.unit));
      Object.assign(unit, putDown(field, unit, place));
    }
  }
}

export const stormGame: Game<StormTypes> = {
  system: "storm",
  title: "Storming the walls",
  secretive: false,
  rolls: [
    ...["orders", "shoot", "strike", "break", "gate", "petard", "bombard", "magazine"].map((rule) => `storm.${rule}`),
    ...["ladder-contest", "batter", "crew-gun", "escalade", "calibre", "palisade"].map((rule) => `works.${rule}`),
  ],
  scenarioSchema: stormScenarioSchema,
  edits: stormEdits,
  scenarioFaults: ({ scenario, books }) => stormFaults(scenario, books.storm),
  stateSchema: stormStateSchema,
  actionSchema: stormActionSchema,
  setUp: ({ scenario, books }) => setUp(scenario, books),
  moment: ({ turn, active }) => (turn === 0 ? "Deployment" : `Turn ${turn}, ${seatName(active)}`),
  due: deciders,
  tick: (state, step) => tick(fieldInPlay(step.scenario, state, step)),
  apply: (state, _seat, action, step) => apply(state, action, step),
  result: ({ result }) => result,
  measure({ turn, units }, { scenario }) {
    const lost = (side: string): number => units.filter((unit) => unit.side === side && unit.removed).length;
    const losses = Object.fromEntries(scenario.sides.map((side) => [side, lost(side)]));
    return { length: turn, lengthIn: "turns", losses, lossesIn: "units" };
  },
  view(state, seat, { scenario }) {
    const { sides, kind, garrison, table, terrain, works, turns, weather } = scenario;
    return { seat, state, site: { sides, kind, garrison, table, terrain, works, turns, weather } };
  },
  prompt: (view, books) => prompt(fieldOf(view, books), view.seat),
  choices: (view, books) => choices(fieldOf(view, books), view.seat),
  refusal: (view, action, books) => refusal(fieldOf(view, books), view.seat, action),
  anyAction: (view, books, random) => anyAction(fieldOf(view, books), random),
};
