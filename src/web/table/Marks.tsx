import type { ReactNode } from "react";
import { range } from "../../base/numbers.ts";
import type { Place } from "../../battle/deployment.ts";
import { type Convex, convexOf, middleOf, stretchIn } from "../../table/convex.ts";
import { covers, type Ground } from "../../table/ground.ts";
import { along, bearing, between, cosine, offset, type Point, sine } from "../../table/measure.ts";
import { cornersOf, frontOf, type Rect } from "../../table/rect.ts";
import { SCREENS } from "../../table/sight.ts";
import type { Arrow, Reach, Stand } from "./adapter.ts";
import { handleOf } from "./picking.ts";
import { Base } from "./Stands.tsx";
import { pathThrough, placedAt } from "./strokes.ts";
import { Upright } from "./turning.tsx";

const turnsWithin = (arc: number): number[] => range(2 * arc + 1).map((at) => at - arc);

/** How far a ray from the middle of the front runs before it leaves the arc, which opens from the corners. */
function lengthInArc(unit: Rect, turn: number, arc: number, most: number): number {
  const outside = Math.abs(turn) - arc;
  return outside <= 0 ? most : Math.min(most, ((unit.width / 2) * cosine(arc)) / sine(outside) || most);
}

/** The share of a ray that is in sight: as far as the near side of a unit, or the far side of a wood or hill. */
function shareSeen(from: Point, to: Point, solid: readonly Convex[], screens: readonly (readonly Convex[])[]): number {
  const ends = screens.map((parts) => Math.max(...parts.map((part) => stretchIn(part, from, to)?.[1] ?? -1)));
  return Math.min(1, ...solid.map((shape) => stretchIn(shape, from, to)?.[0] ?? 1), ...ends.filter((end) => end >= 0));
}

interface ReachProps {
  readonly stand: Stand;
  readonly reach: Reach;
  readonly ground: Ground;
  readonly others: readonly Rect[];
}

function FieldOfFire({ from, reach, ground, others }: Omit<ReachProps, "stand"> & { from: Rect }): ReactNode {
  const { range: most, arc = 45, over } = reach;
  if (!most) return null;
  const front = frontOf(from);
  const solid = over ? [] : others.map((other) => convexOf(cornersOf(other)));
  const hiding = over === "everything" ? [] : SCREENS.flatMap((kind) => ground.features[kind]);
  const screens = hiding
    .filter((feature) => !covers(feature, from) && !covers(feature, front))
    .map(({ parts }) => parts);
  const rays = turnsWithin(Math.max(arc, 90)).map((turn) =>
    along(front, from.facing + turn, lengthInArc(from, turn, arc, most)),
  );
  const seen = rays.map((end) => {
    const share = shareSeen(front, end, solid, screens);
    return { x: front.x + (end.x - front.x) * share, y: front.y + (end.y - front.y) * share };
  });
  return (
    <>
      <path className="arc" d={pathThrough(rays, true)} />
      <path className="dead" d={pathThrough(rays, true) + pathThrough(seen, true)} />
      <path className="seen" d={pathThrough(seen, true)} />
    </>
  );
}

export function ReachMarks({ stand, reach, ground, others }: ReachProps): ReactNode {
  const { move, moveArc = 180, faces = [stand] } = reach;
  const march = move ? turnsWithin(moveArc).map((turn) => along(stand, stand.facing + turn, move)) : [];
  return (
    <svg className="reach" width={ground.width} height={ground.depth} aria-hidden="true">
      {faces.map((face) => (
        <FieldOfFire key={face.facing} from={face} reach={reach} ground={ground} others={others} />
      ))}
      <path className="march" d={pathThrough(moveArc < 180 && move ? [stand, ...march] : march, true)} />
    </svg>
  );
}

export function Outline({ rect, className }: { rect: Rect; className: string }): ReactNode {
  return <path className={className} d={pathThrough(cornersOf(rect), true)} />;
}

export function ArrowMark({
  arrow: { from, to, kind, label, ghost },
  pixel,
}: {
  arrow: Arrow;
  pixel: number;
}): ReactNode {
  const tip = { ...to, facing: bearing(from, to) };
  const head = [offset(tip, -5 * pixel, -11 * pixel), to, offset(tip, 5 * pixel, -11 * pixel)];
  const { x, y } = middleOf([from, to]);
  return (
    <g className={`arrow ${kind}`}>
      {ghost && <Outline rect={ghost} className="intended" />}
      {between(from, to) > 12 * pixel && (
        <>
          <path className="shaft" d={pathThrough([from, offset(tip, 0, -8 * pixel)])} />
          <path className="head" d={pathThrough(head, true)} />
        </>
      )}
      {label && (
        <g transform={`translate(${x} ${y}) scale(${pixel})`}>
          <Upright>
            <text>{label}</text>
          </Upright>
        </g>
      )}
    </g>
  );
}

interface GhostsProps {
  readonly places: readonly Place[];
  readonly stands: readonly Stand[];
  readonly mood: "legal" | "refused" | "fallback";
}

export function Ghosts({ places, stands, mood }: GhostsProps): ReactNode {
  return places.map((place) => {
    const stand = stands.find(({ id }) => id === place.unit);
    return (
      stand && (
        <g key={place.unit} className={`ghost ${mood}`}>
          <path className="trail" d={pathThrough([stand, place])} />
          <g transform={placedAt(place)}>
            <Base stand={stand} />
          </g>
        </g>
      )
    );
  });
}

export function PivotHandle({ rect, pixel }: { rect: Rect; pixel: number }): ReactNode {
  const at = handleOf(rect, pixel);
  return (
    <g className="handle">
      <path d={pathThrough([frontOf(rect), at])} />
      <g transform={`translate(${at.x} ${at.y}) scale(${pixel})`}>
        <circle r="9" />
        <path d="M-4.5 2a5 5 0 1 1 4 3M-6.5-1l2 3.5 3-2.5" />
      </g>
    </g>
  );
}
