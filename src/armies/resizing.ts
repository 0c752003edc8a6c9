import { sumOf } from "../base/numbers.ts";
import type { Unit } from "./army.ts";

/** Figures shared out in proportion to some weights. None, if any share would be empty. */
function sharedOut(figures: number, weights: readonly number[]): number[] {
  const whole = sumOf(weights, (weight) => weight);
  const upTo = (count: number): number =>
    Math.round((figures * sumOf(weights.slice(0, count), (weight) => weight)) / whole);
  const shares = weights.map((_, at) => upTo(at + 1) - upTo(at));
  return shares.length > 1 && shares.every((share) => share > 0) ? shares : [];
}

/** The unit with another number of figures, its battalions and grenadiers in step. */
export function resized(unit: Unit, figures: number): Unit {
  const grenadiers = unit.grenadiers && Math.min(figures, unit.grenadiers);
  return { ...unit, figures, battalions: sharedOut(figures, unit.battalions), grenadiers };
}

/** "30+30", or "2" for an even split. Null if it is neither. */
export function battalionsIn(text: string, figures: number): number[] | null {
  if (/^[1-9]$/.test(text)) return sharedOut(figures, Array(Number(text)).fill(1));
  const parts = /^\d+(?: ?\+ ?\d+){1,19}$/.test(text) ? text.split("+").map(Number) : [];
  return parts.length > 0 && sumOf(parts, (part) => part) === figures ? parts : null;
}
