import { capitalised } from "../../../base/words.ts";
import type { Place } from "../../../battle/deployment.ts";
import type { Seat } from "../../../engine/scenario.ts";
import { bearing, inches } from "../../../table/measure.ts";
import { distanceTo, type Rect } from "../../../table/rect.ts";
import type { Gesture, Proposal, Reach, Stand, TableAdapter } from "../../../web/table/adapter.ts";
import { putDown } from "../geometry/deploying.ts";
import { type Field, paceOf } from "../geometry/field.ts";
import { turnedTo } from "../geometry/fortress.ts";
import { moveAim } from "../geometry/offers.ts";
import { haltedBy, planOf } from "../geometry/orders.ts";
import { arrivedBy } from "../geometry/prospects.ts";
import { storm } from "../index.ts";
import { isFortGun, postNamed, unitNamed } from "../rules/storm.ts";
import { profileOf } from "../rules/units.ts";
import type { Aim, StormAction, Unit } from "../state.ts";
import { costInWords, deedOf, ordersOf, targetsOf } from "./offers.ts";
import { standsOf } from "./stands.ts";

/** A unit dropped on an enemy charges him, on a gate sets a petard, and on a post goes into it. */
function aimOf(field: Field, unit: Unit, { lead, onto, pointer, pivot }: Gesture): Aim {
  const { shutGates, posts, gaps } = field.fortress;
  if (pivot) return moveAim(unit, lead);
  const isUnder = (thing: Rect): boolean => distanceTo(thing, pointer) === 0;
  const gate = shutGates.find(isUnder);
  if (gate) return { type: "petard", unit: unit.id, gate: gate.id };
  // A breach or a broken gate lies within the length of its wall, but is a way through and not a way up.
  const post = gaps.some(isUnder) ? undefined : posts.find(isUnder);
  if (post) return { type: "occupy", unit: unit.id, post: post.id };
  const brushesWall = onto && unitNamed(field, onto.id)?.post && !isUnder(onto);
  if (onto && onto.side !== unit.side && !brushesWall) return { type: "charge", unit: unit.id, target: onto.id };
  return moveAim(unit, unit.post && lead.facing === unit.facing ? { ...lead, facing: bearing(unit, lead) } : lead);
}

function placeOf({ id, x, y, facing }: Unit): Place {
  return { unit: id, x, y, facing };
}

function propose(field: Field, gesture: Gesture): Proposal<StormAction> | null {
  const unit = unitNamed(field, gesture.lead.unit);
  if (!unit || field.state.phase === "shooting") return null;
  if (gesture.places.length > 1) {
    const moves = gesture.places.map(({ unit: id, ...to }) => ({ type: "move" as const, unit: id, to }));
    return {
      actions: [{ type: "move-group", moves }],
      label: field.state.phase === "orders" ? "An order to each, until one fails" : undefined,
    };
  }
  const aim = aimOf(field, unit, gesture);
  const stages = planOf(field, unit, aim);
  if (typeof stages === "string") return { actions: [aim], refusal: capitalised(stages) };
  const deed = deedOf(field, unit, stages);
  return {
    actions: [aim],
    places: [placeOf(arrivedBy(field, unit, stages))],
    label: deed ? `${deed.label}, ${deed.note}` : capitalised(costInWords(field, unit, stages)),
    refusal: null,
  };
}

function reachOf(field: Field, unit: Unit | undefined): Reach {
  if (!unit) return {};
  const { range } = profileOf(unit, field.book);
  const post = postNamed(field, unit.post);
  const mobile = !post && !isFortGun(field, unit) && field.state.phase !== "shooting" && !haltedBy(field, unit);
  return {
    move: mobile ? paceOf(field, unit) : undefined,
    range: inches(range),
    arc: unit.arm === "mortar" ? 180 : field.conventions.arc,
    faces: unit.arm === "mortar" ? undefined : post?.faces.map((face) => turnedTo(post, face)),
    over: unit.arm === "mortar" ? "everything" : post && "units",
  };
}

export function stormAdapter(field: Field, seat: Seat): TableAdapter<StormAction> {
  const { site, state, fortress } = field;
  const chosen = (selected: readonly Stand[]): Unit[] => {
    const unit = selected.length === 1 && selected[0] ? unitNamed(field, selected[0].id) : undefined;
    return unit?.side === seat && seat === state.active ? [unit] : [];
  };
  return {
    landscape: site,
    weather: site.weather,
    sides: site.sides,
    seat,
    stands: standsOf(field, seat),
    deploying: state.deploying,
    screens: fortress.solids,
    snap(place) {
      const unit = unitNamed(field, place.unit);
      return unit ? placeOf(putDown(field, unit, place)) : place;
    },
    refusal: (action) =>
      storm.game.refusal({ seat, site, state }, action, {
        storm: field.book,
        table: field.conventions,
        works: field.library,
      }),
    reach: ({ id }) => reachOf(field, unitNamed(field, id)),
    propose: (gesture) => propose(field, gesture),
    targets: (selected) => chosen(selected).flatMap((unit) => targetsOf(field, unit)),
    orders: (selected) => chosen(selected).flatMap((unit) => ordersOf(field, unit)),
  };
}
