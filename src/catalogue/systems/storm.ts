import { stormBots } from "../../bots/storm/bots.ts";
import { stormGame } from "../../rules/storm/game.ts";
import { type System, system } from "../system.ts";

export const systems: System[] = [system("storm", stormGame, stormBots)];
