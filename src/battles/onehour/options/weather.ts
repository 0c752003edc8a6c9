import { z } from "zod";
import { counted, signed } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import { defineRule, whole } from "../../../engine/rule.ts";
import type { Weather } from "../../../table/weather.ts";
import { WEATHERS } from "../../../table/weather.ts";
import type { OnehourBook } from "../book.ts";

export const weatherSchema = z.enum(WEATHERS);
export const turnInput = whole(1, 1000, "The turn, which matters in fog and snow").default(1);

export function dampness(weather: Weather, book: OnehourBook): number {
  return weather === "clear" || weather === "fog" ? 0 : book.weather.wet;
}

/** How many inches can be seen, or null when the air is clear. */
export function visibility(weather: Weather, turn: number, book: OnehourBook): number | null {
  if (weather !== "fog" && weather !== "snow") return null;
  return book.weather.firstVisibility + book.weather.clearing * (turn - 1);
}

/** How many of the pieces never reach the field. */
export function bogged(weather: Weather, pieces: number, label: string, dice: Dice, book: OnehourBook): number {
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
