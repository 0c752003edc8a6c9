import { sumOf } from "../../../base/numbers.ts";
import { sure } from "../../../base/rule-error.ts";
import { type Face, faceTowards } from "../../../table/faces.ts";
import { between, inches, type Point, type Pose } from "../../../table/measure.ts";
import { type Body, hitName } from "../../../table/moves.ts";
import { distanceTo, type Footprint, frontOf, SLACK } from "../../../table/rect.ts";
import { battersGates } from "../options/doors.ts";
import { type Labour, labourAt } from "../options/labours.ts";
import { filesOnLadders } from "../options/ladders.ts";
import { movesBetween } from "../rules/buildings.ts";
import { chargeRefusal, isCharging, isTaken } from "../rules/charges.ts";
import { petardRefusal } from "../rules/gates.ts";
import { holderOf, postNamed, unitNamed } from "../rules/storm.ts";
import { climbRefusal, entryRefusal } from "../rules/walls.ts";
import type { Aim, Unit } from "../state.ts";
import { type Field, paceOf } from "./field.ts";
import { approachesTo, drawnUp, footOf, footprintOf, hindrance, placeAgainst, wayDown } from "./footing.ts";
import { before, isOutside, type Post } from "./fortress.ts";
import { delayOn } from "./palisades.ts";
import { isWalledOff, lengthAlong, wayBetween } from "./ways.ts";
import type { Work } from "./works.ts";

/** One part of what a unit is told to do, with the moves that it takes. */
export type Stage = { readonly moves: number } & (
  | { readonly does: "descend"; readonly post: Post; readonly place: Body }
  | { readonly does: "march"; readonly path: readonly Point[]; readonly place: Body }
  | { readonly does: "mount"; readonly post: Post; readonly ladder: boolean }
  | { readonly does: "engage"; readonly target: Unit; readonly by: string; readonly ladder: boolean }
  | { readonly does: "petard"; readonly gate: Work }
  | Labour<Work>
);

/** The stages that carry out an aim, or the reason why there are none. */
export type Itinerary = readonly Stage[] | string;

export function movesIn(stages: readonly Stage[]): number {
  return Math.max(
    1,
    sumOf(stages, ({ moves }) => moves),
  );
}

function movesFor(field: Field, unit: Unit, length: number): number {
  return Math.ceil(Math.max(0, length - SLACK) / paceOf(field, unit));
}

/** The unit as it will stand once on the ground, and the stage that gets it there. */
function onTheGround(field: Field, unit: Unit, towards: Point): { afoot: Unit; stages: Stage[] } | string {
  const post = postNamed(field, unit.post);
  if (!post) return { afoot: unit, stages: [] };
  const place = wayDown(field, unit, post, towards);
  if (!place) return `There is no room to leave ${post.name}.`;
  return { afoot: { ...unit, ...place, post: null }, stages: [{ does: "descend", post, place, moves: 1 }] };
}

function marchTo(field: Field, unit: Unit, place: Body): Extract<Stage, { does: "march" }> | null {
  const path = wayBetween(field, unit, unit, place);
  return (
    path && { does: "march", path, place, moves: movesFor(field, unit, lengthAlong(path) + delayOn(field, unit, path)) }
  );
}

function toPlace(field: Field, unit: Unit, to: Pose): Itinerary {
  const place = drawnUp(field, unit, to);
  const hit = hindrance(field, unit, place);
  if (hit) {
    const isEnemy = hit.what === "unit" && (unitNamed(field, hit.unit.id)?.side ?? unit.side) !== unit.side;
    return isEnemy
      ? `Only a charge may come within ${field.conventions.standOff}″ of ${hitName(hit)}.`
      : `${unit.name} cannot stand on ${hitName(hit)}.`;
  }
  const start = onTheGround(field, unit, to);
  if (typeof start === "string") return start;
  const march = marchTo(field, start.afoot, place);
  if (march) return [...start.stages, march];
  return isWalledOff(field, start.afoot, to) ? "The walls are in the way." : "There is no way through to that place.";
}

/** The sections to pass through to reach a post along the walls, which must all be empty. */
function alongTheWalls(field: Field, unit: Unit, from: Post, to: Post): Post[] | null {
  const walks = [[from]];
  const seen = new Set([from.id]);
  for (const walk of walks) {
    const { neighbours } = sure(walk.at(-1));
    if (neighbours.includes(to.id)) return walk;
    for (const next of neighbours.map((id) => postNamed(field, id))) {
      if (!next || seen.has(next.id) || holderOf(field, next) || entryRefusal(field, unit, next)) continue;
      seen.add(next.id);
      walks.push([...walk, next]);
    }
  }
  return null;
}

/** The move that takes a unit on to a post, or into a fight for it. */
function arrival(post: Post, target: Unit | undefined, by: string, ladder: boolean, moves = 1): Stage {
  return target ? { does: "engage", target, by, ladder, moves } : { does: "mount", post, ladder, moves };
}

function passage(from: Post, to: Post, target?: Unit): Stage {
  return arrival(to, target, from.id, false, movesBetween(from, to));
}

