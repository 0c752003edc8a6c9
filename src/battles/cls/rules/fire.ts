import { counted } from "../../../base/words.ts";
import { type Dice, modifiers } from "../../../dice/dice.ts";
import { faceCharged, inArc } from "../../../table/faces.ts";
import { groundOf } from "../../../table/ground.ts";
import { INCH } from "../../../table/measure.ts";
import { farApart, gap, nearestPoint, rangeTo } from "../../../table/rect.ts";
import { sightBlock } from "../../../table/sight.ts";
import type { ClsBook, ClsBooks } from "../book.ts";
import { coverOf } from "../geometry/going.ts";
import { type ClsState, citing, type Field, markOf, type Playing, type Unit } from "../state.ts";
import { fireGun, GUN_HITS, hitGun, type Shot } from "./artillery.ts";
import { remove } from "./retreat.ts";
import { fireSkirmish, fireVolley } from "./small-arms.ts";
import {
  diceOf,
  isBody,
  isColumn,
  isEngaged,
  measured,
  musketsOf,
  mustRally,
  named,
  traitsOf,
  unitIn,
} from "./units.ts";

/** How far it can shoot as it stands: 0 if it cannot. */
export function rangeOf(unit: Unit, field: Field, { artillery, smallArms }: ClsBook): number {
  if (traitsOf(unit).fire) return musketsOf(unit) > 0 ? measured(smallArms.range, field) : 0;
  if (unit.formation !== "unlimbered" || unit.silentUntil >= field.turn || unit.figures === 0) return 0;
  return measured(unit.mortar ? artillery.mortar : artillery.ball, field);
}

function distanceOf(firer: Unit, target: Unit, field: Field): number {
  return firer.formation === "square" || isEngaged(field, firer) ? gap(firer, target) : rangeTo(firer, target);
}

export function canHit(firer: Unit, target: Unit, field: Field, books: ClsBooks): boolean {
  const range = rangeOf(firer, field, books.cls);
  if (range === 0 || distanceOf(firer, target, field) > range || isEngaged(field, target)) return false;
  const square = firer.formation === "square";
  if (!square && !inArc(firer, target, books.table.arc)) return false;
  if (firer.mortar) return true;
  const line = square ? ([nearestPoint(firer, target), nearestPoint(target, firer)] as const) : undefined;
  return !sightBlock(groundOf(field), firer, target, field.units.filter(isBody), line);
}

/** The unit that it was told to fire on if it can, and otherwise the nearest. One that is charged has no choice. */
export function targetOf(firer: Unit, chosen: string | undefined, field: Field, books: ClsBooks): Unit | undefined {
  const range = rangeOf(firer, field, books.cls);
  if (range === 0) return undefined;
  if (isEngaged(field, firer)) {
    const charge = field.melees.find(
      ({ defender, face, stage }) =>
        defender === firer.id && stage === "charge" && (face === "front" || firer.formation === "square"),
    );
    const locked = field.melees.some(
      (each) => each.stage === "locked" && [each.attacker, each.defender].includes(firer.id),
    );
    return charge && !locked ? unitIn(field, charge.attacker) : undefined;
  }
  return field.units
    .filter((enemy) => enemy.side !== firer.side && isBody(enemy) && !farApart(firer, enemy, range))
    .map((enemy) => ({ enemy, rank: enemy.id === chosen ? -1 : distanceOf(firer, enemy, field) }))
    .sort((a, b) => a.rank - b.rank)
    .find(({ enemy }) => canHit(firer, enemy, field, books))?.enemy;
}

function isRaked(firer: Unit, target: Unit): boolean {
  const face = faceCharged(firer, target);
  return isColumn(target) || ((face === "left" || face === "right") && target.formation !== "square");
}

function shotOf(gun: Unit, target: Unit, field: Field, { artillery }: ClsBook): Shot {
  if (gun.mortar) return "mortar";
  return distanceOf(gun, target, field) <= measured(artillery.canister, field) ? "canister" : "ball";
}

function musketsBearing(firer: Unit, { formation, smallArms }: ClsBook): number {
  const muskets = musketsOf(firer);
  if (firer.formation === "square") return Math.floor(muskets * smallArms.squareShare);
  if (!isColumn(firer)) return muskets;
  return Math.min(muskets, firer.formation === "road" ? formation.roadFiles : formation.columnFiles);
}

