import { z } from "zod";
import { capitalised, counted, listed } from "../base/words.ts";
import { type Play, untold } from "../engine/game.ts";
import { defineRule, whole } from "../engine/rule.ts";
import { losePoints } from "../fight/losses.ts";
import type { SiegeBook, SiegeBooks } from "./book.ts";
import type { Lines, Question, Siege } from "./siege.ts";

export type Summons = 1 | 2 | 3;

export interface Terms {
  readonly colours: boolean;
  /** Null when safe passage lasts until the garrison is out of the region. */
  readonly safeDays: number | null;
  readonly leaveRegion: boolean;
  readonly paroleMonths: number;
  readonly unitsReduced: number;
}

/** §siege.third-terms */
export function termsAt(summons: Summons, units: number, { terms }: SiegeBook): Terms {
  const last = summons === 3;
  return {
    colours: !last,
    safeDays: last ? null : summons === 1 ? terms.firstSafeDays : terms.secondSafeDays,
    leaveRegion: summons > 1,
    paroleMonths: last ? terms.paroleMonths : 0,
    unitsReduced: last ? Math.floor(units / 2) : 0,
  };
}

export function termsInWords({ colours, safeDays, leaveRegion, paroleMonths, unitsReduced }: Terms): string {
  const parts = [
    colours && "drums and colours",
    safeDays === null ? "safe passage" : `${counted(safeDays, "day")} of safe passage`,
    leaveRegion && "a promise to leave the region",
    paroleMonths > 0 && `${counted(paroleMonths, "month")} of parole`,
    unitsReduced > 0 && `${counted(unitsReduced, "unit")} thinned by desertion`,
  ];
  return listed(parts.filter((part) => part !== false));
}

/** §siege.terms The garrison accepts a summons. */
export function surrenderOnTerms(
  siege: Siege,
  summons: Summons,
  { garrison, place }: Lines,
  play: Play<SiegeBooks>,
): void {
  const terms = termsAt(summons, garrison.troops.units.length, play.books.siege);
  siege.ending = { kind: "terms", summons };
  if (play.tell !== untold)
    play.tell(`${place} beats the chamade. The garrison marches out with ${termsInWords(terms)}.`, {
      rule: "siege.terms",
      weight: "major",
      about: [place],
    });
  losePoints(garrison.troops, terms.unitsReduced, true);
}

/** §siege.prisoners Starved out or stormed, a garrison gets no terms. Removing it is for whoever holds the siege. */
export function fallWithoutTerms(
  siege: Siege,
  kind: "starved" | "stormed",
  { place }: Lines,
  play: Play<SiegeBooks>,
): void {
  siege.ending = { kind };
  const how = kind === "starved" ? "can hold out no longer" : "is carried by storm";
  const rule = kind === "starved" ? "siege.holdout" : "siege.prisoners";
  play.tell(`${place} ${how}. The garrison are made prisoners.`, { rule, weight: "major", about: [place] });
}

/** §siege.spoils */
export function takeSpoils({ besieger, kind, place }: Lines, play: Play<SiegeBooks>): void {
  const [found, weight] = [
    play.books.siege.piecesCaptured,
    kind === "castle" ? ("heavy" as const) : ("light" as const),
  ];
  if (found === 0) return;
  besieger.troops[weight] += found;
  play.tell(`${capitalised(besieger.name)} finds ${counted(found, `${weight} piece`)} in ${place}.`, {
    rule: "siege.spoils",
  });
}

/** §siege.slighting */
export function garrisonOrSlight(place: string, book: SiegeBook): Question {
  const days = counted(book.slightingDays, "day");
  return {
    id: "captured",
    role: "besieger",
    text: `${place} is taken. Garrison it, or slight its defences?`,
    options: [
      { id: "garrison", label: "Garrison it", note: "The walls stand, and shelter whoever holds them." },
      { id: "slight", label: "Slight it", note: `It takes ${days}, and the place is open from then on.` },
    ],
  };
}

export const termsRule = defineRule({
  id: "siege.terms",
  title: "Terms of surrender",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    summons: whole(1, 3, "Which summons is accepted"),
    units: whole(0, 1000, "Units in the garrison"),
  }),
  example: { summons: 3, units: 5 },
  resolve: ({ summons, units }, _dice, book: SiegeBook) => termsAt(summons as Summons, units, book),
  say: (terms) => `The garrison marches out with ${termsInWords(terms)}.`,
});
