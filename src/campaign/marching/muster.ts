import { bestBy } from "../../base/numbers.ts";
import { listed } from "../../base/words.ts";
import type { Side } from "../../engine/scenario.ts";
import { losePoints } from "../../fight/losses.ts";
import { addPieces, type Train } from "../../fight/pieces.ts";
import { isDestroyed, type Muster, points, type Troops, troopsOf } from "../../fight/troops.ts";
import { announce, confide, type Day, forcesOf, garrisonOf, report, siegeOf, sluggardOf } from "../day/day.ts";
import { commanderOf } from "../generals/command.ts";
import { type Spot, sameSpot, spotAt } from "../map/map.ts";
import { staffOf } from "../sides.ts";
import type { CampaignState, Force } from "../state.ts";
import { enlisted } from "../war/kinds.ts";

// Forces come into being, divide, unite and leave the map here.

function newForce(state: CampaignState, side: Side, name: string, troops: Troops, spot: Spot, by = side): Force {
  const force: Force = {
    id: `${by}-force-${++staffOf(state, by).issued.forces}`,
    side,
    name,
    troops,
    spot,
    inside: false,
    order: { type: "hold" },
    stance: "stand",
    cameFrom: null,
    confronting: false,
    movedOn: state.date,
    marched: 0,
    underWay: false,
    delay: 0,
    dithered: 0,
    shakenUntil: null,
    passage: null,
    paroleEnds: null,
    voyage: null,
    // A save leaves these out. Having them from the start gives every force one shape, which is far quicker to read.
    answersTo: undefined,
    heldBackBy: undefined,
    detachedOn: undefined,
    reinforced: undefined,
    militia: undefined,
  };
  // Each side's forces stay together in the list, so that who gave orders first can never decide who moves first.
  state.forces.splice(
    side === state.sides[0] ? state.forces.findLastIndex((each) => each.side === side) + 1 : state.forces.length,
    0,
    force,
  );
  return force;
}

export function raise({ state, scenario }: Day, side: Side, muster: Muster & { name: string }, place: string): Force {
  const { issued } = staffOf(state, side);
  staffOf(state, side).mustered += points(muster);
  const units = muster.units.map((unit) => enlisted(scenario, side, unit, `${side}-${++issued.units}`));
  return newForce(state, side, muster.name, troopsOf(units, muster), spotAt(place));
}

export interface Share extends Train {
  readonly units: readonly string[];
  readonly commanders?: readonly string[];
  readonly name?: string;
}

/** A detachment is in every other way as its parent is, so that dividing a force escapes nothing. */
export function detach(day: Day, parent: Force, { units, commanders = [], name, ...train }: Share): Force {
  const { troops } = parent;
  const by = commanderOf(day, parent);
  const heldBackBy = parent.underWay ? undefined : sluggardOf(day, parent);
  const going = {
    units: troops.units.filter(({ id }) => units.includes(id)),
    commanders: troops.commanders.filter((commander) => commanders.includes(commander.name)),
  };
  troops.units = troops.units.filter((unit) => !going.units.includes(unit));
  troops.commanders = troops.commanders.filter((commander) => !going.commanders.includes(commander));
  addPieces(troops, train, -1);
  const title =
    name ??
    (going.commanders[0] ? `${going.commanders[0].name}'s column` : `the detachment of ${going.units[0]?.name}`);
  const child = newForce(
    day.state,
    parent.side,
    title,
    troopsOf(going.units, { light: 0, heavy: 0, commanders: going.commanders }),
    sameSpot(parent.spot),
    by,
  );
  if (by !== parent.side) child.answersTo = by;
  addPieces(child.troops, train);
  if (heldBackBy !== undefined) for (const part of [parent, child]) part.heldBackBy = heldBackBy;
  child.detachedOn = day.state.date;
  // An army does not stay whole by marching off from most of itself.
  if (points(troops) < points(child.troops)) parent.detachedOn = day.state.date;
  if (parent.militia) child.militia = [...parent.militia];
  const { stance, cameFrom, confronting, movedOn, marched, underWay, delay, dithered, shakenUntil, paroleEnds } =
    parent;
  const march = { cameFrom, confronting, movedOn, marched, underWay, delay, dithered };
  return Object.assign(child, march, { stance, shakenUntil, paroleEnds });
}

function later(a: number | null, b: number | null): number | null {
  return a === null || b === null ? (a ?? b) : Math.max(a, b);
}

