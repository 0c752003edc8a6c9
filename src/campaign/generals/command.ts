import { sure } from "../../base/rule-error.ts";
import { type Seat, type Side, seatsFor, sideOf } from "../../engine/scenario.ts";
import { isLedBy } from "../forces.ts";
import { atlasOf } from "../map/atlas.ts";
import { type Spot, spotAt } from "../map/map.ts";
import type { CampaignScenario } from "../scenario.ts";
import { contingentsIn } from "../scenario-checks.ts";
import { capitalOf, staffOf } from "../sides.ts";
import type { CampaignState, Force, Staff } from "../state.ts";

// Who is where, and who orders whom. A side without generals is one seat, which is with all of its forces.

export interface War {
  readonly state: CampaignState;
  readonly scenario: CampaignScenario;
}

export type General = NonNullable<CampaignScenario["generals"]>[number];

const UNRANKED = 100;

export function generalAt({ generals }: Pick<CampaignScenario, "generals">, seat: Seat): General | undefined {
  return generals?.find((general) => general.seat === seat);
}

/** The most senior first. */
export function generalsOf({ generals = [] }: Pick<CampaignScenario, "generals">, side: Side): General[] {
  const rank = ({ seniority = UNRANKED }: General): number => seniority;
  return generals.filter((general) => general.side === side).sort((a, b) => rank(a) - rank(b));
}

/** §generals.taken A side's seats that are in play, the most senior first. The last never leaves it. */
export function seatsInPlay({ state, scenario }: War, side: Side): Seat[] {
  if (!scenario.generals) return [side];
  const all = generalsOf(scenario, side);
  const free = all.filter(({ commander }) => !state.prisoners.includes(commander));
  return all.length > 0 ? (free.length > 0 ? free : all.slice(0, 1)).map(({ seat }) => seat) : seatsFor(side, scenario);
}

export function everySeat(war: War): readonly Seat[] {
  const { sides, generals } = war.scenario;
  return generals ? sides.flatMap((side) => seatsInPlay(war, side)) : sides;
}

export function chiefOf(war: War, side: Side): Seat {
  return sure(seatsInPlay(war, side)[0]);
}

/** The force that a general is in, or that has a team's headquarters. */
export function escortOf({ state, scenario }: War, seat: Seat): Force | undefined {
  const name = generalAt(scenario, seat)?.commander ?? scenario.landmarks.headquarters[seat];
  return name === undefined ? undefined : state.forces.find((force) => isLedBy(force, name));
}

/** Where word must go to find a seat. A general who has yet to come is where he will land. */
export function postOf(war: War, seat: Seat): Spot {
  const { scenario } = war;
  const escort = escortOf(war, seat);
  if (escort) return escort.spot;
  const general = generalAt(scenario, seat);
  const coming =
    general &&
    contingentsIn(scenario).find(({ commanders }) => commanders.some(({ name }) => name === general.commander));
  return spotAt(coming?.place ?? capitalOf(scenario, sideOf(seat, scenario)));
}

export function isShutIn({ sieges }: CampaignState, { inside, spot }: Force): boolean {
  return inside && sieges.some(({ lines }) => lines.place === spot.at);
}

function areTogether({ state, scenario }: War, one: Force, other: Force): boolean {
  if (one === other) return true;
  if (one.side !== other.side || one.voyage || other.voyage) return false;
  return atlasOf(scenario).together(one.spot, other.spot) && isShutIn(state, one) === isShutIn(state, other);
}

export function forcesWith(war: War, seat: Seat): Force[] {
  const { forces } = war.state;
  const escort = generalAt(war.scenario, seat) && escortOf(war, seat);
  const present: Force[] = [];
  for (const force of forces) if (escort ? areTogether(war, escort, force) : force.side === seat) present.push(force);
  return present;
}

/** The seats that see what befalls a force, the most senior first. */
export function seatsWith(war: War, force: Force): Seat[] {
  if (!war.scenario.generals) return [force.side];
  return seatsInPlay(war, force.side).filter((seat) => {
    if (seat === force.side) return true;
    const escort = escortOf(war, seat);
    return escort !== undefined && areTogether(war, escort, force);
  });
}

/** §generals.command The senior who is in a force, or else beside it; or else the general whom it answers to. */
export function commanderOf(war: War, force: Force): Seat {
  if (!war.scenario.generals) return force.side;
  const seats = seatsInPlay(war, force.side);
  const within = seats.find((seat) => isLedBy(force, generalAt(war.scenario, seat)?.commander ?? ""));
  return within ?? seatsWith(war, force)[0] ?? seats.find((seat) => seat === force.answersTo) ?? sure(seats[0]);
}

/** A general who has been given his seat since the opening begins with what the whole country knows. */
export function staffFor({ state, scenario }: War, seat: Seat): Staff {
  return (
    state.staffs[seat] ?? {
      ...staffOf(state, sideOf(seat, scenario)),
      places: state.common,
      reports: [],
      stops: [],
      ready: false,
      issued: { forces: 0, units: 0, reports: 0 },
    }
  );
}

/** Of those who command any of some forces, the senior. */
export function inCommand(war: War, side: Side, forces: readonly string[]): Seat {
  if (!war.scenario.generals) return side;
  const commanders = war.state.forces.flatMap((force) => (forces.includes(force.id) ? commanderOf(war, force) : []));
  return seatsInPlay(war, side).find((seat) => commanders.includes(seat)) ?? chiefOf(war, side);
}
