import { longDate, parseDate } from "../../base/calendar.ts";
import { admit } from "../../base/gate.ts";
import { refuse } from "../../base/rule-error.ts";
import { capitalised, noSuch } from "../../base/words.ts";
import type { Setting } from "../../engine/game.ts";
import { siegeSystemNamed } from "../../sieges/index.ts";
import type { Spot } from "../map/map.ts";
import type { CampaignTypes } from "../news/view.ts";
import { staffOf } from "../sides.ts";
import type { CampaignState, Force } from "../state.ts";

function placesNamedBy({ order, cameFrom, voyage }: Force): (string | null | undefined)[] {
  return [cameFrom, voyage?.to, ...("route" in order ? order.route : []), "to" in order ? order.to : null];
}

function twinIn(names: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return names.find((name) => seen.has(name) || !seen.add(name));
}

/** Holds an edited position to what is asked of a scenario: real places and roads, and no two things with one id. */
export function checkEdited(state: CampaignState, { scenario }: Setting<CampaignTypes>): void {
  const names = scenario.places.map(({ name }) => name);
  const checkPlace = (name: string | null | undefined): unknown =>
    typeof name !== "string" || names.includes(name) || refuse(noSuch("place", name, names));
  const checkRoad = (one: string, other: string): unknown =>
    scenario.roads.some(({ from, to }) => (from === one && to === other) || (from === other && to === one)) ||
    refuse(`No road joins ${one} and ${other}.`);
  const checkSpot = ({ at, toward }: Spot): void => {
    [at, toward].forEach(checkPlace);
    if (toward !== null) checkRoad(at, toward);
  };
  const staffs = [...scenario.sides.map((side) => staffOf(state, side)), ...Object.values(state.staffs)];
  const checkSide = (side: string): unknown =>
    scenario.sides.includes(side) || refuse(noSuch("side", side, scenario.sides));
  if (String(state.sides) !== String(scenario.sides)) refuse("The sides cannot be changed.");

  for (const force of state.forces) {
    checkSide(force.side);
    checkSpot(force.spot);
    placesNamedBy(force).forEach(checkPlace);
    const route = "route" in force.order ? force.order.route : [];
    route.reduce((from, next) => {
      if (from !== next) checkRoad(from, next);
      return next;
    }, force.spot.at);
    if (force.inside && !scenario.places[names.indexOf(force.spot.at)]?.fortress)
      refuse(`${force.spot.at} has no walls for ${force.name} to be within.`);
    if (force.troops.units.length === 0) refuse(`${capitalised(force.name)} must keep one regiment.`);
  }
  for (const { report } of [...state.couriers, ...staffs.flatMap(({ reports }) => reports)]) {
    checkSide(report.side);
    checkSpot(report.spot);
    checkPlace(report.heading);
  }
  for (const { spot } of [...state.decisions, ...state.engagements]) checkSpot(spot);
  for (const holdings of [state.places, state.common, ...staffs.map(({ places }) => places)]) {
    Object.keys(holdings).forEach(checkPlace);
    for (const { holder, walls } of Object.values(holdings)) [holder, walls].forEach(checkSide);
    for (const name of names) if (!holdings[name]) refuse(`${name} cannot be taken off the map.`);
  }
  for (const { lines, siege } of state.sieges) {
    checkPlace(lines.place);
    admit(siegeSystemNamed(siege.system).progressSchema, siege.progress, `The siege of ${lines.place}`);
  }
  const twin = twinIn(state.forces.flatMap(({ id, troops }) => [id, ...troops.units.map((unit) => unit.id)]));
  if (twin !== undefined) refuse(`Two things would have the id "${twin}".`);
  const first = parseDate(scenario.start, scenario.calendar);
  if (state.date < first || state.date > state.ends)
    refuse(`The date must lie between ${longDate(first)} and the campaign's last day.`);
}
