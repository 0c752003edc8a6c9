import { type BookOf, figure, ruling } from "../../engine/book.ts";
import type { TableBooks } from "../../table/book.ts";
import type { WorksBook } from "../../works/book.ts";
import { fieldWorkPages } from "./options/book.ts";

const INCHES = { most: 200, fractional: true };
const ADDED = { least: -6, most: 12 };
const HITS = { least: 1, most: 60 };
const TIMES = { least: 1, most: 6 };

export const onehourPages = {
  move: {
    infantry: figure(6, "printed", "Inches that Infantry move", INCHES),
    cavalry: figure(12, "printed", "Inches that Cavalry move", INCHES),
    skirmishers: figure(9, "printed", "Inches that Skirmishers move", INCHES),
    highlanders: figure(9, "printed", "Inches that Highlanders move", INCHES),
    artillery: figure(0, "printed", "Inches that Artillery moves", INCHES),
    mortars: figure(0, "printed", "Inches that Mortars move", INCHES),
    commander: figure(12, "printed", "Inches that a commander rides", INCHES),
    road: figure(3, "house", "Inches gained by a whole move on a road", INCHES),
  },
  moveAndShoot: ruling(["no", "yes"], "ruling", "Whether a unit that has moved or pivoted may shoot"),
  highlandersInBogs: ruling(["no", "yes"], "ruling", "Whether Highlanders may enter bogs"),
  range: {
    infantry: figure(12, "printed", "Range of Infantry", INCHES),
    skirmishers: figure(12, "printed", "Range of Skirmishers", INCHES),
    artillery: figure(48, "printed", "Range of Artillery", INCHES),
    mortars: figure(36, "printed", "Longest range of Mortars", INCHES),
    mortarsLeast: figure(12, "printed", "Shortest range of Mortars", INCHES),
  },
  shooting: {
    infantry: figure(0, "printed", "Added to the die when Infantry shoot", ADDED),
    skirmishers: figure(-2, "printed", "Added to the die when Skirmishers shoot", ADDED),
    artillery: figure(-2, "printed", "Added to the die when Artillery shoots", ADDED),
    mortars: figure(-3, "printed", "Added to the die when Mortars shoot", ADDED),
  },
  melee: {
    infantry: figure(-1, "printed", "Added to the die when Infantry strike", ADDED),
    cavalry: figure(2, "printed", "Added to the die when Cavalry strike", ADDED),
    skirmishers: figure(-3, "printed", "Added to the die when Skirmishers strike", ADDED),
    highlanders: figure(2, "printed", "Added to the die when Highlanders strike", ADDED),
    artillery: figure(-4, "printed", "Added to the die when Artillery strikes", ADDED),
    mortars: figure(-4, "printed", "Added to the die when Mortars strike", ADDED),
    flank: figure(2, "printed", "Hits on a flank or rear are multiplied by", TIMES),
    weakTarget: figure(2, "printed", "Hits on Skirmishers and pieces are multiplied by", TIMES),
  },
  shelter: {
    divisor: figure(2, "printed", "Hits on a sheltered unit are divided by", TIMES),
    wall: figure(3, "printed", "Inches within which a wall gives cover", INCHES),
  },
  hilltop: ruling(["always", "uphill-only"], "ruling", "Whether a hill helps against an enemy on the same hill"),
  limit: {
    infantry: figure(19, "printed", "Hits that remove Infantry", HITS),
    cavalry: figure(13, "printed", "Hits that remove Cavalry", HITS),
    skirmishers: figure(6, "printed", "Hits that remove Skirmishers", HITS),
    highlanders: figure(19, "printed", "Hits that remove Highlanders", HITS),
    artillery: figure(6, "printed", "Hits that remove Artillery", HITS),
    mortars: figure(6, "printed", "Hits that remove Mortars", HITS),
    raw: figure(6, "printed", "Hits fewer for raw or militia foot and horse", { most: 60 }),
    smallThirds: figure(2, "house", "Thirds of the usual hits that remove a small unit", { least: 1, most: 3 }),
  },
  panic: ruling(["friends", "all"], "ruling", "Who takes hits when a unit is removed"),
  panicRange: figure(12, "printed", "Inches within which a removal spreads panic", INCHES),
  rally: {
    chief: figure(0, "printed", "Added to the die when the commander rallies", ADDED),
    sub: figure(-2, "printed", "Added to the die when a sub-commander rallies", ADDED),
  },
  weather: {
    wet: figure(-1, "printed", "Added to shooting in rain, heavy rain or snow", ADDED),
    bogsOn: figure(4, "printed", "Roll that bogs a piece in rain", { least: 1, most: 7 }),
    firstVisibility: figure(6, "printed", "Inches that can be seen on turn 1 in fog or snow", INCHES),
    clearing: figure(3, "printed", "Inches more that can be seen each turn", INCHES),
  },
  stand: {
    width: figure(4, "house", "Frontage of a unit in inches", { least: 1, most: 12, fractional: true }),
    depth: figure(2, "house", "Depth of a unit in inches", { least: 1, most: 12, fractional: true }),
    piece: figure(2, "house", "Side of a piece's square stand in inches", { least: 1, most: 12, fractional: true }),
  },
  turns: figure(15, "house", "Turns in a game, unless the scenario says otherwise", { least: 1, most: 60 }),
  fieldWorks: fieldWorkPages,
};

export type OnehourBook = BookOf<typeof onehourPages>;

export interface OnehourBooks extends TableBooks {
  readonly onehour: OnehourBook;
  readonly works: WorksBook;
}
