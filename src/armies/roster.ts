import { signed } from "../base/words.ts";
import type { ClsBook } from "../battles/cls/book.ts";
import { squareRefusal } from "../battles/cls/rules/formations.ts";
import { ratingOf } from "../battles/cls/rules/morale.ts";
import type { Scale } from "../battles/cls/rules/scale.ts";
import { isJacobiteHighland, TROOPS } from "../battles/cls/rules/troops.ts";
import type { Unit } from "./army.ts";
import { frontageOf, type Stands, standsFor } from "./basing.ts";
import { commandOf, grenadiersIn } from "./painting.ts";

/** What a player needs to know of a unit at the table. */
export interface RosterEntry {
  readonly stands: readonly Stands[];
  readonly command: readonly string[];
  readonly frontage: number;
  readonly morale: number;
  readonly rules: readonly string[];
}

function rulesOf(unit: Unit, book: ClsBook): string[] {
  const traits = TROOPS[unit.troops];
  const { increment, vulnerability, militia } = book.melee;
  const grenadiers = grenadiersIn(unit, book);
  const charge = traits.highland
    ? increment.highlanders
    : traits.arm === "horse"
      ? increment.horse
      : unit.troops === "grenadiers" && increment.grenadiers;
  const rules = [
    charge && `${signed(charge)} charging`,
    traits.fire === "volley" && "volleys",
    traits.fire === "skirmish" && "skirmish fire",
    grenadiers > 0 && `${grenadiers} grenadiers`,
    squareRefusal(traits.drill, unit.figures, book) === null && "forms square",
    traits.mover === "light-cavalry" && "light horse",
    traits.arm === "horse" && traits.army === "jacobite" && "may dismount",
    unit.troops === "lifeguard" && `cuirass (vulnerability ${vulnerability.lifeguard})`,
    isJacobiteHighland(unit.troops) && "may combine",
    traits.militiaCe && "militia CE",
    traits.militiaInMelee && `${signed(militia)} in melee`,
    unit.special,
  ];
  return rules.filter((rule): rule is string => Boolean(rule));
}

export function rosterEntry(unit: Unit, book: ClsBook, scale: Scale = 15): RosterEntry {
  return {
    stands: standsFor([unit], book, scale),
    command: commandOf(unit),
    frontage: frontageOf([unit], book, scale),
    morale: ratingOf({ unit: TROOPS[unit.troops].morale, grenadiersNear: grenadiersIn(unit, book) > 0 }, book),
    rules: rulesOf(unit, book),
  };
}
