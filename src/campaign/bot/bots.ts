import type { Bots } from "../../engine/bot.ts";
import { randomBot } from "../../engine/bot.ts";
import type { Game } from "../../engine/game.ts";
import type { CampaignTypes } from "../news/view.ts";
import { drawCharacter, drawnGeneral } from "./general.ts";
import { rehearsing } from "./veteran.ts";
export function campaignBots(game: Game<CampaignTypes>): Bots<CampaignTypes> {
  return {
    random: randomBot(game),
    rash: drawnGeneral("rash"),
    drilled: drawnGeneral("drilled"),
    veteran: (view, mind) => rehearsing(game, drawCharacter("veteran", mind.nature), view, mind),
  };
}
