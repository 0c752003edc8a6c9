import { z } from "zod";
import OWN_FILE from "../../data/campaign-book.yaml?json";
import { type BookOf, figure, table } from "../engine/book.ts";
import type { WorksBooks } from "../sieges/index.ts";
import type { Weather } from "../table/weather.ts";
import { WEATHERS } from "../table/weather.ts";

const D6 = { least: 1, most: 7 };
const SOME = { least: 1 };
const RATIO = { least: 1, fractional: true };

const pages = {
  alarmMiles: figure(40, "house", "First news of an enemy within this many miles stops the calendar"),
  shelter: {
    tower: figure(2, "house", "Points that a tower shelters"),
    fort: figure(4, "house", "Points that a fort shelters"),
    castle: figure(4, "house", "Points that a great castle shelters"),
    town: figure(8, "house", "Points that a walled town shelters"),
  },
  pace: {
    horse: figure(24, "house", "Miles a day for horse", SOME),
    highlanders: figure(18, "house", "Miles a day for Highlanders", SOME),
    foot: figure(12, "house", "Miles a day for other foot", SOME),
    lightPieces: figure(15, "house", "Miles a day for light pieces", SOME),
    mortars: figure(15, "house", "Miles a day for mortars", SOME),
    heavyPieces: figure(8, "house", "Miles a day for heavy pieces", SOME),
  },
  march: {
    daysBeforeHalt: figure(6, "house", "Days of marching before a day's halt", SOME),
    roughGoing: figure(2, "house", "A hill road, or snow, divides the pace of all but Highlanders by", RATIO),
    garrisonDays: figure(1, "house", "Days lost in passing an enemy garrison"),
    highlandShare: figure(50, "ruling", "Per cent of an army's foot that must be Highland for a forced march", {
      most: 100,
    }),
    detachedDays: figure(7, "ruling", "Days for which a detachment may not force its march"),
    forced: figure(1.5, "house", "A forced march multiplies the pace by", RATIO),
    keepsUp: figure(2, "house", "A forced march loses nobody on", D6),
    sluggardStarts: figure(5, "house", "A sluggish commander starts on, with +1 for each failure", D6),
  },
  weather: {
    table: table<Weather[]>(
      z.array(z.enum(WEATHERS)).min(1).max(20),
      ["clear", "clear", "clear", "fog", "rain", "heavy-rain", "snow"],
      "house",
      "The week's weather for a score of 1, 2, 3…",
    ),
  },
  shipping: {
    days: figure(3, "house", "Days at sea, before a D6 is added"),
  },
  contact: {
    withdrawsFrom: figure(1.5, "house", "Odds from which a force with no answer withdraws", RATIO),
    givesWay: figure(5, "house", "Odds at which a force in the open gives way", RATIO),
    escapes: figure(4, "house", "An avoiding force escapes on", D6),
    faster: figure(1, "house", "Added to an escape for being faster"),
    moreHorse: figure(1, "house", "Added to an escape for having more horse"),
    withPieces: figure(-1, "house", "Added to an escape for dragging pieces"),
    friendsJoin: figure(4, "house", "Friends within a day's march join a battle on", D6),
    shakenDays: figure(7, "house", "Days after a defeat in which a force cannot attack, and escapes freely"),
    stormDays: figure(7, "house", "Days between storms, or summonses, of a fort or tower"),
    piecesLeft: figure(2, "house", "A beaten side leaves one piece in every", SOME),
  },
  news: {
    heard: figure(4, "house", "The enemy hears of a force on, unless its region says otherwise", D6),
    miles: figure(60, "house", "Miles that news rides in a day", SOME),
    scale: table(
      z.array(z.number().min(0.1).max(10)).length(6),
      [0.5, 0.75, 1, 1, 1.5, 2],
      "house",
      "What each face of the second die makes of the true strength",
    ),
    sight: figure(12, "house", "Miles that a force sees"),
    horseSight: figure(24, "house", "Miles that a force with horse sees"),
    staleDays: figure(28, "house", "Days after which a report of a field force is dropped", SOME),
  },
  couriers: {
    miles: figure(60, "house", "Miles that a general's courier rides in a day", SOME),
    inSnow: figure(30, "house", "Miles that he rides in snow", SOME),
    taken: figure(1, "house", "He is taken at an enemy's place or force on or under", { most: 6 }),
    byHorse: figure(2, "house", "By a force with horse, on or under", { most: 6 }),
    atSiege: figure(3, "house", "Into or out of a besieged place, on or under", { most: 6 }),
    waitingMiles: figure(12, "house", "Miles from a pinned fight within which a force waits for it"),
  },
  recruits: {
    small: figure(4, "house", "A small unit is raised on"),
    regular: figure(6, "house", "A regular unit is raised on"),
    truce: figure(-1, "printed", "Added to recruiting in the region of a castle truce"),
  },
  desertion: {
    above: figure(4, "house", "Points above which a field force suffers desertion"),
    crowd: figure(24, "house", "Points together above which desertion grows, and rest is no help"),
    restDays: figure(7, "house", "Days of rest in a friendly place that stop desertion"),
  },
};

const ownSchema = z.strictObject({
  clauses: z.array(z.string()),
  rolls: z.array(z.string()),
  march: z.strictObject({ from: z.string(), to: z.string(), pace: z.string() }),
  figures: z.record(
    z.string(),
    z.strictObject({ value: z.int(), title: z.string(), least: z.int().optional(), most: z.int().optional() }),
  ),
});
const own = ownSchema.parse(JSON.parse(OWN_FILE));

export const { clauses: OWN_CLAUSES, rolls: OWN_ROLLS, march: EXAMPLE_MARCH } = own;

// The built-in wars keep their numbers in the book too, where house rules and studies can reach them. No rule reads
// these: a scenario names them.
for (const [name, { value, title, ...limits }] of Object.entries(own.figures)) {
  const path = name.split(".");
  let group: Record<string, object> = pages;
  for (const step of path.slice(0, -1)) {
    group[step] ??= {};
    group = group[step] as Record<string, object>;
  }
  group[String(path.at(-1))] = figure(value, "house", title, limits);
}

export const campaignPages = pages;

export type CampaignBook = BookOf<typeof campaignPages>;

export interface CampaignBooks extends WorksBooks {
  readonly campaign: CampaignBook;
}
