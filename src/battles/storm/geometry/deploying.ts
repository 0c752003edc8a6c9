import { bestBy } from "../../../base/numbers.ts";
import { refuse, sure } from "../../../base/rule-error.ts";
import { deploysIn, drawUp, type Place, placeRefusal, type Siting } from "../../../battle/deployment.ts";
import { middleOf } from "../../../table/convex.ts";
import { between } from "../../../table/measure.ts";
import { distanceTo } from "../../../table/rect.ts";
import { placedUnit, unitId } from "../../../table/units.ts";
import { encloses, type Zone, zonesOf } from "../../../table/zones.ts";
import type { StormBooks } from "../book.ts";
import { shockOfBreach } from "../rules/buildings.ts";
import { barredTo } from "../rules/moving.ts";
import type { Commander } from "../rules/progress.ts";
import { forcesOf, holderOf, postNamed } from "../rules/storm.ts";
import { isFoot, isPiece, profileOf } from "../rules/units.ts";
import { attackerOf, type ListedStormUnit, postUnder, type StormScenario } from "../scenario.ts";
import type { StormState, Unit } from "../state.ts";
import { type Field, fieldOf } from "./field.ts";
import { drawnUp, placeNear, seatOn, standAt } from "./footing.ts";
import { isOutside } from "./fortress.ts";

export function sitingOf(field: Field): Siting<Unit> {
  const { ground, fortress, site } = field;
  return {
    ground,
    barred: barredTo,
    solid: (_unit, units) => [...units.filter(({ post }) => post === null), ...fortress.solids],
    objection: (unit) =>
      unit.side !== site.garrison && fortress.circuit.length > 0 && !isOutside(fortress, unit)
        ? "The besiegers must start outside the walls."
        : null,
    precedence: (unit) => Number(unit.arm === "horse"),
  };
}

/** A unit as it would stand if it were put down there: a place over a post puts it in that post. */
export function putDown(field: Field, unit: Unit, at: Omit<Place, "unit">): Unit {
  const post = field.fortress.posts.find((each) => distanceTo(each, at) === 0);
  const placed = { ...unit };
  standAt(placed, post ? seatOn(field, unit, post) : drawnUp(field, unit, at), post);
  return placed;
}

function postRefusal(field: Field, unit: Unit, zone: Zone, units: readonly Unit[]): string | null {
  const post = sure(postNamed(field, unit.post));
  const holder = units.find((other) => other.post === post.id && other.id !== unit.id);
  if (unit.side !== field.site.garrison || unit.relief) return `Only the garrison may start in ${post.name}.`;
  if (unit.arm === "horse") return `Horse cannot hold ${post.name}.`;
  if (!encloses(zone.outline, post)) return `${unit.name} must stand inside the deployment zone.`;
  return holder ? `There is room for one unit in ${post.name}, and that is ${holder.name}.` : null;
}

export function deployedRefusal(field: Field, zone: Zone, unit: Unit, units: readonly Unit[]): string | null {
  return unit.post ? postRefusal(field, unit, zone, units) : placeRefusal(unit, zone, units, sitingOf(field));
}

/** Guns go to the bastions and foot to the walls, nearest the enemy first. Where there is a flag, the rest guard it. */
function manTheWalls(field: Field, zone: Zone, unplaced: readonly Unit[]): void {
  const { site, state, fortress } = field;
  const enemy = state.deploying.find(({ side }) => side !== site.garrison);
  const threat = enemy ? middleOf(enemy.outline) : middleOf(state.units.filter(({ side }) => side !== site.garrison));
  const own = unplaced.filter((unit) => deploysIn(zone, unit) && !unit.relief);
  const foot = site.kind === "sally" ? [] : own.filter(isFoot);
  for (const unit of [...own.filter(isPiece), ...foot.slice(0, fortress.flag && foot.length > 1 ? -1 : undefined)]) {
    const free = fortress.posts.filter((post) => !holderOf(field, post) && encloses(zone.outline, post));
    const suits = (kind: string): boolean => isPiece(unit) === (kind === "bastion");
    const post = bestBy(free, (each) => (suits(each.kind) ? 1.5 : 2) * -between(each, threat));
    if (post) standAt(unit, seatOn(field, unit, post), post);
  }
  for (const unit of foot.filter(({ post }) => post === null)) {
    const place = fortress.flag && placeNear(field, unit, { ...fortress.flag, facing: zone.facing }, 6);
    if (place) standAt(unit, place);
  }
}

function unitOf(listed: ListedStormUnit, index: number, scenario: StormScenario, { storm }: StormBooks): Unit {
  const { arm, size, grade, invalids, relief, sappers, carries } = listed;
  const { front, depth } = profileOf(listed, storm);
  return {
    arm,
    ...placedUnit(listed, index, { width: front, depth }),
    size,
    grade,
    invalids: invalids || undefined,
    relief: relief || undefined,
    sappers: sappers || undefined,
    carries,
    post: postUnder(listed, scenario.works)?.id ?? null,
    casualties: shockOfBreach(scenario, listed, storm),
    disordered: false,
    removed: false,
    moved: false,
    fired: [],
    gaveClosingFire: false,
    wayIn: null,
  };
}

/** A side that names no commander is given one. */
function commandersOf(field: Field, { sides, units, garrison }: StormScenario): Commander[] {
  const usual = { rating: field.book.orders.rating, done: false, endangered: false };
  return sides.flatMap((side) => {
    const named = units.flatMap((unit, at) =>
      unit.side === side && unit.commander
        ? [{ ...usual, name: unit.commander, side, with: unitId(unit, at), rating: unit.rating ?? usual.rating }]
        : [],
    );
    const name = side === garrison ? "the governor" : "the officer of the trenches";
    return named.length > 0 ? named : [{ ...usual, name, side, with: sure(forcesOf(field, side).find(isFoot)).id }];
  });
}

export function setUp(scenario: StormScenario, books: StormBooks): StormState {
  const state: StormState = {
    deploying: zonesOf(scenario),
    turn: 0,
    active: attackerOf(scenario),
    phase: "melee",
    units: scenario.units.map((unit, at) => unitOf(unit, at, scenario, books)),
    commanders: [],
    contacts: [],
    damage: {},
    ruins: [],
    misfires: [],
    atFlag: [],
    entered: null,
    result: null,
  };
  const field = fieldOf({ site: scenario, state }, books);
  for (const unit of state.units.filter(({ post }) => post !== null)) {
    const post = postNamed(field, unit.post) ?? refuse(`A gate or breach leaves no room for ${unit.name} in its post.`);
    standAt(unit, seatOn(field, unit, post), post);
  }
  const unplaced = state.units.filter(({ post }, at) => post === null && !scenario.units[at]?.at);
  for (const zone of state.deploying) if (zone.side === scenario.garrison) manTheWalls(field, zone, unplaced);
  drawUp({ deploying: state.deploying, units: state.units.filter(({ post }) => post === null) }, sitingOf(field));
  state.commanders = commandersOf(field, scenario);
  return state;
}
