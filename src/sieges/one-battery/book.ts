import { type BookOf, figure } from "../../engine/book.ts";

export const batteryPages = {
  breach: figure(6, "printed", "The one battery opens a breach on", { least: 1, most: 6 }),
  arrivalDays: figure(3, "house", "Days before the guns come up", { least: 1, most: 90 }),
  atBreach: figure(8, "house", "Needed on 2D6 to storm a breach", { least: 2, most: 13 }),
  atWalls: figure(12, "house", "Needed on 2D6 to storm whole walls", { least: 2, most: 13 }),
  repulse: figure(25, "house", "Per cent of the besiegers lost in a failed storm", { least: 1, most: 100 }),
};

export type BatteryBook = BookOf<{ battery: typeof batteryPages }>;