/** Up ladders from outside, or by the stairs or a door: the unit reaches the foot, then spends a whole move. */
function fromTheGround(field: Field, unit: Unit, post: Post, target: Unit | undefined): Itinerary {
  const start = onTheGround(field, unit, post);
  if (typeof start === "string") return start;
  const { afoot, stages } = start;
  const outside = isOutside(field.fortress, afoot);
  const approaches = approachesTo(field, post)
    .filter(({ ladder }) => field.fortress.gaps.length > 0 || !post.inCircuit || ladder === outside)
    .sort((a, b) => between(a.at, afoot) - between(b.at, afoot));
  let reason = `There is no way to ${post.name}.`;
  for (const approach of approaches) {
    const labour = labourAt(field, unit, post, approach.ladder);
    const unfit = approach.ladder && climbRefusal(field, unit);
    if (typeof labour === "string") reason = labour;
    else if (unfit) reason = unfit;
    else if (isTaken(field, target, approach.by)) reason = `That side of ${post.name} is already under attack.`;
    else {
      const column = approach.ladder && !labour ? ladderColumn(field, unit) : undefined;
      const place = footOf(field, afoot, post, approach, column);
      const march = place && marchTo(field, afoot, place);
      if (!march) continue;
      // Shuffling along the foot of a wall that it already touches costs the unit nothing.
      const there = distanceTo(post, frontOf(afoot)) <= SLACK && between(afoot, march.place) <= afoot.depth;
      return [
        ...stages,
        there ? { ...march, moves: 0 } : march,
        labour ?? arrival(post, target, approach.by, approach.ladder),
      ];
    }
  }
  return reason;
}

function toPost(field: Field, unit: Unit, post: Post): Itinerary {
  const target = holderOf(field, post);
  const refusal = entryRefusal(field, unit, post);
  if (refusal) return refusal;
  const from = postNamed(field, unit.post);
  const walk = from && alongTheWalls(field, unit, from, post);
  if (!walk) return fromTheGround(field, unit, post, target);
  const stages = walk.map((here, at) => passage(here, walk[at + 1] ?? post, walk[at + 1] ? undefined : target));
  const below = movesIn(stages) > 3 ? fromTheGround(field, unit, post, target) : "";
  return typeof below !== "string" && movesIn(below) < movesIn(stages) ? below : stages;
}

function chargeOnTheGround(field: Field, unit: Unit, target: Unit): Itinerary {
  const start = onTheGround(field, unit, target);
  if (typeof start === "string") return start;
  const { afoot, stages } = start;
  const way = wayBetween(field, afoot, afoot, target);
  if (!way) return `There is no way through to ${target.name}.`;
  const face: Face = faceTowards(target, way.length > 2 ? sure(way.at(-2)) : frontOf(afoot));
  if (isTaken(field, target, face) || (face === "front" && isCharging(field, target)))
    return `The ${face} of ${target.name} is already engaged.`;
  const place = placeAgainst(field, afoot, target, face, true);
  const march = place && marchTo(field, afoot, place);
  if (!march) return `There is no room to reach the ${face} of ${target.name}.`;
  return [...stages, march, { does: "engage", target, by: face, ladder: false, moves: 0 }];
}

export function toCharge(field: Field, unit: Unit, target: Unit | undefined): Itinerary {
  if (!target || target.side === unit.side) return "There is no such enemy on the table.";
  const refusal = chargeRefusal(field, unit);
  if (refusal) return refusal;
  const post = postNamed(field, target.post);
  return post ? toPost(field, unit, post) : chargeOnTheGround(field, unit, target);
}

export function outerFace({ fortress }: Field, gate: Work): Face {
  const { heart } = fortress;
  return between(before(gate, "front"), heart) >= between(before(gate, "rear"), heart) ? "front" : "rear";
}

function toGate(field: Field, unit: Unit, id: string): Itinerary {
  const gate = field.fortress.shutGates.find((each) => each.id === id);
  if (!gate) return "There is no such gate left to blow.";
  const refusal = petardRefusal(field, unit, gate);
  if (refusal) return refusal;
  const start = onTheGround(field, unit, gate);
  if (typeof start === "string") return start;
  const place = placeAgainst(field, start.afoot, gate, outerFace(field, gate));
  const march = place && marchTo(field, start.afoot, place);
  if (!march) return `There is no room at ${gate.name}.`;
  const length = lengthAlong(march.path) + delayOn(field, unit, march.path);
  const moves = movesFor(field, unit, length + inches(field.book.petard.spare)) - march.moves;
  const deed: Stage = battersGates(field)
    ? { does: "labour", task: "batter", work: gate, moves }
    : { does: "petard", gate, moves };
  return [...start.stages, march, deed];
}

export function itineraryOf(field: Field, unit: Unit, aim: Aim): Itinerary {
  if (aim.type === "move") return toPlace(field, unit, aim.to);
  if (aim.type === "charge") return toCharge(field, unit, unitNamed(field, aim.target));
  if (aim.type === "petard") return toGate(field, unit, aim.gate);
  const post = postNamed(field, aim.post);
  if (!post) return "There is no such post standing.";
  const holder = holderOf(field, post);
  return holder && holder.side !== unit.side ? toCharge(field, unit, holder) : toPost(field, unit, post);
}

/** The ground that a unit on ladders covers at the foot of the wall. */
function ladderColumn(field: Field, unit: Unit): Footprint | undefined {
  const files = filesOnLadders(field, unit);
  if (files === null) return undefined;
  const { depth } = footprintOf(unit, field.book);
  return { width: inches(Math.max(1, files) * field.book.options.figures.front), depth };
}
