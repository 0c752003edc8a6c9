import { percent } from "../../base/words.ts";
import type { BotLevel } from "../../engine/bot.ts";
import type { Question } from "../siege.ts";

/** How good a chance a bot wants before it storms. */
const NERVE = { rash: 0, drilled: 0.6, veteran: 0.75 };

/** A bot's answer where the library's sieges offer more than the first option, or null where that will do. */
export function worksCounsel(
  { id, options }: Question,
  level: Exclude<BotLevel, "random">,
): { option: string; why: string } | null {
  const offered = (wanted: string): boolean => options.some((option) => option.id === wanted);
  const storm = options.find(({ chance }) => chance !== undefined);
  // Rash as he is, he does not throw an army at walls that it can hardly climb.
  if (storm?.chance !== undefined && storm.chance >= Math.max(0.1, NERVE[level]))
    return { option: storm.id, why: `It stood to succeed ${percent(storm.chance)} of the time.` };
  if (id === "council" && level === "veteran" && offered("parade"))
    return { option: "parade", why: "A garrison that looks larger is stormed less often." };
  if (id === "storm-or-surrender" && level === "drilled")
    return { option: "surrender", why: "A storm would kill the garrison, and speed the enemy's next siege." };
  return null;
}
