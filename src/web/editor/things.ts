import { capitalised, spelledOut } from "../../base/words.ts";
import type { Draft } from "../../battle/sheet.ts";
import { merged, type Values } from "../../catalogue/fields.ts";
import type { SystemSheet } from "../../catalogue/sheets.ts";
import { seatName } from "../../engine/scenario.ts";
import { areaOf, distanceToLine, edgesOf } from "../../table/convex.ts";
import { inches, type Point, pointAt } from "../../table/measure.ts";
import { distanceTo, type Rect } from "../../table/rect.ts";
import { isLine, type Spot, widthOf } from "../../table/terrain.ts";
import { listedName } from "../../table/units.ts";
import { encloses } from "../../table/zones.ts";
import type { Stand } from "../table/adapter.ts";
import { standAt } from "../table/picking.ts";
import { plus, rectOf, spotOf, structuresOf } from "./draft.ts";

/** Anything on the table that can be picked up: an entry in one of the draft's lists. */
export interface Thing {
  readonly sort: "unit" | "structure" | "terrain" | "zone";
  /** The draft's field that lists it. */
  readonly list: string;
  readonly index: number;
  readonly label: string;
  readonly fields: Values;
  /** Units and structures are rectangles. Terrain and zones are points, which make a line or an outline. */
  readonly rect: Rect | null;
  readonly points: readonly Point[];
  readonly closed: boolean;
  /** How far its line reaches to each side. */
  readonly margin: number;
}

export type Mark = Pick<Thing, "list" | "index">;

export function thingsIn(draft: Draft, sheet: SystemSheet, stands: readonly Stand[]): Thing[] {
  const plain = { rect: null, points: [], closed: true, margin: 0 };
  return [
    ...draft.units.map(
      (fields, index): Thing => ({
        ...plain,
        sort: "unit",
        list: "units",
        index,
        fields,
        label: listedName(fields, index),
        rect: stands[index] ?? null,
      }),
    ),
    ...structuresOf(draft, sheet).map((fields, index): Thing => {
      const rect = rectOf(fields);
      const label = fields.name ?? capitalised(spelledOut(fields.id));
      return { ...plain, sort: "structure", list: sheet.structures?.key ?? "", index, fields, label, rect };
    }),
    ...draft.terrain.map((fields, index): Thing => {
      const shape = {
        points: fields.points.map(pointAt),
        closed: !isLine(fields.kind),
        margin: inches(widthOf(fields)) / 2,
      };
      return {
        ...plain,
        ...shape,
        sort: "terrain",
        list: "terrain",
        index,
        fields,
        label: fields.name ?? capitalised(fields.kind),
      };
    }),
    ...draft.deployment.map((fields, index): Thing => {
      const label = `${fields.name ?? seatName(fields.side, draft)} zone`;
      return { ...plain, sort: "zone", list: "deployment", index, fields, label, points: fields.zone.map(pointAt) };
    }),
  ];
}

/** What is uppermost at a point: a unit, then a structure, a line, the smallest area, and last a zone. */
export function thingAt(things: readonly Thing[], stands: readonly Stand[], point: Point, slop: number): Thing | null {
  const stand = standAt(stands, point, slop);
  if (stand) return things.find(({ rect }) => rect === stand) ?? null;
  const isAt = ({ rect, points, closed, margin }: Thing): boolean => {
    if (rect) return distanceTo(rect, point) <= slop;
    if (closed) return encloses(points, point);
    return edgesOf(points)
      .slice(0, -1)
      .some(([from, to]) => distanceToLine(point, from, to) <= margin + slop);
  };
  const bulk = ({ sort, rect, points, closed }: Thing): number => {
    if (rect) return -1 / (rect.width * rect.depth);
    return closed ? Math.abs(areaOf(points)) + (sort === "zone" ? 1e10 : 0) : 0;
  };
  return (
    things
      .filter(isAt)
      .toReversed()
      .sort((a, b) => bulk(a) - bulk(b))[0] ?? null
  );
}

export function listIn(draft: Draft, list: string): readonly Values[] {
  return (draft[list] as Values[] | undefined) ?? [];
}

export function amended(draft: Draft, { list, index }: Mark, changes: Values): Draft {
  return {
    ...draft,
    [list]: listIn(draft, list).map((fields, at) => (at === index ? merged(fields, changes) : fields)),
  };
}

export function replaced(draft: Draft, { list, index }: Mark, values: Values): Draft {
  return { ...draft, [list]: listIn(draft, list).with(index, values) };
}

export function without(draft: Draft, { list, index }: Mark): Draft {
  return { ...draft, [list]: listIn(draft, list).toSpliced(index, 1) };
}

export function withPoints({ sort }: Thing, points: readonly Point[]): Values {
  return {
    [sort === "zone" ? "zone" : "points"]: points.map((point) => plus(spotOf(point), [0, 0])),
  };
}

/** The fields of a thing that has been moved by so much. */
export function shifted(thing: Thing, by: Point): Values {
  const moved = ({ x, y }: Point): Point => ({ x: x + by.x, y: y + by.y });
  return thing.rect ? posed(spotOf(moved(thing.rect)), thing.rect.facing) : withPoints(thing, thing.points.map(moved));
}

export function posed(at: Spot, facing: number): Values {
  return { at, facing };
}
