import { twinOf } from "../../../base/json.ts";
import { range } from "../../../base/numbers.ts";
import type { Dice } from "../../../dice/dice.ts";
import { ThrownDice } from "../../../dice/thrown.ts";
import type { Mind, Move } from "../../../engine/bot.ts";
import { imaginedDice, improved } from "../../../engine/foresight.ts";
import { untold } from "../../../engine/game.ts";
import type { StormBooks } from "../book.ts";
import type { Deed } from "../decisions.ts";
import { takeAction } from "../decisions.ts";
import type { Field, FieldInPlay } from "../geometry/field.ts";
import { fieldInPlay } from "../geometry/tabletop.ts";
import { forcesOf } from "../rules/storm.ts";
import type { StormState, StormTypes } from "../state.ts";
import { tick } from "../turn.ts";
import type { Officer } from "./judgement.ts";
import { decide, doctrinesFor } from "./officer.ts";
import { carryThrough, mattersFor, type Plan, plannedShots } from "./plan.ts";
import { chanceOfCarrying } from "./standing.ts";

/** Each outcome is a chance of winning, and takes this turn and the enemy's to work out. */
const DEPTH = { futures: 24, gain: 0.004 };
const HORIZON = 2;
/** Outcomes times the units in them, so that a great storm takes little longer than a small one. */
const EFFORT = 14_000;

function copyOf({ site, state }: Field, books: StormBooks, diceFor: (state: StormState) => Dice): FieldInPlay {
  const twin = twinOf(state);
  return fieldInPlay(site, twin, { books, dice: diceFor(twin), tell: untold });
}

/** Plays on by the real rules against a drilled officer, and answers the chance of winning from where it stops. */
function outcomeOf(now: Field, books: StormBooks, plan: Plan, luck: number, future: number): number {
  const side = now.state.active;
  const field = copyOf(now, books, (state) => imaginedDice(luck, future, () => `${state.turn}${state.active}`));
  const { state } = field;
  const doctrines = doctrinesFor(field);
  const own = { field, looksAhead: false, doctrine: plan.doctrine };
  const enemy = { ...own, doctrine: doctrines[future % doctrines.length] ?? plan.doctrine };
  carryThrough(field, plan);
  for (let turns = 0; !state.result && turns < HORIZON; ) {
    const { active } = state;
    if (state.phase === "melee") tick(field);
    else takeAction(field, decide(active === side ? own : enemy).action);
    if (state.active !== active) turns++;
  }
  return side === field.attacker ? chanceOfCarrying(own) : 1 - chanceOfCarrying(enemy);
}

function bestPlan(officer: Officer, { books, random }: Mind<StormTypes>): Plan {
  const { field, doctrine } = officer;
  const luck = random.between(0, 2 ** 30);
  return improved<Plan>({ doctrine }, mattersFor(officer), {
    outcome: (plan, future) => outcomeOf(field, books, plan, luck, future),
    effort: EFFORT / field.state.units.filter(({ removed }) => !removed).length,
    ...DEPTH,
  });
}

/** The moves of a phase, as far as they can be settled before the dice have fallen. */
export function rehearsedMoves(officer: Officer, mind: Mind<StormTypes>): Move<Deed>[] {
  const { field } = officer;
  if (field.state.phase === "shooting") {
    const begun = forcesOf(field, field.state.active).some(({ fired }) => fired.length > 0);
    const shots = begun ? [] : plannedShots(field, bestPlan(officer, mind));
    return shots.length > 0 ? shots : [decide(officer)];
  }
  // On dice that show nothing but ones every order gets through, so each unit has its move in the list.
  const ones = new ThrownDice(({ count }) => range(count).map(() => 1));
  const moves = carryThrough(
    copyOf(field, mind.books, () => ones),
    bestPlan(officer, mind),
  );
  const petard = moves.findIndex(({ action }) => action.type === "petard");
  return petard < 0 ? moves : moves.slice(0, petard + 1);
}
