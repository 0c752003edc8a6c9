import { z } from "zod";
import { range } from "../base/numbers.ts";
import { refuse, sure } from "../base/rule-error.ts";
import { capitalised } from "../base/words.ts";
import type { Random } from "../dice/seeded.ts";
import type { Choice, Play } from "../engine/game.ts";
import { type Seat, theSide } from "../engine/scenario.ts";
import { middleOf } from "../table/convex.ts";
import type { Ground } from "../table/ground.ts";
import { aheadOf, INCH, offset, type Pose, rightOf, rounded } from "../table/measure.ts";
import { type Body, hitName, obstruction } from "../table/moves.ts";
import { standing, within } from "../table/rect.ts";
import type { TerrainKind } from "../table/terrain.ts";
import { moveTo, type PlacedUnit, partyOf, poseSchema } from "../table/units.ts";
import { isInside, type Zone, zoneSchema } from "../table/zones.ts";

/** In a state and its views: the parties that have yet to deploy, in order. The battle begins when it is empty. */
export const deployingSchema = z.array(zoneSchema);

export const placeSchema = poseSchema.extend({ unit: z.string() });
export type Place = z.infer<typeof placeSchema>;

/** Spread these into a system's own union of actions. */
export const DEPLOY_ACTIONS = [
  z.strictObject({ type: z.literal("deploy"), places: z.array(placeSchema).min(1).max(200) }),
  z.strictObject({ type: z.literal("deployed") }),
] as const;
export type DeployAction = z.infer<(typeof DEPLOY_ACTIONS)[number]>;

/** A state or a view, as far as deployment cares. */
export interface Deploying<U extends PlacedUnit> {
  readonly deploying: readonly Zone[];
  readonly units: readonly U[];
}

/** What a system has to say about where its units may stand. */
export interface Siting<U extends PlacedUnit> {
  readonly ground: Ground;
  barred(unit: U): readonly TerrainKind[];
  /** The things that this unit may not stand on: all the other units, unless given. */
  solid?(unit: U, units: readonly U[]): readonly Body[];
  /** Any further reason why it may not stand there. */
  objection?(unit: U): string | null;
  /** Automatic placement puts lower numbers first, and so in the middle of the front line. */
  precedence?(unit: U): number;
}

export function isDeployAction(action: { readonly type: string }): action is DeployAction {
  return action.type === "deploy" || action.type === "deployed";
}

export function deploysIn(zone: Zone, unit: PlacedUnit): boolean {
  return !unit.fixed && unit.side === zone.side && partyOf(unit) === zone.party;
}

/** Why a unit may not be deployed where it is, or null if it may. */
export function placeRefusal<U extends PlacedUnit>(
  unit: U,
  zone: Zone,
  units: readonly U[],
  siting: Siting<U>,
): string | null {
  if (!isInside(zone.outline, unit)) return `${unit.name} must stand wholly inside the deployment zone.`;
  const solid = siting.solid?.(unit, units) ?? units;
  const hit = obstruction(unit, { ground: siting.ground, barred: siting.barred(unit), units: solid });
  return hit ? `${unit.name} cannot stand on ${hitName(hit)}.` : (siting.objection?.(unit) ?? null);
}

/** Places in a zone, from the middle of its front line outwards and then back. */
function* placesIn({ outline, facing }: Zone, unit: Body, step: number): Generator<Pose> {
  const middle = { ...middleOf(outline), facing };
  const depths = outline.map((point) => aheadOf(middle, point));
  const wing = Math.max(...outline.map((point) => Math.abs(rightOf(middle, point))));
  const files = range(Math.floor(wing / step) + 1).flatMap((file) => (file ? [file * step, -file * step] : [0]));
  for (let ahead = Math.max(...depths) - unit.depth / 2; ahead > Math.min(...depths); ahead -= step) {
    for (const right of files) {
      const { x, y } = offset(middle, right, ahead);
      yield { x: rounded(x), y: rounded(y), facing };
    }
  }
}

