import { capitalised, counted } from "../../../base/words.ts";
import type { Result } from "../../../engine/game.ts";
import { DRAW, opponentOf, type Side, seatName, theSide } from "../../../engine/scenario.ts";
import { lostWithCamps } from "../options/camps.ts";
import type { Battle } from "./battle.ts";

export interface Losses {
  /** Units removed, and those that a captured camp counts as. */
  readonly lost: number;
  /** The units that reached the field. */
  readonly fielded: number;
  /** The losses at which the army breaks. */
  readonly breaksAt: number;
}

export function lossesOf(battle: Battle, side: Side): Losses {
  const own = battle.state.units.filter((unit) => unit.side === side && unit.status !== "bogged");
  const lost = own.filter(({ status }) => status === "removed").length + lostWithCamps(battle, side);
  return { lost, fielded: own.length, breaksAt: Math.min(own.length, Math.floor(own.length / 2) + 1) };
}

export function brokenSides(battle: Battle): Side[] {
  return battle.terms.sides.filter((side) => {
    const { lost, breaksAt } = lossesOf(battle, side);
    return lost >= breaksAt;
  });
}

/** §onehour.victory The result, were the battle to end now. */
export function verdict(battle: Battle): Result {
  const { sides, holding } = battle.terms;
  const [broken, alsoBroken] = brokenSides(battle);
  if (alsoBroken) return { winner: DRAW, reason: "Both armies break at once." };
  if (broken) {
    const { lost, fielded } = lossesOf(battle, broken);
    const camps = lostWithCamps(battle, broken);
    const gone = `${lost - camps} of its ${counted(fielded, "unit")} gone${camps > 0 ? " and its camp taken" : ""}`;
    const how = fielded > 0 ? `breaks, with ${gone}` : "never reaches the field";
    return { winner: opponentOf(sides, broken), reason: `The ${seatName(broken, battle.terms)} army ${how}.` };
  }
  if (holding)
    return { winner: holding, reason: `Time runs out with ${theSide(holding, battle.terms)} still unbroken.` };
  const [a, b] = [lossesOf(battle, sides[0]).lost, lossesOf(battle, sides[1]).lost];
  if (a === b) return { winner: DRAW, reason: `Time runs out with ${counted(a, "unit")} lost on each side.` };
  const winner = sides[a < b ? 0 : 1];
  const tally = `${counted(Math.min(a, b), "unit")} against ${Math.max(a, b)}`;
  return { winner, reason: `Time runs out. ${capitalised(theSide(winner, battle.terms))} lost ${tally}.` };
}
