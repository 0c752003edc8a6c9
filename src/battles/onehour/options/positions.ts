import { capitalised } from "../../../base/words.ts";
import { terrainAt } from "../../../table/ground.ts";
import { type Position, positionEarned } from "../../../works/entrenched.ts";
import { allowanceOf, armyOf, type Field, isEngaged, type Umpiring } from "../geometry/field.ts";
import type { Unit } from "../state.ts";

export function positionOf({ book }: Field, unit: Unit): Position {
  if (book.fieldWorks.hastyPositions === "off") return "none";
  return unit.outpost ? "improved" : (unit.position ?? "none");
}

/** The position that a unit will have made, if it moves no further than this in its turn. */
export function positionAfter(field: Field, unit: Unit, moved: number): Position {
  return positionEarned({
    moved,
    allowance: allowanceOf(field, unit),
    road: terrainAt(field.ground, "road", unit) !== null,
    tankOrOutpost: unit.outpost === true,
    unwilling: unit.move === "over" || isEngaged(field, unit),
  });
}

export function noteMarch({ book }: Field, unit: Unit, distance: number): void {
  if (book.fieldWorks.hastyPositions === "off" || distance === 0) return;
  unit.marched = Math.ceil(distance);
  unit.position = "none";
}

/** As a side's turn ends, its units get the positions that will shelter them in the enemy's. */
export function takePositions(field: Field, { tell }: Pick<Umpiring, "tell">): void {
  if (field.book.fieldWorks.hastyPositions === "off") return;
  for (const unit of armyOf(field, field.state.side)) {
    const position = positionAfter(field, unit, unit.marched ?? 0);
    if (position !== "none" && position !== positionOf(field, unit)) {
      const words = `${capitalised(unit.name)} make ${position === "hasty" ? "a hasty" : "an improved"} position.`;
      tell(words, { rule: "works.field-positions", weight: "minor", about: [unit.id] });
    }
    Object.assign(unit, { position, marched: 0 });
  }
}