/** One unit's fire at another. It changes nothing, so it serves for the odds as well. */
export function shoot(
  firer: Unit,
  target: Unit,
  field: Field,
  dice: Dice,
  book: ClsBook,
): { hits: number; kills: number } {
  const { arm, fire, army } = traitsOf(firer);
  const cover = coverOf(target, firer, field);
  const skirmishOrder = target.formation === "skirmish";
  if (arm === "guns") {
    const cannonade = {
      shot: shotOf(firer, target, field, book),
      range: distanceOf(firer, target, field) / INCH,
      cover,
      jacobiteFoot: traitsOf(target).loose === true,
      columnOrEnfilade: isRaked(firer, target),
      skirmishOrder,
      scale: field.scale,
    };
    return { hits: 0, kills: fireGun(cannonade, dice, book) };
  }
  const { smallArms } = book;
  const all = modifiers(
    firer.deed === "moves" && { by: smallArms.moved, why: "moved" },
    cover === "cover" && { by: smallArms.atCover, why: "target in cover" },
    cover === "house" && { by: smallArms.atHouse, why: "target in a house" },
    (target.formation === "square" || isRaked(firer, target)) && { by: smallArms.atMass, why: "dense target" },
    skirmishOrder && { by: smallArms.atSkirmishers, why: "skirmish order" },
  );
  const muskets = musketsBearing(firer, book);
  if (fire === "skirmish") return fireSkirmish({ muskets, modifiers: all, carried: target.hits }, dice, book);
  return {
    hits: 0,
    kills: fireVolley({ figures: muskets, government: army === "government", modifiers: all }, dice, book),
  };
}

function mayFire(unit: Unit, guns: boolean): boolean {
  if (!isBody(unit) || mustRally(unit) || (traitsOf(unit).arm === "guns") !== guns) return false;
  return unit.deed === "holds" || (unit.deed === "moves" && !guns);
}

function strikeGun(gun: Unit, field: Field, play: Playing): void {
  const effect = hitGun(play.dice.by({ subject: gun.id }), play.books.cls);
  play.tell(GUN_HITS[effect], citing("cls.gun-hit", [gun], effect === "none" ? "minor" : undefined));
  if (effect === "damaged") gun.silentUntil = field.turn + play.books.cls.artillery.turnsDamaged;
  if (effect === "exploded") gun.figures = 0;
  if (effect === "destroyed" || effect === "exploded") remove(gun, "are out of the battle", "cls.gun-hit", field, play);
}

const SHOT_WORDS = { ball: "fire ball at", canister: "fire canister at", mortar: "lob shells at" };

/** All the guns, or all the muskets. Both sides fire at once, with the figures that they had before any fell. */
export function exchangeFire(guns: boolean, field: Field & Pick<ClsState, "orders">, play: Playing): void {
  const { books } = play;
  const shots = field.units.flatMap((unit) => {
    if (!mayFire(unit, guns)) return [];
    const target = targetOf(unit, markOf(field.orders[unit.id]), field, books);
    return target ? [{ firer: { ...unit }, target }] : [];
  });
  const before = { ...field };
  for (const { firer, target } of shots) {
    const { hits, kills } = shoot(firer, target, before, diceOf(firer, play.dice), books.cls);
    const fallen = Math.min(kills, target.figures);
    target.hits = (target.hits + hits) % books.cls.smallArms.hitsToKill;
    target.figures -= fallen;
    target.shot += fallen;
    const rule = guns ? "cls.artillery" : traitsOf(firer).fire === "volley" ? "cls.volley" : "cls.skirmish";
    const how = guns ? SHOT_WORDS[shotOf(firer, target, before, books.cls)] : "fire on";
    const effect = fallen > 0 ? `: ${counted(fallen, "figure falls", "figures fall")}` : ", and nobody falls";
    play.tell(
      `${named(firer)} ${how} ${target.name}${effect}.`,
      citing(rule, [firer, target], fallen ? undefined : "minor"),
    );
    if (guns && fallen > 0 && traitsOf(target).arm === "guns" && !target.removed) strikeGun(target, field, play);
  }
}
