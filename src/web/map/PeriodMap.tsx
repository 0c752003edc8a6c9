import { type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import type { Chart } from "../../chart/chart.ts";
import { apart, type Box, boxAround, type Point } from "../../chart/sheet.ts";
import { type Camera, useCamera } from "./camera.ts";
import { Ground } from "./Ground.tsx";
import { MapKey, ScaleOfMiles } from "./MapKey.tsx";
import { DISTANT, Marks, type Overlay } from "./Marks.tsx";
import "./map.css";

/** A tap this many pixels from a town still picks it. */
const FINGER = 22;
const STEP = 80;
const CLOSER = 1.5;

const KEYS: Record<string, (camera: Camera, sheet: Box) => void> = {
  ArrowLeft: (camera) => camera.slide(-STEP, 0),
  ArrowRight: (camera) => camera.slide(STEP, 0),
  ArrowUp: (camera) => camera.slide(0, -STEP),
  ArrowDown: (camera) => camera.slide(0, STEP),
  "+": (camera) => camera.closer(CLOSER),
  "=": (camera) => camera.closer(CLOSER),
  "-": (camera) => camera.closer(1 / CLOSER),
  "0": (camera, sheet) => camera.frame(sheet),
};

interface PeriodMapProps {
  readonly chart: Chart;
  readonly overlay: Overlay;
  /** The country shown at first. */
  readonly opening: Box;
  /** Whenever these points change, the map moves if it must to show them. */
  readonly inSight: readonly Point[];
  /** Further entries for the key. */
  readonly legend?: ReactNode;
  readonly onPlace?: (name: string) => void;
  readonly onCounter?: (id: string) => void;
  readonly onNothing?: () => void;
  /** While it is given, every tap goes to it, as a point on the sheet. */
  readonly onPoint?: (point: Point) => void;
}

function useInSight(camera: Camera, points: readonly Point[]): void {
  const show = useEffectEvent((): void => {
    const { now, width, height } = camera;
    const hidden = (point: Point): boolean => {
      const [x, y] = now.apply([...point]);
      return x < 30 || y < 40 || x > width - 30 || y > height - 30;
    };
    if (width > 0 && points.some(hidden)) camera.frame(boxAround(points, points.length > 1 ? 22 : 60));
  });
  const wanted = points.join(" ");
  useEffect(() => {
    if (wanted) show();
  }, [wanted]);
}

/** The ground is painted twice the size of the window, as a layer of its own that a gesture merely slides and stretches. */
function GroundLayer({ chart, camera }: { chart: Chart; camera: Camera }): ReactNode {
  const { now, settled, width, height } = camera;
  const corner = settled.invert([-width / 2, -height / 2]);
  const [x, y] = now.apply(corner);
  return (
    <div className="map-ground" style={{ transform: `translate(${x}px, ${y}px) scale(${now.k / settled.k})` }}>
      <svg
        width={2 * width}
        height={2 * height}
        viewBox={[...corner, (2 * width) / settled.k, (2 * height) / settled.k].join(" ")}
        aria-hidden="true"
      >
        <Ground chart={chart} />
      </svg>
    </div>
  );
}

/** Another sheet needs another camera. */
export function PeriodMap(props: PeriodMapProps): ReactNode {
  return <MapOfSheet key={props.chart.sheet.id} {...props} />;
}

function MapOfSheet(props: PeriodMapProps): ReactNode {
  const { chart, overlay } = props;
  const pane = useRef<HTMLDivElement>(null);
  const camera = useCamera(pane, chart.sheet, props.opening);
  const { now, width, height } = camera;
  useInSight(camera, props.inSight);

  const pick = (event: MouseEvent<HTMLElement>): void => {
    const { counter, place } =
      (event.target as Element).closest<SVGElement>("[data-counter], [data-place]")?.dataset ?? {};
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const tapped = now.invert([event.clientX - left, event.clientY - top]);
    const [nearest] = [...chart.towns.values()].sort((a, b) => apart(a.at, tapped) - apart(b.at, tapped));
    const town = place ?? (nearest && apart(nearest.at, tapped) * now.k <= FINGER ? nearest.name : undefined);
    if (props.onPoint) props.onPoint(tapped);
    else if (counter) props.onCounter?.(counter);
    else if (town) props.onPlace?.(town);
    else props.onNothing?.();
  };
  const press = (event: KeyboardEvent): void => {
    const move = KEYS[event.key];
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move(camera, chart.sheet);
  };

  return (
    <div className={`map ${now.k < DISTANT ? "map-distant" : ""}`}>
      <div
        ref={pane}
        className="map-pane"
        role="application"
        aria-label="The map. The arrow keys move it, plus and minus zoom, and 0 shows it whole."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map is moved from the keyboard
        tabIndex={0}
        onClick={pick}
        onKeyDown={press}
      >
        {width > 0 && <GroundLayer chart={chart} camera={camera} />}
        {width > 0 && (
          <svg className="map-marks" width={width} height={height} aria-hidden="true">
            <g transform={`translate(${now.x} ${now.y})`}>
              <Marks chart={chart} overlay={overlay} scale={now.k} />
            </g>
          </svg>
        )}
      </div>
      <div className="map-buttons">
        <button type="button" aria-label="Zoom in" onClick={() => camera.closer(CLOSER)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => camera.closer(1 / CLOSER)}>
          −
        </button>
        <button type="button" aria-label="Show the whole map" onClick={() => camera.frame(chart.sheet)}>
          <svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">
            <path d="M1,5V1H5M11,1H15V5M15,11V15H11M5,15H1V11" />
          </svg>
        </button>
      </div>
      <ScaleOfMiles scale={now.k / chart.sheet.miles} />
      <MapKey chart={chart}>{props.legend}</MapKey>
    </div>
  );
}
