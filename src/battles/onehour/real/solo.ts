import { bestBy } from "../../../base/numbers.ts";
import { capitalised } from "../../../base/words.ts";
import type { Deed, Temper } from "../../../battle/real/table.ts";
import type { Side } from "../../../engine/scenario.ts";
import { inInches } from "../../../table/measure.ts";
import { armyOf, type Battle, isEngaged, marginOf, type RosterCommander, type RosterUnit } from "../rules/battle.ts";
import { unfitToCharge } from "../rules/charges.ts";
import { isPiece } from "../rules/kinds.ts";
import { allowanceOf } from "../rules/movement.ts";
import { hasResolve, rally, unfitToRide } from "../rules/rally.ts";
import { isFirer } from "../rules/shooting.ts";
import { lossesOf } from "../rules/victory.ts";
import { type At, battleAt } from "./board.ts";
import { charge, endOfPhase, fire, firersIn, mayTurn, moved, rangeInWords, turnOn } from "./deeds.ts";

// The solo opponent: a few things that anybody can see, and then a plain order.

export type Sight = "opening" | "reach" | "target" | "wheel" | "near" | "close";
export type SoloOrder = "exploit" | "charge" | "advance" | "pivot" | "retire" | "stand";

/** Inches within which an enemy is `near`, and `close`. */
export const NEAR = 18;
export const CLOSE = 12;
const NEARLY_BROKEN = 4;
/** The turn from which each temper goes forward though it need not. */
const PATIENCE: Readonly<Record<Temper, number>> = { bold: 2, steady: 4, wary: 6 };

function mayWait(battle: Battle, side: Side, temper: Temper): boolean {
  const { holding, sides } = battle.terms;
  if (holding) return holding === side;
  return (
    battle.state.turn < PATIENCE[temper] ||
    sides.some((other) => lossesOf(battle, other).lost > lossesOf(battle, side).lost)
  );
}

/** For a unit that is not in a melee. */
export function soloOrder(
  battle: Battle,
  unit: RosterUnit,
  temper: Temper,
  sees: (sight: Sight) => boolean,
): SoloOrder {
  const waits = mayWait(battle, unit.side, temper) || !hasResolve(battle, unit.side);
  const spent = marginOf(unit) <= NEARLY_BROKEN && !isPiece(unit.type);
  if (spent) return sees("near") ? "retire" : "stand";
  if (isFirer(unit)) {
    if (sees("target")) return "stand";
    if (sees("wheel")) return "pivot";
    return isPiece(unit.type) || waits || sees("near") ? "stand" : "advance";
  }
  if (unfitToCharge(battle, unit)) return "stand";
  if (sees("opening")) return "exploit";
  if (sees("reach")) return "charge";
  return !waits || sees(unit.type === "cavalry" ? "close" : "near") ? "advance" : "stand";
}

/** The unit that a commander would rally, were it in reach. The last commander is kept back while the army must advance. */
export function neediest(battle: Battle, commander: RosterCommander): RosterUnit | undefined {
  const inHand = battle.state.commanders.filter(({ side, joined }) => side === commander.side && joined === null);
  const army = armyOf(battle, commander.side);
  if (
    unfitToRide(commander) ||
    (inHand.length === 1 && army.some((unit) => !isFirer(unit) && !isEngaged(battle, unit)))
  )
    return undefined;
  return bestBy(
    army.filter((unit) => 2 * unit.hits >= unit.limit),
    (unit) => -marginOf(unit),
  );
}

function questionOf(battle: Battle, unit: RosterUnit, sight: Sight): string {
  const range = isFirer(unit) ? rangeInWords(battle, unit) : "";
  return {
    opening: `Can ${unit.name} charge a flank, a rear, skirmishers or unguarded guns?`,
    reach: `Can ${unit.name} charge any enemy?`,
    target: `Have ${unit.name} a target within ${range}, in their front arc and in sight?`,
    wheel: `Would ${unit.name} have a target if they pivoted?`,
    near: `Is any enemy within ${NEAR}″ of ${unit.name}?`,
    close: `Is any enemy within ${CLOSE}″ of ${unit.name}?`,
  }[sight];
}

function command(at: At, unit: RosterUnit, temper: Temper): void {
  const battle = battleAt(at);
  const [name, about] = [capitalised(unit.name), [unit]];
  if (isEngaged(battle, unit)) {
    at.ask.instruct({ topic: "order", about, text: `${name}: turn to face an attacker.` });
    turnOn(at, unit);
    return;
  }
  const sees = (sight: Sight): boolean =>
    at.ask.whether({ topic: `solo ${sight}`, about, text: questionOf(battle, unit, sight) });
  const order = unit.headlong && battle.state.turn === 1 ? "advance" : soloOrder(battle, unit, temper, sees);
  if (order === "exploit") charge(at, unit, `${name}: charge the nearest flank, rear, skirmishers or guns. Tap whom.`);
  else if (order === "charge")
    charge(at, unit, `${name}: charge the enemy in reach that is nearest to breaking. Tap whom.`);
  else if (order !== "stand") {
    const move = inInches(allowanceOf(battle, unit));
    const words = {
      advance: `advance up to ${move} on the nearest enemy, and face him`,
      pivot: "pivot to face the nearest target",
      retire: `fall back ${move}`,
    };
    at.ask.instruct({ topic: "order", about, text: `${name}: ${words[order]}.` });
    moved(at, unit);
  }
}

function ride(at: At, commander: RosterCommander): void {
  const battle = battleAt(at);
  const unit = neediest(battle, commander);
  if (!unit) return;
  const about = [commander];
  if (
    at.ask.whether({
      topic: "solo rally",
      about,
      text: `Is ${commander.name} within ${battle.book.move.commander}″ of ${unit.name}?`,
    })
  )
    rally(battle, commander, unit, at);
  else at.ask.instruct({ topic: "order", about, text: `${capitalised(commander.name)}: ride towards ${unit.name}.` });
}

export function soloAt(at: At, side: Side, temper: Temper): Pick<Deed, "id" | "run">[] {
  const battle = battleAt(at);
  if (at.board.phase === "shooting") {
    const volleys = firersIn(battle).map((unit) => ({
      id: `${at.board.turn} fire ${unit.id}`,
      run: () => fire(at, unit, `${capitalised(unit.name)}: fire at the enemy that is nearest to breaking. Tap whom.`),
    }));
    return [...volleys, endOfPhase(at)];
  }
  const free = armyOf(battle, side).filter(
    (unit) => unit.move === "none" && (!isEngaged(battle, unit) || mayTurn(battle, unit)),
  );
  return [
    ...free.map((unit) => ({ id: unit.id, run: () => command(at, unit, temper) })),
    ...at.board.commanders
      .filter((each) => each.side === side)
      .map((each) => ({ id: each.id, run: () => ride(at, each) })),
    endOfPhase(at),
  ];
}
