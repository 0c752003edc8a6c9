import type { Calendar } from "../../base/calendar.ts";
import { sumOf } from "../../base/numbers.ts";
import type { Setting } from "../../engine/game.ts";
import type { Side } from "../../engine/scenario.ts";
import { type Seat, UMPIRE } from "../../engine/scenario.ts";
import type { Fight } from "../../fight/fight.ts";
import { points } from "../../fight/troops.ts";
import { sidesToSettle } from "../../settling/settling.ts";
import { sightOf } from "../../siege/conduct.ts";
import type { Lines, Siege } from "../../siege/siege.ts";
import { siegeSystemNamed } from "../../sieges/index.ts";
import type { Weather } from "../../table/weather.ts";
import type { CampaignBooks } from "../book.ts";
import { type CampaignMap, spotAt } from "../map/map.ts";
import { shippingLeft } from "../marching/shipping.ts";
import type { CampaignAction } from "../orders/actions.ts";
import type { CampaignScenario, Landmarks } from "../scenario.ts";
import { staffOf } from "../sides.ts";
import type { CampaignState, Decision, Force, Holdings, Report } from "../state.ts";
import { aimsOf } from "../war/aims.ts";
import type { Particulars, Track } from "../war/particulars.ts";
import { tracksInBounds } from "../war/tracks.ts";
import type { Aim } from "../war/vocabulary.ts";

/** Both sides are at a siege, so it is public but for what its system hides. */
export interface SiegeInView {
  /** The date of day 0. */
  readonly summoned: number;
  readonly lines: Lines;
  readonly siege: Siege;
  /** The ids of the besieger and the garrison, as far as they are this seat's own. */
  readonly forces: readonly string[];
}

export interface CampaignView
  extends Pick<CampaignScenario, "sides" | "banners">,
    Pick<Particulars, "kinds" | "areas"> {
  readonly seat: Seat;
  readonly calendar: Calendar;
  readonly date: number;
  readonly ends: number;
  /** Orders can be given only in the morning. */
  readonly morning: boolean;
  readonly weather: Weather;
  readonly tracks: (Track & { readonly value: number })[];
  /** In the order in which they are judged, each with the days for which it has been met. */
  readonly aims: readonly (Aim & { readonly running: number })[];
  readonly prisoners: readonly string[];
  readonly counts: CampaignState["counts"];
  readonly map: CampaignMap;
  readonly landmarks: Landmarks;
  readonly siegeSystems: CampaignScenario["siegeSystems"];
  /** As last known to this seat. */
  readonly places: Readonly<Holdings>;
  /** This side's own. The umpire has both sides' forces, reports and decisions, and a spectator none. */
  readonly forces: readonly Force[];
  readonly reports: readonly Report[];
  readonly decisions: readonly Decision[];
  /** For the umpire alone: the places as each side believes them to be. */
  readonly beliefs: Readonly<Record<Side, Holdings>> | null;
  readonly sieges: readonly SiegeInView[];
  /** Places where a siege would go on from the answers of one lately lifted. */
  readonly lifted: readonly string[];
  readonly fights: readonly Fight[];
  /** Reinforcements, by the day that they were promised for. */
  readonly expected: readonly { side: Side; name: string; place: string; date: number; points: number }[];
  /** Points that may still be shipped this week. */
  readonly shipping: number;
  readonly hasShips: boolean;
  /** Why the calendar has stopped, as sentences. */
  readonly stops: readonly string[];
  /** The sides that the game is waiting for, as far as this seat may know. */
  readonly awaiting: readonly Side[];
}

export interface CampaignTypes {
  readonly scenario: CampaignScenario;
  readonly books: CampaignBooks;
  readonly state: CampaignState;
  readonly action: CampaignAction;
  readonly view: CampaignView;
}

