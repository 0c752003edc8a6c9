import { refuse } from "../../../base/rule-error.ts";
import { type Deploying, drawUp, type Siting } from "../../../battle/deployment.ts";
import type { Setting } from "../../../engine/game.ts";
import { forwardsOf } from "../../../table/baselines.ts";
import { isOnTable } from "../../../table/ground.ts";
import { along, between, INCH } from "../../../table/measure.ts";
import { hitName, obstruction } from "../../../table/moves.ts";
import { moveTo, placedUnit } from "../../../table/units.ts";
import { zonesOf } from "../../../table/zones.ts";
import { armyOf, onTable } from "../rules/battle.ts";
import { limitOf } from "../rules/elimination.ts";
import { barredTo, footprintOf, inFull, isKind } from "../scenario.ts";
import type { Commander, OnehourState, OnehourTypes, Terms, Unit } from "../state.ts";
import type { Field } from "./field.ts";
import { fieldOf } from "./survey.ts";

/** The foot take the middle of the line and the horse its wings. */
const PRECEDENCE = { highlanders: 0, infantry: 1, artillery: 2, skirmishers: 3, cavalry: 4, mortars: 5 };

export function termsOf({ scenario, books }: Setting<OnehourTypes>): Terms {
  const { table, terrain, sides, weather, first = sides[0], turns = books.onehour.turns, holding = null } = scenario;
  return {
    table,
    terrain,
    sides,
    banners: scenario.banners,
    weather,
    first,
    turns,
    holding,
    works: scenario.works,
    forward: forwardsOf(scenario),
  };
}

export function deployingOn(field: Field): Deploying<Unit | Commander> & Pick<OnehourState, "deploying"> {
  return { deploying: field.state.deploying, units: [...onTable(field), ...field.state.commanders] };
}

export function sitingOn({ ground, book }: Field): Siting<Unit | Commander> {
  return {
    ground,
    barred: (each) => barredTo("type" in each ? each.type : "commander", book),
    solid: (each, all) => ("type" in each ? all.filter((other) => "type" in other) : []),
    precedence: (each) => ("type" in each ? PRECEDENCE[each.type] : 9),
  };
}

/** A commander with no place of his own starts behind a unit, the first behind the middle of the army. */
function postCommanders(field: Field, unplaced: readonly Commander[]): void {
  for (const commander of unplaced) {
    const army = armyOf(field, commander.side);
    const spread = (unit: Unit): number => Math.max(...army.map((other) => between(unit, other)));
    const rank = unplaced.filter(({ side }) => side === commander.side).indexOf(commander);
    const host = army.toSorted((a, b) => spread(a) - spread(b))[rank % army.length];
    if (!host) continue;
    moveTo(commander, { ...along(host, host.facing + 180, host.depth / 2 + INCH), facing: host.facing });
    if (!isOnTable(field.ground, commander)) moveTo(commander, host);
  }
}

/** §onehour.deploy */
export function setUp(setting: Setting<OnehourTypes>): OnehourState {
  const { scenario, books } = setting;
  const terms = termsOf(setting);
  const [units, commanders]: [Unit[], Commander[]] = [[], []];
  for (const [at, listed] of scenario.units.entries()) {
    const { type, grade, size, hits, headlong } = inFull(listed);
    const placed = placedUnit(listed, at, footprintOf(type, books.onehour));
    if (isKind(type)) {
      const limit = limitOf(type, grade, size === "S", books.onehour);
      if (hits >= limit) refuse(`${listed.name} cannot start with ${hits} hits: ${limit} would remove them.`);
      units.push({
        type,
        ...placed,
        grade,
        size,
        hits,
        limit,
        status: "standing",
        move: "none",
        shot: false,
        headlong,
        pavises: listed.pavises || undefined,
        outpost: listed.outpost || undefined,
      });
    } else commanders.push({ rank: type === "commander" ? "chief" : "sub", ...placed, joined: null, ridden: false });
  }
  const deploying = zonesOf(scenario);
  const state: OnehourState = { turn: 1, side: terms.first, phase: "muster", deploying, units, commanders, melees: [] };
  const field = fieldOf({ ...terms, state }, books);
  const siting = sitingOn(field);
  drawUp({ deploying, units }, siting);
  for (const unit of units) {
    const hit = obstruction(unit, { ground: field.ground, barred: siting.barred(unit), units });
    if (hit) refuse(`With these rules, ${unit.name} cannot start on ${hitName(hit)}.`);
  }
  postCommanders(
    field,
    commanders.filter((commander) => !isOnTable(field.ground, commander)),
  );
  drawUp(deployingOn(field), siting);
  return state;
}
