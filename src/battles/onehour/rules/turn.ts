import { opponentOf } from "../../../engine/scenario.ts";
import { defendedCamps, fightForCamps } from "../options/camps.ts";
import { takePositions } from "../options/positions.ts";
import type { Battle, Umpiring } from "./battle.ts";
import { fightMelees } from "./melee.ts";
import { eliminate } from "./panic.ts";
import { brokenSides, verdict } from "./victory.ts";

export function finish(battle: Battle, { tell }: Umpiring): void {
  battle.state.phase = "over";
  tell(verdict(battle).reason, { rule: "onehour.victory", weight: "major" });
}

function handOver(battle: Battle): void {
  const { state, terms } = battle;
  for (const unit of state.units) {
    unit.move = "none";
    unit.shot = false;
  }
  for (const commander of state.commanders) commander.ridden = false;
  if (state.side !== terms.first) state.turn += 1;
  state.side = opponentOf(terms.sides, state.side);
  state.phase = "movement";
}

export function meleePhase(battle: Battle, umpire: Umpiring): void {
  fightMelees(battle, umpire);
  battle.state.phase = "elimination";
}

export function eliminationPhase(battle: Battle, umpire: Umpiring): void {
  const { state, terms } = battle;
  const defended = defendedCamps(battle);
  eliminate(battle, umpire);
  takePositions(battle, umpire);
  fightForCamps(battle, defended, umpire);
  const timeIsUp = state.turn >= terms.turns && state.side !== terms.first;
  if (timeIsUp || brokenSides(battle).length > 0) finish(battle, umpire);
  else handOver(battle);
}
