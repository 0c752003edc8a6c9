import { bestBy } from "../../../base/numbers.ts";
import { capitalised } from "../../../base/words.ts";
import { edgeOf, faceTowards, inArc } from "../../../table/faces.ts";
import { terrainAt } from "../../../table/ground.ts";
import { INCH, inches, inInches, type Point } from "../../../table/measure.ts";
import { type Body, hitName } from "../../../table/moves.ts";
import { cuts, farApart, rangeTo, within } from "../../../table/rect.ts";
import { rangeLine, sightBlock } from "../../../table/sight.ts";
import { ledgerOf } from "../options/ledger.ts";
import { coverOn, fortGunRefusal, type RangeBand, type Shot, shotFrom, silenceOf } from "../rules/aiming.ts";
import { fire } from "../rules/firing.ts";
import type { Cover } from "../rules/shooting.ts";
import { enemiesOf, forcesOf, postNamed } from "../rules/storm.ts";
import { bridgeRefusal, isAtBridge, type Mark, markOf, targetsFor } from "../rules/targets.ts";
import { profileOf, they } from "../rules/units.ts";
import { isBridge } from "../rules/works.ts";
import type { Unit } from "../state.ts";
import { bridgesOf, unitsOn } from "./bridges.ts";
import { bodyOf, type Field, type FieldInPlay } from "./field.ts";
import { type Post, turnedTo } from "./fortress.ts";
import { linesPalisade } from "./palisades.ts";
import type { Work } from "./works.ts";

export type TableShot = Omit<Shot, "firer" | "mark"> & {
  readonly firer: Unit;
  readonly mark: Mark<Unit, Work>;
  readonly range: number;
};

export function coverOf(field: Field, unit: Unit): Cover {
  const post = postNamed(field, unit.post);
  if (post) return coverOn(post);
  // A barricade shelters a unit that stands at it, if it covers half the unit's front.
  const barricaded = ledgerOf(field).barricades.some(
    (each) => 2 * each.width >= unit.width && within(unit, each, INCH / 4),
  );
  return terrainAt(field.ground, "trench", unit) || barricaded || linesPalisade(field, unit) ? "rampart" : "open";
}

function bandOf({ book }: Field, firer: Unit, range: number): RangeBand {
  if (range <= inches(book.hits.close)) return "close";
  return range <= inches(profileOf(firer, book).range / 2) ? "half" : "long";
}

function rangeRefusal(field: Field, firer: Unit, range: number): string | null {
  const { book } = field;
  const longest = profileOf(firer, book).range;
  if (range > inches(longest)) return `The range is ${inInches(range)}, and ${firer.name} can reach ${longest}″.`;
  const tooNear = firer.arm === "mortar" && range < inches(book.units.mortarLeast);
  return (
    fortGunRefusal(field, firer, bandOf(field, firer, range)) ??
    (tooNear ? `A mortar cannot fire at less than ${book.units.mortarLeast}″.` : null)
  );
}

function markAt(field: Field, firer: Unit, id: string): Mark<Unit, Work> | string {
  const bridge = bridgesOf(field).find((each) => each.id === id);
  if (!bridge) return markOf(field, firer, id);
  return bridgeRefusal(firer, bridge, unitsOn(field, bridge)) ?? { at: "gate", work: bridge };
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

/** The shot that a unit has at a unit or a work, or the reason why it has none. */
export function shotAt(field: Field, firer: Unit, id: string): TableShot | string {
  const mark = silenceOf(field, firer) ?? markAt(field, firer, id);
  if (typeof mark === "string") return mark;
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
    if (!fault && !screen) {
      const cover = mark.at === "gate" || !mark.unit ? "open" : coverOf(field, mark.unit);
      const shot = shotFrom(field, { firer, face, mark, band: bandOf(field, firer, range), cover, range });
      if (shot.dice > 0) return shot;
    }
    reason =
      fault ??
      (screen ? `${capitalised(screen)} hides the target.` : `${they(firer, "have")} no dice left at that range.`);
  }
  return reason;
}

/** The ids of what a unit might fire at, without the enemies who are plainly out of its range. */
function marksFor(field: Field, firer: Unit): string[] {
  if (silenceOf(field, firer)) return [];
  const [from, range] = [bodyOf(field, firer), inches(profileOf(firer, field.book).range)];
  const far = enemiesOf(field, firer).filter((enemy) => farApart(from, bodyOf(field, enemy), range));
  return targetsFor(field, firer, bridgesOf(field)).filter((id) => !far.some((enemy) => enemy.id === id));
}

export function shotsOf(field: Field, firer: Unit): TableShot[] {
  return marksFor(field, firer)
    .map((id) => shotAt(field, firer, id))
    .filter((shot) => typeof shot !== "string");
}

export function hasShot(field: Field, firer: Unit): boolean {
  return marksFor(field, firer).some((id) => typeof shotAt(field, firer, id) !== "string");
}

/** Every unit that has a shot takes the nearest, preferring men to masonry. A bridge is fired at only on purpose. */
export function fireAtWill(field: FieldInPlay): void {
  const nearness = ({ mark, range }: TableShot): number => (mark.at !== "gate" && mark.unit ? 1e6 : 0) - range;
  for (const unit of forcesOf(field, field.state.active)) {
    const next = (): TableShot | undefined =>
      bestBy(
        shotsOf(field, unit).filter((shot) => !isAtBridge(shot)),
        nearness,
      );
    for (let shot = next(); shot; shot = next()) fire(field, shot);
  }
}

/** A battery is no unit, but fires as a light gun would from the tower's outer face. */
export function batteryOf({ site }: Pick<Field, "site">, tower: Post): Unit {
  const { x, y, facing } = edgeOf(tower, tower.faces[0] ?? "front");
  return {
    ...{ id: tower.id, name: `${tower.name}'s battery`, side: site.garrison, fixed: true },
    ...{ x, y, facing, width: INCH, depth: INCH / 10, post: null },
    ...{ arm: "light-gun", size: "S", grade: "trained", casualties: 0, disordered: false, removed: false },
    ...{ moved: false, fired: [], gaveClosingFire: false, wayIn: null },
  };
}
