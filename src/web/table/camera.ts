import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type RefObject, useLayoutEffect, useMemo, useRef, useState } from "react";
import type { Point } from "../../table/measure.ts";

/** The table's rim, in hundredths of an inch. */
export const RIM = 90;
const CLOSEST = 1;
/** Pixels to a hundredth of an inch, below which a stand is too small for a finger. */
const LEGIBLE = 0.11;

export interface Camera {
  readonly width: number;
  readonly height: number;
  /** The pan and zoom alone, which take no account of turning. */
  readonly lens: ZoomTransform;
  /** From the table to pixels in the pane, for SVG. */
  readonly transform: string;
  inPane(point: Point): Point;
  onTable(pixels: Point): Point;
  /** The length on the table of one pixel. */
  readonly pixel: number;
  /** Zooms, and brings a point to the middle if one is given. */
  closer(factor: number, on?: Point): void;
  /** Pans to a point if it is out of sight. */
  show(point: Point): void;
}

/** Pans and zooms over a table. `heeds` says which gestures are the camera's. */
export function useCamera(
  pane: RefObject<HTMLDivElement | null>,
  across: number,
  down: number,
  heeds: (event: Event) => boolean,
  turned: boolean,
  opening?: Point,
): Camera {
  const seen = (point: Point): Point => (turned ? { x: across - point.x, y: down - point.y } : point);
  const middle = useRef(opening);
  middle.current = opening && seen(opening);
  const [[width, height], setSize] = useState([0, 0]);
  const [lens, setLens] = useState(zoomIdentity);

  const { behaviour, ...moves } = useMemo(() => {
    const behaviour = zoom<HTMLDivElement, unknown>()
      .filter(heeds)
      .translateExtent([
        [-RIM, -RIM],
        [across + RIM, down + RIM],
      ])
      .on("zoom", (event: D3ZoomEvent<HTMLDivElement, unknown>) => setLens(event.transform));
    const closer = (factor: number, on?: Point): void => {
      if (!pane.current) return;
      behaviour.scaleBy(select(pane.current), factor);
      if (on) behaviour.translateTo(select(pane.current), on.x, on.y);
    };
    const fit = (): void => {
      if (!pane.current) return;
      const whole = Math.min(
        pane.current.clientWidth / (across + 2 * RIM),
        pane.current.clientHeight / (down + 2 * RIM),
      );
      behaviour.scaleExtent([whole, Math.max(whole, CLOSEST)]).scaleTo(select(pane.current), whole);
      if (!middle.current || whole >= LEGIBLE) return;
      const filling = Math.min(LEGIBLE, pane.current.clientHeight / (down + 2 * RIM));
      closer(Math.max(1, filling / whole), middle.current);
    };
    const show = ({ x, y }: Point): void => {
      if (!pane.current) return;
      const [left, top] = zoomTransform(pane.current).apply([x, y]);
      const seen =
        left > 20 && top > 20 && left < pane.current.clientWidth - 20 && top < pane.current.clientHeight - 20;
      if (!seen) behaviour.translateTo(select(pane.current), x, y);
    };
    return { behaviour, closer, fit, show };
  }, [pane, across, down, heeds]);

  useLayoutEffect(() => {
    const element = pane.current;
    if (!element) return;
    select(element).call(behaviour).on("dblclick.zoom", null);
    const measure = (): void => {
      if (element.clientWidth === 0 || element.clientHeight === 0) return;
      moves.fit();
      setSize([element.clientWidth, element.clientHeight]);
    };
    measure();
    const watcher = new ResizeObserver(measure);
    watcher.observe(element);
    return () => watcher.disconnect();
  }, [pane, behaviour, moves.fit]);

  return {
    width: width ?? 0,
    height: height ?? 0,
    lens,
    pixel: 1 / lens.k,
    transform: turned ? `${lens} rotate(180 ${across / 2} ${down / 2})` : `${lens}`,
    inPane: (point) => ({ x: lens.applyX(seen(point).x), y: lens.applyY(seen(point).y) }),
    onTable: ({ x, y }) => seen({ x: lens.invertX(x), y: lens.invertY(y) }),
    closer: (factor, on) => moves.closer(factor, on && seen(on)),
    show: (point) => moves.show(seen(point)),
  };
}
