import { sumOf } from "../../../base/numbers.ts";
import { DRAW, opponentOf } from "../../../engine/scenario.ts";
import { pointsOf } from "../../../fight/troops.ts";
import { between, INCH } from "../../../table/measure.ts";
import type { Field } from "../geometry/field.ts";
import { unitsAtFlag } from "../geometry/tabletop.ts";
import { enemiesOf, forcesOf } from "../rules/storm.ts";
import { isFoot, isPiece, isShaken, profileOf } from "../rules/units.ts";
import { lastTurn, tollOf } from "../rules/victory.ts";
import type { Unit } from "../state.ts";
import { isOnGuard, isWithin, nearestOf } from "./judgement.ts";

// How a storm stands, for judging the end of a rehearsal. The weights are a logistic fit to games between bots.

type Sign = "start" | "move" | "odds" | "spare" | "stubborn" | "guns" | "battery" | "late" | "way" | "haste";
type Weights = Readonly<Record<Sign, number>>;

const FOR_A_FLAG: Weights = {
  start: 2.5,
  move: 0.3,
  odds: 1,
  spare: -1.7,
  stubborn: 1.2,
  guns: -1,
  battery: 0,
  late: -2,
  way: 0.2,
  haste: -3.5,
};
const FOR_BUILDINGS: Weights = {
  start: 0.8,
  move: 0.1,
  odds: 1.9,
  spare: -0.3,
  stubborn: 0.7,
  guns: 0,
  battery: 0.9,
  late: -2.4,
  way: 0.9,
  haste: -5.7,
};
const FOR_A_SALLY: Weights = {
  start: -1,
  move: 0.3,
  odds: 2.3,
  spare: -1.4,
  stubborn: 1.7,
  guns: -0.7,
  battery: 1.6,
  late: -0.6,
  way: -0.1,
  haste: -1.1,
};

/** Points of men, less something for their casualties. */
function vigourOf({ book }: Field, units: readonly Unit[]): number {
  return sumOf(units, (unit) => pointsOf(unit) * (1 - (0.4 * unit.casualties) / profileOf(unit, book).stamina));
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

/** What tells only in one kind of fight. */
function particulars(field: Field, foot: readonly Unit[], guard: readonly Unit[], guns: number): number {
  const { site, fortress } = field;
  if (site.kind === "sally") return guns === 1 ? 0.4 : 0;
  if (!fortress.flag) return -0.3 * guard.filter(({ post }) => post !== null).length;
  const yard = guard.filter((unit) => unit.post === null && between(unit, fortress.heart) < 9 * INCH);
  const inside = foot.filter((unit) => isWithin(field, unit));
  return (
    0.7 * (Math.min(2, unitsAtFlag(field).length) - Number(guard.some((unit) => isOnGuard(field, unit)))) -
    (1.2 * vigourOf(field, yard)) / (1 + vigourOf(field, foot)) +
    (0.5 * vigourOf(field, inside)) / (1 + vigourOf(field, guard))
  );
}

/** The attacker's chance of winning. */
export function chanceOfCarrying(field: Field): number {
  const { state, site, fortress, attacker } = field;
  if (state.result) return state.result.winner === DRAW ? 0.5 : Number(state.result.winner === attacker);
  const [stormers, holders] = [forcesOf(field, attacker), enemiesOf(field, { side: attacker })];
  const [foot, guard] = [stormers.filter(isFoot), holders.filter((unit) => !isPiece(unit))];
  const [ours, theirs, guns] = [vigourOf(field, foot), vigourOf(field, guard), holders.length - guard.length];
  const lost = tollOf(field, attacker, isFoot);
  const taken = tollOf(field, opponentOf(site.sides, attacker), (unit) => !isPiece(unit));
  const turns = lastTurn(field) - state.turn + Number(state.active === attacker) + 1;
  const way = Math.min(9, ...foot.map((unit) => wayOf(field, unit, holders)));
  const weights = site.kind === "sally" ? FOR_A_SALLY : fortress.flag ? FOR_A_FLAG : FOR_BUILDINGS;
  const lead =
    weights.start +
    weights.move * Number(state.active === attacker) +
    (weights.odds * (ours - theirs)) / (ours + theirs) +
    weights.spare / (Math.ceil(lost.of / 2) - lost.lost) +
    weights.stubborn / Math.max(1, (site.kind === "sally" ? Math.ceil(taken.of / 2) : taken.of) - taken.lost) +
    (weights.guns * guns) / (1 + ours / 4) +
    (weights.battery * stormers.filter(isPiece).length) / (1 + theirs / 4) +
    weights.way * way +
    (weights.late + weights.haste * (way + theirs / 2)) / turns +
    particulars(field, foot, guard, guns);
  // The shape of a logistic curve, without `exp`, whose results differ between engines.
  return 0.5 + lead / (2 * Math.sqrt(4 + lead * lead));
}
