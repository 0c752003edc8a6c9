import { sure } from "../../base/rule-error.ts";
import { percent } from "../../base/words.ts";
import type { BotLevel } from "../../engine/bot.ts";
import type { FightKind } from "../../fight/fight.ts";
import { points } from "../../fight/troops.ts";
import type { SiegeBooks } from "../book.ts";
import { chanceInFight } from "../conduct.ts";
import type { Counsel, Lines, Question, SiegeSystem } from "../siege.ts";

export interface Council {
  readonly system: Pick<SiegeSystem, "counsel">;
  readonly question: Question;
  readonly lines: Lines;
  readonly books: SiegeBooks;
  readonly level: Exclude<BotLevel, "random">;
}

/** How sure of winning a bot must be to choose a fight. A garrison has less to lose than a besieger. */
const NERVE = {
  drilled: { besieger: 0.8, garrison: 0.5 },
  veteran: { besieger: 0.9, garrison: 0.3 },
};

/** The same for a storm that the system settles by its own dice. Even a rash bot will not try hopeless walls. */
const STORM_NERVE = { rash: 0.1, drilled: 0.6, veteran: 0.75 };

/** Why a bot would bring on a fight, or null if it would not. */
export function reasonToFight(
  asked: Pick<Question, "role">,
  fight: FightKind,
  { lines, books, level }: Omit<Council, "question" | "system">,
): string | null {
  if (level === "rash") return "There was a chance to fight.";
  const chance = chanceInFight(asked, fight, lines, books);
  return chance >= NERVE[level][asked.role] ? `It stood to win ${percent(chance)} of the time.` : null;
}

/** A bot's answer to any question in a siege, alone or in a campaign. */
export function counsel({ system, question, lines, books, level }: Council): Counsel {
  const storm = question.options.find(({ chance }) => chance !== undefined);
  if (storm?.chance !== undefined && storm.chance >= STORM_NERVE[level])
    return { option: storm.id, why: `It stood to succeed ${percent(storm.chance)} of the time.` };
  const advice = system?.counsel?.(question, level);
  if (advice) return advice;
  const attack = question.options.find(({ fight }) => fight);
  const why = attack?.fight && reasonToFight(question, attack.fight, { lines, books, level });
  if (attack && why) return { option: attack.id, why };
  const hopeless = points(lines.besieger.troops) >= 2 * points(lines.garrison.troops);
  if (question.id === "summons-3" && hopeless && level !== "rash") {
    return { option: "surrender", why: "The walls were open, and these were the last terms on offer." };
  }
  return { option: sure(question.options[0]).id, why: "Nothing was to be gained by a change of plan." };
}
