import { sumOf } from "../../../base/numbers.ts";
import type { ClsBook } from "../book.ts";
import type { RosterUnit } from "./battle.ts";
import { isClan } from "./units.ts";

/** §cls.organising */
export function combination(parts: readonly RosterUnit[], book: ClsBook): Partial<Pick<RosterUnit, "troops">> | string {
  const all = (...kinds: RosterUnit["troops"][]): boolean => parts.every(({ troops }) => kinds.includes(troops));
  if (all("lifeguard")) return {};
  if (all("irish-picquets", "royal-ecossais")) return { troops: "royal-ecossais" };
  if (!parts.every(isClan)) return "Only Highland units, the Life Guard troops or the two foreign units can combine.";
  const figures = sumOf(parts, (unit) => unit.strength);
  const most = book.organisation.largestClan;
  if (figures > most) return `Clans may combine up to ${most} figures, and these make ${figures}.`;
  return { troops: all("atholl") ? "atholl" : "highlanders" };
}
