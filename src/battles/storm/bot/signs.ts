import { sumOf } from "../../../base/numbers.ts";
import { opponentOf, type Side } from "../../../engine/scenario.ts";
import { pointsOf } from "../../../fight/troops.ts";
import { aheadOf, between, INCH, inches, rightOf } from "../../../table/measure.ts";
import type { Field } from "../geometry/field.ts";
import { coverOf } from "../geometry/shots.ts";
import { unitsAtFlag } from "../geometry/tabletop.ts";
import { enduranceOf } from "../options/masonry.ts";
import { enemiesOf, forcesOf, isEngaged, postNamed } from "../rules/storm.ts";
import { isFoot, isPiece, isShaken, isUnsteady, profileOf, saveOf } from "../rules/units.ts";
import { lastTurn, tollOf } from "../rules/victory.ts";
import { isModule } from "../rules/works.ts";
import type { Unit } from "../state.ts";
import { isOnGuard, isWithin, nearestOf, type Officer } from "./judgement.ts";

// What an officer notices about a storm, as numbers of about the size of 1. Run `npm run bake:standing` after any change.

/** 1 at no distance, and a half at a move's. */
function nearness(distance: number): number {
  return (12 * INCH) / (12 * INCH + distance);
}

/** Roughly: nothing is supposed to be in the way. */
function bearsOn({ book }: Field, firer: Unit, target: Unit): boolean {
  if (between(firer, target) > inches(profileOf(firer, book).range)) return false;
  if (firer.arm === "mortar" || (firer.post !== null && !isPiece(firer))) return true;
  return aheadOf(firer, target) + 3 * INCH > Math.abs(rightOf(firer, target));
}

/** The units about one side: its own, those of them that have a commander, the enemy's, and those that are not pieces. */
type Company = Readonly<Record<"friends" | "commanders" | "enemies" | "fighters", readonly Unit[]>>;

function signsOfUnit(field: Field, unit: Unit, { friends, commanders, enemies, fighters }: Company): number[] {
  const { book, state, fortress } = field;
  const post = postNamed(field, unit.post);
  const [shaken, engaged, inside] = [isShaken(unit, book), isEngaged(field, unit), isWithin(field, unit)];
  const fit = Number(!isUnsteady(unit, book) && !engaged);
  const foe = nearestOf(unit, fighters) ?? unit;
  const beside = friends.filter((each) => each !== unit && between(each, unit) < 10 * INCH && !isUnsteady(each, book));
  const supports = Math.min(3, beside.filter((each) => !isPiece(each) && !isEngaged(field, each)).length) / 2;
  const reachesTheYard = (enemy: Unit): boolean => enemy.arm === "mortar" || (isWithin(field, enemy) && !enemy.post);
  const firers = enemies.filter((enemy) => bearsOn(field, enemy, unit) && (post || !inside || reachesTheYard(enemy)));
  const fire = sumOf(firers, (firer) => nearness(between(firer, unit)));
  const reach = between(unit, foe) < 15 * INCH;
  return [
    1,
    unit.casualties / profileOf(unit, book).stamina,
    shaken,
    unit.disordered,
    unit.arm === "highland",
    unit.arm === "horse",
    unit.size === "S",
    saveOf(unit, book) - 4,
    engaged,
    engaged && shaken,
    engaged ? supports : 0,
    state.contacts.some(({ charger, ladder }) => ladder && charger === unit.id),
    post !== undefined,
    post && isModule(post)
      ? 1 - (state.damage[post.id] ?? 0) / (enduranceOf(field, post) || Number.POSITIVE_INFINITY)
      : 0,
    post?.kind === "bastion",
    !post && coverOf(field, unit) !== "open",
    inside && !post,
    inside && !post ? fit : 0,
    nearness(between(unit, fortress.heart)),
    fit * nearness(between(unit, fortress.heart)),
    fit * nearness(between(unit, nearestOf(unit, fortress.gaps) ?? nearestOf(unit, fortress.shutGates) ?? unit)),
    fit * nearness(between(unit, foe)),
    shaken ? nearness(between(unit, foe)) : 0,
    reach ? fit : 0,
    reach ? fit * supports : 0,
    reach && isUnsteady(foe, book) ? fit : 0,
    reach && !post && !bearsOn(field, unit, foe),
    between(unit, nearestOf(unit, commanders) ?? unit) > 15 * INCH,
    fire,
    shaken ? fire : 0,
  ].map(Number);
}

