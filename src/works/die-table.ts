import { z } from "zod";
import { bestBy } from "../base/numbers.ts";
import { sure } from "../base/rule-error.ts";
import type { Dice, Roll } from "../dice/dice.ts";

/** One row of a table. With no `from` it runs "or less", and with no `to` "or more". */
export interface Band {
  readonly from?: number | undefined;
  readonly to?: number | undefined;
}

const lowest = (band: Band): number => band.from ?? Number.NEGATIVE_INFINITY;
const highest = (band: Band): number => band.to ?? Number.POSITIVE_INFINITY;

/** "4", "4 to 6", "1 or less" */
function facesInWords(from: number, to: number): string {
  if (!Number.isFinite(from)) return Number.isFinite(to) ? `${to} or less` : "every score";
  if (!Number.isFinite(to)) return `${from} or more`;
  return from === to ? `${from}` : `${from} to ${to}`;
}

/** Every gap and overlap in a table that is read with a die of so many sides. */
function faultsIn(bands: readonly Band[], sides: number): string[] {
  const backwards = bands.filter((band) => lowest(band) > highest(band));
  if (backwards.length > 0) return backwards.map(({ from, to }) => `a row runs backwards, from ${from} to ${to}`);
  const faults: string[] = [];
  const ordered = bands.toSorted((a, b) => (lowest(a) === lowest(b) ? 0 : lowest(a) - lowest(b)));
  let reached: number | null = null;
  for (const band of ordered) {
    const next: number = reached === null ? 1 : reached + 1;
    if (lowest(band) > next) faults.push(`there is a gap: no row covers ${facesInWords(next, lowest(band) - 1)}`);
    if (reached !== null && lowest(band) <= reached)
      faults.push(
        `there is an overlap: two rows cover ${facesInWords(lowest(band), Math.min(reached, highest(band)))}`,
      );
    reached = Math.max(reached ?? Number.NEGATIVE_INFINITY, highest(band));
  }
  if ((reached ?? 0) < sides) faults.push(`there is a gap: no row covers ${facesInWords((reached ?? 0) + 1, sides)}`);
  return faults;
}

const edge = z.int().min(-10_000).max(10_000).optional();

/** A table in which every face of the die, and every score between its ends, has exactly one row. */
export function dieTable<Row extends z.ZodRawShape>(
  sides: number,
  row: Row,
): z.ZodType<(Band & z.output<z.ZodObject<Row>>)[]> {
  return z
    .array(z.strictObject({ from: edge, to: edge, ...row }))
    .max(200)
    .superRefine((bands, context) => {
      const faults = faultsIn(bands as Band[], sides);
      if (faults.length > 0) context.addIssue({ code: "custom", message: faults.join(", and ") });
    }) as never;
}

/** The row for a score. A modified score that runs off the table reads its nearer end. */
export function lookUp<Row extends Band>(bands: readonly Row[], score: number): Row {
  return sure(bestBy(bands, (band) => Math.min(0, score - lowest(band), highest(band) - score)));
}

export function rollOn<Row extends Band>(bands: readonly Row[], roll: Roll, dice: Dice): Row {
  return sure(bands[dice.score(roll, 1, (score) => bands.indexOf(lookUp(bands, score)))]);
}