/** The campaign's own questions, and then those of its sieges. */
export function decisionsIn(state: CampaignState): Decision[] {
  const decisions = [...state.decisions];
  for (const investment of state.sieges) {
    const { question } = investment.siege;
    const force = question && state.forces.find(({ id }) => id === investment[question.role]);
    if (!question || !force) continue;
    const { place } = investment.lines;
    const options = question.options.filter(({ fight }, at) => at === 0 || !fight || force.paroleEnds === null);
    const asked = { id: `siege:${place}`, kind: "siege", side: force.side, text: question.text, options } as const;
    decisions.push({
      ...asked,
      spot: spotAt(place),
      forces: [force.id],
      odds: null,
      written: question.written ?? false,
    });
  }
  return decisions;
}

/** Whether a side has losses to choose, a question to answer or a fight to settle. */
export function isPressed(state: CampaignState, side: Side): boolean {
  return (
    state.forces.some((force) => force.troops.owed > 0 && force.side === side) ||
    state.decisions.some((decision) => decision.side === side) ||
    state.sieges.some(({ siege, lines }) => siege.question && lines[siege.question.role].side === side) ||
    state.fights.some((fight) => sidesToSettle(fight).includes(side))
  );
}

export function isDue(state: CampaignState, side: Side): boolean {
  return (state.phase === "morning" && !staffOf(state, side).ready) || isPressed(state, side);
}

export function viewOf(state: CampaignState, seat: Seat, { scenario, books }: Setting<CampaignTypes>): CampaignView {
  const umpire = seat === UMPIRE;
  const sides = state.sides.filter((side) => umpire || side === seat);
  const own = ({ side }: { readonly side: Side }): boolean => umpire || side === seat;
  const forces = state.forces.filter(own);
  const war = { state, scenario, book: books.campaign };
  const values = tracksInBounds(war);
  const staff = umpire || !sides[0] ? null : staffOf(state, sides[0]);
  const morning = state.phase === "morning";
  return {
    seat,
    sides: scenario.sides,
    ...(scenario.banners && { banners: scenario.banners }),
    calendar: scenario.calendar,
    kinds: scenario.kinds,
    areas: scenario.areas,
    date: state.date,
    ends: state.ends,
    morning,
    weather: state.weather,
    tracks: scenario.tracks.map((track) => ({ ...track, value: values[track.id] ?? 0 })),
    aims: aimsOf(scenario).map((aim, at) => ({ ...aim, running: state.daysRunning[at] ?? 0 })),
    prisoners: state.prisoners,
    counts: state.counts,
    map: { places: scenario.places, roads: scenario.roads, ...(scenario.map && { map: scenario.map }) },
    landmarks: scenario.landmarks,
    siegeSystems: scenario.siegeSystems,
    places: umpire ? state.places : (staff?.places ?? state.common),
    forces,
    reports: sides.flatMap((side) => staffOf(state, side).reports.map(({ report }) => report)),
    decisions: decisionsIn(state)
      .filter(own)
      .map((decision) =>
        umpire ? decision : { ...decision, options: decision.options.filter((option) => !option.umpire) },
      ),
    beliefs: umpire ? Object.fromEntries(sides.map((side) => [side, staffOf(state, side).places])) : null,
    sieges: state.sieges.map(({ summoned, lines, siege, besieger, garrison }) => ({
      summoned,
      ...sightOf(siegeSystemNamed(siege.system), { siege, lines }, seat),
      forces: [besieger, garrison].filter((id) => forces.some((force) => force.id === id)),
    })),
    lifted: (state.lifted ?? []).flatMap(({ place, until }) => (state.date <= until ? place : [])),
    fights: state.fights,
    expected: state.awaited.flatMap(({ arrival, promised }) => {
      const due = scenario.arrivals[arrival];
      if (!due || !own(due)) return [];
      return [{ side: due.side, name: due.name, place: due.place, date: promised, points: points(due) }];
    }),
    shipping: sumOf(sides, (side) => shippingLeft(war, side)),
    hasShips: sides.some((side) => scenario.shipping[side] !== undefined),
    stops: morning ? [...new Set(sides.flatMap((side) => staffOf(state, side).stops))] : [],
    awaiting: sides.filter((side) => isDue(state, side)),
  };
}
