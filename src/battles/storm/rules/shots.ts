import { capitalised } from "../../../base/words.ts";
import { edgeOf, type Face, faceTowards, inArc } from "../../../table/faces.ts";
import { terrainAt } from "../../../table/ground.ts";
import { inches, inInches, type Point } from "../../../table/measure.ts";
import { type Body, hitName } from "../../../table/moves.ts";
import { cuts, rangeTo } from "../../../table/rect.ts";
import { rangeLine, sightBlock } from "../../../table/sight.ts";
import { bridgesOf, unitsOn } from "../options/bridges.ts";
import { isBarricaded } from "../options/burdens.ts";
import { battersGates, doorId, doorRefusal, hasShutDoors, portalName } from "../options/doors.ts";
import { fendersOn } from "../options/ladders.ts";
import { buildOf, diceWithin, isBombarded } from "../options/masonry.ts";
import { linesPalisade } from "../options/palisades.ts";
import type { Unit } from "../state.ts";
import { bodyOf, enemiesOf, type Field, holderOf, isEngaged, isFortGun, postNamed, unitNamed } from "./field.ts";
import { type Post, turnedTo } from "./fortress.ts";
import type { Cover, Firer } from "./hits.ts";
import { isPiece, isUnsteady, profileOf, they } from "./troops.ts";
import { isBridge, isCurtain, isModule, type Work } from "./works.ts";

/** What a shot falls on, which decides the rule that it is thrown by. */
export type Mark =
  | { readonly at: "unit"; readonly unit: Unit; readonly cover: Cover }
  /** A gate, a section of palisade, a bridge, or the door of a building. */
  | { readonly at: "gate"; readonly work: Work; readonly door?: true }
  | { readonly at: "module" | "magazine"; readonly work: Post; readonly unit: Unit | undefined };

export interface Shot extends Firer {
  readonly firer: Unit;
  readonly face: Face;
  readonly dice: number;
  readonly range: number;
  readonly mark: Mark;
}

export function coverOf(field: Field, unit: Unit): Cover {
  const post = postNamed(field, unit.post);
  if (post) return post.cover;
  return terrainAt(field.ground, "trench", unit) || isBarricaded(field, unit) || linesPalisade(field, unit)
    ? "rampart"
    : "open";
}

export function markName(mark: Mark): string {
  if (mark.at === "gate" && mark.door) return portalName(mark.work);
  return mark.at === "unit" ? mark.unit.name : mark.work.name;
}

export function markId(mark: Mark): string {
  if (mark.at === "gate" && mark.door) return doorId(mark.work);
  return mark.at === "unit" ? mark.unit.id : mark.work.id;
}

function shutBuildings(field: Field): Post[] {
  return field.fortress.posts.filter((post) => hasShutDoors(field, post));
}

function doorMark(field: Field, firer: Unit, post: Post): Mark | string {
  if (firer.side === field.site.garrison) return "The garrison does not fire on its own doors.";
  if (!isPiece(firer)) return `Muskets cannot harm ${portalName(post)}.`;
  return doorRefusal(field, firer, post) ?? { at: "gate", work: post, door: true };
}

function bridgeMark(field: Field, firer: Unit, bridge: Work): Mark | string {
  if (!isPiece(firer)) return `Muskets cannot harm ${bridge.name}.`;
  const friend = unitsOn(field, bridge).find(({ side }) => side === firer.side);
  return friend ? `${they(friend, "are")} on ${bridge.name}.` : { at: "gate", work: bridge };
}

