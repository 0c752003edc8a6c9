import { twinOf } from "../../../base/json.ts";
import { range } from "../../../base/numbers.ts";
import type { Dice } from "../../../dice/dice.ts";
import { seededRandom } from "../../../dice/seeded.ts";
import { ThrownDice } from "../../../dice/thrown.ts";
import type { Mind, Move } from "../../../engine/bot.ts";
import type { Variation } from "../../../engine/foresight.ts";
import { imaginedDice, improved } from "../../../engine/foresight.ts";
import { untold } from "../../../engine/game.ts";
import type { StormBooks } from "../book.ts";
import type { Deed } from "../decisions.ts";
import { takeAction } from "../decisions.ts";
import type { Field, FieldInPlay } from "../geometry/field.ts";
import { movesIn } from "../geometry/itinerary.ts";
import { flagAim } from "../geometry/offers.ts";
import { planOf } from "../geometry/orders.ts";
import { fieldInPlay } from "../geometry/tabletop.ts";
import { enemiesOf, forcesOf, holderOf, isEngaged } from "../rules/storm.ts";
import { isPiece } from "../rules/units.ts";
import type { Aim, StormState, StormTypes, Unit } from "../state.ts";
import { tick } from "../turn.ts";
import type { Officer, Wish } from "./judgement.ts";
import { chargeAim, closeTo, isOnGuard, isWithin, nearestFirst, nearestOf, STAND, supporting } from "./judgement.ts";
import type { Wishes } from "./officer.ts";
import { decide, doctrineOf, readyIn, soundWishes } from "./officer.ts";
import { chanceOfCarrying } from "./standing.ts";

/** The units that are to do something other than their officer's first thought. */
type Plan = ReadonlyMap<string, Wish>;

/** Each outcome is a chance of winning, and takes this turn and the enemy's to work out. */
const DEPTH = { futures: 24, gain: 0.01, effort: 500 };
const HORIZON = 2;
const PLANNED = "It did best in rehearsal.";

function wishesUnder(plan: Plan): Wishes {
  return (officer, unit) => {
    const wish = plan.get(unit.id);
    return wish ? [wish] : soundWishes(officer, unit);
  };
}

function copyOf({ site, state }: Field, books: StormBooks, diceFor: (state: StormState) => Dice): FieldInPlay {
  const twin = twinOf(state);
  return fieldInPlay(site, twin, { books, dice: diceFor(twin), tell: untold });
}

/** Plays out this phase by the plan, and answers its moves. */
function carryThrough(officer: Officer, field: FieldInPlay, plan: Plan): Move<Deed>[] {
  const { state } = field;
  const { phase } = state;
  const moves: Move<Deed>[] = [];
  while (!state.result && state.phase === phase) {
    const move = decide({ field, looksAhead: true, doctrine: officer.doctrine }, wishesUnder(plan));
    moves.push(move);
    takeAction(field, move.action);
  }
  return moves;
}

/** Plays on by the real rules against a drilled officer, and answers the chance of winning from where it stops. */
function outcomeOf(officer: Officer, books: StormBooks, plan: Plan, future: string): number {
  const side = officer.field.state.active;
  const field = copyOf(officer.field, books, (state) => imaginedDice(future, () => `${state.turn}${state.active}`));
  const { state } = field;
  const own = { field, looksAhead: false, doctrine: officer.doctrine };
  const enemy = { field, looksAhead: false, doctrine: doctrineOf(field, seededRandom(future), false) };
  carryThrough(officer, field, plan);
  for (let turns = 0; !state.result && turns < HORIZON; ) {
    const { active } = state;
    if (state.phase === "melee") tick(field);
    else takeAction(field, decide(active === side ? own : enemy).action);
    if (state.active !== active) turns++;
  }
  const chance = chanceOfCarrying(field);
  return side === field.attacker ? chance : 1 - chance;
}

/** Whatever else is worth a thought. */
function* ideasFor(officer: Officer, unit: Unit): Generator<Wish> {
  const { field } = officer;
  const { fortress } = field;
  const enemies = nearestFirst(unit, enemiesOf(field, unit));
  const idea = (aim: Aim | null): Wish => ({ aim, why: PLANNED });
  if (isPiece(unit)) return;
  for (const enemy of enemies.slice(0, 3)) yield idea(chargeAim(unit, enemy));
  const isIn = fortress.flag !== null && (isWithin(field, unit) || fortress.gaps.length > 0);
  if (isIn && field.site.kind !== "sally") yield idea(flagAim(field, unit));
  const friends = forcesOf(field, unit.side).filter((friend) => isEngaged(field, friend) || isOnGuard(field, friend));
  yield [...supporting(field, unit, friends, PLANNED)].find(
    ({ aim }) => aim && typeof planOf(field, unit, aim) !== "string",
  ) ?? STAND;
  for (const post of nearestFirst(
    unit,
    fortress.posts.filter((post) => !holderOf(field, post)),
  ).slice(0, 1))
    yield idea({ type: "occupy", unit: unit.id, post: post.id });
  const gate = nearestOf(unit, fortress.shutGates);
  if (gate) yield idea({ type: "petard", unit: unit.id, gate: gate.id });
  const [foe] = enemies;
  if (foe && unit.post === null) for (const short of [5, 20]) yield idea(closeTo(field, unit, foe, short));
}

function optionsFor(officer: Officer, unit: Unit): Wish[] {
  const { field } = officer;
  const isOpen = ({ aim }: Wish): boolean => {
    const stages = aim && planOf(field, unit, aim);
    return !!stages && typeof stages !== "string" && (movesIn(stages) <= 3 || unit.side === field.attacker);
  };
  const [first = STAND, ...wishes] = [...soundWishes(officer, unit)].filter(isOpen);
  const all = [first, STAND, ...wishes.slice(0, 1), ...[...ideasFor(officer, unit)].filter(isOpen)];
  return [...new Map(all.map((wish) => [JSON.stringify(wish.aim), wish])).values()].slice(1);
}

/** The moves of a whole phase, each unit's chosen by rehearsal while the rest keep to the plan. */
export function rehearsedMoves(officer: Officer, { books, random }: Mind<StormTypes>): Move<Deed>[] {
  const { field } = officer;
  const luck = random.between(0, 2 ** 30);
  const matters = readyIn(officer).map(
    (unit): Variation<Plan> =>
      (plan) =>
        optionsFor(officer, unit).map((wish) => new Map(plan).set(unit.id, wish)),
  );
  const plan = improved<Plan>(new Map(), matters, {
    outcome: (each, future) => outcomeOf(officer, books, each, `${luck} ${future}`),
    ...DEPTH,
  });
  // On dice that show nothing but ones every order gets through, so each unit has its move in the list.
  const ones = new ThrownDice(({ count }) => range(count).map(() => 1));
  return carryThrough(
    officer,
    copyOf(field, books, () => ones),
    plan,
  );
}
