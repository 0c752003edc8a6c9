import type { Move } from "../../../engine/bot.ts";
import type { Variation } from "../../../engine/foresight.ts";
import type { Deed } from "../decisions.ts";
import { takeAction } from "../decisions.ts";
import type { Field, FieldInPlay } from "../geometry/field.ts";
import { shotAt, shotsOf } from "../geometry/shots.ts";
import { forcesOf, unitNamed } from "../rules/storm.ts";
import { isAtBridge, markId } from "../rules/targets.ts";
import { canAct } from "../turn.ts";
import { ideasFor, REHEARSED } from "./ideas.ts";
import { type Doctrine, type Officer, STAND, type Wish } from "./judgement.ts";
import type { Wishes } from "./officer.ts";
import { decide, doctrinesFor, nextMove, rallyOf, readyIn, soundWishes } from "./officer.ts";

/** Where a veteran departs from his first thoughts in one phase. Units are given by id. */
export interface Plan {
  readonly doctrine: Doctrine;
  readonly wishes?: ReadonlyMap<string, Wish>;
  /** Takes the first order, since any order may be the last. */
  readonly first?: string;
  readonly targets?: ReadonlyMap<string, string>;
}

/** The most targets that are tried for one unit. */
const TARGETS = 6;

export function plannedShots(field: Field, { targets }: Plan): Move<Deed>[] {
  return [...(targets ?? [])].flatMap(([id, target]): Move<Deed>[] => {
    const unit = unitNamed(field, id);
    const bears = unit && typeof shotAt(field, unit, target) !== "string";
    return bears ? [{ action: { type: "shoot", unit: id, target }, why: REHEARSED }] : [];
  });
}

function moveUnder(field: Field, plan: Plan): Move<Deed> {
  const officer = { field, looksAhead: true, doctrine: plan.doctrine };
  if (field.state.phase === "shooting") return plannedShots(field, plan)[0] ?? decide(officer);
  const wishesOf: Wishes = (_, unit) => {
    const wish = plan.wishes?.get(unit.id);
    return wish ? [wish] : soundWishes(officer, unit);
  };
  const first = plan.first && unitNamed(field, plan.first);
  const opening =
    first && (nextMove(officer, (_, unit) => (unit === first ? wishesOf(officer, unit) : [])) ?? rallyOf(field, first));
  return opening || decide(officer, wishesOf);
}

/** Plays out this phase by the plan, and answers its moves. */
export function carryThrough(field: FieldInPlay, plan: Plan): Move<Deed>[] {
  const { state } = field;
  const { phase } = state;
  const moves: Move<Deed>[] = [];
  while (!state.result && state.phase === phase) {
    const move = moveUnder(field, plan);
    moves.push(move);
    takeAction(field, move.action);
  }
  return moves;
}

function* mattersOfFire({ field }: Officer): Generator<Variation<Plan>> {
  for (const unit of forcesOf(field, field.state.active)) {
    const marks = shotsOf(field, unit).flatMap((shot) => (isAtBridge(shot) ? [] : markId(shot.mark)));
    if (marks.length > 1)
      yield (plan) =>
        marks.slice(0, TARGETS).map((id) => ({ ...plan, targets: new Map(plan.targets).set(unit.id, id) }));
  }
}

/** What there is to settle in this phase, the weightiest first. */
export function* mattersFor(officer: Officer): Generator<Variation<Plan>> {
  const { field } = officer;
  const { state, site } = field;
  if (state.phase === "shooting") return yield* mattersOfFire(officer);
  const ready = readyIn(officer);
  if (state.active === field.attacker && site.kind !== "sally")
    yield (plan) =>
      doctrinesFor(field).flatMap((doctrine) => (doctrine === plan.doctrine ? [] : { ...plan, doctrine }));
  if (ready.length > 1) yield (plan) => [{ ...plan, wishes: new Map(ready.map(({ id }) => [id, STAND])) }];
  for (const unit of ready)
    yield (plan) =>
      ideasFor({ ...officer, doctrine: plan.doctrine }, unit, plan.wishes?.get(unit.id)).map((wish) => ({
        ...plan,
        wishes: new Map(plan.wishes).set(unit.id, wish),
      }));
  if (state.phase === "orders")
    yield (plan) =>
      forcesOf(field, state.active).flatMap((unit) => (canAct(field, unit) ? { ...plan, first: unit.id } : []));
}
