import { useMemo, useState } from "react";
import { clamp } from "../../base/numbers.ts";
import type { Draft } from "../../battle/sheet.ts";
import type { Field, Values } from "../../catalogue/fields.ts";
import type { SystemSheet } from "../../catalogue/sheets.ts";
import type { Side } from "../../engine/scenario.ts";
import { edgesOf, middleOf } from "../../table/convex.ts";
import {
  aheadOf,
  bearing,
  between,
  compass,
  inches,
  offset,
  type Point,
  pointAt,
  rightOf,
} from "../../table/measure.ts";
import { cornersOf } from "../../table/rect.ts";
import type { Spot, TerrainKind } from "../../table/terrain.ts";
import type { Stand } from "../table/adapter.ts";
import { handleOf } from "../table/picking.ts";
import type { Grip, Touch } from "../table/Surface.tsx";
import { ARROW_KEYS, PIVOT_KEYS } from "../table/useCommand.ts";
import { type Posted, postedIn, spotOf, standsOf } from "./draft.ts";
import { thingForm } from "./forms.ts";
import { readyMade, sketched, snapped } from "./sketch.ts";
import {
  amended,
  listIn,
  type Mark,
  posed,
  shifted,
  type Thing,
  thingAt,
  thingsIn,
  without,
  withPoints,
} from "./things.ts";

export interface Editing {
  readonly sheet: SystemSheet;
  /** As it looks now, a drag in progress included. */
  readonly draft: Draft;
  readonly stands: readonly Stand[];
  readonly things: readonly Thing[];
  readonly chosen: Thing | null;
  /** The kind of terrain that the next stroke will draw. */
  readonly pen: TerrainKind | null;
  readonly posted: Posted;
  /** The side that units are being added to. */
  readonly side: Side;
  takeSide(side: Side): void;
  /** Successive changes of one `subject`, such as the letters of a name, are undone together. */
  change(draft: Draft, subject?: string): void;
  /** A change that has added to a list, whose last entry is then chosen. */
  add(draft: Draft, list: string): void;
  choose(mark: Mark | null): void;
  takePen(kind: TerrainKind | null): void;
  dropReadyMade(): void;
  onPress(at: Touch): Grip | null;
  onTap(at: Touch, again: boolean): void;
  onKey(event: KeyboardEvent): boolean;
}

/** Halfway along each side, where a drag makes a new corner. */
export function midpointsOf({ points, closed }: Thing): Point[] {
  return edgesOf(points)
    .slice(0, closed ? undefined : -1)
    .map(middleOf);
}

/** What a drag from a handle does to the chosen thing, or null if there is no handle there. */
function reshaping(thing: Thing, from: Touch, form: readonly Field[]): ((to: Point) => Values) | null {
  const { rect, points, sort } = thing;
  const isAt = (handle: Point): boolean => between(handle, from) < 7 * from.pixel + from.slop;
  if (rect && isAt(handleOf(rect, from.pixel)))
    return (to) => posed(spotOf(rect), compass(Math.round(bearing(rect, to) / 5) * 5));
  if (rect && sort === "structure" && isAt(cornersOf(rect)[2])) {
    const anchor = { ...cornersOf(rect)[0], facing: rect.facing };
    return (to) => {
      const within = (name: string, length: number): number => {
        const { least = 0, most = length } = form.find((field) => field.name === name) ?? {};
        return clamp(length, inches(least), inches(most));
      };
      const dragged = snapped({ x: rightOf(anchor, to), y: -aheadOf(anchor, to) });
      const size = { x: within("width", dragged.x), y: within("depth", dragged.y) };
      const [width, depth] = spotOf(size);
      return { width, depth, at: spotOf(offset(anchor, size.x / 2, -size.y / 2)) };
    };
  }
  const corner = points.findIndex(isAt);
  if (corner >= 0) return (to) => withPoints(thing, points.with(corner, snapped(to)));
  const side = midpointsOf(thing).findIndex(isAt);
  return side < 0 ? null : (to) => withPoints(thing, points.toSpliced(side + 1, 0, snapped(to)));
}

