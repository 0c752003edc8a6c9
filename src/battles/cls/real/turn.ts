import { sure } from "../../../base/rule-error.ts";
import { listed } from "../../../base/words.ts";
import { inInches } from "../../../table/measure.ts";
import { citing } from "../rules/battle.ts";
import { countLosses, exchangeFire } from "../rules/fire.ts";
import { isRushing, testClans } from "../rules/impetuous.ts";
import { breakThrough, fightMelees, testBeforeMelees } from "../rules/melee.ts";
import { rateOf } from "../rules/movement.ts";
import { unfitFor } from "../rules/orders.ts";
import { closeTurn, openTurn } from "../rules/turn.ts";
import { isBody, isEngaged, named, unitIn } from "../rules/units.ts";
import { judge } from "../rules/victory.ts";
import { USUAL_TURNS } from "../scenario.ts";
import { PHASES } from "../state.ts";
import type { At, Board, Order, Unit } from "./board.ts";
import { orderInWords } from "./orders.ts";
import { meet, umpiring } from "./survey.ts";

/** An order to hold or to advance stands until it is changed, or can no longer be obeyed. */
function keepStandingOrders({ board, books }: At): void {
  const stands = ([id, order]: [string, Order]): boolean =>
    (order.kind === "hold" || order.kind === "advance") &&
    !order.words &&
    !unfitFor(unitIn(board, id), order, board, books.cls);
  board.orders = Object.fromEntries(Object.entries(board.orders).filter(stands));
}

function beginTurn(at: At): void {
  const { board, scenario } = at;
  Object.assign(board, {
    turn: board.turn + 1,
    committed: [],
    patient: [],
    phase: scenario.impetuous ? "impetuous" : "orders",
  });
  openTurn(board);
  keepStandingOrders(at);
}

function chargeHome(at: At, chargers: readonly Unit[]): void {
  const { board, books } = at;
  const free = chargers.filter((unit) => isBody(unit) && !isEngaged(board, unit));
  const reaches = listed(free.map((unit) => `${unit.name} ${inInches(rateOf(unit, "charge", board, books.cls))}`));
  meet(at, free, `Charges: ${reaches}.`, "charge");
  for (const unit of free.filter(({ struck }) => !struck))
    at.tell(`${named(unit)} charge, but reach no enemy.`, citing("cls.contact", [unit]));
}

/** Clans that have lost patience go at the enemy, and charge if they can. */
function rush(at: At): Unit[] {
  const { board, ask } = at;
  const rushing = board.units.filter((unit) => isRushing(unit, board));
  const text = `${listed(rushing.map(({ name }) => name))} rush at the nearest enemy: make their ${board.phase === "impetuous" ? "first" : "second"} move of the turn. Which of them can charge?`;
  const charging = ask.which({ topic: `rush ${board.phase}`, text }, rushing);
  for (const unit of rushing)
    Object.assign(unit, { formation: "line", deed: charging.includes(unit) ? "charges" : "moves" });
  return charging;
}

const DEEDS: Readonly<Record<Order["kind"], Unit["deed"]>> = {
  hold: "holds",
  advance: "moves",
  move: "moves",
  retire: "moves",
  charge: "charges",
  face: "changes",
  form: "changes",
  dismount: "changes",
};

function openOrders(at: At): void {
  const { board, tell } = at;
  tell("The orders are opened.", { rule: "cls.orders", weight: "minor" });
  for (const unit of board.units) {
    const order = board.orders[unit.id];
    if (!order) continue;
    tell(`${named(unit)}: ${orderInWords(at, unit, order)}.`, citing("cls.orders", [unit], "minor"));
    unit.deed = order.formation === "square" ? "squares" : DEEDS[order.kind];
    if (order.kind === "dismount") Object.assign(unit, { troops: "dismounted", formation: "line" });
    else if (order.formation && order.formation !== "square") unit.formation = order.formation;
  }
}

function move(at: At): void {
  const { board, ask } = at;
  if (Object.values(board.orders).some(({ kind }) => kind !== "hold"))
    ask.instruct({ topic: "move", text: "The orders are on the roster. Move both armies at once." }, "They have moved");
  const rushing = rush(at);
  chargeHome(
    at,
    board.units.filter((unit) => board.orders[unit.id]?.kind === "charge" || rushing.includes(unit)),
  );
}

/** What is done in each phase that is followed by the next in the book. */
const STEPS: Partial<Record<Board["phase"], (at: At) => void>> = {
  impetuous(at) {
    testClans(at.board, umpiring(at));
    chargeHome(at, rush(at));
    keepStandingOrders(at);
  },
  changes: openOrders,
  movement: move,
  artillery: (at) => exchangeFire(true, at.board, umpiring(at)),
  "small-arms": (at) => exchangeFire(false, at.board, umpiring(at)),
  losses: (at) => countLosses(at.board, umpiring(at)),
  "pre-melee": (at) => testBeforeMelees("charge", at.board, umpiring(at)),
  melee: (at) => fightMelees(at.board.melees, at.board, umpiring(at)),
  breakthrough: (at) => breakThrough(at.board, umpiring(at)),
};

export function tick(at: At): void {
  const { board, scenario, books } = at;
  const step = STEPS[board.phase];
  if (step) {
    step(at);
    board.phase = sure(PHASES[PHASES.indexOf(board.phase) + 1]);
    return;
  }
  if (board.phase === "rally") {
    closeTurn(board, umpiring(at));
    board.outcome = judge(board, scenario, board.turn >= (scenario.turns ?? USUAL_TURNS), books.cls);
  }
  if (board.outcome) at.tell(board.outcome.reason, { rule: "cls.victory", weight: "major" });
  else beginTurn(at);
}
