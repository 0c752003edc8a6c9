import { sumOf } from "../base/numbers.ts";
import { isLine, type Spot, type Terrain, terrainName, widthOf } from "../table/terrain.ts";
import { type Frame, HALO, INK, line, tag, text } from "./svg.ts";

/** A piece of a fortress: a rectangle, in inches. */
interface Masonry {
  readonly kind: string;
  readonly at: Spot;
  readonly width: number;
  readonly depth: number;
  readonly facing: number;
}

/** What stands on a table before the troops do. */
export interface Scenery {
  readonly terrain: readonly Terrain[];
  readonly works: readonly Masonry[];
}

// Greys and dashes only, with every piece named, so that a plain printer loses nothing.
const SHADES: Readonly<Record<string, string>> = {
  woods: "#bbb",
  lake: "#ccc",
  bog: "#ddd",
  building: "#777",
  hill: "none",
};

function terrainPlan(piece: Terrain, { x, y, scale }: Frame): string {
  const d = `M${piece.points.map(([across, down]) => `${x(across)} ${y(down)}`).join("L")}`;
  if (!isLine(piece.kind))
    return line(`${d}Z`, {
      fill: SHADES[piece.kind] ?? "#eee",
      "stroke-linejoin": "round",
      ...(piece.kind === "hill" && { "stroke-dasharray": "6 3" }),
    });
  const width = Math.max(3, widthOf(piece) * scale);
  if (piece.kind === "road") return line(d, { stroke: "#ccc", "stroke-width": width / 2 });
  return line(d, {
    stroke: piece.kind === "trench" ? "#999" : INK,
    "stroke-width": width,
    ...(piece.kind === "hedge" && { "stroke-dasharray": "4 2" }),
  });
}

function terrainLabel(piece: Terrain, { x, y }: Frame): string[] {
  const { kind, points } = piece;
  if (kind === "road" || kind === "trench") return [];
  const across = x(sumOf(points, ([right]) => right) / points.length);
  const foot = y(Math.max(...points.map(([, down]) => down)));
  const named = terrainName(piece).replace(/^the /, "");
  const style = { ...HALO, "stroke-width": 4, "font-size": 14, "font-style": "italic" };
  return [
    text(across, foot - 2, named, style),
    ...(named === kind ? [] : [text(across, foot + 12, `(${kind})`, style)]),
  ];
}

function masonryPlan({ kind, at: [across, down], width, depth, facing }: Masonry, { x, y, scale }: Frame): string[] {
  const open = kind === "gate" || kind === "breach" || kind === "flag";
  const block = tag("rect", {
    x: x(across - width / 2),
    y: y(down - depth / 2),
    width: width * scale,
    height: depth * scale,
    fill: open ? "#fff" : "#888",
    stroke: INK,
    transform: `rotate(${facing} ${x(across)} ${y(down)})`,
  });
  const label = text(
    x(across),
    y(down + (kind === "flag" ? -depth / 2 : depth / 2)) + (kind === "flag" ? -3 : 12),
    kind,
    { ...HALO, "stroke-width": 4, "font-size": 14 },
  );
  return open ? [block, label] : [block];
}

export function sceneryPlan({ terrain, works }: Scenery, frame: Frame): string[] {
  return [
    ...terrain.map((piece) => terrainPlan(piece, frame)),
    ...works.flatMap((work) => masonryPlan(work, frame)),
    ...terrain.flatMap((piece) => terrainLabel(piece, frame)),
  ];
}
