import { sure } from "../../base/rule-error.ts";
import { percent } from "../../base/words.ts";
import type { BotLevel } from "../../engine/bot.ts";
import type { FightKind } from "../../fight/fight.ts";
import { points } from "../../fight/troops.ts";
import type { SiegeBooks } from "../book.ts";
import { chanceInFight } from "../conduct.ts";
import type { Lines, Question } from "../siege.ts";
import { worksCounsel } from "./library-counsel.ts";

export interface Counsel {
  readonly option: string;
  readonly why: string;
}

export interface Council {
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

/** Why a bot would bring on a fight, or null if it would not. */
export function reasonToFight(
  asked: Pick<Question, "role">,
  fight: FightKind,
  { lines, books, level }: Omit<Council, "question">,
): string | null {
  if (level === "rash") return "There was a chance to fight.";
  const chance = chanceInFight(asked, fight, lines, books);
  return chance >= NERVE[level][asked.role] ? `It stood to win ${percent(chance)} of the time.` : null;
}

/** A bot's answer to any question in a siege, alone or in a campaign. */
export function counsel({ question, lines, books, level }: Council): Counsel {
  const advice = worksCounsel(question, level);
  if (advice) return advice;
  const offered = (id: string): boolean => question.options.some((option) => option.id === id);
  const attack = question.options.find(({ fight }) => fight);
  const why = attack?.fight && reasonToFight(question, attack.fight, { lines, books, level });
  if (attack && why) return { option: attack.id, why };
  if (offered("offer")) return { option: "offer", why: "A truce would halve the digging." };
  if (offered("agree") && level === "drilled")
    return { option: "agree", why: "It would spare the town and cool the enemy's friends." };
  const hopeless = points(lines.besieger.troops) >= 2 * points(lines.garrison.troops);
  if (question.id === "summons-3" && hopeless && level !== "rash") {
    return { option: "surrender", why: "The walls were open, and these were the last terms on offer." };
  }
  return { option: sure(question.options[0]).id, why: "Nothing was to be gained by a change of plan." };
}
