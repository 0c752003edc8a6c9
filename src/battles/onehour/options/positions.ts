import { capitalised } from "../../../base/words.ts";
import { type Position, positionEarned } from "../../../works/entrenched.ts";
import type { Battle, RosterUnit, Umpiring } from "../rules/battle.ts";
import { armyOf, isEngaged } from "../rules/battle.ts";
import { allowanceOf } from "../rules/movement.ts";
import { positionOf } from "./holding.ts";

/** The position that a unit will have made, if it moves no further than this in its turn. */
export function positionAfter(battle: Battle, unit: RosterUnit, moved: number): Position {
  return positionEarned({
    moved,
    allowance: allowanceOf(battle, unit),
    road: battle.survey.isOnRoad(battle, unit),
    tankOrOutpost: unit.outpost === true,
    unwilling: unit.move === "over" || isEngaged(battle, unit),
  });
}

/** §works.field-positions As a side's turn ends, its units get the positions that will shelter them in the enemy's. */
export function takePositions(battle: Battle, { tell }: Pick<Umpiring, "tell">): void {
  if (battle.book.fieldWorks.hastyPositions === "off") return;
  for (const unit of armyOf(battle, battle.state.side)) {
    const position = positionAfter(battle, unit, unit.marched ?? 0);
    if (position !== "none" && position !== positionOf(battle, unit)) {
      const words = `${capitalised(unit.name)} make ${position === "hasty" ? "a hasty" : "an improved"} position.`;
      tell(words, { rule: "works.field-positions", weight: "minor", about: [unit.id] });
    }
    Object.assign(unit, { position, marched: 0 });
  }
}
