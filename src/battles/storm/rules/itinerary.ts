import { sumOf } from "../../../base/numbers.ts";
import { sure } from "../../../base/rule-error.ts";
import { capitalised } from "../../../base/words.ts";
import { type Face, faceTowards } from "../../../table/faces.ts";
import { between, inches, type Point, type Pose } from "../../../table/measure.ts";
import { type Body, hitName } from "../../../table/moves.ts";
import { distanceTo, frontOf, SLACK } from "../../../table/rect.ts";
import { paceOf } from "../options/burdens.ts";
import { battersGates, doorRefusal } from "../options/doors.ts";
import { type Labour, labourAt } from "../options/labours.ts";
import { ladderColumn } from "../options/ladders.ts";
import { isAlight } from "../options/ledger.ts";
import { delayOn } from "../options/palisades.ts";
import type { Aim, Unit } from "../state.ts";
import { type Field, holderOf, postNamed, unitNamed } from "./field.ts";
import { approachesTo, drawnUp, footOf, hindrance, placeAgainst, wayDown } from "./footing.ts";
import { before, isOutside, type Post } from "./fortress.ts";
import { isFoot, isPiece, isShaken, they } from "./troops.ts";
import { isWalledOff, lengthAlong, wayBetween } from "./ways.ts";
import { isBuilding, type Work } from "./works.ts";

/** One part of what a unit is told to do, with the moves that it takes. */
export type Stage = { readonly moves: number } & (
  | { readonly does: "descend"; readonly post: Post; readonly place: Body }
  | { readonly does: "march"; readonly path: readonly Point[]; readonly place: Body }
  | { readonly does: "mount"; readonly post: Post; readonly ladder: boolean }
  | { readonly does: "engage"; readonly target: Unit; readonly by: string; readonly ladder: boolean }
  | { readonly does: "petard"; readonly gate: Work }
  | Labour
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

function isTaken({ state }: Field, target: Unit | undefined, by: string): boolean {
  return state.contacts.some((contact) => contact.target === target?.id && contact.by === by);
}

/** The sections to pass through to reach a post along the walls, which must all be empty. */
function alongTheWalls(field: Field, unit: Unit, from: Post, to: Post): Post[] | null {
  const walks = [[from]];
  const seen = new Set([from.id]);
  for (const walk of walks) {
    const { neighbours } = sure(walk.at(-1));
    if (neighbours.includes(to.id)) return walk;
    for (const next of neighbours.map((id) => postNamed(field, id))) {
      if (!next || seen.has(next.id) || holderOf(field, next) || isDenied(field, unit, next) || isAlight(field, next))
        continue;
      seen.add(next.id);
      walks.push([...walk, next]);
    }
  }
  return null;
}

function isDenied({ site }: Field, unit: Unit, post: Post): boolean {
  return post.wrecked && unit.side === site.garrison;
}

/** The move that takes a unit on to a post, or into a fight for it. */
function arrival(post: Post, target: Unit | undefined, by: string, ladder: boolean, moves = 1): Stage {
  return target ? { does: "engage", target, by, ladder, moves } : { does: "mount", post, ladder, moves };
}

/** From one building into the next is a move to leave and another to enter. Along a wall it is one move. */
function passage(from: Post, to: Post, target?: Unit): Stage {
  return arrival(to, target, from.id, false, isBuilding(from) && isBuilding(to) ? 2 : 1);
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
    if (typeof labour === "string") reason = labour;
    else if (approach.ladder && isShaken(unit, field.book)) reason = `${they(unit, "are")} shaken, and cannot climb.`;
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
  if (!isFoot(unit)) return `Only foot can get into ${post.name}.`;
  if (target?.side === unit.side) return `${they(target, "are")} already in ${post.name}.`;
  if (isDenied(field, unit, post)) return `${capitalised(post.name)} is wrecked.`;
  if (isAlight(field, post)) return `${capitalised(post.name)} is on fire.`;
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

function isCharging({ state }: Field, unit: Unit): boolean {
  return state.contacts.some(({ charger }) => charger === unit.id);
}

export function toCharge(field: Field, unit: Unit, target: Unit | undefined): Itinerary {
  if (!target || target.side === unit.side) return "There is no such enemy on the table.";
  if (isPiece(unit)) return "Artillery cannot charge.";
  if (isShaken(unit, field.book)) return `${they(unit, "are")} shaken, and cannot charge.`;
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
  const battering = battersGates(field);
  if (!isFoot(unit) || unit.side === field.site.garrison)
    return `Only the besieger's foot ${battering ? "can be sent to batter a gate" : "carry petards"}.`;
  const lack = battering && doorRefusal(field, unit, gate);
  if (lack) return lack;
  if (field.state.misfires.includes(id)) return "The petard cannot be set again until next turn.";
  const start = onTheGround(field, unit, gate);
  if (typeof start === "string") return start;
  const place = placeAgainst(field, start.afoot, gate, outerFace(field, gate));
  const march = place && marchTo(field, start.afoot, place);
  if (!march) return `There is no room at ${gate.name}.`;
  const length = lengthAlong(march.path) + delayOn(field, unit, march.path);
  const moves = movesFor(field, unit, length + inches(field.book.petard.spare)) - march.moves;
  const deed: Stage = battering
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
