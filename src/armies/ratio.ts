export const MEN_TO_A_FIGURE = 20;

export function figuresFor(men: number): number {
  return Math.max(1, Math.round(men / MEN_TO_A_FIGURE));
}

/** More than a quarter away from the ratio, and not merely by rounding. */
export function offRatio(men: number, figures: number): boolean {
  return figures !== figuresFor(men) && Math.abs(figures * MEN_TO_A_FIGURE - men) * 4 > men;
}
