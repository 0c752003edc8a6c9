import { siegeBots } from "../../bots/siege/bots.ts";
import { siegeGame } from "../../rules/siege/game.ts";
import { WORKS_SIEGES } from "../../rules/works/sieges.ts";
import { type System, system } from "../system.ts";

export const systems: System[] = WORKS_SIEGES.map((siege) => system("siege", siegeGame(siege), siegeBots));
