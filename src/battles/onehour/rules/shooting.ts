import { z } from "zod";
import { refuse } from "../../../base/rule-error.ts";
import { capitalised, counted, spelledOut } from "../../../base/words.ts";
import { modifiers } from "../../../dice/dice.ts";
import { defineRule, flag } from "../../../engine/rule.ts";
import type { Weather } from "../../../table/weather.ts";
import type { OnehourBook } from "../book.ts";
import { volleyAtWorks } from "../options/defences.ts";
import { inflict, trenchesOf } from "../options/holding.ts";
import { dampness, turnInput, visibility, weatherSchema } from "../options/weather.ts";
import type { Battle, RosterUnit, Umpiring } from "./battle.ts";
import { isEngaged } from "./battle.ts";
import type { Reckoning } from "./hits.ts";
import { rollHits, tollInWords } from "./hits.ts";
import { isPiece, kindSchema, type Shooter, shoots } from "./kinds.ts";
import type { Volley } from "./survey.ts";

interface Conditions {
  readonly weather: Weather;
  readonly turn: number;
  /** Inches added to the range and to what can be seen, for a unit that is dug in. */
  readonly spotting?: number;
}

/** Why a shot at this range in inches is impossible, or null. */
export function rangeRefusal(shooter: Shooter, range: number, day: Conditions, book: OnehourBook): string | null {
  const seen = visibility(day.weather, day.turn, book);
  const further = day.spotting ?? 0;
  if (range > book.range[shooter] + further)
    return `The range of ${shooter} is at most ${book.range[shooter] + further}″.`;
  if (shooter === "mortars" && range < book.range.mortarsLeast)
    return `The range of mortars is at least ${book.range.mortarsLeast}″.`;
  if (seen !== null && range > seen + further)
    return `The ${day.weather} limits the range to ${seen + further}″ on turn ${day.turn}.`;
  return null;
}

export type Shooting = RosterUnit & { type: Shooter };

export function isFirer<U extends RosterUnit>(unit: U): unit is U & Shooting {
  return shoots(unit.type);
}

/** §onehour.move-and-shoot */
export function unfitToShoot(battle: Battle, unit: RosterUnit): string | null {
  if (unit.shot) return `${unit.name} have already fired this turn.`;
  if (isEngaged(battle, unit)) return "A unit in a melee cannot shoot.";
  return unit.move !== "none" && battle.book.moveAndShoot === "no" && !trenchesOf(battle, unit)
    ? "A unit that has moved cannot shoot."
    : null;
}

/** §onehour.shoot */
function reckonVolley(shooter: Shooter, weather: Weather, { cover }: Volley, book: OnehourBook): Reckoning {
  return {
    rule: "onehour.shoot",
    added: modifiers(
      { by: book.shooting[shooter], why: `for ${shooter}` },
      { by: dampness(weather, book), why: `for ${spelledOut(weather)}` },
    ),
    multiplied: [],
    shelters: shooter === "mortars" ? [] : cover,
    divisor: book.shelter.divisor,
  };
}

export function volleyOn(battle: Battle, unit: Shooting, target: RosterUnit): Reckoning {
  const volley = battle.survey.volley(battle, unit, target);
  return volleyAtWorks(
    battle,
    unit,
    target,
    volley,
    reckonVolley(unit.type, battle.terms.weather, volley, battle.book),
  );
}

export function shoot(battle: Battle, unit: Shooting, target: RosterUnit, { dice, tell }: Umpiring): void {
  const volley = volleyOn(battle, unit, target);
  const label = `${capitalised(unit.name)} fire at ${target.name}`;
  const hits = rollHits(volley, label, dice.by({ owner: unit.side, subject: unit.id }));
  const { taken, spared } = inflict(battle, target, hits);
  unit.shot = true;
  tell(`${label}: ${tollInWords(taken, target, volley)}.${spared}`, {
    rule: "onehour.shoot",
    about: [unit.id, target.id],
  });
}

export const shootRule = defineRule({
  id: "onehour.shoot",
  title: "Shooting",
  basis: "printed",
  throws: "One D6.",
  inputs: z.strictObject({
    shooter: kindSchema.describe("The type of unit that shoots"),
    range: z.number().min(0).describe("Inches to the target"),
    cover: flag("The target is in a wood or behind a wall"),
    weather: weatherSchema.default("clear").describe("The weather"),
    turn: turnInput,
  }),
  example: { shooter: "infantry", range: 10, weather: "rain" },
  resolve({ shooter, range, cover, weather, turn }, dice, book: OnehourBook) {
    if (!shoots(shooter))
      refuse(`shooter: ${capitalised(shooter)} cannot shoot. Choose infantry, skirmishers, artillery or mortars.`);
    if (isPiece(shooter) && weather === "heavy-rain")
      refuse("weather: every piece is bogged in heavy rain. Choose other weather, or infantry or skirmishers.");
    const fault = rangeRefusal(shooter, range, { weather, turn }, book);
    if (fault) refuse(`range: ${fault}`);
    return { hits: rollHits(reckonVolley(shooter, weather, { cover: cover ? ["cover"] : [] }, book), "Volley", dice) };
  },
  say: ({ hits }) => `The target takes ${counted(hits, "hit")}.`,
});
