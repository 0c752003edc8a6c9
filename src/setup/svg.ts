import { escaped, tag } from "../base/markup.ts";

export const INK = "#2b2118";

/** From inches on the table to units on the sheet. */
export interface Frame {
  readonly scale: number;
  x(inches: number): number;
  y(inches: number): number;
}

export function text(x: number, y: number, words: string, more: Record<string, string | number> = {}): string {
  return tag("text", { x, y, "text-anchor": "middle", ...more }, escaped(words));
}

export const HALO = { stroke: "#fff", "stroke-width": 7, "stroke-linejoin": "round", "paint-order": "stroke" };

export function line(d: string, more: Record<string, string | number> = {}): string {
  return tag("path", { d: d.replace(/(\.\d)\d+/g, "$1"), fill: "none", stroke: INK, ...more });
}
