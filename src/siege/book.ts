import { type BookOf, figure, ruling } from "../engine/book.ts";
import type { FightBooks } from "../fight/book.ts";

const DAYS = { least: 1, most: 90 };
const D6 = { least: 1, most: 6 };

export const siegePages = {
  toBesiege: {
    margin: figure(2, "printed", "Points by which a besieger must outnumber the garrison"),
    pieces: figure(2, "printed", "Guns or mortars that a formal siege needs"),
    stormMargin: figure(1, "printed", "Points by which the attacker of a fort or tower must outnumber it"),
  },
  castle: {
    trenchDays: figure(14, "printed", "Days to dig before a great castle", DAYS),
    truceTrenchDays: figure(7, "printed", "Days to dig under the truce", DAYS),
    batteryDays: figure(7, "printed", "Days of battery fire", DAYS),
  },
  town: {
    trenchDays: figure(7, "printed", "Days to dig before a walled town", DAYS),
    plainPieces: figure(3, "printed", "Pieces beyond which each helps the breach"),
    mendingDays: figure(14, "house", "Days without a siege that mend a breach", DAYS),
  },
  dailyRoll: {
    first: figure(6, "printed", "Needed on the first day, for a breach or a surrender", { least: 1, most: 30 }),
    least: figure(2, "printed", "The number needed never falls below", D6),
  },
  attrition: ruling(["daily-rolls", "bombardment"], "ruling", "When the besieger's weekly losses are counted from"),
  attritionDays: figure(7, "printed", "Days that cost the besieger a point", DAYS),
  stoutCastles: ruling(["off", "on"], "house", "Great castles hold longer against light pieces"),
  stoutInterval: figure(3, "house", "Days between a stout castle's rolls", DAYS),
  terms: {
    firstSafeDays: figure(14, "printed", "Days of safe passage at the first summons", DAYS),
    secondSafeDays: figure(7, "printed", "Days of safe passage at the second summons", DAYS),
    paroleMonths: figure(2, "printed", "Months of parole at the third summons", { most: 12 }),
  },
  slightingDays: figure(3, "ruling", "Days to slight a fortress", DAYS),
  piecesCaptured: figure(2, "house", "Pieces found in a captured fortress", { most: 20 }),
};

export type SiegeBook = BookOf<typeof siegePages>;

export interface SiegeBooks extends FightBooks {
  readonly siege: SiegeBook;
}