const OF_A_UNIT = 30;

function signsOfSide(field: Field, side: Side, scale: number): number[] {
  const [friends, enemies] = [forcesOf(field, side), enemiesOf(field, { side })];
  const fighters = enemies.filter((enemy) => !isPiece(enemy));
  const commanders = friends.filter(({ id }) => field.state.commanders.some((commander) => commander.with === id));
  const sums = new Array<number>(OF_A_UNIT).fill(0);
  for (const unit of friends)
    if (!isPiece(unit))
      signsOfUnit(field, unit, { friends, commanders, enemies, fighters }).forEach((sign, at) => {
        sums[at] = (sums[at] ?? 0) + (sign * pointsOf(unit)) / scale;
      });
  const pieces = friends.filter(isPiece);
  const { lost, of } = tollOf(field, side, isFoot);
  const marksOf = (piece: Unit): Unit[] => fighters.filter((enemy) => bearsOn(field, piece, enemy));
  return [
    ...sums,
    1 / Math.max(1, Math.ceil(of / 2) - lost),
    1 / Math.max(1, of - lost),
    pieces.length / scale,
    Number(pieces.length === 1),
    pieces.filter(({ arm }) => arm === "mortar").length / scale,
    sumOf(pieces, ({ casualties }) => casualties) / scale,
    sumOf(pieces, (piece) => Math.max(0, ...marksOf(piece).map((mark) => 2 * nearness(between(piece, mark))))) / scale,
    sumOf(pieces, (piece) => nearness(between(piece, nearestOf(piece, enemies) ?? piece))) / scale,
    field.state.commanders.filter((commander) => commander.side === side).length / 3,
  ];
}

/** About how many moves a stormer has still to make. */
function wayOf(field: Field, unit: Unit, holders: readonly Unit[]): number {
  const { fortress, site } = field;
  const rallying = isShaken(unit, field.book) ? 2 : 0;
  if (site.kind === "sally" || !fortress.flag)
    return rallying + between(unit, nearestOf(unit, holders) ?? unit) / (12 * INCH);
  const walls = unit.post !== null ? 1 : fortress.gaps.length === 0 && !isWithin(field, unit) ? 2 : 0;
  return rallying + walls + between(unit, fortress.flag) / (12 * INCH);
}

/** The doctrine is the attacker's. */
export function signsOf({ field, doctrine }: Pick<Officer, "field" | "doctrine">): number[] {
  const { state, site, fortress, attacker } = field;
  const defender = opponentOf(site.sides, attacker);
  const scale = sumOf(state.units, (unit) => (isPiece(unit) ? 0 : pointsOf(unit))) / 3;
  const holders = forcesOf(field, defender);
  const turns = lastTurn(field) - state.turn + Number(state.active === attacker) + 1;
  const way = Math.min(
    9,
    ...forcesOf(field, attacker)
      .filter(isFoot)
      .map((unit) => wayOf(field, unit, holders)),
  );
  const whole = [
    1,
    site.kind === "sally",
    site.kind !== "sally" && !fortress.flag,
    state.active === attacker,
    state.phase === "orders",
    doctrine === "gunfire",
    doctrine === "petard",
    2 / scale,
    turns / 6,
    2 / turns,
    way / 3,
    Math.min(2, way / turns),
    fortress.gaps.length > 0,
    fortress.shutGates.some(({ id }) => (state.damage[id] ?? 0) > 0),
    Math.min(2, unitsAtFlag(field).length),
    holders.some((unit) => isOnGuard(field, unit)),
    holders.some((unit) => isOnGuard(field, unit) && !isShaken(unit, field.book)),
    1 / Math.max(1, holders.filter((unit) => isFoot(unit) && unit.post !== null).length),
  ];
  return [...whole.map(Number), ...signsOfSide(field, attacker, scale), ...signsOfSide(field, defender, scale)];
}
