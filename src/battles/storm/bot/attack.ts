import { bearing, between, INCH, type Point, turnBetween } from "../../../table/measure.ts";
import type { Field } from "../geometry/field.ts";
import { flagAim, moveAim } from "../geometry/offers.ts";
import { hasShot } from "../geometry/shots.ts";
import { unitsAtFlag } from "../geometry/tabletop.ts";
import { enemiesOf, forcesOf, holderOf, isEngaged } from "../rules/storm.ts";
import { isFoot, isPiece, isShaken, profileOf } from "../rules/units.ts";
import { isHeldByModules, lastTurn } from "../rules/victory.ts";
import type { Unit } from "../state.ts";
import {
  chargesOn,
  closeTo,
  isWithin,
  nearestOf,
  type Objective,
  type Officer,
  promiseOf,
  ranked,
  supportingMelees,
  type Wish,
} from "./judgement.ts";

/** The turns that are kept for the assault itself, however the guns are doing. */
const TURNS_TO_STORM = 5;

/** The worst bargain that a careful attacker will take. With time running out he takes any. */
function leastAccepted(field: Field): number {
  return field.state.turn > lastTurn(field) - 3 ? Number.NEGATIVE_INFINITY : -0.1;
}

function isBattering({ field, doctrine }: Officer): boolean {
  const { state, fortress, attacker } = field;
  if (doctrine !== "gunfire" || fortress.gaps.length > 0 || state.turn > lastTurn(field) - TURNS_TO_STORM) return false;
  return forcesOf(field, attacker).some(isPiece);
}

export function* gunnersWishes({ field }: Officer, gun: Unit): Generator<Wish> {
  const mark = nearestOf(gun, field.fortress.shutGates) ?? nearestOf(gun, enemiesOf(field, gun));
  if (!mark || field.state.phase !== "orders") return;
  const { range } = profileOf(gun, field.book);
  const best = gun.arm === "mortar" ? range - 4 : range / 2;
  const facing = bearing(gun, mark);
  if (between(gun, mark) > (best + 2) * INCH)
    yield { aim: closeTo(field, gun, mark, best), why: "To shorten the range." };
  else if (!hasShot(field, gun) && Math.abs(turnBetween(gun.facing, facing)) > 20)
    yield { aim: moveAim(gun, { ...gun, facing }), why: "To bring the piece to bear." };
}

function escalades(field: Field, unit: Unit): Objective[] {
  return field.fortress.posts.flatMap((post): Objective[] => {
    const holder = holderOf(field, post);
    if (holder?.side === unit.side || (!holder && !post.inCircuit)) return [];
    const why = holder ? "It is the weakest point in reach." : "Nobody guards that stretch.";
    return [
      { aim: { type: "occupy", unit: unit.id, post: post.id }, why, promise: promiseOf(field, unit, post, holder) },
    ];
  });
}

/** For a unit that is in, or has a way in. */
function* forTheFlag(officer: Officer, unit: Unit): Generator<Wish> {
  const { field } = officer;
  const { heart } = field.fortress;
  const taken = unitsAtFlag(field).length > 0;
  const below = enemiesOf(field, unit).filter((enemy) => enemy.post === null && isWithin(field, enemy));
  const guard = below.filter((enemy) => between(enemy, heart) < 8 * INCH);
  yield { aim: flagAim(field, unit), why: taken ? "A second unit makes sure of the flag." : "The flag is unguarded." };
  yield* ranked(
    officer,
    unit,
    chargesOn(field, unit, guard.length > 0 ? guard : below, "They stand between us and the flag."),
    leastAccepted(field),
  );
  if (unit.post === null && between(unit, heart) > 7 * INCH)
    yield { aim: closeTo(field, unit, heart, 5), why: "To support the attack on the flag." };
}

function* atTheGate(officer: Officer, unit: Unit): Generator<Wish> {
  const { field } = officer;
  const gate = nearestOf(unit, field.fortress.shutGates);
  if (!gate) return;
  const fit = forcesOf(field, unit.side).filter(
    (each) => isFoot(each) && !each.moved && !each.disordered && !isShaken(each, field.book) && !isEngaged(field, each),
  );
  if (nearestOf(gate, fit) === unit)
    yield { aim: { type: "petard", unit: unit.id, gate: gate.id }, why: "The gate is the quickest way in." };
}

function* sallyWishes(officer: Officer, unit: Unit): Generator<Wish> {
  const { field } = officer;
  const charges = chargesOn(field, unit, enemiesOf(field, unit), "To wreck the batteries and their guard.");
  yield* ranked(officer, unit, charges, field.state.turn > lastTurn(field) - 2 ? Number.NEGATIVE_INFINITY : 0.1);
  if (officer.looksAhead && isShaken(unit, field.book)) return;
  const nearest = nearestOf(unit, enemiesOf(field, unit));
  if (nearest) yield { aim: closeTo(field, unit, nearest, 5), why: "To support the attack." };
}

export function* attackersWishes(officer: Officer, unit: Unit): Generator<Wish> {
  const { field, doctrine } = officer;
  const { site, fortress } = field;
  const enemies = enemiesOf(field, unit);
  if (unitsAtFlag(field).includes(unit)) return;
  if (site.kind === "sally") return yield* sallyWishes(officer, unit);
  if (officer.looksAhead && isShaken(unit, field.book) && !isWithin(field, unit)) {
    if (field.state.phase === "initiative")
      yield { aim: closeTo(field, unit, fortress.heart, 32), why: "To rally out of musket shot." };
    return;
  }
  const inTheOpen = enemies.filter((enemy) => !isWithin(field, enemy) && between(enemy, unit) < 18 * INCH);
  yield* ranked(officer, unit, chargesOn(field, unit, inTheOpen, "They are caught outside the walls."));
  const isIn = fortress.flag !== null && isWithin(field, unit);
  if (fortress.flag && (isIn || fortress.gaps.length > 0)) yield* forTheFlag(officer, unit);
  yield* supportingMelees(officer, unit);
  if (isIn || isBattering(officer)) return;
  if (doctrine === "petard" && fortress.gaps.length === 0) yield* atTheGate(officer, unit);
  yield* ranked(officer, unit, escalades(field, unit), leastAccepted(field));
  const post = nearestOf<Point>(unit, isHeldByModules(field) ? enemies : fortress.posts);
  if (!fortress.flag) yield* ranked(officer, unit, chargesOn(field, unit, enemies, "Nothing else is left to take."));
  if (post && unit.post === null && !isShaken(unit, field.book))
    yield { aim: closeTo(field, unit, post, 7), why: "To support those on the ladders." };
}
