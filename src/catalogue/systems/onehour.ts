import { onehourBots } from "../../bots/onehour/bots.ts";
import { onehourGame } from "../../rules/onehour/game.ts";
import { type System, system } from "../system.ts";

export const systems: System[] = [system("battle", onehourGame, onehourBots)];
