import { refuse } from "../base/rule-error.ts";
import { noSuch } from "../base/words.ts";
import { BATTLES, battleNamed } from "../battles/index.ts";
import { campaignBots } from "../campaign/bot/bots.ts";
import { campaignGame } from "../campaign/index.ts";
import type { Bots } from "../engine/bot.ts";
import type { Game, Types } from "../engine/game.ts";
import type { Typed } from "../engine/save.ts";
import type { Staging } from "../fight/staging.ts";
import { siegeBots } from "../siege/bot/bots.ts";
import { siegeGame } from "../siege/game.ts";
import { SIEGE_SYSTEMS } from "../sieges/index.ts";
import type { Books } from "./books.ts";

/** A kind of game, with its opponents. */
export interface System {
  /** The heading under which it is offered. */
  readonly family: "campaign" | "battle" | "siege" | "storm";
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

function battlesOn(ground: Staging["ground"], family: System["family"]): System[] {
  return BATTLES.flatMap(({ staging, game, bots }) =>
    staging.ground === ground ? system(family, game, () => bots) : [],
  );
}

/** Every kind of game, in the order of the first screen. */
export const SYSTEMS: readonly System[] = [
  system("campaign", campaignGame, campaignBots),
  ...battlesOn("open", "battle"),
  ...SIEGE_SYSTEMS.map((siege) => system("siege", siegeGame(siege), (game) => siegeBots(game, siege))),
  ...battlesOn("walls", "storm"),
];

const BY_ID = new Map(SYSTEMS.map((each) => [each.game.system, each]));

export function suitsRealTable(id: string): boolean {
  return BATTLES.some((battle) => battle.id === id && battle.real);
}

export function systemNamed(id: string, table?: "real"): System {
  const system = BY_ID.get(id) ?? refuse(noSuch("system", id, [...BY_ID.keys()]));
  if (!table) return system;
  if (!suitsRealTable(id))
    refuse(`Only a battle or a storm can be played on a real table, and this is “${system.game.title}”.`);
  return { ...system, ...battleNamed(id).real } as System;
}

/** A misspelt rule would leave its dice to the seed without a word. */
export function checkTyped(typed: Typed): Typed {
  const rolls = SYSTEMS.flatMap(({ game }) => game.rolls);
  for (const rule of typed === "all" ? [] : typed) if (!rolls.includes(rule)) refuse(noSuch("rule", rule, rolls));
  return typed;
}
