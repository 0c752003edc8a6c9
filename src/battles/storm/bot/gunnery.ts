import { bestBy } from "../../../base/numbers.ts";
import type { Move } from "../../../engine/bot.ts";
import { between, INCH } from "../../../table/measure.ts";
import type { Deed } from "../decisions.ts";
import { prospectOfShot } from "../geometry/prospects.ts";
import { shotsOf, type TableShot } from "../geometry/shots.ts";
import { buildOf, enduranceOf } from "../options/masonry.ts";
import { forcesOf } from "../rules/storm.ts";
import { isAtBridge, markId } from "../rules/targets.ts";
import { isFoot, isPiece, isShaken } from "../rules/units.ts";
import { isHeldByModules } from "../rules/victory.ts";
import { isCurtain } from "../rules/works.ts";
import type { Officer } from "./judgement.ts";

/** What a shot is worth, in casualties or their like. */
function worthOf({ field, doctrine, looksAhead }: Officer, shot: TableShot): number {
  const { mark } = shot;
  const { casualties, disorders, damage, ruins } = prospectOfShot(field, shot);
  if (mark.at === "gate" && mark.door) return ruins / 4;
  if (mark.at === "gate")
    return (doctrine === "gunfire" || looksAhead) && field.fortress.gaps.length === 0 ? 10 * damage : damage / 10;
  const { unit } = mark;
  const left = mark.at === "module" ? enduranceOf(field, mark.work) - (field.state.damage[mark.work.id] ?? 0) : 1;
  const masonry = mark.at === "unit" ? 0 : (damage / left + ruins) * (unit ? 4 : Number(!isHeldByModules(field)) / 2);
  const breaches = mark.at === "module" && buildOf(field, mark.work) && isCurtain(mark.work);
  if (!unit) return breaches && doctrine === "gunfire" && field.fortress.gaps.length === 0 ? 8 * masonry : masonry;
  const nearness = 1 + (12 * INCH) / (12 * INCH + between(unit, field.fortress.heart));
  // A casualty that shakes a unit, or one more on a shaken unit, does more than the first; disorder halts a stormer.
  const telling = looksAhead ? 1 + unit.casualties / 2 + Number(isShaken(unit, field.book)) / 2 : 1;
  const halting = looksAhead && !unit.disordered && unit.post === null && !isShaken(unit, field.book) ? disorders : 0;
  // It is the foot that takes a place or holds it.
  const others = looksAhead ? 0.4 : isPiece(unit) ? 1 : 0.8;
  return masonry + (casualties * telling + halting) * nearness * (isFoot(unit) ? 1 : others);
}

/** The best shot of the first unit that has one. */
export function nextShot(officer: Officer): Move<Deed> | null {
  const { field } = officer;
  for (const unit of forcesOf(field, field.state.active)) {
    const shots = shotsOf(field, unit).filter((each) => !isAtBridge(each));
    const shot = shots.length > 1 ? bestBy(shots, (each) => worthOf(officer, each)) : shots[0];
    if (shot) return { action: { type: "shoot", unit: unit.id, target: markId(shot.mark) } };
  }
  return null;
}
