import { z } from "zod";
import { figure, table } from "../engine/book.ts";
import { dieTable } from "./die-table.ts";

// The pages of the book that belong to the four siege systems.

const D6 = { least: 1, most: 7 };
const WEEKS = { least: 1, most: 26 };
const share = z.int().min(0).max(1000);

export const nervePages = {
  table: table(
    dieTable(10, { outcome: z.enum(["unconditional", "safe-conduct", "fights-on"]) }),
    [
      { to: 1, outcome: "unconditional" },
      { from: 2, to: 4, outcome: "safe-conduct" },
      { from: 5, outcome: "fights-on" },
    ],
    "house",
    "The governor's nerve, on a d10",
  ),
  relief: figure(-2, "printed", "Added to the nerve roll for each relief defeated"),
  hunger: figure(-1, "ruling", "Added to the nerve roll for each further week without food"),
  supplies: figure(6, "printed", "Weeks of supplies in a city", WEEKS),
  reinforcedSupplies: figure(4, "printed", "Weeks of supplies in a reinforced city", WEEKS),
  betrayalWeeks: figure(2, "printed", "Weeks between betrayal rolls", WEEKS),
  betrayal: table(
    dieTable(10, { outcome: z.enum(["betrayed", "quiet", "uncovered"]) }),
    [
      { to: 3, outcome: "betrayed" },
      { from: 4, to: 7, outcome: "quiet" },
      { from: 8, to: 11, outcome: "uncovered" },
      { from: 12, outcome: "quiet" },
    ],
    "ruling",
    "Betrayal, on a d10",
  ),
  advantage: figure(30, "printed", "Per cent by which an assault must outnumber the believed garrison"),
  betrayed: figure(-40, "printed", "Added to the assault on a betrayed city"),
  grade: figure(10, "house", "Added to the assault for each grade that the attacker is the worse"),
  assault: table(
    dieTable(100, { taken: z.boolean(), lossPercent: share }),
    [
      { to: 20, taken: true, lossPercent: 25 },
      { from: 21, to: 40, taken: true, lossPercent: 50 },
      { from: 41, to: 50, taken: true, lossPercent: 100 },
      { from: 51, to: 75, taken: false, lossPercent: 50 },
      { from: 76, to: 100, taken: false, lossPercent: 100 },
      { from: 101, taken: false, lossPercent: 150 },
    ],
    "house",
    "The assault on a city, on a d100",
  ),
  ruse: figure(1, "house", "Added to the scouts' die by a parade, and taken off by lying low"),
  scouts: table(
    dieTable(6, { percent: share }),
    [
      { to: 1, percent: 60 },
      { from: 2, to: 2, percent: 80 },
      { from: 3, to: 4, percent: 100 },
      { from: 5, to: 5, percent: 125 },
      { from: 6, percent: 160 },
    ],
    "house",
    "The scouts' count of a garrison, on a D6",
  ),
};

export const boxesPages = {
  boxes: figure(4, "printed", "Boxes to a city", { least: 1, most: 20 }),
  need: figure(5, "printed", "A box is removed on", { least: 1, most: 6 }),
  stormBonus: figure(1, "printed", "Added to the siege die for each city stormed earlier in the year"),
  militia: figure(24, "house", "Figures in a city's militia brigade"),
  figuresToAPoint: figure(12, "house", "Figures to a campaign point", { least: 1 }),
};

export const stepsPages = {
  attackers: figure(4, "house", "Arguments that the besiegers make each week", { least: 1, most: 8 }),
  defenders: figure(1, "house", "Arguments that the garrison makes each week", { most: 8 }),
  walls: figure(3, "house", "Points that each defender is worth when an argument is rated by strength", { least: 1 }),
  byStrength: table(
    dieTable(400, { need: z.int().min(2).max(6) }),
    [
      { to: 49, need: 6 },
      { from: 50, to: 99, need: 5 },
      { from: 100, to: 199, need: 4 },
      { from: 200, to: 399, need: 3 },
      { from: 400, need: 2 },
    ],
    "house",
    "An argument's rating, by the arguer's strength as a percentage of the enemy's",
  ),
  patience: figure(26, "house", "Weeks after which the besiegers must give up", { least: 1, most: 104 }),
};

export const batteryPages = {
  breach: figure(6, "printed", "The one battery opens a breach on", { ...D6, most: 6 }),
  arrivalDays: figure(3, "house", "Days before the guns come up", { least: 1, most: 90 }),
  atBreach: figure(8, "house", "Needed on 2D6 to storm a breach", { least: 2, most: 13 }),
  atWalls: figure(12, "house", "Needed on 2D6 to storm whole walls", { least: 2, most: 13 }),
  repulse: figure(25, "house", "Per cent of the besiegers lost in a failed storm", { least: 1, most: 100 }),
};
