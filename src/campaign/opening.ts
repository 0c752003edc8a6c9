import { parseDate } from "../base/calendar.ts";
import { copy } from "../base/json.ts";
import { rememberedOf } from "../base/memo.ts";
import { bestBy } from "../base/numbers.ts";
import { refuse, sure } from "../base/rule-error.ts";
import { seededDice } from "../dice/seeded.ts";
import type { Setting } from "../engine/game.ts";
import { untold } from "../engine/game.ts";
import type { Side } from "../engine/scenario.ts";
import { type Day, dayOf, forcesOf } from "./day/day.ts";
import { seatsInPlay } from "./generals/command.ts";
import { fileFriend } from "./generals/friends.ts";
import { keepInTouch } from "./generals/knowledge.ts";
import { atlasOf } from "./map/atlas.ts";
import { type Place, spotAt } from "./map/map.ts";
import { capitalsLost } from "./map/places.ts";
import { raise } from "./marching/muster.ts";
import { file, reportOn } from "./news/news.ts";
import type { CampaignTypes } from "./news/view.ts";
import { orderMarch } from "./orders/orders.ts";
import type { CampaignScenario } from "./scenario.ts";
import { campaignFaults } from "./scenario-checks.ts";
import { capitalOf, enemyOf, staffOf } from "./sides.ts";
import type { CampaignState, Holding, Holdings, Staff } from "./state.ts";
import { noteTheOpening } from "./war/events.ts";
import { figureIn } from "./war/figures.ts";

function nearerCapital(scenario: CampaignScenario, place: string): Side {
  return sure(bestBy(scenario.sides, (side) => -atlasOf(scenario).milesTo(spotAt(place), capitalOf(scenario, side))));
}

function openingHolding(
  { name, owner, fortress }: Place,
  forces: CampaignScenario["forces"],
  scenario: CampaignScenario,
): Holding {
  const present = forces.filter(({ place }) => place === name);
  const [garrison, army] = [
    present.find((force) => force.garrison)?.side,
    present.find((force) => !force.garrison)?.side,
  ];
  const walls = garrison ?? army ?? owner ?? nearerCapital(scenario, name);
  const holder = fortress === "castle" ? (army ?? walls) : walls;
  return {
    holder,
    walls,
    slighted: false,
    mends: null,
    stormed: null,
    summoned: null,
    credit: 0,
    light: 0,
    heavy: 0,
    mortars: undefined,
  };
}

/** The places as they seem to one who knows the secrets of these sides only. */
function openingHoldings(scenario: CampaignScenario, ...privy: Side[]): Holdings {
  const known = scenario.forces.filter(({ secret, side }) => !secret || privy.includes(side));
  const holdings: Holdings = {};
  for (const place of scenario.places) holdings[place.name] = openingHolding(place, known, scenario);
  return holdings;
}

function openingStaff(places: Holdings): Staff {
  const issued = { forces: 0, units: 0, reports: 0 };
  return {
    places,
    reports: [],
    issued,
    mustered: 0,
    storms: [],
    raised: {},
    stops: [],
    ready: false,
    oneDay: false,
  };
}

/** Each side starts with a true report of every enemy force that the scenario does not keep secret. */
function deploy(day: Day): void {
  const { state, scenario } = day;
  const deployed = scenario.forces.map((listed) => {
    return {
      listed,
      force: Object.assign(raise(day, listed.side, listed, listed.place), { inside: listed.garrison }),
    };
  });
  for (const { listed, force } of deployed)
    for (const seat of listed.secret ? [] : seatsInPlay(day, enemyOf(day, force.side)))
      file(day, reportOn(day, force, "seen"), force.id, seat);
  for (const { listed, force } of deployed) {
    if (listed.marchingTo && listed.marchingTo !== listed.place) orderMarch(day, force, { to: listed.marchingTo });
  }
  for (const { seat, side } of scenario.generals ?? []) {
    const staff = Object.assign(staffOf(state, seat), { places: copy(staffOf(state, side).places) });
    for (const force of forcesOf(day, side)) fileFriend(staff, { force, date: state.date });
  }
  keepInTouch(day, false);
  for (const staff of Object.values(state.staffs)) staff.stops = [];
  state.capitalsLost = capitalsLost(day);
  noteTheOpening(day);
}

/** The first morning, with nobody yet on the map. */
export function emptyState({ scenario, books }: Setting<CampaignTypes>): CampaignState {
  return {
    sides: [...scenario.sides],
    date: parseDate(scenario.start, scenario.calendar),
    ends: parseDate(scenario.end, scenario.calendar),
    phase: "opening",
    weather: "clear",
    tracks: Object.fromEntries(scenario.tracks.map(({ id, start }) => [id, figureIn(books.campaign, start)])),
    forces: [],
    places: openingHoldings(scenario, ...scenario.sides),
    common: openingHoldings(scenario),
    staffs: Object.fromEntries(scenario.sides.map((side) => [side, openingStaff(openingHoldings(scenario, side))])),
    sieges: [],
    fights: [],
    engagements: [],
    decisions: [],
    onsets: [],
    summoners: {},
    couriers: [],
    awaited: scenario.arrivals.map(({ date }, arrival) => ({
      arrival,
      promised: parseDate(date, scenario.calendar),
      date: null,
    })),
    events: {},
    daysRunning: {},
    shipped: {},
    capitalsLost: [],
    prisoners: [],
    counts: { sieges: 0, battles: 0, assaults: 0 },
    result: null,
    // A save leaves these out. Having them from the start gives every state one shape.
    lifted: undefined,
    truces: undefined,
  };
}

const faultsOf = rememberedOf(({ scenario, books }: Setting<CampaignTypes>) => [
  ...campaignFaults(scenario, books.campaign),
]);

export function openingState(setting: Setting<CampaignTypes>): CampaignState {
  const { scenario, books } = setting;
  for (const { message } of faultsOf(setting)) refuse(message);
  const state = emptyState(setting);
  // Deploying throws no dice and has no log to write to.
  deploy(dayOf(state, { scenario, books, dice: seededDice(""), tell: untold }));
  return state;
}