function markOf(field: Field, firer: Unit, id: string): Mark | string {
  const shut = shutBuildings(field).find((post) => doorId(post) === id);
  if (shut) return doorMark(field, firer, shut);
  const bridge = bridgesOf(field).find((each) => each.id === id);
  if (bridge) return bridgeMark(field, firer, bridge);
  const named = unitNamed(field, id);
  const post = postNamed(field, named ? named.post : id);
  const unit = named ?? (post && holderOf(field, post));
  if (unit?.side === firer.side) return "A unit cannot fire on its friends.";
  if (unit && isEngaged(field, unit)) return `${they(unit, "are")} in a melee, and cannot be fired on.`;
  const besieging = firer.side !== field.site.garrison;
  if (post && isPiece(firer) && (unit || besieging)) {
    if (post.magazine && !post.wrecked && firer.arm === "mortar") return { at: "magazine", work: post, unit };
    // A gap in a wall kills nobody.
    if (isBombarded(field, post, named !== undefined))
      return { at: "module", work: post, unit: buildOf(field, post) && isCurtain(post) ? undefined : unit };
  }
  if (unit) return { at: "unit", unit, cover: coverOf(field, unit) };
  const work = post ?? [...field.fortress.shutGates, ...field.fortress.palisades].find((gate) => gate.id === id);
  if (!work) return "There is no such target.";
  if (!besieging) return "The garrison does not fire on its own walls.";
  if (!isPiece(firer)) return `Muskets cannot harm ${work.name}.`;
  const tried = work.kind === "gate" && battersGates(field) && doorRefusal(field, firer, work);
  if (tried) return tried;
  return work.kind === "gate" || work.kind === "palisade"
    ? { at: "gate", work }
    : `Artillery cannot harm ${work.name}.`;
}

/** The number of faces that a post's garrison must share its dice between. */
export function sharesOf(post: Post | undefined): number {
  return post && !isCurtain(post) ? Math.max(1, post.faces.length) : 1;
}

/** The dice of the next face to fire. The first faces take the odd ones. */
export function shareOf(dice: number, shares: number, spent: number): number {
  return spent >= shares ? 0 : Math.floor(dice / shares) + Number(spent < dice % shares);
}

function diceAt(field: Field, firer: Unit, range: number): number {
  const { book } = field;
  const { shooting, range: longest } = profileOf(firer, book);
  if (firer.arm === "highland") return diceWithin(field, firer, Math.max(0, shooting - book.units.highlandFewer));
  if (!isPiece(firer)) return diceWithin(field, firer, shooting);
  if (firer.arm === "mortar") return shooting;
  if (range <= inches(book.hits.close)) return book.units.gunDiceClose;
  return range <= inches(longest / 2) ? book.units.gunDiceToHalf : shooting;
}

function screenOn(field: Field, from: Body, target: Body, line: [Point, Point], overhead: boolean): string | null {
  const wall = field.fortress.solids.find(
    (solid) => solid.id !== from.id && solid.id !== target.id && cuts(...line, solid),
  );
  if (wall) return wall.name;
  const crowd = overhead ? [] : field.state.units.filter((unit) => !unit.removed && unit.post === null);
  const hit = sightBlock(field.ground, from, target, crowd, line);
  return hit && hitName(hit);
}

/** A post's nearest corner is often behind its neighbour, so the middle of its near face will do as well. */
function hiddenBy(field: Field, from: Body, target: Body, overhead: boolean): string | null {
  const line = rangeLine(from, target);
  const screen = screenOn(field, from, target, line, overhead);
  if (!screen || !postNamed(field, target.id)) return screen;
  return screenOn(field, from, target, [line[0], edgeOf(target, faceTowards(target, line[0]))], overhead);
}

function rangeRefusal(field: Field, firer: Unit, range: number): string | null {
  const { book } = field;
  const longest = profileOf(firer, book).range;
  if (range > inches(longest)) return `The range is ${inInches(range)}, and ${firer.name} can reach ${longest}″.`;
  if (isFortGun(field, firer) && range <= inches(book.hits.close))
    return `Fort guns cannot be aimed at anything within ${book.hits.close}″.`;
  const tooNear = firer.arm === "mortar" && range < inches(book.units.mortarLeast);
  return tooNear ? `A mortar cannot fire at less than ${book.units.mortarLeast}″.` : null;
}

/** Why a unit cannot fire at anything just now, or null if it can. */
function silenceOf(field: Field, firer: Unit): string | null {
  if (diceAt(field, firer, 0) === 0) return `${firer.name} cannot shoot.`;
  if (isEngaged(field, firer)) return `${they(firer, "are")} in a melee.`;
  const shares = sharesOf(postNamed(field, firer.post));
  return shareOf(diceAt(field, firer, 0), shares, firer.fired.length) === 0 ? `${they(firer, "have")} fired.` : null;
}

