import government from "../../data/armies/government.csv?raw";
import jacobite from "../../data/armies/jacobite.csv?raw";
import { TROOPS } from "../battles/cls/rules/troops.ts";
import { ARMY_SIDES, type ArmySide, figuresIn, type Unit } from "./army.ts";
import { type Reading, readList } from "./read.ts";

const LISTS = { jacobite, government };

/** An order of battle for the whole rising: a pool to pick from, since it never stood on one field. */
export function orderOfBattle(side: ArmySide): Reading {
  return readList(LISTS[side], `data/armies/${side}.csv`);
}

/** Regiments of the other side to stand against some units: arm for arm, about as many figures. */
export function evenMatch(units: readonly Unit[]): Unit[] {
  const absent = ARMY_SIDES.filter((side) => !units.some((unit) => unit.side === side));
  if (absent.length !== 1) return [];
  const pool = absent.flatMap((side) => orderOfBattle(side).army.units);
  return (["foot", "horse", "guns"] as const).flatMap((arm) => {
    const ofArm = (some: readonly Unit[]): Unit[] => some.filter(({ troops }) => TROOPS[troops].arm === arm);
    let wanted = figuresIn(ofArm(units));
    return ofArm(pool).flatMap((unit, at) => {
      const figures = arm === "guns" ? Math.min(unit.figures, wanted) : unit.figures;
      if (wanted <= 0 || (at > 0 && figures > 2 * wanted)) return [];
      wanted -= figures;
      return [{ ...unit, figures }];
    });
  });
}
