import { z } from "zod";
import { capitalised, counted, signed, spelledOut } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import { defineRule, whole } from "../../../engine/rule.ts";
import type { Weather } from "../../../table/weather.ts";
import { WEATHERS } from "../../../table/weather.ts";
import type { OnehourBook } from "../book.ts";
import type { Battle, Umpiring } from "../rules/battle.ts";
import { onTable } from "../rules/battle.ts";
import { isPiece } from "../rules/kinds.ts";

export const weatherSchema = z.enum(WEATHERS);
export const turnInput = whole(1, 1000, "The turn, which matters in fog and snow").default(1);

/** §onehour.weather */
export function dampness(weather: Weather, book: OnehourBook): number {
  return weather === "clear" || weather === "fog" ? 0 : book.weather.wet;
}

/** How many inches can be seen, or null when the air is clear. */
export function visibility(weather: Weather, turn: number, book: OnehourBook): number | null {
  if (weather !== "fog" && weather !== "snow") return null;
  return book.weather.firstVisibility + book.weather.clearing * (turn - 1);
}

/** How many of the pieces never reach the field. */
function bogged(weather: Weather, pieces: number, label: string, dice: Dice, book: OnehourBook): number {
  if (weather === "heavy-rain") return pieces;
  return weather === "rain" ? dice.pool({ rule: "onehour.weather", label }, pieces, book.weather.bogsOn) : 0;
}

export function weatherInWords(shooting: number, seen: number | null): string {
  const effects = [shooting !== 0 && `shooting ${signed(shooting)}`, seen !== null && `visibility ${seen}″`];
  return effects.filter(Boolean).join(", ");
}

export const weatherRule = defineRule({
  id: "onehour.weather",
  title: "Weather",
  basis: "printed",
  throws: "In rain, one D6 for each piece. Otherwise none.",
  inputs: z.strictObject({
    weather: weatherSchema.describe("The weather"),
    turn: turnInput,
    pieces: whole(0, 200, "Guns and mortars on their way to the field").default(0),
  }),
  example: { weather: "rain", pieces: 2 },
  resolve: ({ weather, turn, pieces }, dice, book: OnehourBook) => ({
    shooting: dampness(weather, book),
    visibility: visibility(weather, turn, book),
    bogged: bogged(weather, pieces, "Bogging", dice, book),
  }),
  say: (result, { pieces }) =>
    `Weather: ${weatherInWords(result.shooting, result.visibility) || "no hindrance"}.${
      pieces > 0 ? ` Bogged: ${result.bogged} of ${counted(pieces, "piece")}.` : ""
    }`,
});

/** §onehour.bogging Tells of the weather, and finds which pieces it keeps from the field. */
export function muster(battle: Battle, { dice, tell }: Umpiring): void {
  const { terms, book } = battle;
  const effects = weatherInWords(dampness(terms.weather, book), visibility(terms.weather, 1, book));
  const sky = terms.weather === "clear" ? "clear weather" : spelledOut(terms.weather);
  tell(`The armies meet in ${sky}${effects && `: ${effects}`}.`, { rule: "onehour.weather" });
  for (const piece of onTable(battle).filter(({ type }) => isPiece(type))) {
    const own = dice.by({ owner: piece.side, subject: piece.id });
    const stuck = bogged(terms.weather, 1, `Bogging of ${piece.name}`, own, book) > 0;
    if (stuck) piece.status = "bogged";
    if (!stuck && terms.weather !== "rain") continue;
    const fate = stuck ? "stick in the mud, and never arrive" : "come through the mud";
    tell(`${capitalised(piece.name)} ${fate}.`, { rule: "onehour.weather", about: [piece.id] });
  }
}
