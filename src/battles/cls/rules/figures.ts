import { clamp } from "../../../base/numbers.ts";
import type { RosterUnit } from "./battle.ts";
import { isClan, traitsOf } from "./units.ts";

type Counted = Pick<RosterUnit, "troops" | "strength" | "figures">;

/** §cls.highlanders Highlanders are numbered off by threes (plain, musket, claymore), and fall in that order. */
function highlandersLeft({ strength, figures }: Counted, place: 1 | 2): number {
  const among = (first: number): number => Math.floor((first + 2 - place) / 3);
  return among(strength) - among(strength - figures);
}

export function musketsOf(unit: Counted): number {
  if (!traitsOf(unit).fire) return 0;
  return isClan(unit) ? highlandersLeft(unit, 1) : unit.figures;
}

export function claymoresOf(unit: Counted): number {
  return traitsOf(unit).highland ? highlandersLeft(unit, 2) : 0;
}

/** §cls.standard Dragoons leave theirs behind, and gunners have none. */
export function carriesStandard(unit: Pick<RosterUnit, "troops">): boolean {
  const { arm, army } = traitsOf(unit);
  return unit.troops !== "leader" && (arm === "foot" || (arm === "horse" && army === "jacobite"));
}

/** A battalion's grenadiers outlast its centre companies, but not its standard bearer, who is the last to fall. */
export function grenadiersOf({ grenadiers, figures }: Pick<RosterUnit, "grenadiers" | "figures">): number {
  return clamp(figures - 1, 0, grenadiers);
}
