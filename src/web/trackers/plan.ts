import type { Case } from "../../catalogue/named-rules.ts";
import type { WorksBook } from "../../works/book.ts";
import { fallOfShot } from "../../works/coast-fort.ts";
import { crossMines, type MineEffect } from "../../works/ships.ts";
import type { Feature, Tracker } from "./evening.ts";

// The umpire's plan of a coast fort and its waters, in squares of one section.

export const PLAN = { id: "plan", title: "Secret plan: magazine, guns and mines" };
export const COLUMNS = [..."ABCDEFGHIJ"];
export const ROWS = 8;

export type Plan = NonNullable<Tracker["plan"]>;

export const FEATURE_NAMES: Readonly<Record<Feature, string>> = {
  landmark: "landmark",
  magazine: "magazine",
  gun: "disappearing gun",
  mine: "mine",
};

/** What the firer is shown on a square. Shells find guns and magazines, but not mines. */
export function seenOn(square: string, { features, shelled }: Plan): Feature | undefined {
  const feature = features[square];
  return feature === "landmark" || (feature !== "mine" && shelled.includes(square)) ? feature : undefined;
}

/** A shot at a square. Its result is the square that it falls on, or null if that is off the plan. */
export function shotAt(square: string, yards: number, { features }: Plan, book: WorksBook): Case {
  const feet = book.coast.sectionFeet;
  const aim = { across: COLUMNS.indexOf(square.charAt(0)) * feet, along: Number(square.slice(1)) * feet };
  return {
    resolve(dice) {
      const { across, along } = fallOfShot(aim, yards, dice, book);
      const [column, row] = [COLUMNS[Math.round(across / feet)], Math.round(along / feet)];
      return { square: column && row >= 1 && row <= ROWS ? `${column}${row}` : null };
    },
    say(result) {
      const fell = (result as { square: string | null }).square;
      if (fell === null) return "The shot falls clear of the plan.";
      const feature = features[fell];
      if (feature === "magazine") return `The shot falls on ${fell} and finds the magazine. The fort is destroyed.`;
      return `The shot falls on ${fell}, and hits ${feature && feature !== "mine" ? `a ${FEATURE_NAMES[feature]}` : "nothing of note"}.`;
    },
  };
}

/** The die is thrown whether or not there is a mine, so that throwing it gives nothing away. */
export function sailingOver(square: string, { features }: Plan, book: WorksBook): Case {
  return {
    resolve(dice) {
      const effect = crossMines(dice, book);
      return { effect: features[square] === "mine" ? effect : "clear" };
    },
    say(result) {
      const { effect } = result as { effect: MineEffect };
      return effect === "clear"
        ? `The ship passes over ${square} unharmed.`
        : `The ship strikes a mine at ${square}, and is ${effect}.`;
    },
  };
}
