import { parseDate } from "../base/calendar.ts";
import { refuse } from "../base/rule-error.ts";
import { seededDice } from "../dice/seeded.ts";
import type { Setting } from "../engine/game.ts";
import { type Day, dayOf, holdingOf } from "./day/day.ts";
import { inScotland, type Place } from "./map/map.ts";
import { raise } from "./marching/muster.ts";
import { file, reportOn } from "./news/news.ts";
import type { CampaignTypes } from "./news/view.ts";
import { orderMarch } from "./orders/orders.ts";
import { CAMPS, type Camp, type CampaignScenario, campaignFaults } from "./scenario.ts";
import type { CampaignState, Holding, Holdings, Staff } from "./state.ts";

function openingHolding({ name, region, fortress }: Place, { forces, landmarks }: CampaignScenario): Holding {
  const present = forces.filter(({ place }) => place === name);
  const [garrison, army] = [
    present.find((force) => force.garrison)?.side,
    present.find((force) => !force.garrison)?.side,
  ];
  const usual = inScotland(region) && !fortress && !landmarks.loyal.includes(name) ? "jacobite" : "government";
  const walls = garrison ?? army ?? usual;
  const holder = fortress === "castle" ? (army ?? walls) : walls;
  return { holder, walls, slighted: false, mends: null, stormed: null, summoned: null, credit: 0, light: 0, heavy: 0 };
}

/** The places as they seem to one who knows the secrets of these sides only. */
function openingHoldings(scenario: CampaignScenario, ...privy: Camp[]): Holdings {
  const known = { ...scenario, forces: scenario.forces.filter(({ secret, side }) => !secret || privy.includes(side)) };
  return Object.fromEntries(scenario.places.map((place) => [place.name, openingHolding(place, known)]));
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
      force: Object.assign(raise(state, listed.side, listed, listed.place), { inside: listed.garrison }),
    };
  });
  for (const { listed, force } of deployed) if (!listed.secret) file(day, reportOn(day, force, "seen"), force.id);
  for (const { listed, force } of deployed) {
    if (listed.marchingTo && listed.marchingTo !== listed.place) orderMarch(day, force, { to: listed.marchingTo });
  }
  for (const side of CAMPS) state.staffs[side].stops = [];
  state.capitalLost = holdingOf(day, scenario.landmarks.capitals.jacobite).holder !== "jacobite";
}

export function openingState(setting: Setting<CampaignTypes>): CampaignState {
  const { scenario, books } = setting;
  for (const { message } of campaignFaults(scenario, books.campaign)) refuse(message);
  const state: CampaignState = {
    date: parseDate(scenario.start),
    ends: parseDate(scenario.end),
    phase: "opening",
    weather: "clear",
    cause: books.campaign.cause.start,
    forces: [],
    places: openingHoldings(scenario, ...CAMPS),
    common: openingHoldings(scenario),
    staffs: {
      jacobite: openingStaff(openingHoldings(scenario, "jacobite")),
      government: openingStaff(openingHoldings(scenario, "government")),
    },
    sieges: [],
    fights: [],
    engagements: [],
    decisions: [],
    onsets: [],
    summoners: {},
    couriers: [],
    awaited: scenario.arrivals.map(({ date }, arrival) => ({ arrival, promised: parseDate(date), date: null })),
    france: { landings: 0, invades: null },
    shipped: 0,
    south: "not-yet",
    capitalLost: false,
    londonDays: 0,
    prisoners: [],
    counts: { sieges: 0, battles: 0, assaults: 0 },
    result: null,
  };
  // Deploying throws no dice and has no log to write to.
  deploy(dayOf(state, { scenario, books, dice: seededDice(""), tell: () => {} }));
  return state;
}
