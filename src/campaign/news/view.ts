import type { Calendar } from "../../base/calendar.ts";
import { remembered, rememberedOf } from "../../base/memo.ts";
import { sumOf } from "../../base/numbers.ts";
import { sure } from "../../base/rule-error.ts";
import type { Setting } from "../../engine/game.ts";
import type { Side } from "../../engine/scenario.ts";
import { type Seat, sideOf, UMPIRE } from "../../engine/scenario.ts";
import type { Fight } from "../../fight/fight.ts";
import { points } from "../../fight/troops.ts";
import { sightOf } from "../../siege/conduct.ts";
import type { Lines, Siege } from "../../siege/siege.ts";
import { siegeSystemNamed } from "../../sieges/index.ts";
import type { Weather } from "../../table/weather.ts";
import type { CampaignBooks } from "../book.ts";
import { isPinned } from "../contact/pinning.ts";
import { isLedBy } from "../forces.ts";
import {
  chiefOf,
  commanderOf,
  escortOf,
  forcesWith,
  generalAt,
  postOf,
  seatsInPlay,
  seatsWith,
  staffFor,
  type War,
} from "../generals/command.ts";
import type { CampaignMap, Spot } from "../map/map.ts";
import { shippingLeft } from "../marching/shipping.ts";
import type { CampaignAction } from "../orders/actions.ts";
import { decisionsIn, isDue, seatAsked, seatsDue } from "../orders/business.ts";
import type { CampaignScenario, Landmarks } from "../scenario.ts";
import type { CampaignState, Decision, Force, Holdings, Letter, Paper, Report, Standing } from "../state.ts";
import { aimsOf } from "../war/aims.ts";
import type { Particulars, Track } from "../war/particulars.ts";
import { valueInBounds } from "../war/tracks.ts";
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

/** A general's place in his army. Forces are given by their ids. */
interface Headquarters {
  readonly post: Spot;
  readonly taken: boolean;
  /** The other generals who are with him. */
  readonly council: readonly Seat[];
  /** The forces that he orders on the spot, those beside him under a junior, and those that he can order by letter. */
  readonly commands: readonly string[];
  readonly juniors: readonly string[];
  readonly byLetter: readonly string[];
  /** When each of the forces that he is not with was where his map shows it. */
  readonly heard: Readonly<Record<string, number>>;
}

export interface CampaignView
  extends Pick<CampaignScenario, "sides" | "banners" | "generals">,
    Pick<Particulars, "kinds" | "areas"> {
  readonly seat: Seat;
  /** The seat's side. For a team, the umpire or a spectator it is the seat itself. */
  readonly side: Side;
  readonly general?: Headquarters;
  /** In a campaign of generals: this seat's desk. */
  readonly papers?: readonly Paper[];
  /** For the umpire, and for everybody once the game is over. */
  readonly letters?: readonly Omit<Letter, "enclosed">[];
  readonly standing?: Standing;
  /** The seat's forces that are in a pinned fight. */
  readonly pinned: readonly string[];
  readonly calendar: Calendar;
  readonly date: number;
  readonly ends: number;
  /** Orders can be given only in the morning. */
  readonly morning: boolean;
  readonly weather: Weather;
  readonly tracks: (Track & { readonly value: number })[];
  /** In the order in which they are judged; and by their places in that order, the days for which each has been met. */
  readonly aims: readonly Aim[];
  readonly daysRunning: CampaignState["daysRunning"];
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
  /** The seats that the game is waiting for, as far as this seat may know. */
  readonly awaiting: readonly Seat[];
  /** For the umpire: the seat that must see to each force and decision, by its id. */
  readonly inCharge?: Readonly<Record<string, Seat>>;
}

export interface CampaignTypes {
  readonly scenario: CampaignScenario;
  readonly books: CampaignBooks;
  readonly state: CampaignState;
  readonly action: CampaignAction;
  readonly view: CampaignView;
}

/** A general has his own forces as they are, and the rest of his side's as he last heard of them. */
function commandOf(war: War, seat: Seat): { forces: Force[]; general?: Headquarters } {
  const { state, scenario } = war;
  const present = seat === UMPIRE ? state.forces : forcesWith(war, seat);
  const own = generalAt(scenario, seat);
  if (!own) return { forces: present };
  const here = new Set(present.flatMap(({ id, troops }) => [id, ...troops.units.map((unit) => unit.id)]));
  const away = (staffFor(war, seat).friends ?? []).filter(
    ({ force }) => !here.has(force.id) && !force.troops.units.every(({ id }) => here.has(id)),
  );
  const seats = seatsInPlay(war, own.side);
  const rankOf = (force: Force): number => seats.indexOf(commanderOf(war, force)) - seats.indexOf(seat);
  const isLeaderless = (force: Force): boolean =>
    !scenario.generals?.some(({ commander }) => isLedBy(force, commander));
  const ids = (forces: readonly Force[]): string[] => forces.map(({ id }) => id);
  const escort = escortOf(war, seat);
  const general = {
    post: postOf(war, seat),
    taken: !seats.includes(seat),
    council: escort ? seatsWith(war, escort).filter((each) => each !== seat) : [],
    commands: ids(present.filter((force) => rankOf(force) === 0)),
    juniors: ids(present.filter((force) => rankOf(force) > 0)),
    byLetter: ids(
      away
        .map(({ force }) => force)
        .filter(
          (force) => seats.includes(seat) && isLeaderless(force) && (seats[0] === seat || force.answersTo === seat),
        ),
    ),
    heard: Object.fromEntries(away.map(({ force, date }) => [force.id, date])),
  };
  return {
    general,
    forces: [...present, ...away.map(({ force }) => ({ ...force, troops: { ...force.troops, owed: 0 } }))],
  };
}

