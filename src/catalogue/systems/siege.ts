import { siegeBots } from "../../bots/siege/bots.ts";
import { formalSiege } from "../../rules/siege/formal.ts";
import { siegeGame } from "../../rules/siege/game.ts";
import { type System, system } from "../system.ts";

export const systems: System[] = [system("siege", siegeGame(formalSiege), siegeBots)];
