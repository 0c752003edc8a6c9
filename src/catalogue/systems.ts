import { refuse } from "../base/rule-error.ts";
import { noSuch } from "../base/words.ts";
import { campaignBots } from "../bots/campaign/bots.ts";
import { clsBots } from "../bots/cls/bots.ts";
import { onehourBots } from "../bots/onehour/bots.ts";
import { siegeBots } from "../bots/siege/bots.ts";
import { stormBots } from "../bots/storm/bots.ts";
import type { Bots } from "../engine/bot.ts";
import type { Game, Types } from "../engine/game.ts";
import { campaignGame } from "../rules/campaign/game.ts";
import { clsGame } from "../rules/cls/game.ts";
import { onehourGame } from "../rules/onehour/game.ts";
import { formalSiege } from "../rules/siege/formal.ts";
import { siegeGame } from "../rules/siege/game.ts";
import { stormGame } from "../rules/storm/game.ts";
import { WORKS_SIEGES } from "../rules/works/sieges.ts";
import type { Books } from "./books.ts";

/** The headings under which games are offered, in order. */
export const FAMILIES = ["campaign", "battle", "siege", "storm"] as const;

/** A kind of game, with its opponents. */
export interface System {
  readonly family: (typeof FAMILIES)[number];
  readonly game: Game;
  readonly bots: Bots;
}

/** Pairs a game with its bots, once the compiler has seen that they agree and that its books exist. */
function system<T extends Types>(
  family: System["family"],
  game: Game<T>,
  bots: (game: Game<T>) => Books extends T["books"] ? Bots<T> : never,
): System {
  return { family, game, bots: bots(game) } as unknown as System;
}

/** Every kind of game, in the order of the first screen. */
export const SYSTEMS: readonly System[] = [
  system("campaign", campaignGame, campaignBots),
  system("battle", onehourGame, onehourBots),
  system("battle", clsGame, clsBots),
  system("siege", siegeGame(formalSiege), siegeBots),
  ...WORKS_SIEGES.map((siege) => system("siege", siegeGame(siege), siegeBots)),
  system("storm", stormGame, stormBots),
];

const BY_ID = new Map(SYSTEMS.map((each) => [each.game.system, each]));

export function systemNamed(id: string): System {
  return BY_ID.get(id) ?? refuse(noSuch("system", id, [...BY_ID.keys()]));
}
