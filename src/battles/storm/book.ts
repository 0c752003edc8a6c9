import { type BookOf, type Entry, figure, ruling } from "../../engine/book.ts";
import type { TableBooks } from "../../table/book.ts";
import type { WorksBook } from "../../works/book.ts";
import { optionPages } from "./options/book.ts";

const D6 = { least: 1, most: 6 };
const TWO_D6 = { least: 2, most: 12 };
const DICE = { most: 30 };
const INCHES = { most: 240, fractional: true };
const SHIFT = { most: 5 };
const AT_LEAST_ONE = { least: 1, most: 200 };

type Line = Record<"melee" | "shooting" | "save" | "stamina" | "front" | "depth" | "move" | "range", number>;

function profile(who: string, line: Line): Record<keyof Line, Entry<number>> {
  return {
    melee: figure(line.melee, "house", `${who}: melee dice`, DICE),
    shooting: figure(line.shooting, "house", `${who}: shooting dice`, DICE),
    save: figure(line.save, "house", `${who}: save`, D6),
    stamina: figure(line.stamina, "house", `${who}: stamina`, AT_LEAST_ONE),
    front: figure(line.front, "house", `${who}: inches of front`, { ...INCHES, least: 1 }),
    depth: figure(line.depth, "house", `${who}: inches of depth`, { ...INCHES, least: 1 }),
    move: figure(line.move, "house", `${who}: inches in a move`, { ...INCHES, least: 1 }),
    range: figure(line.range, "house", `${who}: inches of range`, INCHES),
  };
}

const FOOT = { save: 4, depth: 2, move: 12, range: 18 };
const HORSE = { shooting: 0, save: 4, depth: 2, move: 18, range: 0 };
const PIECE = { melee: 1, save: 4, stamina: 2, front: 2, depth: 2, move: 6 };

export const stormPages = {
  rampart: {
    harder: figure(1, "printed", "How much harder it is to hit a unit on a rampart", SHIFT),
    ladders: figure(1, "printed", "How much harder it is to hit from ladders", SHIFT),
  },
  gate: {
    hits: figure(2, "printed", "Unsaved hits that breach a gate", AT_LEAST_ONE),
    save: figure(4, "house", "A gate's save", D6),
  },
  petard: {
    spare: figure(6, "printed", "Inches of movement to spare for setting a petard", INCHES),
    petardTwo: ruling(["fails", "blast"], "ruling", "What a petard does on a 2"),
    charge: figure(4, "printed", "The petard roll that lets the stormers charge through", D6),
    blast: figure(12, "printed", "Inches that a petard's blast reaches", INCHES),
  },
  building: {
    house: figure(18, "printed", "Damage that destroys a house or range", AT_LEAST_ONE),
    tower: figure(24, "printed", "Damage that destroys a tower or keep", AT_LEAST_ONE),
    townWall: figure(24, "printed", "Damage that destroys a length of town wall", AT_LEAST_ONE),
    easier: figure(1, "printed", "How much easier it is for a gun to hit a building", SHIFT),
    shelter: figure(1, "printed", "How much easier it is to save in a building", SHIFT),
    evacuate: figure(2, "printed", "Points short of ruin at which a garrison may leave freely"),
    holding: figure(2, "house", "Melee score for holding a building", DICE),
  },
  magazine: figure(6, "house", "The further roll on which a mortar hit fires a magazine", D6),
  units: {
    foot: {
      R: profile("Regular foot", { ...FOOT, melee: 6, shooting: 3, stamina: 3, front: 8 }),
      S: profile("Small foot", { ...FOOT, melee: 4, shooting: 2, stamina: 2, front: 4 }),
    },
    horse: {
      R: profile("Regular horse", { ...HORSE, melee: 8, stamina: 3, front: 8 }),
      S: profile("Small horse", { ...HORSE, melee: 6, stamina: 2, front: 4 }),
    },
    gun: profile("A gun", { ...PIECE, shooting: 1, range: 48 }),
    lightGun: profile("A light gun", { ...PIECE, shooting: 1, range: 36 }),
    mortar: profile("A mortar", { ...PIECE, shooting: 2, range: 24 }),
    gunDiceClose: figure(3, "house", "A gun's dice at close range", DICE),
    gunDiceToHalf: figure(2, "house", "A gun's dice up to half range", DICE),
    mortarLeast: figure(6, "house", "A mortar's shortest range", INCHES),
    highlandFewer: figure(1, "house", "Shooting dice that Highlanders lack", DICE),
    rawSave: figure(5, "house", "The save of raw troops and Invalids", D6),
  },
  orders: {
    initiative: figure(12, "house", "Inches to an enemy that give a free move", INCHES),
    rating: figure(8, "house", "A commander's rating", TWO_D6),
    distance: figure(12, "house", "Inches that lower the rating by one", { ...INCHES, least: 1 }),
    twoMoves: figure(2, "house", "Margin that gives two moves", AT_LEAST_ONE),
    threeMoves: figure(3, "house", "Margin that gives three moves", AT_LEAST_ONE),
  },
  hits: {
    need: figure(4, "house", "Needed to hit", D6),
    close: figure(6, "house", "Inches that count as close range", INCHES),
    closeEasier: figure(1, "house", "How much easier close and closing fire is", SHIFT),
    chargeEasier: figure(1, "house", "How much easier it is to hit after a charge", SHIFT),
    shakenHarder: figure(1, "house", "How much harder it is to hit when shaken or disordered", SHIFT),
    longHarder: figure(1, "house", "How much harder it is for a gun past half range", SHIFT),
    artillerySave: figure(1, "house", "How much harder it is to save against artillery", SHIFT),
  },
  supportWithin: figure(6, "house", "Inches within which a friend supports a melee", INCHES),
  breakTest: {
    destroyed: figure(4, "house", "A break test of this or less destroys the unit", TWO_D6),
    disordered: figure(5, "house", "A break test of this or less makes it retire in disorder", TWO_D6),
    retires: figure(6, "house", "A break test of this or less makes it retire from melee, and loses a gun", TWO_D6),
  },
  scale: {
    companies: figure(3, "house", "Small companies to a campaign point at a fort or tower", { least: 1, most: 6 }),
    mostToOne: figure(2, "house", "The attacker brings on at most this many times the garrison", AT_LEAST_ONE),
    guardMargin: figure(2, "house", "Points by which the trench guard exceeds the garrison"),
  },
  turns: {
    storm: figure(12, "house", "Turns that a storm may last", AT_LEAST_ONE),
    sally: figure(8, "house", "Turns that a sally may last", AT_LEAST_ONE),
  },
  options: optionPages,
};

export type StormBook = BookOf<typeof stormPages>;

export interface StormBooks extends TableBooks {
  readonly storm: StormBook;
  readonly works: WorksBook;
}
