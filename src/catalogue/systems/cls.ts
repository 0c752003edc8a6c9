import { clsBots } from "../../bots/cls/bots.ts";
import { clsGame } from "../../rules/cls/game.ts";
import { type System, system } from "../system.ts";

export const systems: System[] = [system("battle", clsGame, clsBots)];
