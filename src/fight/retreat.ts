import { sure } from "../base/rule-error.ts";
import { arrangementOf, type Situation } from "../setup/situations.ts";
import { type Aftermath, outcomeOf } from "./aftermath.ts";
import type { FightBooks } from "./book.ts";
import { type Fight, situationAt } from "./fight.ts";
import type { Party, Troops } from "./troops.ts";

/** The garrison is outside its walls, and they do not fall merely because it is beaten. */
const OUT_OF_DOORS: readonly (Situation | null)[] = ["resist-investment", "sortie", "relief-sortie", "relief-both"];

export function garrisonIn({ parties }: Fight): Party {
  return sure(
    parties.find(({ role }) => role === "garrison"),
    "a garrison",
  );
}

function isBeatenOutside(fight: Fight, winner: string): boolean {
  return OUT_OF_DOORS.includes(situationAt(fight)) && garrisonIn(fight).side === outcomeOf(fight, winner).loser;
}

/**
 * §setup.garrison-retreat
 * §fight.retreat Whether this result leaves the garrison a choice between its fort and the open country.
 */
export function mayChooseRetreat(fight: Fight, winner: string, { setup }: FightBooks): boolean {
  if (!isBeatenOutside(fight, winner)) return false;
  const { garrisonRetreat } = arrangementOf(sure(situationAt(fight)), setup);
  return garrisonRetreat === "fort-or-away" || garrisonRetreat === "usual-or-fort";
}

export function awayRefusal(fight: Fight, winner: string, away: readonly string[]): string | null {
  if (away.length === 0) return null;
  if (!isBeatenOutside(fight, winner)) return "Only a garrison that is beaten outside its walls may quit the place.";
  const stranger = away.find((id) => !garrisonIn(fight).troops.units.some((unit) => unit.id === id));
  return stranger === undefined ? null : `No unit "${stranger}" is in the garrison.`;
}

/** Whether all that is left of a garrison has chosen to go. */
export function allGo({ units }: Troops, { away = [] }: Pick<Aftermath, "away">): boolean {
  return units.length > 0 && units.every(({ id }) => away.includes(id));
}
