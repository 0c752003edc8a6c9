import "./table.css";
import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type Ref,
  useCallback,
  useContext,
  useImperativeHandle,
  useRef,
} from "react";
import type { Landscape } from "../../table/ground.ts";
import { inches, type Point, rounded } from "../../table/measure.ts";
import type { Weather } from "../../table/weather.ts";
import { Countryside } from "./Countryside.tsx";
import { type Camera, useCamera } from "./camera.ts";
import { Figures } from "./Figures.tsx";
import { Turned } from "./turning.tsx";

/** A finger or the mouse, on the table. */
export interface Touch extends Point {
  /** The length on the table of one pixel. */
  readonly pixel: number;
  /** How near counts as on a thing: a finger is blunter than a mouse. */
  readonly slop: number;
  readonly shift: boolean;
}

/** Something that has been picked up. It is never moved or dropped by a mere tap. */
export interface Grip {
  move(to: Touch): void;
  drop(at: Touch): void;
  cancel?(): void;
}

export interface SurfaceGrasp {
  /** Takes the keyboard, and pans to a point if it is out of sight. */
  attend(point: Point): void;
  /** Only pans. */
  follow(point: Point): void;
}

export interface SurfaceProps {
  readonly landscape: Landscape;
  readonly weather: Weather;
  readonly label: string;
  /** On a page that scrolls, the wheel zooms only with Ctrl held. */
  readonly inPage?: boolean;
  /** What the zoom buttons close in on. */
  readonly focus?: Point | undefined;
  /** Where a small screen begins, closer in than the whole table. */
  readonly opening?: Point | undefined;
  readonly ref?: Ref<SurfaceGrasp>;
  /** Offers a button that turns the table round. */
  onTurn?(): void;
  /** Null leaves the drag to the camera. */
  onPress(at: Touch): Grip | null;
  onTap(at: Touch, again: boolean): void;
  /** Answers whether it used the key. */
  onKey(event: KeyboardEvent): boolean;
  /** SVG, in hundredths of an inch. */
  marks(camera: Camera): ReactNode;
  /** HTML over the table, to be placed with `Pin`. */
  pins?(camera: Camera): ReactNode;
}

interface Press {
  readonly pointer: number;
  readonly left: number;
  readonly top: number;
  readonly grip: Grip | null;
  moved: boolean;
}

const DOUBLE_TAP_MS = 350;