/** A free place for a unit in a zone, with elbow room if there is any to be had. */
export function freePlace<U extends PlacedUnit>(
  unit: U,
  zone: Zone,
  units: readonly U[],
  siting: Siting<U>,
): Pose | null {
  const others = (siting.solid?.(unit, units) ?? units).filter(({ id }) => id !== unit.id);
  for (const room of [INCH - 5, 0]) {
    for (const at of placesIn(zone, unit, room ? INCH : INCH / 2)) {
      const there = standing(unit, at, at.facing);
      if (room && others.some((other) => within(there, other, room))) continue;
      if (placeRefusal({ ...unit, ...at }, zone, units, siting) === null) return at;
    }
  }
  return null;
}

/** For `setUp`: draws up in its zone every unit that is not yet in a legal place, so that a player need only adjust. */
export function drawUp<U extends PlacedUnit>({ deploying, units }: Deploying<U>, siting: Siting<U>): void {
  const rank = (unit: U): number => siting.precedence?.(unit) ?? 0;
  for (const zone of deploying) {
    for (const unit of units.filter((each) => deploysIn(zone, each)).sort((a, b) => rank(a) - rank(b))) {
      if (placeRefusal(unit, zone, units, siting) === null) continue;
      const at = freePlace(unit, zone, units, siting);
      moveTo(unit, at ?? refuse(`There is no room for ${unit.name} in its deployment zone.`));
    }
  }
}

export function deployRefusal<U extends PlacedUnit>(
  { deploying: [zone], units }: Deploying<U>,
  seat: Seat,
  action: DeployAction,
  siting: Siting<U>,
): string | null {
  if (!zone) return "Deployment is over.";
  if (seat !== zone.side) return `It is for ${theSide(zone.side)} to deploy.`;
  if (action.type === "deployed") return null;
  const places = new Map(action.places.map(({ unit, ...at }) => [unit, at]));
  const after = units.map((unit) => ({ ...unit, ...places.get(unit.id) }));
  for (const id of places.keys()) {
    const unit = after.find((each) => each.id === id);
    if (!unit) return "There is no such unit on the table.";
    if (!deploysIn(zone, unit)) return `${unit.name} ${unit.fixed ? "must stay where it is" : "is not deploying now"}.`;
    const reason = placeRefusal(unit, zone, after, siting);
    if (reason) return reason;
  }
  return null;
}

export function applyDeploy(
  draft: { deploying: Zone[]; readonly units: readonly PlacedUnit[] },
  action: DeployAction,
  { tell }: Pick<Play<unknown>, "tell">,
): void {
  if (action.type === "deploy") {
    for (const place of action.places) moveTo(sure(draft.units.find(({ id }) => id === place.unit)), place);
    return;
  }
  const zone = sure(draft.deploying.shift());
  tell(`The line is drawn up for ${zone.name ?? theSide(zone.side)}.`, { rule: "table.deployment" });
}

export function deployPrompt(zone: Zone, seat: Seat): string {
  if (seat !== zone.side) return `Waiting for ${theSide(zone.side)} to deploy.`;
  return `${capitalised(zone.name ?? theSide(zone.side))}: arrange your units inside the marked zone.`;
}

export const DEPLOY_CHOICES: readonly Choice<DeployAction>[] = [
  { action: { type: "deployed" }, label: "Finish deploying", note: "The units stay as they now stand." },
];

/** For the random bot: shifts a unit about, or finishes. */
export function anyDeploy<U extends PlacedUnit>(field: Deploying<U>, siting: Siting<U>, random: Random): DeployAction {
  const zone = sure(field.deploying[0]);
  const own = field.units.filter((unit) => deploysIn(zone, unit));
  if (own.length === 0 || random.pick(range(4)) === 0) return { type: "deployed" };
  const unit = random.pick(own);
  const places = [...placesIn(zone, unit, 2 * INCH)];
  if (places.length === 0) return { type: "deployed" };
  const action: DeployAction = { type: "deploy", places: [{ unit: unit.id, ...random.pick(places) }] };
  return deployRefusal(field, zone.side, action, siting) === null ? action : { type: "deployed" };
}
