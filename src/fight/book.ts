import { type BookOf, figure } from "../engine/book.ts";
import type { SetupBooks } from "../setup/book.ts";

const D6 = { least: 1, most: 7 };

export const fightPages = {
  quick: {
    highlanders: figure(4, "house", "Attacking Highlanders hit on", D6),
    trained: figure(5, "house", "Other trained troops hit on", D6),
    raw: figure(6, "house", "Raw troops and pieces hit on", D6),
    againstWalls: figure(6, "house", "Everybody attacking unbreached walls hits on", D6),
    wallDice: figure(2, "house", "Dice for each point and piece behind unbreached walls", { least: 1, most: 5 }),
    shakenPoints: figure(2, "house", "Points of shaken troops to a die, rounding up", { least: 1, most: 10 }),
    loserShare: figure(2, "house", "Winner's hits that cost the loser a point, rounding up", { least: 1 }),
    winnerShare: figure(3, "house", "Loser's hits that cost the winner a point, rounding down", { least: 1 }),
  },
  broken: {
    survives: figure(2, "house", "A broken unit survives, a point weaker, on"),
    whole: figure(5, "house", "A broken unit comes back whole on"),
    winner: figure(1, "house", "Added for the winner's broken units"),
    pursued: figure(-1, "house", "Added when only the enemy has horse left"),
  },
  room: {
    points: figure(60, "house", "Most points that a party sets on a table", { least: 1, most: 60 }),
    pieces: figure(8, "house", "Most pieces that a party sets on a table", { most: 8 }),
    castle: figure(12, "house", "Most points of a great castle's garrison on the table", { least: 1, most: 12 }),
    fort: figure(6, "house", "Most points of a fort's garrison on the table", { least: 1, most: 6 }),
    tower: figure(3, "house", "Most points of a tower's garrison on the table", { least: 1, most: 3 }),
  },
  commanderEscapes: figure(2, "house", "A commander in danger gets away on", D6),
  menToAPoint: {
    foot: figure(250, "house", "Foot soldiers to a point", { least: 1 }),
    horse: figure(100, "house", "Horsemen to a point", { least: 1 }),
  },
};

export type FightBook = BookOf<typeof fightPages> & { readonly battles: string };

export interface FightBooks extends SetupBooks {
  readonly fight: FightBook;
}