/** The shot that a unit has at a unit or a work, or the reason why it has none. */
export function shotAt(field: Field, firer: Unit, id: string): Shot | string {
  const mark = silenceOf(field, firer) ?? markOf(field, firer, id);
  if (typeof mark === "string") return mark;
  const { book } = field;
  const post = postNamed(field, firer.post);
  const target = mark.at === "unit" ? bodyOf(field, mark.unit) : mark.work;
  const mortar = firer.arm === "mortar";
  let reason = post
    ? `No face of ${post.name} that has yet to fire bears on it.`
    : "The target is outside the front arc.";
  for (const face of post?.faces ?? (["front"] as const)) {
    const from = post ? turnedTo(post, face) : firer;
    if (firer.fired.includes(face) || !(mortar || inArc(from, target, field.conventions.arc))) continue;
    const range = rangeTo(from, target);
    const overhead = post !== undefined || (mark.at === "gate" ? isBridge(mark.work) : target !== mark.unit);
    const fault = rangeRefusal(field, firer, range);
    const screen = fault || mortar ? null : hiddenBy(field, from, target, overhead);
    const dice = shareOf(diceAt(field, firer, range), sharesOf(post), firer.fired.length);
    if (!fault && !screen && dice > 0) {
      const artillery = isPiece(firer);
      const longRange = artillery && !mortar && range > inches(profileOf(firer, book).range / 2);
      const close = range <= inches(book.hits.close);
      return {
        firer,
        face,
        dice,
        range,
        mark,
        need: book.hits.need,
        close,
        longRange,
        artillery,
        fenders: fendersOn(field, mark.at === "unit" ? postNamed(field, mark.unit.post) : mark.work),
        shaken: isUnsteady(firer, book),
      };
    }
    reason =
      fault ??
      (screen ? `${capitalised(screen)} hides the target.` : `${they(firer, "have")} no dice left at that range.`);
  }
  return reason;
}

/** The ids of everything that a unit might fire at, whether or not it bears. */
function targetsFor(field: Field, firer: Unit): string[] {
  const units = enemiesOf(field, firer).map(({ id }) => id);
  if (!isPiece(firer)) return units;
  const bridges = bridgesOf(field).map(({ id }) => id);
  if (firer.side === field.site.garrison) return [...units, ...bridges];
  const { shutGates, posts, palisades } = field.fortress;
  // A post whose men are a target is no second one, unless an option has the gunner declare between them.
  const apart = posts.filter((post) =>
    buildOf(field, post) && isBombarded(field, post, false)
      ? true
      : (isModule(post) || post.magazine) && !holderOf(field, post),
  );
  const works = [...shutGates, ...apart, ...palisades].map(({ id }) => id);
  return [...units, ...works, ...shutBuildings(field).map(doorId), ...bridges];
}

export function shotsOf(field: Field, firer: Unit): Shot[] {
  if (silenceOf(field, firer)) return [];
  return targetsFor(field, firer)
    .map((id) => shotAt(field, firer, id))
    .filter((shot) => typeof shot !== "string");
}

export function hasShot(field: Field, firer: Unit): boolean {
  return (
    !silenceOf(field, firer) && targetsFor(field, firer).some((id) => typeof shotAt(field, firer, id) !== "string")
  );
}

/** The volley that meets a charger, if the target can give one. `by` is the way that the charge comes. */
export function closingShot(field: Field, target: Unit, charger: Unit, by: string, ladder: boolean): Shot | null {
  const { book } = field;
  const post = postNamed(field, target.post);
  const faced = post
    ? ladder || (isModule(post) && !isCurtain(post) && post.faces.some((face) => face === by))
    : by === "front";
  if (!faced || target.gaveClosingFire || isEngaged(field, target) || rangeRefusal(field, target, 0)) return null;
  const dice = shareOf(diceAt(field, target, 0), sharesOf(post), 0);
  const mark = { at: "unit", unit: charger, cover: "open" } as const;
  const firer = { need: book.hits.need, close: true, artillery: isPiece(target), shaken: isUnsteady(target, book) };
  return dice > 0 ? { ...firer, firer: target, face: "front", dice, range: 0, mark } : null;
}
