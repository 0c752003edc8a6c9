import type { Place } from "../../../battle/deployment.ts";
import type { Bot, BotLevel, Mind } from "../../../engine/bot.ts";
import { fieldOf } from "../geometry/field.ts";
import { endOfPhase } from "../geometry/offers.ts";
import type { StormTypes, StormView } from "../state.ts";
import { placesChosen } from "./deployment.ts";
import type { Officer } from "./judgement.ts";
import { decide, doctrineOf, nextMove, rashWishes } from "./officer.ts";
import { rehearsedMoves } from "./veteran.ts";

function officerOf(view: StormView, { books, nature }: Mind<StormTypes>, level: BotLevel): Officer {
  const field = fieldOf(view, books);
  const looksAhead = level === "veteran";
  return { field, looksAhead, doctrine: doctrineOf(field, nature, looksAhead) };
}

const rash: Bot<StormTypes> = (view, mind) => {
  if (view.state.phase === "shooting") return [{ action: { type: "fire-at-will" } }];
  const officer = officerOf(view, mind, "rash");
  return [nextMove(officer, rashWishes) ?? { action: endOfPhase(officer.field) }];
};

const drilled: Bot<StormTypes> = (view, mind) => [decide(officerOf(view, mind, "drilled"))];

const veteran: Bot<StormTypes> = (view, mind) => rehearsedMoves(officerOf(view, mind, "veteran"), mind);

function deploy(view: StormView, mind: Mind<StormTypes>, level: BotLevel): Place[] {
  return placesChosen(officerOf(view, mind, level));
}

export const stormBots = { rash, drilled, veteran, deploy };
