import { sumOf } from "../../../base/numbers.ts";
import type { Result } from "../../../engine/game.ts";
import { DRAW, type Scenario, type Side, seatName, theSide } from "../../../engine/scenario.ts";
import type { ClsBook } from "../book.ts";
import type { Battle } from "./battle.ts";

/** The percentage of an army's figures that belong to removed or routing units. */
export function brokenShare({ units }: Pick<Battle, "units">, side: Side): number {
  const army = units.filter((unit) => unit.side === side && unit.joined === undefined);
  const broken = army.filter((unit) => unit.removed || unit.retreat?.kind === "rout");
  return (
    (100 * sumOf(broken, (unit) => unit.strength)) /
    Math.max(
      1,
      sumOf(army, (unit) => unit.strength),
    )
  );
}

/** Figures fallen, and those that went with a removed unit. */
export function figuresLost({ units }: Pick<Battle, "units">, side: Side): number {
  const army = units.filter((unit) => unit.side === side && unit.joined === undefined);
  return sumOf(army, (unit) => unit.strength - (unit.removed ? 0 : unit.figures));
}

/** §cls.victory The verdict at the end of a turn, or null if the battle goes on. */
export function judge(
  battle: Battle,
  war: Pick<Scenario, "sides" | "banners">,
  lastTurn: boolean,
  { victory }: ClsBook,
): Result | null {
  const { sides } = war;
  const [better, worse] = brokenShare(battle, sides[0]) <= brokenShare(battle, sides[1]) ? sides : [sides[1], sides[0]];
  const [least, most] = [brokenShare(battle, better), brokenShare(battle, worse)];
  const tally = `${Math.floor(most)}% of the ${seatName(worse, war)} army is broken, against ${Math.floor(least)}% of the ${seatName(better, war)}`;
  if (least >= victory.broken) return { winner: DRAW, reason: `Both armies are wrecked: ${tally}.` };
  if (most >= victory.broken)
    return { winner: better, reason: `The field belongs to ${theSide(better, war)}: ${tally}.` };
  if (!lastTurn) return null;
  if (most - least < victory.margin || most === least)
    return { winner: DRAW, reason: `Neither side can claim the day: ${tally}.` };
  return { winner: better, reason: `The day goes to ${theSide(better, war)}: ${tally}.` };
}
