import { percent } from "../../../base/words.ts";
import { runAt } from "../../../table/contact.ts";
import { hitName } from "../../../table/moves.ts";
import { SLACK, touches } from "../../../table/rect.ts";
import type { ClsBooks } from "../book.ts";
import { afterCharging, chargeChance, killsExpected } from "../geometry/forecast.ts";
import { obstaclesTo } from "../geometry/going.ts";
import { unitIn } from "../rules/units.ts";
import type { ClsView, Unit } from "../state.ts";

/** Enough for a margin of five points. */
const REHEARSALS = 400;
const MOST_REMEMBERED = 500;
const rehearsed = new Map<string, number>();

/** Why a charge would not come to blows with a target that stood still, or null if it would. */
function shortfall(charger: Unit, target: Unit, view: ClsView, books: ClsBooks): string | null {
  const after = afterCharging(charger, target, view, books);
  const [there, quarry] = [unitIn(after, charger.id), unitIn(after, target.id)];
  const met = after.melees.find(({ attacker }) => attacker === charger.id)?.defender;
  if (met === target.id || quarry.removed) return null;
  if (met) return `meets ${unitIn(after, met).name} first`;
  if (touches(there, quarry)) return "that face is already engaged";
  const hit = runAt(there, quarry, 10 * SLACK, obstaclesTo(there, after), books.table.arc)?.hit;
  return hit ? `blocked by ${hitName(hit)}` : "falls short";
}

/** Every written order brings a new view of the same position, so the answers are kept by what they depend on. */
export function chargeOdds(charger: Unit, target: Unit, view: ClsView, books: ClsBooks): string {
  const short = shortfall(charger, target, view, books);
  if (short) return short;
  const key = JSON.stringify([charger.id, target.id, view.units, view.terrain, books.cls]);
  const chance = rehearsed.get(key) ?? chargeChance(charger, target, view, books, REHEARSALS);
  if (rehearsed.size >= MOST_REMEMBERED) rehearsed.clear();
  rehearsed.set(key, chance);
  return `wins ~${percent(chance)}`;
}

export function fireOdds(firers: readonly Unit[], target: Unit, view: ClsView, books: ClsBooks): string {
  const kills = firers.reduce((sum, firer) => sum + killsExpected(firer, target, view, books), 0);
  return `${kills.toFixed(1)} kills`;
}
