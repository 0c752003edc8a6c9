import { Cloth } from "../../../web/parts/Badge.tsx";
import "./storm.css";
import type { ReactNode } from "react";
import { range } from "../../../base/numbers.ts";
import { seededRandom } from "../../../dice/seeded.ts";
import type { Ground } from "../../../table/ground.ts";
import { between, type Point } from "../../../table/measure.ts";
import { cornersOf, type Rect } from "../../../table/rect.ts";
import { pathThrough, placedAt } from "../../../web/table/strokes.ts";
import { Upright } from "../../../web/table/turning.tsx";
import { type Fortress, type Post, turnedTo } from "../geometry/fortress.ts";
import type { Work } from "../geometry/works.ts";
import { isCurtain } from "../rules/works.ts";

// A fortress drawn as an engineer's plan, in hundredths of an inch.

function Box({ rect, inset = 0, className }: { rect: Rect; inset?: number; className: string }): ReactNode {
  const [width, height] = [rect.width - 2 * inset, rect.depth - 2 * inset];
  return <rect className={className} x={-width / 2} y={-height / 2} width={width} height={height} />;
}

/** A bastion's square, with its outer corner drawn out to a point. */
function outlineOf(work: Work, heart: Point): Point[] {
  const corners = cornersOf(work);
  if (work.kind !== "bastion") return corners;
  const furthest = Math.max(...corners.map((corner) => between(corner, heart)));
  return corners.map((corner) =>
    between(corner, heart) < furthest
      ? corner
      : { x: corner.x + (corner.x - work.x) * 0.4, y: corner.y + (corner.y - work.y) * 0.4 },
  );
}

function Rubble({ work, stones }: { work: Work; stones: number }): ReactNode {
  const random = seededRandom(work.id);
  const spread = (length: number): number => random.between(-Math.round(length / 2), Math.round(length / 2));
  return (
    <g className="rubble" transform={placedAt(work)}>
      {range(stones).map((stone) => (
        <rect
          key={stone}
          width={random.between(25, 70)}
          height={random.between(20, 42)}
          transform={`translate(${spread(work.width - 50)} ${spread(work.depth + 40)}) rotate(${random.between(0, 180)})`}
        />
      ))}
    </g>
  );
}

function Curtain({ part, post }: { part: Work; post: Post | undefined }): ReactNode {
  const wall = turnedTo(part, post?.faces[0] ?? "front");
  return (
    <g transform={placedAt(wall)}>
      <Box rect={wall} className={part.kind === "wall" ? "masonry" : "earthwork"} />
      <path className={`parapet ${part.kind}`} d={`M${-wall.width / 2} ${20 - wall.depth / 2}h${wall.width}`} />
    </g>
  );
}

function Bastion({ post, heart }: { post: Post; heart: Point }): ReactNode {
  const outline = outlineOf(post, heart);
  const outer = outline.toSorted((a, b) => between(b, heart) - between(a, heart));
  const [point, left, right] = outer;
  return (
    <g className={post.wrecked ? "wrecked" : undefined}>
      <path className="earthwork" d={pathThrough(outline, true)} />
      {point && left && right && <path className="parapet" d={pathThrough([left, point, right])} />}
      {post.wrecked && <Rubble work={post} stones={30} />}
      {post.magazine && !post.wrecked && point && (
        <g className="magazine" transform={`translate(${(post.x + 2 * point.x) / 3} ${(post.y + 2 * point.y) / 3})`}>
          <title>A powder magazine</title>
          <circle r={38} />
          <circle r={18} />
        </g>
      )}
    </g>
  );
}

function Building({ work }: { work: Work }): ReactNode {
  const [across, down] = [work.width / 2, work.depth / 2];
  const ridge = Math.max(0, across - down);
  return (
    <g transform={placedAt(work)}>
      <Box rect={work} className={work.kind === "tower" ? "masonry" : "roof"} />
      {work.kind === "tower" ? (
        <Box rect={work} inset={20} className="parapet wall" />
      ) : (
        <path
          className="ridge"
          d={`M${-across} ${-down}L${-ridge} 0L${-across} ${down}M${across} ${-down}L${ridge} 0L${across} ${down}M${-ridge} 0H${ridge}`}
        />
      )}
    </g>
  );
}

function Gate({ gate, shut }: { gate: Work; shut: boolean }): ReactNode {
  const half = gate.width / 2;
  return (
    <g transform={placedAt(gate)}>
      <Box rect={gate} className="passage" />
      <path
        className="gate-leaves"
        d={shut ? `M${-half} 0H-6M6 0H${half}` : `M${20 - half} 0l25 ${half * 0.8}M${half - 20} 0l-45 ${half * 0.7}`}
      />
    </g>
  );
}

/** The ditch and glacis are scenery: they show which way is out. */
export function Works({ fortress, ground }: { fortress: Fortress; ground: Ground }): ReactNode {
  const { works, posts, solids, shutGates, circuit, heart } = fortress;
  const postOf = ({ id }: Work): Post | undefined => posts.find((post) => post.id === id);
  const trace = circuit.map((work) => pathThrough(outlineOf(work, heart), true)).join("");
  const drawn = (work: Work): ReactNode => {
    const post = postOf(work);
    if (work.kind === "gate") return <Gate gate={work} shut={shutGates.includes(work)} />;
    if (!post) return <Rubble work={work} stones={Math.round((work.width * work.depth) / 5000)} />;
    if (work.kind === "bastion") return <Bastion post={post} heart={heart} />;
    if (!isCurtain(work)) return <Building work={work} />;
    return solids
      .filter(({ id }) => id === work.id)
      .map((part) => <Curtain key={`${part.x} ${part.y}`} part={part} post={post} />);
  };
  return (
    <svg className="works" width={ground.width} height={ground.depth} aria-hidden="true">
      <path className="glacis" d={trace} />
      <path className="ditch" d={trace} />
      {works
        .toSorted((a, b) => Number(isCurtain(b)) - Number(isCurtain(a)))
        .map((work) => (
          <g key={work.id}>
            <title>{work.name}</title>
            {drawn(work)}
          </g>
        ))}
    </svg>
  );
}

export function Flag({ at, side, lowered = false }: { at: Point; side: string; lowered?: boolean }): ReactNode {
  return (
    <g className="flagstaff" transform={`translate(${at.x} ${at.y})`}>
      <Upright>
        <circle r={22} />
        <path d="M0 0v-300" />
        <Cloth side={side} transform={`translate(0 ${lowered ? -150 : -290}) scale(5.600)`} />
      </Upright>
    </g>
  );
}
