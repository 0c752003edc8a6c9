import { refuse } from "../../base/rule-error.ts";
import { defineBattle } from "../../battle/define.ts";
import { drawUp } from "../../battle/deployment.ts";
import type { Setting } from "../../engine/game.ts";
import { type Seat, UMPIRE } from "../../engine/scenario.ts";
import { forwardsOf } from "../../table/baselines.ts";
import type { ClsBooks } from "./book.ts";
import { clsBots } from "./bot/bots.ts";
import { troops } from "./edits.ts";
import { hasRoom, sitingOf } from "./geometry/going.ts";
import { orderInWords } from "./geometry/orders.ts";
import { sequence } from "./phases.ts";
import type { Board } from "./real/board.ts";
import { real } from "./real/index.ts";
import { isBody } from "./rules/units.ts";
import { figuresLost } from "./rules/victory.ts";
import type { ClsScenario } from "./scenario.ts";
import { clsFaults, clsScenarioSchema, openingState, USUAL_TURNS } from "./scenario.ts";
import { clsSet } from "./set.ts";
import { sheet } from "./sheet.ts";
import { clsStaging } from "./staging.ts";
import type { ClsAction, ClsState, ClsView, Unit } from "./state.ts";
import { actionSchema, stateSchema } from "./state.ts";
import { takeTheField } from "./turn.ts";

export interface ClsTypes {
  readonly scenario: ClsScenario;
  readonly books: ClsBooks;
  readonly state: ClsState;
  readonly action: ClsAction;
  readonly view: ClsView;
  readonly progress: Pick<ClsState, "phase" | "deploying" | "committed" | "outcome" | "units">;
  readonly field: ClsView & { readonly books: ClsBooks };
  readonly draft: ClsState;
  readonly unit: Unit;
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

/** The enemy's orders are on show only while they are being carried out. */
function ordersKnownTo(seat: Seat, { orders, units, phase }: ClsState): ClsState["orders"] {
  if (seat === UMPIRE || (phase !== "orders" && phase !== "impetuous")) return orders;
  const own: ClsState["orders"] = {};
  for (const { id, side } of units) if (side === seat && orders[id]) own[id] = orders[id];
  return own;
}

export const cls = defineBattle<ClsTypes, typeof clsSet, Board>({
  set: clsSet,
  title: "Column, Line and Square",
  rulesName: "Column, Line and Square rules",
  rolls: ["cls.impetuous", "cls.artillery", "cls.gun-hit", "cls.volley", "cls.skirmish", "cls.morale", "cls.melee"],
  scenarioSchema: clsScenarioSchema,
  scenarioFaults: ({ scenario, books }) => clsFaults(scenario, books.cls),
  stateSchema,
  actionSchema,
  setUp,
  sequence,
  moment: ({ turn }) => (turn === 0 ? "Before the battle" : `Turn ${turn}`),
  view: (state, seat, { scenario }) => ({
    seat,
    sides: scenario.sides,
    banners: scenario.banners,
    turns: scenario.turns ?? USUAL_TURNS,
    weather: scenario.weather,
    impetuous: scenario.impetuous,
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
    outcome: state.outcome,
    orders: ordersKnownTo(seat, state),
  }),
  unseen: ({ type }) => type === "order",
  result: ({ outcome }) => outcome,
  lossesIn: "figures",
  lost: figuresLost,
  troops,
  real,
  story: {
    "cls.artillery": "fire",
    "cls.volley": "fire",
    "cls.skirmish": "fire",
    "cls.melee": "blow",
    "cls.contact": "charge",
  },
  describe(view, action, books) {
    const orders =
      action.type === "order"
        ? action.orders.filter(({ order }) => order.kind !== "hold" && order.kind !== "follow")
        : [];
    const chief = orders.find(({ order }) => order.kind === "charge") ?? orders[0];
    const unit = view.units.find(({ id }) => id === chief?.unit);
    return chief && unit
      ? {
          label: `${unit.name}: ${orderInWords(chief.order, unit, view, books).replace(/^./, (first) => first.toLowerCase())}`,
        }
      : null;
  },
  sheet,
  bots: clsBots,
  staging: clsStaging,
});
