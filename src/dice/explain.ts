import { sumOf } from "../base/numbers.ts";
import { signed } from "../base/words.ts";
import { bonusOf } from "./dice.ts";
import type { Request, Thrown } from "./thrown.ts";

/** "needs 3+ (already counting +1 for four pieces)", or as much of that as applies. */
export function explainNeed({ need, modifiers }: Request): string {
  const reasons = modifiers?.map(({ by, why }) => `${signed(by)} ${why}`).join(", ");
  if (need === undefined) return reasons ? `(${reasons})` : "";
  return `needs ${need}+${reasons ? ` (already counting ${reasons})` : ""}`;
}

/** "Breach, day 2: needs 2+ (already counting +3 for 6 pieces), rolled 5." */
export function explainThrow(thrown: Thrown): string {
  const { label, faces, each = 1, need } = thrown;
  const throws = Array.from({ length: faces.length / each }, (_, at) => faces.slice(at * each, (at + 1) * each));
  const rolled = `rolled ${throws.map((dice) => dice.join("+")).join(", ")}`;
  if (need !== undefined) return `${label}: ${explainNeed(thrown)}, ${rolled}.`;
  const summed = throws.length === 1 && (each > 1 || thrown.modifiers);
  const total = summed ? `, making ${sumOf(faces, (face) => face) + bonusOf(thrown)}` : "";
  return `${label}: ${`${rolled} ${explainNeed(thrown)}`.trim()}${total}.`;
}
