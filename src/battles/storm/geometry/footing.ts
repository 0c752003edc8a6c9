import { range } from "../../../base/numbers.ts";
import { edgeOf, type Face, flushPlaces } from "../../../table/faces.ts";
import {
  along,
  bearing,
  between,
  compass,
  INCH,
  inches,
  type Point,
  type Pose,
  poseAlong,
} from "../../../table/measure.ts";
import { type Body, type Hit, obstruction } from "../../../table/moves.ts";
import { type Footprint, overlaps, type Rect, SLACK, standing, within } from "../../../table/rect.ts";
import { moveTo } from "../../../table/units.ts";
import type { StormBook } from "../book.ts";
import { barredTo } from "../rules/moving.ts";
import { profileOf, type Troop } from "../rules/units.ts";
import type { Unit } from "../state.ts";
import type { Field } from "./field.ts";
import { before, isOutside, type Post } from "./fortress.ts";

// Where a unit can stand: on open ground, against an enemy, at the foot of a wall, or on top of it.

const NARROWEST = 2 * INCH;

/** The unit at its full front, were it to stand there. */
export function drawnUp({ book }: Field, unit: Unit, { x, y, facing }: Pose): Body {
  const { width, depth } = footprintOf(unit, book);
  return { id: unit.id, x, y, facing, width, depth };
}

export function standAt(unit: Unit, place: Rect, post: Post | null = null): void {
  moveTo(unit, place);
  unit.width = place.width;
  unit.depth = place.depth;
  unit.post = post?.id ?? null;
}

/** What keeps a unit from standing on the ground there. Only a charger may stand close to the enemy. */
export function hindrance(field: Field, unit: Unit, place: Body, charging = false): Hit | null {
  const standOff = charging ? 0 : inches(field.conventions.standOff);
  for (const other of field.state.units) {
    if (other.removed || other.post !== null || other.id === unit.id) continue;
    const keepsOff = other.side !== unit.side && standOff > SLACK;
    if (keepsOff ? within(place, other, standOff - SLACK) : overlaps(place, other))
      return { what: "unit", unit: other };
  }
  return obstruction(place, { ground: field.ground, barred: barredTo(unit), units: field.fortress.solids });
}

/** A place flush against a face, on a narrower front if the full one will not go in. */
export function placeAgainst(
  field: Field,
  unit: Unit,
  target: Rect,
  face: Face,
  charging = false,
  shape?: Footprint,
): Body | null {
  const { width: full, depth } = shape ?? footprintOf(unit, field.book);
  for (const width of full > NARROWEST ? [full, NARROWEST] : [full]) {
    const body = { id: unit.id, x: unit.x, y: unit.y, facing: unit.facing, width, depth };
    for (const pose of flushPlaces(body, target, face)) {
      const place = standing(body, pose, pose.facing);
      if (!hindrance(field, unit, place, charging)) return place;
    }
  }
  return null;
}

/** The free place nearest to a point, on the same side of the walls. */
export function placeNear(field: Field, unit: Unit, at: Pose, reach = 4): Body | null {
  const outside = isOutside(field.fortress, at);
  for (let ring = 0; ring <= reach; ring++) {
    for (let turn = 0; turn < (ring === 0 ? 1 : 8); turn++) {
      const place = drawnUp(field, unit, poseAlong(at, at.facing + 45 * turn, ring * INCH, at.facing));
      if (!hindrance(field, unit, place) && isOutside(field.fortress, place) === outside) return place;
    }
  }
  return null;
}

/** How a stand sits on a post: looking outwards, and closed up to fit. */
export function seatOn({ book, fortress }: Field, unit: Unit, post: Post): Rect {
  const { seat, kind, faces } = post;
  const full = footprintOf(unit, book);
  const { facing, length } = edgeOf(seat, kind === "house" || kind === "tower" ? "front" : (faces[0] ?? "front"));
  const corner = kind === "bastion";
  return {
    x: seat.x,
    y: seat.y,
    facing: corner ? compass(facing + 45 * Math.round(compass(bearing(fortress.heart, seat) - facing) / 45)) : facing,
    width: Math.min(full.width, corner ? length - INCH : length),
    depth: Math.min(full.depth, seat.width + seat.depth - length),
  };
}

/** A way up to a post from the ground, and the place at its foot. */
export interface Approach {
  readonly by: Face | "stairs";
  readonly ladder: boolean;
  readonly at: Point;
}

export function approachesTo({ fortress }: Pick<Field, "fortress">, post: Post): Approach[] {
  const faces = post.faces.map((face) => {
    const at = before(post, face);
    return { by: face, at, ladder: post.inCircuit && isOutside(fortress, at) };
  });
  if (faces.some(({ ladder }) => !ladder) || !post.inCircuit) return faces;
  const inwards = along(post, bearing(post, fortress.heart), (post.width + post.depth) / 2);
  return [...faces, { by: "stairs", ladder: false, at: inwards }];
}

export function footOf(field: Field, unit: Unit, post: Post, { by, at }: Approach, shape?: Footprint): Body | null {
  if (by !== "stairs") return placeAgainst(field, unit, post, by, false, shape);
  const facing = bearing(at, post);
  const places = range(5).map((back) => drawnUp(field, unit, poseAlong(at, facing, -back * INCH)));
  return places.find((place) => !hindrance(field, unit, place)) ?? null;
}

/** Where a unit lands when it leaves its post: inside the walls, or by the door nearest to where it is bound. */
export function wayDown(field: Field, unit: Unit, post: Post, towards: Point): Body | null {
  const ways = approachesTo(field, post)
    .filter(({ ladder }) => !ladder)
    .sort((a, b) => between(a.at, towards) - between(b.at, towards));
  for (const way of ways) {
    const place = footOf(field, unit, post, way);
    if (place) return { ...place, facing: compass(place.facing + 180) };
  }
  for (const { at } of ways) {
    const facing = bearing(post, at);
    const place = placeNear(field, unit, poseAlong(at, facing, 3 * INCH), 3);
    if (place) return place;
  }
  return null;
}

export function footprintOf(troop: Troop, book: StormBook): Footprint {
  const { front, depth } = profileOf(troop, book);
  return { width: inches(front), depth: inches(depth) };
}
