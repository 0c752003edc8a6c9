import { campaignBots } from "../../bots/campaign/bots.ts";
import { campaignGame } from "../../rules/campaign/game.ts";
import { type System, system } from "../system.ts";

export const systems: System[] = [system("campaign", campaignGame, campaignBots)];