export function join(day: Day, force: Force, into: Force): void {
  const { state } = day;
  const { troops } = into;
  if (!force.underWay && sluggardOf(day, force) !== undefined) {
    Object.assign(into, { underWay: false, dithered: force.dithered });
    if (force.heldBackBy !== undefined) into.heldBackBy = force.heldBackBy;
  }
  // The larger part decides whether the whole is an army or a detachment.
  if (points(force.troops) > points(troops)) into.detachedOn = force.detachedOn;
  if (force.militia) into.militia = [...(into.militia ?? []), ...force.militia];
  else if (into.inside && !into.militia) into.reinforced = true;
  troops.units.push(...force.troops.units);
  troops.commanders.push(...force.troops.commanders);
  addPieces(troops, force.troops);
  into.movedOn = Math.max(into.movedOn, force.movedOn);
  into.marched = Math.max(into.marched, force.marched);
  into.delay = Math.max(into.delay, force.delay);
  into.shakenUntil = later(into.shakenUntil, force.shakenUntil);
  into.paroleEnds = later(into.paroleEnds, force.paroleEnds);
  state.forces = state.forces.filter((each) => each !== force);
  for (const investment of state.sieges.filter(({ besieger }) => besieger === force.id && !into.inside)) {
    investment.besieger = into.id;
    if (force.order.type === "besiege") into.order = force.order;
  }
  // The enemy's next word of the whole will replace what he has of the parts.
  for (const filed of [...Object.values(state.staffs).flatMap(({ reports }) => reports), ...state.couriers]) {
    if (filed.force === force.id) filed.force = into.id;
  }
}

/** Takes a force within the walls, where there is only ever one. */
export function shelter(day: Day, force: Force): Force {
  const garrison = garrisonOf(day, force.spot.at);
  if (garrison) {
    garrison.troops.owed += force.troops.owed;
    join(day, force, garrison);
    return garrison;
  }
  if (force.troops.commanders.length === 0) force.name = `the garrison of ${force.spot.at}`;
  force.reinforced = undefined;
  const within = { inside: true, order: { type: "hold" }, stance: "stand", cameFrom: null, confronting: false };
  return Object.assign(force, within);
}

/** A garrison comes out for good, and is no longer called one. */
export function quitWalls(force: Force): void {
  force.name = force.name.replace(/^the garrison of /, "the column from ");
  Object.assign(force, { inside: false, confronting: false });
}

/** A force is destroyed or made prisoner, and its commanders with it. */
export function strikeOff(day: Day, force: Force, witnessed = true): void {
  const { state } = day;
  const taken = force.troops.commanders.map(({ name }) => name);
  state.prisoners.push(...taken);
  if (taken.length > 0)
    announce(day, "defeat", `${listed(taken)} ${taken.length > 1 ? "are" : "is"} taken.`, { weight: "major" });
  state.forces = state.forces.filter((each) => each !== force);
  // The enemy goes on believing in a force that has melted away out of his sight.
  if (!witnessed) return;
  state.couriers = state.couriers.filter((courier) => courier.force !== force.id);
  if (state.returns) state.returns = state.returns.filter((each) => each.force.id !== force.id);
  for (const staff of Object.values(state.staffs)) {
    staff.reports = staff.reports.filter((filed) => filed.force !== force.id);
    if (staff.friends) staff.friends = staff.friends.filter((friend) => friend.force.id !== force.id);
  }
}

/** Where the commanders go when their force melts away. */
export function nearestFriends(day: Day, force: Force): Force | undefined {
  const friends = forcesOf(day, force.side).filter(
    ({ id, troops, passage, militia, inside, spot }) =>
      id !== force.id && troops.units.length > 0 && !passage && !militia && !(inside && siegeOf(day, spot.at)),
  );
  return bestBy(friends, ({ spot }) => -day.atlas.between(force.spot, spot));
}

/** A force loses a point on the road. Nobody is made prisoner by that: if it was the last, its commanders ride on. */
export function loseStragglers(day: Day, force: Force): void {
  const { troops } = force;
  const refuge = nearestFriends(day, force);
  // With nowhere else to go, they keep an escort.
  if (points(troops) === 1 && troops.commanders.length > 0 && !refuge) {
    confide(day, force, "forced-march", `The last men of ${force.name} stay by their commander.`, "minor");
    return;
  }
  losePoints(troops, 1);
  confide(day, force, "forced-march", `${force.name} loses a point in stragglers to its forced march.`);
  if (points(troops) > 0) return;
  const names = troops.commanders.map(({ name }) => name);
  refuge?.troops.commanders.push(...troops.commanders.splice(0));
  const rest =
    names.length > 0 ? ` ${listed(names)} ${names.length > 1 ? "ride" : "rides"} on to ${refuge?.name}.` : "";
  report(day, force, "forced-march", `${force.name} has melted away.${rest}`);
  strikeOff(day, force, false);
}

export function strikeOffTheDestroyed(day: Day): void {
  for (const force of day.state.forces.filter(isDestroyed)) strikeOff(day, force);
}
