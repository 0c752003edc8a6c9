import { type Bot, type Bots, randomBot } from "../../engine/bot.ts";
import type { Game } from "../../engine/game.ts";
import { cheapestLosses } from "../../fight/losses.ts";
import type { SiegeTypes } from "../alone.ts";
import type { SiegeBooks } from "../book.ts";
import { partyOwingLosses } from "../decisions.ts";
import { type Council, counsel } from "./counsel.ts";

function officer<T extends SiegeTypes>(level: Council["level"], system: Council["system"]): Bot<T> {
  return ({ lines, siege, fight }, { books }) => {
    const owing = partyOwingLosses(lines);
    if (owing) return [{ action: { type: "lose", units: cheapestLosses(owing.troops) } }];
    if (fight) return [{ action: { type: "defer", fight: fight.id } }];
    if (!siege.question) return [{ action: { type: "advance" } }];
    const { option, why } = counsel({ system, question: siege.question, lines, books, level });
    return [{ action: { type: "answer", option }, why }];
  };
}

export function siegeBots<Progress, Books extends SiegeBooks>(
  game: Game<SiegeTypes<Progress, Books>>,
  system: Council["system"],
): Bots<SiegeTypes<Progress, Books>> {
  return {
    random: randomBot(game),
    rash: officer("rash", system),
    drilled: officer("drilled", system),
    veteran: officer("veteran", system),
  };
}
