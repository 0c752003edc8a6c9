import { z } from "zod";
import { type BookOf, figure, table } from "../engine/book.ts";
import type { WorksBooks } from "../sieges/index.ts";
import type { Weather } from "../table/weather.ts";
import { WEATHERS } from "../table/weather.ts";

const D6 = { least: 1, most: 7 };
const SOME = { least: 1 };
const MONTH = { least: 1, most: 12 };
const RATIO = { least: 1, fractional: true };

export const campaignPages = {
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
    jacobiteFoot: figure(15, "house", "Miles a day for other Jacobite foot", SOME),
    lightPieces: figure(15, "house", "Miles a day for light pieces", SOME),
    governmentFoot: figure(12, "house", "Miles a day for Government foot", SOME),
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
    winter: figure(1, "house", "Added to the weather from December to February"),
  },
  shipping: {
    points: figure(4, "house", "Points that the Government may ship in a week"),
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
    government: {
      south: figure(3, "house", "The Government hears of a force south of the border on", D6),
      scotland: figure(4, "house", "The Government hears of a force in Scotland on", D6),
    },
    jacobite: {
      south: figure(5, "house", "The Jacobites hear of a force south of the border on", D6),
      scotland: figure(3, "house", "The Jacobites hear of a force in Scotland on", D6),
    },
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
  recruits: {
    small: figure(4, "house", "A small unit is raised on"),
    regular: figure(6, "house", "A regular unit is raised on"),
    homeRolls: figure(2, "house", "Jacobite rolls in the Highlands, and again in the Lowlands", { most: 10 }),
    highCause: figure(12, "house", "The Cause from which Jacobite recruiting is at +1"),
    truce: figure(-1, "printed", "Added to Jacobite recruiting in the region of a castle truce"),
  },
  desertion: {
    above: figure(4, "house", "Points above which a field force suffers desertion"),
    crowd: figure(24, "house", "Points together above which desertion grows, and rest is no help"),
    homesickBelow: figure(10, "house", "The Cause below which Highlanders desert in England"),
    restDays: figure(7, "house", "Days of rest in a friendly place that stop desertion"),
  },
  france: {
    fromMonth: figure(11, "house", "The month in which France first rolls", MONTH),
    aid: figure(17, "house", "2D6 and the Cause bring a French landing on"),
    invasion: figure(23, "house", "2D6 and the Cause bring a French invasion on"),
    pointsInEngland: figure(6, "house", "Jacobite points in England that an invasion needs"),
    guard: figure(12, "house", "Government points in Southern England that discourage an invasion"),
    guarded: figure(-3, "house", "Added for the invasion when the south is guarded"),
    crossingDays: figure(14, "house", "Days from the decision to the invasion"),
  },
  cause: {
    start: figure(8, "house", "The Cause at the start"),
    triumph: figure(20, "house", "The Cause at which the Jacobites win", SOME),
    prize: figure(2, "house", "For taking one of the scenario's prizes from a garrison"),
    fortress: figure(1, "house", "For taking another great castle, fort or walled town from a garrison"),
    battle: figure(2, "house", "For a great victory, or against a great defeat"),
    battlePoints: figure(6, "house", "Points that must be beaten to make a battle great"),
    south: figure(2, "house", "For first entering Southern England, and against the Prince then leaving it"),
    southPoints: figure(10, "house", "Points that must enter Southern England"),
    capital: figure(2, "house", "Lost with the Jacobite capital, and restored with it"),
    waning: figure(1, "house", "Lost each month while the rising stands still"),
    wanesFromMonth: figure(11, "house", "The month in which the Cause first wanes", MONTH),
    pointsInEngland: figure(6, "house", "Jacobite points in England that stop the waning"),
    londonPoints: figure(6, "house", "Points that must hold the Government's capital"),
    londonDays: figure(7, "house", "Days running for which they must hold it", SOME),
    finalWin: figure(12, "house", "The Cause that wins on the last day, with the capital"),
    finalDraw: figure(8, "house", "The Cause that draws on the last day"),
  },
};

export type CampaignBook = BookOf<typeof campaignPages>;

export interface CampaignBooks extends WorksBooks {
  readonly campaign: CampaignBook;
}
