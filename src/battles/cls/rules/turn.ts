import type { Battle } from "./battle.ts";
import { formSquares } from "./formations.ts";
import { rally } from "./retreat.ts";
import type { Umpiring } from "./survey.ts";

export function openTurn({ melees, units }: Battle): void {
  for (const melee of melees) melee.stage = "locked";
  for (const unit of units) {
    unit.deed = "holds";
    unit.shot = 0;
    unit.struck = false;
  }
}

export function closeTurn(battle: Battle, play: Umpiring): void {
  for (const unit of battle.units) if (unit.deed === "charges") unit.deed = "moves";
  rally(battle, play);
  formSquares(battle, play);
}
