import { z } from "zod";

export const scaleSchema = z.literal([15, 25]).default(15).describe("Figure size in mm: 25 doubles every distance");
export type Scale = z.output<typeof scaleSchema>;

/** The book's distances are for 15mm figures. */
export function atScale(inches: number, scale: Scale): number {
  return scale === 25 ? inches * 2 : inches;
}
