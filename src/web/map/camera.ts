import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type RefObject, useEffect, useLayoutEffect, useMemo, useState } from "react";
import type { Box } from "../../chart/sheet.ts";

const CLOSEST = 12;
/** Pixels to a unit of the sheet beyond which a stretch of country is never enlarged just to fill the window. */
const COMFORTABLE = 4.2;
const MARGIN = 8;

export interface Camera {
  readonly width: number;
  readonly height: number;
  /** From the sheet to pixels in the window. */
  readonly now: ZoomTransform;
  /** Where the last gesture ended. The ground is painted for this, and only slid about in between. */
  readonly settled: ZoomTransform;
  closer(factor: number): void;
  slide(east: number, south: number): void;
  frame(box: Box): void;
}

export function useCamera(pane: RefObject<HTMLDivElement | null>, sheet: Box, opening: Box): Camera {
  const [[width, height], setSize] = useState<[number, number]>([0, 0]);
  const [now, setNow] = useState(zoomIdentity);
  const [settled, setSettled] = useState(zoomIdentity);
  const [[first, whole]] = useState([opening, sheet] as const);

  const moves = useMemo(() => {
    const lens = zoom<HTMLDivElement, unknown>()
      .translateExtent([
        [-MARGIN, -MARGIN],
        [whole.width + MARGIN, whole.height + MARGIN],
      ])
      .clickDistance(6)
      .on("zoom", (event: D3ZoomEvent<HTMLDivElement, unknown>) => setNow(event.transform))
      .on("end", (event: D3ZoomEvent<HTMLDivElement, unknown>) => setSettled(event.transform));
    const fitting = (element: HTMLElement, box: Box): number =>
      Math.min(element.clientWidth / (box.width + 2 * MARGIN), element.clientHeight / (box.height + 2 * MARGIN));
    const closer = (factor: number): void => {
      if (pane.current) lens.scaleBy(select(pane.current), factor);
    };
    const slide = (east: number, south: number): void => {
      if (!pane.current) return;
      const { k } = zoomTransform(pane.current);
      lens.translateBy(select(pane.current), -east / k, -south / k);
    };
    const frame = (box: Box): void => {
      if (!pane.current) return;
      lens.scaleTo(select(pane.current), Math.min(COMFORTABLE, fitting(pane.current, box)));
      lens.translateTo(select(pane.current), box.x + box.width / 2, box.y + box.height / 2);
    };
    return { lens, fitting, closer, slide, frame };
  }, [pane, whole]);

  useLayoutEffect(() => {
    const element = pane.current;
    if (!element) return;
    select(element).call(moves.lens).on("dblclick.zoom", null);
    let before: [number, number] | null = null;
    const measure = (): void => {
      const size: [number, number] = [element.clientWidth, element.clientHeight];
      if (size.includes(0)) return;
      moves.lens.scaleExtent([moves.fitting(element, whole), CLOSEST]);
      if (before) moves.slide((before[0] - size[0]) / 2, (before[1] - size[1]) / 2);
      else moves.frame(first);
      before = size;
      setSize(size);
    };
    measure();
    const watcher = new ResizeObserver(measure);
    watcher.observe(element);
    return () => watcher.disconnect();
  }, [pane, moves, first, whole]);

  // A long gesture would run off the painted ground or blur it, so it is painted afresh on the way.
  useEffect(() => {
    const grown = now.k / settled.k;
    const [x, y] = now.apply(settled.invert([width / 2, height / 2]));
    const strayed = Math.abs(x - width / 2) > width / 3 || Math.abs(y - height / 2) > height / 3;
    if (strayed || grown < 0.65 || grown > 2) setSettled(now);
  }, [now, settled, width, height]);

  return { width, height, now, settled, closer: moves.closer, slide: moves.slide, frame: moves.frame };
}
