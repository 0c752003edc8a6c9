import { bestBy } from "../../../base/numbers.ts";
import { capitalised } from "../../../base/words.ts";
import type { Play, Telling } from "../../../engine/game.ts";
import { untold } from "../../../engine/game.ts";
import { faceTowards } from "../../../table/faces.ts";
import { groundOf } from "../../../table/ground.ts";
import {
  along,
  bearing,
  between,
  INCH,
  inches,
  offset,
  type Point,
  poseAlong,
  rounded,
} from "../../../table/measure.ts";
import type { Body } from "../../../table/moves.ts";
import { cuts, distanceTo, within } from "../../../table/rect.ts";
import type { StormBooks } from "../book.ts";
import { openLedger } from "../options/ledger.ts";
import type { Bout, Support } from "../rules/melee.ts";
import { forcesOf, holderOf, isEngaged, postNamed, type Tabletop } from "../rules/storm.ts";
import { isAtBridge } from "../rules/targets.ts";
import { profileOf } from "../rules/units.ts";
import { flagHolders } from "../rules/victory.ts";
import type { Site, StormState, Unit } from "../state.ts";
import { landscapeOf, unitsOn } from "./bridges.ts";
import { bodyOf, type Field, type FieldInPlay, fieldOf } from "./field.ts";
import { drawnUp, hindrance, seatOn, standAt, wayDown } from "./footing.ts";
import { fortressOf, gapIn, type Post, turnedTo } from "./fortress.ts";
import { batteryOf, shotsOf } from "./shots.ts";
import { hazardsTo } from "./ways.ts";
import type { Work } from "./works.ts";

// The answers that the rules ask of a table, worked out from positions.

/** The radius of the flagstaff's base. */
export const FLAG_BASE = INCH / 2;

function touchesFlag({ fortress: { flag } }: Field, unit: Unit): boolean {
  return flag !== null && distanceTo(unit, flag) <= FLAG_BASE;
}

export function unitsAtFlag(field: Field): Unit[] {
  return flagHolders(field, (unit) => touchesFlag(field, unit));
}

export function supportsIn(field: Field, bouts: readonly Bout<Unit>[]): Support[] {
  const near: Support[] = [];
  for (const friend of field.state.units) {
    if (friend.removed || isEngaged(field, friend)) continue;
    for (const bout of bouts.filter(({ unit }) => unit.side === friend.side)) {
      const { unit, foe } = bout;
      const post = postNamed(field, unit.post);
      if (!within(bodyOf(field, friend), post ?? unit, inches(field.book.supportWithin))) continue;
      if (!post && friend.post === null && field.fortress.solids.some((wall) => cuts(friend, unit, wall))) continue;
      // A post has no front of its own: it faces whoever attacks it.
      const place = faceTowards(post ? turnedTo(post, faceTowards(post, foe)) : unit, bodyOf(field, friend));
      near.push({ friend, bout, place });
    }
  }
  return near;
}

const SWERVES = [0, 45, -45, 90, -90];

/** A move away from the danger, or as much of one as there is room for. */
function refuge(field: Field, unit: Unit, danger: Point): Body | null {
  const post = postNamed(field, unit.post);
  if (post) return wayDown(field, unit, post, along(post, bearing(danger, post), 12 * INCH));
  const away = bearing(danger, unit);
  const { isClear } = hazardsTo(field, unit, unit, unit);
  for (const swerve of SWERVES) {
    for (let run = inches(profileOf(unit, field.book).move); run >= INCH; run -= INCH) {
      const place = drawnUp(field, unit, poseAlong(unit, away + swerve, run, unit.facing));
      if (isClear(unit, place) && !hindrance(field, unit, place)) return place;
    }
  }
  return null;
}

/** Its holder closes up beside the gap, or goes down if nothing is left. */
function openGap(field: Field, post: Post, gap: number): boolean {
  const holder = holderOf(field, post);
  const below = holder && wayDown(field, holder, post, field.fortress.heart);
  field.state.ruins.push(gapIn(post, gap, field.state.ruins));
  field.fortress = fortressOf(field.site, field.state.ruins);
  const left = postNamed(field, post.id);
  if (!holder) return true;
  if (left) standAt(holder, seatOn(field, holder, left), left);
  else if (below) standAt(holder, below);
  return Boolean(left ?? below);
}

const BARRICADE_DEPTH = INCH / 2;

function tabletopOf(field: Field): Tabletop {
  return {
    nearestFriend: (unit: Unit) => bestBy(forcesOf(field, unit.side), (friend) => -between(friend, unit)),
    unitsWithin: (work: Work, reach) =>
      field.state.units.filter((unit) => !unit.removed && within(bodyOf(field, unit), work, inches(reach))),
    unitsOn: (bridge: Work) => unitsOn(field, bridge),
    supports: (bouts: readonly Bout<Unit>[]) => supportsIn(field, bouts),
    touchesFlag: (unit: Unit) => touchesFlag(field, unit),
    batteryShot(tower: Post) {
      const atMen = shotsOf(field, batteryOf(field, tower)).filter((shot) => !isAtBridge(shot));
      return bestBy(atMen, ({ range }) => -range);
    },
    retire(unit: Unit, from: Unit | Work) {
      const place = refuge(field, unit, from);
      if (place) standAt(unit, place);
      return place !== null;
    },
    seat: (unit: Unit, post: Post) => standAt(unit, seatOn(field, unit, post), post),
    survey() {
      field.fortress = fortressOf(field.site, field.state.ruins);
      field.ground = groundOf(landscapeOf(field.site, field.state.ruins));
    },
    openGap: (post: Post, gap) => openGap(field, post, gap),
    barricade(unit: Unit, length) {
      const { x, y } = offset(unit, 0, (unit.depth + BARRICADE_DEPTH) / 2);
      const size = { width: inches(length), depth: BARRICADE_DEPTH };
      openLedger(field).barricades.push({ x: rounded(x), y: rounded(y), facing: unit.facing, ...size });
    },
  };
}

export function fieldInPlay(site: Site, state: StormState, { books, dice, tell }: Play<StormBooks>): FieldInPlay {
  const field = fieldOf({ site, state }, books);
  const told = tell === untold ? tell : (text: string, telling: Telling): void => tell(capitalised(text), telling);
  return Object.assign(field, { dice, tell: told, table: tabletopOf(field) });
}
