import type { ClsBook } from "../book.ts";
import type { Battle, Playing, RosterUnit } from "./battle.ts";
import { citing } from "./battle.ts";
import { carriesStandard } from "./figures.ts";
import { isEngaged, named, traitsOf, unitIn } from "./units.ts";

/** §cls.ce The losses that remove it. */
export function breakingPoint(unit: Pick<RosterUnit, "troops" | "strength">, { effectiveness }: ClsBook): number {
  const { militiaCe, arm } = traitsOf(unit);
  const share = militiaCe ? effectiveness.militia : arm === "guns" ? effectiveness.crew : effectiveness.normal;
  return Math.ceil((unit.strength * share) / 100);
}

export function isSpent(unit: RosterUnit, book: ClsBook): boolean {
  return unit.strength - unit.figures >= breakingPoint(unit, book);
}

export function disengage(unit: RosterUnit, battle: Battle): void {
  const ended = battle.melees.filter(({ attacker, defender }) => attacker === unit.id || defender === unit.id);
  battle.melees = battle.melees.filter((melee) => !ended.includes(melee));
  for (const id of ended.flatMap(({ attacker, defender }) => [attacker, defender])) {
    if (!isEngaged(battle, unitIn(battle, id))) unitIn(battle, id).wounds = 0;
  }
}

export function remove(unit: RosterUnit, fate: string, rule: string, battle: Battle, { tell }: Playing): void {
  unit.removed = true;
  disengage(unit, battle);
  tell(`${named(unit)} ${fate}.`, citing(rule, [unit], "major"));
}

/** Removes a unit that has lost its combat effectiveness, and answers whether it did. */
export function removeIfSpent(unit: RosterUnit, battle: Battle, play: Playing): boolean {
  if (!isSpent(unit, play.books.cls)) return false;
  remove(
    unit,
    `have lost ${unit.strength - unit.figures} of ${unit.strength} and are finished`,
    "cls.ce",
    battle,
    play,
  );
  if (carriesStandard(unit)) {
    const fate = unit.figures > 0 ? "is carried off by the survivors" : "falls with the last of them";
    play.tell(`Their standard ${fate}.`, citing("cls.standard", [unit], unit.figures > 0 ? "minor" : undefined));
  }
  return true;
}
