export const INK = "#2b2118";

/** From inches on the table to units on the sheet. */
export interface Frame {
  readonly scale: number;
  x(inches: number): number;
  y(inches: number): number;
}

export function tag(name: string, attributes: Record<string, string | number>, inside = ""): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? Math.round(value * 10) / 10 : value}"`,
  );
  return `<${name}${written.join("")}>${inside}</${name}>`;
}

export function text(x: number, y: number, words: string, more: Record<string, string | number> = {}): string {
  return tag(
    "text",
    { x, y, "text-anchor": "middle", ...more },
    words.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  );
}

export const HALO = { stroke: "#fff", "stroke-width": 7, "stroke-linejoin": "round", "paint-order": "stroke" };

export function line(d: string, more: Record<string, string | number> = {}): string {
  return tag("path", { d: d.replace(/(\.\d)\d+/g, "$1"), fill: "none", stroke: INK, ...more });
}
