import { percent } from "../../base/words.ts";
import type { ClsBooks } from "../../rules/cls/book.ts";
import type { ClsView, Unit } from "../../rules/cls/field.ts";
import { chargeChance, killsExpected } from "../../rules/cls/forecast.ts";

/** Enough for a margin of five points. */
const REHEARSALS = 400;
const MOST_REMEMBERED = 500;
const rehearsed = new Map<string, number>();

/** Every written order brings a new view of the same position, so the answers are kept by what they depend on. */
export function chargeOdds(charger: Unit, target: Unit, view: ClsView, books: ClsBooks): string {
  const key = JSON.stringify([charger.id, target.id, view.units, books.cls]);
  const chance = rehearsed.get(key) ?? chargeChance(charger, target, view, books, REHEARSALS);
  if (rehearsed.size >= MOST_REMEMBERED) rehearsed.clear();
  rehearsed.set(key, chance);
  return `wins ~${percent(chance)}`;
}

export function fireOdds(firers: readonly Unit[], target: Unit, view: ClsView, books: ClsBooks): string {
  const kills = firers.reduce((sum, firer) => sum + killsExpected(firer, target, view, books), 0);
  return `${kills.toFixed(1)} kills`;
}
