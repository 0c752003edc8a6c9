import { z } from "zod";
import { type BookOf, figure, table } from "../../engine/book.ts";
import { dieTable } from "../../works/die-table.ts";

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

export type NerveBook = BookOf<{ nerve: typeof nervePages }>;