/** The table under a camera, with the weather over it. It turns the pointer into taps and drags. */
export function Surface({
  landscape,
  weather,
  label,
  inPage,
  focus,
  opening,
  ref,
  onTurn,
  onPress,
  onTap,
  onKey,
  marks,
  pins,
}: SurfaceProps): ReactNode {
  const pane = useRef<HTMLDivElement>(null);
  const press = useRef<Press | null>(null);
  const lastTap = useRef({ time: -1000, left: 0, top: 0 });
  const heeds = useCallback(
    (event: Event) => (event instanceof WheelEvent ? !inPage || event.ctrlKey : !press.current?.grip),
    [inPage],
  );
  const { table, terrain } = landscape;
  const camera = useCamera(pane, inches(table.width), inches(table.depth), heeds, useContext(Turned), opening);
  const { lens, pixel } = camera;
  const roomBeside = camera.width * table.depth > camera.height * table.width;
  useImperativeHandle(ref, () => ({
    attend(point) {
      pane.current?.focus({ preventScroll: true });
      camera.show(point);
    },
    follow: camera.show,
  }));

  const touchOf = (event: PointerEvent): Touch => {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const { x, y } = camera.onTable({ x: event.clientX - left, y: event.clientY - top });
    return {
      x: rounded(x),
      y: rounded(y),
      pixel,
      slop: pixel * (event.pointerType === "mouse" ? 3 : 12),
      shift: event.shiftKey,
    };
  };
  const abandon = (): void => {
    press.current?.grip?.cancel?.();
    press.current = null;
  };
  const down = (event: PointerEvent): void => {
    abandon();
    if (!event.isPrimary || event.button !== 0) return;
    const grip = onPress(touchOf(event));
    press.current = { pointer: event.pointerId, left: event.clientX, top: event.clientY, grip, moved: false };
    event.currentTarget.setPointerCapture(event.pointerId);
    pane.current?.focus({ preventScroll: true });
  };
  const move = (event: PointerEvent): void => {
    const held = press.current;
    if (held?.pointer !== event.pointerId) return;
    held.moved ||=
      Math.hypot(event.clientX - held.left, event.clientY - held.top) > (event.pointerType === "mouse" ? 3 : 7);
    if (held.moved) held.grip?.move(touchOf(event));
  };
  const up = (event: PointerEvent): void => {
    const held = press.current;
    if (held?.pointer !== event.pointerId) return;
    press.current = null;
    if (held.moved) {
      held.grip?.drop(touchOf(event));
      return;
    }
    const { time, left, top } = lastTap.current;
    lastTap.current = { time: event.timeStamp, left: held.left, top: held.top };
    onTap(touchOf(event), event.timeStamp - time < DOUBLE_TAP_MS && Math.hypot(held.left - left, held.top - top) < 12);
  };
  const key = (event: KeyboardEvent): void => {
    const zooms = event.ctrlKey || event.metaKey ? undefined : { "+": 1.4, "=": 1.4, "-": 1 / 1.4 }[event.key];
    if (zooms) camera.closer(zooms, focus);
    if (event.key === "Escape") abandon();
    if (zooms || onKey(event)) event.preventDefault();
  };

  return (
    <div className={`surface weather-${weather}`}>
      <div
        ref={pane}
        className="surface-pane"
        role="application"
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the table is worked by its own keys.
        tabIndex={0}
        onPointerDown={down}
        onPointerMove={move}
        onPointerUp={up}
        onPointerCancel={abandon}
        onKeyDown={key}
      >
        <svg className="surface-ground" aria-hidden="true">
          <g transform={camera.transform}>
            <Countryside table={table} terrain={terrain} />
          </g>
        </svg>
        <div
          className="surface-sky"
          style={{
            left: lens.x,
            top: lens.y,
            width: inches(table.width) * lens.k,
            height: inches(table.depth) * lens.k,
          }}
        />
        <svg className="surface-marks" aria-hidden="true">
          <Figures />
          <g transform={camera.transform}>{camera.width > 0 && marks(camera)}</g>
        </svg>
      </div>
      <div className="surface-pins">{camera.width > 0 && pins?.(camera)}</div>
      <div className="surface-zoom no-print" style={{ flexDirection: roomBeside ? "column" : "row" }}>
        {onTurn && (
          <button type="button" aria-label="Turn the table round" title="Turn the table round" onClick={onTurn}>
            <svg viewBox="-8 -8 16 16" width="18" height="18" fill="none" stroke="currentcolor" aria-hidden="true">
              <path d="M-6-1a6 6 0 0 1 11-2.5m.5-3.5v4h-4M6 1a6 6 0 0 1-11 2.5m-.5 3.5v-4h4" />
            </svg>
          </button>
        )}
        <button type="button" aria-label="Zoom in" onClick={() => camera.closer(1.5, focus)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => camera.closer(1 / 1.5, focus)}>
          −
        </button>
      </div>
    </div>
  );
}

/** Pins HTML above a point of the table, or below it near the top, and keeps it inside the pane. */
export function Pin({
  camera,
  at,
  clear = 0,
  children,
}: {
  camera: Camera;
  at: Point;
  clear?: number;
  children: ReactNode;
}): ReactNode {
  const { x, y } = camera.inPane(at);
  if (x < -20 || y < -20 || x > camera.width + 20 || y > camera.height + 20) return null;
  const lift = clear / camera.pixel;
  const below = lift > 0 && y - lift < 70;
  const across = `clamp(${2 - x}px, -50%, ${camera.width - 2 - x}px - 100%)`;
  const style = {
    left: x,
    top: below ? y + lift : y - lift,
    translate: `${across} ${lift === 0 ? "-50%" : below ? "0" : "-100%"}`,
  };
  return (
    <div className="pin" style={style}>
      {children}
    </div>
  );
}
