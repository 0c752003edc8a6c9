import { byRuler } from "../../armies/basing.ts";

export const MM_TO_AN_INCH = 25.4;

/** In millimetres. */
export const PAPERS = { A4: { width: 210, height: 297 }, Letter: { width: 215.9, height: 279.4 } } as const;
/** What a home printer may fail to reach. kit.css says the same. */
export const MARGIN = 10;

export const SCALES = {
  double: { title: "Double size", times: 2 },
  "half-again": { title: "One and a half", times: 1.5 },
  full: { title: "Full size", times: 1 },
  "2cm": { title: "An inch becomes 2 cm", times: 20 / MM_TO_AN_INCH },
  "two-thirds": { title: "Two thirds", times: 2 / 3 },
  half: { title: "Half size", times: 0.5 },
  "1cm": { title: "An inch becomes 1 cm", times: 10 / MM_TO_AN_INCH },
} as const;

export const UNITS = ["inches", "centimetres"] as const;

/** Turns the inches of a scenario or a book into what is laid out on the real table. */
export interface Tape {
  readonly times: number;
  readonly metric: boolean;
}

/** To the eighth of an inch or the millimetre. */
export function length(inches: number, { times, metric }: Tape): string {
  const real = inches * times;
  return metric ? `${Math.round(real * MM_TO_AN_INCH) / 10}\u00a0cm` : byRuler(Math.round(real * 8) / 8);
}

export function size({ width, depth }: { width: number; depth: number }, tape: Tape): string {
  return `${length(width, tape)} × ${length(depth, tape)}`;
}

/** A place, from the left edge and from the top, to the half inch or the centimetre. */
export function place([x, y]: readonly [number, number], { times, metric }: Tape): string {
  const along = (inches: number): number =>
    metric ? Math.round((inches * times * MM_TO_AN_INCH) / 10) : Math.round(inches * times * 2) / 2;
  return `(${along(x)},\u00a0${along(y)})`;
}

/** Words of the rules, with each length such as 12″ measured anew. */
export function remeasured(words: string, tape: Tape): string {
  return words.replace(/(\d+(?:\.\d+)?)″/g, (_, inches) => length(Number(inches), tape));
}
