import { refuse } from "../../base/rule-error.ts";
import { applyDeploy, drawUp, isDeployAction } from "../../battle/deployment.ts";
import type { Game, Setting, Step } from "../../engine/game.ts";
import { type Seat, UMPIRE } from "../../engine/scenario.ts";
import { forwardsOf } from "../../table/baselines.ts";
import type { ClsBooks } from "./book.ts";
import { anyAction, choices, deciders, prompt, refusal } from "./decisions.ts";
import { clsEdits } from "./edits.ts";
import { hasRoom, sitingOf } from "./geometry/going.ts";
import { reorganised } from "./geometry/organising.ts";
import { isBody } from "./rules/units.ts";
import { figuresLost } from "./rules/victory.ts";
import { type ClsScenario, clsFaults, clsScenarioSchema, openingState, USUAL_TURNS } from "./scenario.ts";
import { actionSchema, type ClsAction, type ClsState, type ClsView, stateSchema } from "./state.ts";
import { beginTurn, playPhase } from "./turn.ts";

export interface ClsTypes {
  readonly scenario: ClsScenario;
  readonly books: ClsBooks;
  readonly state: ClsState;
  readonly action: ClsAction;
  readonly view: ClsView;
}

/** Goes on to the next party's deployment, or to the first turn. */
function takeTheField(state: ClsState, setting: Setting<ClsTypes>): void {
  state.phase = "deploying";
  if (state.deploying.length === 0) beginTurn(state, setting);
}

function setUp(setting: Setting<ClsTypes>): ClsState {
  const { scenario, books } = setting;
  const state = openingState(scenario, books.cls);
  drawUp(state, sitingOf(state));
  const cramped = state.units.find((unit) => isBody(unit) && !hasRoom(unit, state));
  if (cramped) refuse(`With these stand sizes there is no room for ${cramped.name} where the scenario puts them.`);
  state.forward = { ...forwardsOf(scenario) };
  if (!scenario.organise) takeTheField(state, setting);
  return state;
}

function apply(state: ClsState, seat: Seat, action: ClsAction, step: Step<ClsTypes>): void {
  if (isDeployAction(action)) {
    applyDeploy(state, action, step);
    takeTheField(state, step);
  } else if (action.type === "order") {
    for (const { unit, order } of action.orders) {
      if (order.kind === "hold" && order.target === undefined) delete state.orders[unit];
      else state.orders[unit] = order;
    }
  } else if (action.type === "commit") {
    state.committed.push(seat);
    if (state.committed.length < step.scenario.sides.length) return;
    if (state.phase === "organising") takeTheField(state, step);
    else state.phase = "changes";
  } else {
    const outcome = reorganised(action, seat, state, step.books.cls);
    if (typeof outcome === "string") refuse(outcome);
    state.units = outcome.units;
    step.tell(outcome.story, { rule: "cls.organising" });
  }
}

/** The enemy's orders are on show only while they are being carried out. */
function ordersKnownTo(seat: Seat, { orders, units, phase }: ClsState): ClsState["orders"] {
  if (seat === UMPIRE || (phase !== "orders" && phase !== "impetuous")) return orders;
  return Object.fromEntries(units.flatMap(({ id, side }) => (side === seat && orders[id] ? [[id, orders[id]]] : [])));
}

export const clsGame: Game<ClsTypes> = {
  system: "cls",
  title: "Column, Line and Square",
  secretive: true,
  rolls: ["cls.impetuous", "cls.artillery", "cls.gun-hit", "cls.volley", "cls.skirmish", "cls.morale", "cls.melee"],
  scenarioSchema: clsScenarioSchema,
  edits: clsEdits,
  scenarioFaults: ({ scenario, books }) => clsFaults(scenario, books.cls),
  stateSchema,
  actionSchema,
  setUp,
  moment: ({ turn }) => (turn === 0 ? "Before the battle" : `Turn ${turn}`),
  due: (state, { scenario }) => deciders(state, scenario.sides),
  tick: playPhase,
  apply,
  result: ({ outcome }) => outcome,
  measure: (state, { scenario }) => ({
    length: state.turn,
    lengthIn: "turns",
    losses: Object.fromEntries(scenario.sides.map((side) => [side, figuresLost(state, side)])),
    lossesIn: "figures",
  }),
  view: (state, seat, { scenario }) => ({
    seat,
    sides: scenario.sides,
    turns: scenario.turns ?? USUAL_TURNS,
    weather: scenario.weather,
    table: state.table,
    terrain: state.terrain,
    scale: state.scale,
    forward: state.forward,
    turn: state.turn,
    phase: state.phase,
    deploying: state.deploying,
    units: state.units,
    melees: state.melees,
    committed: state.committed,
    orders: ordersKnownTo(seat, state),
  }),
  prompt,
  choices,
  refusal,
  anyAction,
  unseen: ({ type }) => type === "order",
};
