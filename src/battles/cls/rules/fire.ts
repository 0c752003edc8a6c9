import { counted } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import type { ClsBook } from "../book.ts";
import { fireGun, shotOf, strikeGun } from "./artillery.ts";
import type { Battle, RosterUnit } from "./battle.ts";
import { citing } from "./battle.ts";
import { removeIfSpent } from "./effectiveness.ts";
import { musketsOf } from "./figures.ts";
import { testUnit } from "./morale.ts";
import { mayFire } from "./orders.ts";
import { giveWay } from "./retreat.ts";
import { measured } from "./scale.ts";
import { fireMuskets } from "./small-arms.ts";
import type { Firing, Umpiring } from "./survey.ts";
import { diceOf, isBody, isColumn, isEngaged, named, traitsOf, unitIn } from "./units.ts";

/** How far it can shoot as it stands: 0 if it cannot. */
export function rangeOf(unit: RosterUnit, battle: Battle, { artillery, smallArms }: ClsBook): number {
  if (traitsOf(unit).fire) return musketsOf(unit) > 0 ? measured(smallArms.range, battle) : 0;
  if (unit.formation !== "unlimbered" || unit.silentUntil >= battle.turn || unit.figures === 0) return 0;
  return measured(unit.mortar ? artillery.mortar : artillery.ball, battle);
}

/** The one enemy that a unit in melee may fire at: a charger coming at its front. */
export function chargerOn<U extends RosterUnit>(firer: U, battle: Battle & { readonly units: U[] }): U | undefined {
  const own = battle.melees.filter(({ attacker, defender }) => attacker === firer.id || defender === firer.id);
  const charge = own.find(
    ({ defender, face, stage }) =>
      defender === firer.id && stage === "charge" && (face === "front" || firer.formation === "square"),
  );
  return charge && !own.some(({ stage }) => stage === "locked") ? unitIn<U>(battle, charge.attacker) : undefined;
}

/** One unit's fire at another. It changes nothing, so it serves for the odds as well. */
export function shoot(
  firer: RosterUnit,
  target: RosterUnit,
  firing: Firing,
  dice: Dice,
  book: ClsBook,
): { hits: number; kills: number } {
  if (traitsOf(firer).arm !== "guns") return fireMuskets(firer, target, firing, dice, book);
  const cannonade = {
    shot: shotOf(firer, firing.band),
    band: firing.band,
    cover: firing.cover,
    jacobiteFoot: traitsOf(target).loose === true,
    columnOrEnfilade: isColumn(target) || (firing.enfilade && target.formation !== "square"),
    skirmishOrder: target.formation === "skirmish",
  };
  return { hits: 0, kills: fireGun(cannonade, dice, book) };
}

const SHOT_WORDS = { ball: "fire ball at", canister: "fire canister at", mortar: "lob shells at" };

/** All the guns, or all the muskets. Both sides fire at once, with the figures that they had before any fell. */
export function exchangeFire(guns: boolean, battle: Battle, play: Umpiring): void {
  const { books, survey } = play;
  const firers = battle.units.filter((unit) => mayFire(unit, guns) && rangeOf(unit, battle, books.cls) > 0);
  const shots = firers.flatMap((unit) => {
    const target = isEngaged(battle, unit) ? chargerOn(unit, battle) : survey.target(battle, unit, books);
    return target ? [{ firer: { ...unit }, target, firing: survey.firing(battle, unit, target, books.cls) }] : [];
  });
  for (const { firer, target, firing } of shots) {
    const { hits, kills } = shoot(firer, target, firing, diceOf(firer, play.dice), books.cls);
    const fallen = Math.min(kills, target.figures);
    target.hits = (target.hits + hits) % books.cls.smallArms.hitsToKill;
    target.figures -= fallen;
    target.shot += fallen;
    const rule = guns ? "cls.artillery" : traitsOf(firer).fire === "volley" ? "cls.volley" : "cls.skirmish";
    const how = guns ? SHOT_WORDS[shotOf(firer, firing.band)] : "fire on";
    const effect = fallen > 0 ? `: ${counted(fallen, "figure falls", "figures fall")}` : ", and nobody falls";
    play.tell(
      `${named(firer)} ${how} ${target.name}${effect}.`,
      citing(rule, [firer, target], fallen ? undefined : "minor"),
    );
    if (guns && fallen > 0 && traitsOf(target).arm === "guns" && !target.removed) strikeGun(target, battle, play);
  }
}

/** CE and morale for the turn's losses by fire. */
export function countLosses(battle: Battle, play: Umpiring): void {
  const shot = battle.units.filter((unit) => isBody(unit) && unit.shot > 0);
  for (const unit of shot.filter((each) => !removeIfSpent(each, battle, play))) {
    if (unit.shot < unit.strength * play.books.cls.morale.shockShare) continue;
    const { retreat } = testUnit(unit, { label: "under fire" }, battle, play);
    if (retreat) giveWay(unit, retreat, "back", battle, play);
    else play.tell(`${named(unit)} close their ranks under the fire.`, citing("cls.tests", [unit]));
  }
}
