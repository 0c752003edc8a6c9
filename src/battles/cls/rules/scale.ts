import { z } from "zod";
import { inches } from "../../../table/measure.ts";

export const scaleSchema = z.literal([15, 25]).default(15).describe("Figure size in mm: 25 doubles every distance");
export type Scale = z.output<typeof scaleSchema>;

/** §cls.scale The book's distances are for 15mm figures. */
export function atScale(inches: number, scale: Scale): number {
  return scale === 25 ? inches * 2 : inches;
}

/** A named rule is worked for 25mm figures if either its input or the club's switch says so. */
export function underSwitch<T extends { readonly scale: Scale }>(inputs: T, book: { readonly scale: string }): T {
  return book.scale === "25mm" ? { ...inputs, scale: 25 } : inputs;
}

/** One of the book's distances as a length on this table. */
export function measured(distance: number, { scale }: { readonly scale: Scale }): number {
  return inches(atScale(distance, scale));
}
