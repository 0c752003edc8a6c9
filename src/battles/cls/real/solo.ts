import type { Deed, Temper } from "../../../battle/real/table.ts";
import { opponentOf, type Side } from "../../../engine/scenario.ts";
import { inInches } from "../../../table/measure.ts";
import type { ClsBook } from "../book.ts";
import type { Battle, RosterUnit } from "../rules/battle.ts";
import { rangeOf } from "../rules/fire.ts";
import { rateOf } from "../rules/movement.ts";
import { beyondCommand, unfitFor } from "../rules/orders.ts";
import { measured } from "../rules/scale.ts";
import { isClan, traitsOf } from "../rules/units.ts";
import type { At, Order, Unit } from "./board.ts";
import { commit, write } from "./orders.ts";

// The solo opponent: a few things that anybody can see, and then a plain order.

export type Sight = "opening" | "reach" | "target" | "near" | "ahead";
export type SoloOrder = "exploit" | "charge" | "advance" | "pivot" | "line" | "unlimber" | "follow" | "hold";

/** In the book's inches. */
export const NEAR = 9;
/** The turn from which each temper's muskets and horse go forward. */
const PATIENCE: Readonly<Record<Temper, number>> = { bold: 6, steady: 9, wary: 12 };

export function soloOrder(
  battle: Battle,
  unit: RosterUnit,
  temper: Temper,
  sees: (sight: Sight) => boolean,
): SoloOrder {
  const { arm } = traitsOf(unit);
  if (unit.troops === "leader") return "follow";
  if (unit.retreat) return "hold";
  if (arm === "guns") return unit.formation === "limbered" ? "unlimber" : sees("ahead") ? "hold" : "pivot";
  if (unit.formation !== "line") return "line";
  if (isClan(unit)) {
    if (sees("opening")) return "exploit";
    return sees("reach") ? "charge" : "advance";
  }
  if (sees(arm === "horse" ? "opening" : "target")) return arm === "horse" ? "exploit" : "hold";
  if (sees("near")) return sees("ahead") ? "hold" : "pivot";
  return battle.turn >= PATIENCE[temper] ? "advance" : "hold";
}

function questionOf(battle: Battle, unit: RosterUnit, sight: Sight, book: ClsBook): string {
  const reach = (): string => `within ${inInches(rateOf(unit, "charge", battle, book))}`;
  const questions = {
    opening: () => `Could ${unit.name} charge a flank, a rear or a retreating unit ${reach()}?`,
    reach: () => `Could ${unit.name} charge any enemy ${reach()}?`,
    target: () => `Have ${unit.name} a target within ${inInches(rangeOf(unit, battle, book))}?`,
    near: () => `Is any enemy within ${inInches(measured(NEAR, battle))} of ${unit.name}?`,
    ahead: () => `Is the nearest enemy in the front arc of ${unit.name}?`,
  };
  return questions[sight]();
}

const WRITTEN: Readonly<Record<SoloOrder, Order>> = {
  exploit: { kind: "charge", words: "Charge the nearest flank, rear or retreating unit" },
  charge: { kind: "charge", words: "Charge the nearest enemy" },
  advance: { kind: "move", words: "March a full move on the nearest enemy" },
  pivot: { kind: "move", words: "Wheel towards the nearest enemy" },
  follow: { kind: "move", words: "Ride behind the nearest friends" },
  line: { kind: "form", formation: "line" },
  unlimber: { kind: "form", formation: "unlimbered" },
  hold: { kind: "hold" },
};

function command(at: At, unit: Unit, temper: Temper): void {
  const { board, books, ask } = at;
  const sees = (sight: Sight): boolean =>
    ask.whether({ topic: `solo ${sight}`, about: [unit], text: questionOf(board, unit, sight, books.cls) });
  const order = WRITTEN[soloOrder(board, unit, temper, sees)];
  if (!unfitFor(unit, order, board, books.cls)) write(at, unit, { ...order });
}

export function soloAt(at: At, side: Side, temper: Temper): Pick<Deed, "id" | "run">[] {
  const { board, scenario } = at;
  if (board.phase === "organising") return [commit(at, side)];
  if (!board.committed.includes(opponentOf(scenario.sides, side)) && !board.patient.includes(side))
    return [{ id: "wait", run: () => void board.patient.push(side) }];
  const own = board.units.filter((unit) => unit.side === side && !beyondCommand(unit, board));
  return [...own.map((unit) => ({ id: unit.id, run: () => command(at, unit, temper) })), commit(at, side)];
}