export function useEditing(kept: Draft, sheet: SystemSheet, opening: unknown, onChange: Editing["change"]): Editing {
  const [preview, setPreview] = useState<Draft | null>(null);
  const [mark, choose] = useState<Mark | null>(null);
  const [pen, setPen] = useState<TerrainKind | null>(null);
  const [side, takeSide] = useState(kept.sides[0]);
  const draft = preview ?? kept;
  const posted = useMemo(() => postedIn(kept, opening), [kept, opening]);
  const stands = useMemo(() => standsOf(draft, sheet, posted), [draft, sheet, posted]);
  const things = thingsIn(draft, sheet, stands);
  const chosen = things.find(({ list, index }) => list === mark?.list && index === mark.index) ?? null;
  const [across, down] = [inches(kept.table.width), inches(kept.table.depth)];
  const onTable = ({ x, y }: Point): Point => ({ x: clamp(x, 0, across), y: clamp(y, 0, down) });

  const change = (next: Draft, subject?: string): void => {
    setPreview(null);
    onChange(next, subject);
  };
  const add = (next: Draft, list: string): void => {
    change(next);
    setPen(null);
    choose({ list, index: listIn(next, list).length - 1 });
  };
  const drawn = (kind: TerrainKind, points: readonly Point[]): Draft => ({
    ...kept,
    terrain: [...kept.terrain, { kind, points: points.map(spotOf) }],
  });
  const dropReadyMade = (at: Point = { x: across / 2, y: down / 2 }): void => {
    if (pen) add(drawn(pen, readyMade(pen, onTable(at))), "terrain");
  };
  const cancel = (): void => setPreview(null);

  const onPress = (from: Touch): Grip | null => {
    if (pen) {
      const stroke = [onTable(from)];
      const move = (to: Point): void => {
        stroke.push(onTable(to));
        setPreview(drawn(pen, sketched(pen, stroke)));
      };
      return { move, drop: () => add(drawn(pen, sketched(pen, stroke)), "terrain"), cancel };
    }
    const reshape = chosen && reshaping(chosen, from, thingForm(chosen.sort, chosen.fields, kept, sheet));
    const thing = reshape ? chosen : thingAt(things, stands, from, from.slop);
    // Ground is dragged only once it has been chosen, or a table full of it could never be panned.
    if (!thing || (!thing.rect && thing !== chosen)) return null;
    const edit = reshape ?? ((to: Point) => shifted(thing, snapped({ x: to.x - from.x, y: to.y - from.y })));
    const move = (to: Point): void => {
      choose(thing);
      setPreview(amended(kept, thing, edit(onTable(to))));
    };
    return { move, drop: (to) => change(amended(kept, thing, edit(onTable(to)))), cancel };
  };

  const onTap = (at: Touch, again: boolean): void => {
    const corner = chosen?.points.findIndex((point) => between(point, at) < 7 * at.pixel + at.slop) ?? -1;
    if (pen) dropReadyMade(at);
    else if (!chosen || corner < 0) choose(thingAt(things, stands, at, at.slop));
    else if (again && chosen.points.length > (chosen.closed ? 3 : 2)) {
      change(amended(kept, chosen, withPoints(chosen, chosen.points.toSpliced(corner, 1))));
    }
  };

  const onKey = ({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): boolean => {
    const letter = key.toLowerCase();
    const [way, hand, stride] = [ARROW_KEYS[key], PIVOT_KEYS[letter], shiftKey ? 25 : 100];
    if (ctrlKey || metaKey) return false;
    if (key === "Escape") (pen ? setPen : choose)(null);
    else if (key === "Enter" && pen) dropReadyMade();
    else if (letter === "n") choose(things[(chosen ? things.indexOf(chosen) + 1 : 0) % things.length] ?? null);
    else if (!chosen) return false;
    else if (way) {
      // From where it is listed, or a unit that the rules seat in a post could never be nudged out of it.
      const from = chosen.fields.at ? pointAt(chosen.fields.at as Spot) : chosen.rect;
      const by = { x: way.x * stride, y: way.y * stride };
      const moved =
        from && chosen.rect
          ? posed(spotOf(onTable({ x: from.x + by.x, y: from.y + by.y })), chosen.rect.facing)
          : shifted(chosen, by);
      change(amended(kept, chosen, moved), `nudge ${chosen.label}`);
    } else if (hand && chosen.rect) {
      change(
        amended(kept, chosen, posed(spotOf(chosen.rect), compass(chosen.rect.facing + hand * (shiftKey ? 1 : 15)))),
      );
    } else if (key === "Delete" || key === "Backspace") {
      change(without(kept, chosen));
      choose(null);
    } else return false;
    return true;
  };

  const takePen = (kind: TerrainKind | null): void => {
    setPen(kind);
    choose(null);
  };
  return {
    sheet,
    draft,
    stands,
    things,
    chosen,
    pen,
    posted,
    side,
    takeSide,
    change,
    add,
    choose,
    takePen,
    dropReadyMade,
    onPress,
    onTap,
    onKey,
  };
}
