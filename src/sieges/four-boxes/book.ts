import { type BookOf, figure } from "../../engine/book.ts";

export const boxesPages = {
  boxes: figure(4, "printed", "Boxes to a city", { least: 1, most: 20 }),
  need: figure(5, "printed", "A box is removed on", { least: 1, most: 6 }),
  stormBonus: figure(1, "printed", "Added to the siege die for each city stormed earlier in the year"),
  militia: figure(24, "house", "Figures in a city's militia brigade"),
  figuresToAPoint: figure(12, "house", "Figures to a campaign point", { least: 1 }),
};

export type BoxesBook = BookOf<{ boxes: typeof boxesPages }>;
