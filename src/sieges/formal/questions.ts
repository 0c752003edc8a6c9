import { capitalised, counted } from "../../base/words.ts";
import type { SiegeBook } from "../../siege/book.ts";
import type { Lines, Question } from "../../siege/siege.ts";
import { type Summons, termsAt, termsInWords } from "../../siege/terms.ts";

// Every decision in a formal siege, in the order that they come.

const ORDINALS = { 1: "first", 2: "second", 3: "third and last" };

/** §siege.approach */
export function evacuateHoldOrFight({ besieger, place }: Lines): Question {
  return {
    id: "approach",
    role: "garrison",
    text: `${capitalised(besieger.name)} will be at the walls of ${place} tomorrow. What will the garrison do?`,
    options: [
      { id: "hold", label: "Hold the town", note: "Shut the gates and await the summons." },
      { id: "fight", label: "Fight in the open", note: "A victory prevents the siege.", fight: "field" },
      {
        id: "evacuate",
        label: "Evacuate",
        note: "Give the town up and keep the troops, unless other enemies hold every road.",
      },
    ],
  };
}

/** §siege.third-summons §siege.sally §siege.first-summons */
export function summonsToSurrender(summons: Summons, { garrison, place }: Lines, book: SiegeBook): Question {
  const terms = termsInWords(termsAt(summons, garrison.troops.units.length, book));
  const sally = {
    id: "sally",
    label: "Sally",
    note: "A victory makes the besieger dig again.",
    fight: "sally",
  } as const;
  return {
    id: `summons-${summons}`,
    role: "garrison",
    text: `${place} is summoned for the ${ORDINALS[summons]} time. What is the answer?`,
    options: [
      { id: "hold", label: "Hold out", note: "A garrison that is starved out or stormed gets no terms." },
      ...(summons === 2 ? [sally] : []),
      { id: "surrender", label: "Surrender", note: `March out with ${terms}.` },
    ],
  };
}

/** §siege.truce */
export function offerTruce({ place }: Lines, { castle }: SiegeBook): Question {
  return {
    id: "offer-truce",
    role: "besieger",
    text: `Will you ask ${place} not to fire on the town?`,
    options: [
      { id: "dig", label: "Ask no favours", note: `The trenches take ${counted(castle.trenchDays, "day")}.` },
      {
        id: "offer",
        label: "Offer the truce",
        note: `If it is accepted the trenches take ${counted(castle.truceTrenchDays, "day")}, and the besieger's next recruiting in the region suffers.`,
      },
    ],
  };
}

export function acceptTruce({ castle }: SiegeBook): Question {
  return {
    id: "truce",
    role: "garrison",
    text: "The besiegers ask you to spare the town. Will you hold your fire?",
    options: [
      { id: "refuse", label: "Refuse the truce", note: `They must dig for ${counted(castle.trenchDays, "day")}.` },
      {
        id: "agree",
        label: "Agree to the truce",
        note: `They dig for ${counted(castle.truceTrenchDays, "day")}, but the besieger's next recruiting in the region suffers.`,
      },
    ],
  };
}

/** §siege.assault */
export function assaultOrDig({ place }: Lines, { town }: SiegeBook): Question {
  return {
    id: "assault-or-dig",
    role: "besieger",
    text: `${place} will not yield. Open trenches, or assault at once?`,
    options: [
      { id: "dig", label: "Open trenches", note: `The batteries will be ready in ${counted(town.trenchDays, "day")}.` },
      {
        id: "assault",
        label: "Assault at once",
        note: "Ladders against whole walls. If it fails, you dig.",
        fight: "storm",
      },
    ],
  };
}

export function assaultOrWait({ place }: Lines): Question {
  return {
    id: "assault-or-wait",
    role: "besieger",
    text: `The way into ${place} lies open. Assault, or starve the garrison out?`,
    options: [
      { id: "wait", label: "Continue the siege", note: "The garrison rolls each day until it gives in." },
      { id: "assault", label: "Assault the breach", note: "If it fails, the siege goes on.", fight: "breach" },
    ],
  };
}