/** For judging an order where the force itself stands, and not at its general's map. No seat is shown this. */
export function truthFor(day: War & Setting<CampaignTypes>, seat: Seat): CampaignView {
  const { general: _general, ...view } = viewOf(day.state, seat, day);
  const forces = day.state.forces.filter(({ side }) => side === view.side);
  const pinned = forces.flatMap((force) => (isPinned(day.state, force) ? force.id : []));
  return { ...view, forces, pinned, morning: true };
}

function expectedBy({ state, scenario }: War, sides: readonly Side[]): CampaignView["expected"] {
  const expected: CampaignView["expected"][number][] = [];
  for (const { arrival, promised } of state.awaited) {
    const due = scenario.arrivals[arrival];
    if (due && sides.includes(due.side))
      expected.push({ side: due.side, name: due.name, place: due.place, date: promised, points: points(due) });
  }
  return expected;
}

const readingsOf = rememberedOf((track: Track) => remembered((value: number) => ({ ...track, value })));

export function viewOf(state: CampaignState, seat: Seat, { scenario, books }: Setting<CampaignTypes>): CampaignView {
  const umpire = seat === UMPIRE;
  const side = sideOf(seat, scenario);
  const sides = state.sides.filter((each) => umpire || each === side);
  const war = { state, scenario, book: books.campaign };
  const { forces, general } = commandOf(war, seat);
  const staffs = sides.map((each) => staffFor(war, umpire ? chiefOf(war, each) : seat));
  const staff = umpire ? undefined : staffs[0];
  const morning = state.phase === "morning";
  const decisions = decisionsIn(state).filter(
    (decision) => umpire || (decision.side === side && seatAsked(war, decision) === seat),
  );
  const { generals } = scenario;
  return {
    seat,
    side,
    generals,
    general,
    papers: generals && (staff?.papers ?? []),
    letters:
      generals && (umpire || state.result)
        ? (state.letters ?? []).map(({ enclosed: _enclosed, ...letter }) => letter)
        : undefined,
    standing: staff?.standing,
    pinned: state.fights.length > 0 ? forces.flatMap((force) => (isPinned(state, force) ? force.id : [])) : [],
    sides: scenario.sides,
    banners: scenario.banners,
    calendar: scenario.calendar,
    kinds: scenario.kinds,
    areas: scenario.areas,
    date: state.date,
    ends: state.ends,
    morning,
    weather: state.weather,
    tracks: scenario.tracks.map((track) => readingsOf(track)(valueInBounds(war, track))),
    aims: aimsOf(scenario),
    daysRunning: state.daysRunning,
    prisoners: state.prisoners,
    counts: state.counts,
    map: { places: scenario.places, roads: scenario.roads, map: scenario.map },
    landmarks: scenario.landmarks,
    siegeSystems: scenario.siegeSystems,
    places: umpire ? state.places : (staff?.places ?? state.common),
    forces,
    reports: (staff?.reports ?? staffs.flatMap(({ reports }) => reports)).map(({ report }) => report),
    decisions: decisions.map((decision) =>
      umpire ? decision : { ...decision, options: decision.options.filter((option) => !option.umpire) },
    ),
    beliefs: umpire ? Object.fromEntries(sides.map((each, at) => [each, sure(staffs[at]).places])) : null,
    sieges: state.sieges.map(({ summoned, lines, siege, besieger, garrison }) => ({
      summoned,
      ...sightOf(siegeSystemNamed(siege.system), { siege, lines }, side),
      forces: [besieger, garrison].filter((id) => forces.some((force) => force.id === id)),
    })),
    lifted: state.lifted?.filter(({ until }) => state.date <= until).map(({ place }) => place) ?? [],
    fights: state.fights,
    expected: expectedBy(war, sides),
    shipping: sumOf(sides, (side) => shippingLeft(war, side)),
    hasShips: sides.some((side) => scenario.shipping[side] !== undefined),
    stops: morning ? [...new Set(staff?.stops ?? staffs.flatMap(({ stops }) => stops))] : [],
    awaiting: umpire ? seatsDue(war) : staff && isDue(war, seat) ? [seat] : [],
    inCharge: umpire
      ? Object.fromEntries([
          ...forces.map((force) => [force.id, commanderOf(war, force)]),
          ...decisions.map((each) => [each.id, seatAsked(war, each)]),
        ])
      : undefined,
  };
}
