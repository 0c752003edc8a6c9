import { percent } from "../../base/words.ts";
import type { ClsBooks } from "../../rules/cls/book.ts";
import type { ClsView, Unit } from "../../rules/cls/field.ts";
import { chargeChance, killsExpected } from "../../rules/cls/forecast.ts";
import { obstaclesTo, rateOf } from "../../rules/cls/going.ts";
import { runAt } from "../../table/contact.ts";

/** Enough for a margin of five points. */
const REHEARSALS = 400;
const MOST_REMEMBERED = 500;
const rehearsed = new Map<string, number>();

/** The odds are those of the melee, which a charge never reaches unless this unit moves off. Its own guns let it by. */
function friendInTheWay(charger: Unit, target: Unit, view: ClsView, { cls, table }: ClsBooks): Unit | null {
  const all = obstaclesTo(charger, view);
  const units = all.units.filter(({ side, formation }) => side !== charger.side || formation !== "unlimbered");
  const run = runAt(charger, target, rateOf(charger, "charge", view, cls), { ...all, units }, table.arc);
  return run && !run.arrives && run.hit?.what === "unit" && run.hit.unit.side === charger.side ? run.hit.unit : null;
}

/** Every written order brings a new view of the same position, so the answers are kept by what they depend on. */
export function chargeOdds(charger: Unit, target: Unit, view: ClsView, books: ClsBooks): string {
  const key = JSON.stringify([charger.id, target.id, view.units, books.cls]);
  const chance = rehearsed.get(key) ?? chargeChance(charger, target, view, books, REHEARSALS);
  if (rehearsed.size >= MOST_REMEMBERED) rehearsed.clear();
  rehearsed.set(key, chance);
  const friend = friendInTheWay(charger, target, view, books);
  return `wins ~${percent(chance)}${friend ? `, but blocked by ${friend.name}` : ""}`;
}

export function fireOdds(firers: readonly Unit[], target: Unit, view: ClsView, books: ClsBooks): string {
  const kills = firers.reduce((sum, firer) => sum + killsExpected(firer, target, view, books), 0);
  return `${kills.toFixed(1)} kills`;
}
