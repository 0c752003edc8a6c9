import { capitalised, counted } from "../base/words.ts";
import type { Choice } from "../engine/game.ts";
import { type Seat, UMPIRE } from "../engine/scenario.ts";
import { cheapestLosses, lossesInWords, lossesRefusal } from "../fight/losses.ts";
import type { Party } from "../fight/troops.ts";
import { fightChoices, fightPrompt, fightRefusal, isFightAction, sidesToSettle } from "../settling/settling.ts";
import type { SiegeAction, SiegeView } from "./alone.ts";
import type { SiegeBooks } from "./book.ts";
import { answerChoices, answerRefusal, asksUmpire } from "./conduct.ts";
import type { Lines } from "./siege.ts";

// Who must decide what in a siege played alone: losses first, then a fight, then a question, then the calendar.

export function partyOwingLosses({ besieger, garrison }: Pick<Lines, "besieger" | "garrison">): Party | undefined {
  if (besieger.troops.owed > 0) return besieger;
  return garrison.troops.owed > 0 ? garrison : undefined;
}

export function deciders({ lines, siege, fight }: Pick<SiegeView, "lines" | "siege" | "fight">): Seat[] {
  const owing = partyOwingLosses(lines);
  if (owing) return [owing.side];
  if (fight) return sidesToSettle(fight);
  if (siege.question) return [lines[siege.question.role].side, ...(asksUmpire(siege.question) ? [UMPIRE] : [])];
  return siege.ending ? [] : [lines.besieger.side];
}

export function prompt({ lines, siege, fight }: SiegeView): string {
  const owing = partyOwingLosses(lines);
  if (owing) return `${capitalised(owing.name)} must lose ${counted(owing.troops.owed, "point")}. From which units?`;
  if (fight) return fightPrompt(fight);
  if (siege.question) return siege.question.text;
  return siege.day < 0
    ? `${lines.place} can be summoned tomorrow.`
    : `Day ${siege.day} before ${lines.place}. Press on?`;
}

const WITHDRAW: Choice<SiegeAction> = {
  action: { type: "withdraw" },
  label: "Withdraw",
  note: "Give up the siege, with no further loss.",
  confirm: "The siege is given up for good, and the garrison wins.",
};

export function choices(view: SiegeView, books: SiegeBooks): Choice<SiegeAction>[] {
  const { seat, lines, siege, fight } = view;
  const owing = partyOwingLosses(lines);
  if (fight && !owing) return fightChoices(fight, seat, books);
  if (!deciders(view).includes(seat)) return [];
  if (owing) {
    const units = cheapestLosses(owing.troops);
    return [
      { action: { type: "lose", units }, label: "Let the adjutant choose", note: lossesInWords(owing.troops, units) },
    ];
  }
  if (siege.question) {
    const answers = answerChoices<SiegeAction>(
      siege.question,
      lines,
      books,
      (option) => ({ type: "answer", option }),
      seat,
    );
    return refusal(view, WITHDRAW.action) === null ? [...answers, WITHDRAW] : answers;
  }
  return [
    { action: { type: "advance" }, label: "Advance", note: "Let the days run until something happens." },
    { action: { type: "wait" }, label: "Wait one day" },
    WITHDRAW,
  ];
}

export function refusal({ seat, lines, siege, fight }: SiegeView, action: SiegeAction): string | null {
  const owing = partyOwingLosses(lines);
  if (action.type === "lose")
    return owing?.side === seat ? lossesRefusal(owing.troops, action.units) : "You have no losses to choose now.";
  if (owing) return `${capitalised(owing.name)} must choose its losses first.`;
  if (isFightAction(action)) return fightRefusal(fight, seat, action);
  if (fight) return `${fight.title} must be settled first.`;
  if (action.type === "answer") return answerRefusal(siege.question, lines, seat, action.option);
  if (seat !== lines.besieger.side) return "That is for the besieger to decide.";
  if (siege.ending) return "The siege is over.";
  return siege.question && action.type !== "withdraw" ? `The ${siege.question.role} must answer first.` : null;
}
