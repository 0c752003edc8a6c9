import { z } from "zod";
import { type BookOf, figure, ruling, table } from "../engine/book.ts";
import { dieTable } from "./die-table.ts";

const D6 = { least: 1, most: 7 };
const D10 = { least: 1, most: 11 };
const SOME = { least: 1 };
const LARGE = { least: 1, most: 100_000 };
const share = z.int().min(1).max(20);

export const worksPages = {
  gates: {
    ladderTies: ruling(["defender", "attacker"], "ruling", "Who wins a tied roll for a ladder"),
    men: { door: figure(2, "printed", "Men to batter a door"), gate: figure(4, "printed", "Men to batter a gate") },
    need: {
      infantry: figure(6, "printed", "Infantry break a door or gate on", D6),
      "light-cannon": figure(4, "printed", "A light cannon breaks a door or gate on", D6),
      "heavy-cannon": figure(3, "printed", "A heavy cannon breaks a door or gate on", D6),
    },
    sapper: figure(1, "printed", "Added to battering for each sapper"),
    crew: figure(6, "printed", "A vacant cannon is crewed on", D6),
    crewHelp: figure(1, "printed", "Added to crewing for each officer or sapper"),
  },
  escalade: {
    short: figure(9, "printed", "Ladders are too short from this face of a d10", D10),
    fighting: {
      close: figure(3, "printed", "Figures that fight from ladders"),
      loose: figure(5, "printed", "Figures that fight from ladders in loose order"),
    },
    width: {
      close: figure(2, "printed", "Figures abreast on ladders"),
      loose: figure(3, "printed", "Figures abreast on ladders in loose order"),
    },
    laden: figure(0.5, "printed", "Share of its move left to a unit with ladders or fascines", { most: 1 }),
    fascine: figure(1, "printed", "Inches of ditch or barricade to a fascine", { least: 0.1, fractional: true }),
    fenders: figure(-1, "printed", "Added to shooting at a wall hung with fenders"),
    towerShots: figure(1, "printed", "Shots a turn from a tower's battery"),
  },
  camp: {
    defence: figure(2, "printed", "Added for defending a camp"),
    elements: figure(2, "printed", "Elements that a lost camp counts as"),
  },
  kriegsspiel: {
    paces: figure(600, "ruling", "Paces of edge that a battalion can hold", LARGE),
    fieldWorkPaces: figure(400, "ruling", "Paces of field works that a battalion can hold", LARGE),
    steps: {
      "wood-edge": figure(1, "house", "Steps for holding the edge of a wood"),
      village: figure(2, "house", "Steps for holding a solid village"),
      wall: figure(2, "house", "Steps for holding a wall"),
      "field-work": figure(3, "house", "Steps for holding a field work"),
      river: figure(3, "house", "Steps for holding a river over 50 paces wide"),
      "fortified-village": figure(4, "house", "Steps for holding a fortified village"),
    },
    newlyHeld: figure(-1, "house", "Steps for a position held for only one Zug"),
    renewable: figure(-1, "house", "Steps when fresh troops can renew the attack"),
    odds: table(
      z.array(z.strictObject({ for: share, against: share })).min(1),
      [
        { for: 1, against: 1 },
        { for: 3, against: 2 },
        { for: 2, against: 1 },
        { for: 3, against: 1 },
        { for: 4, against: 1 },
      ],
      "ruling",
      "The odds of Kriegsspiel dice I to V",
    ),
    zuege: {
      village: figure(5, "house", "Züge for howitzers to set a village on fire", SOME),
      wall: figure(10, "house", "Züge for guns to breach a wall", SOME),
    },
  },
  calibre: {
    points: {
      fence: figure(3, "printed", "Points of a wooden fence"),
      wall: figure(6, "printed", "Points of a fieldstone wall"),
      house: figure(18, "printed", "Points of a house"),
      breastworks: figure(36, "printed", "Points of breastworks"),
      fortress: figure(320, "printed", "Points of a stone fortress"),
    },
    gap: figure(3, "printed", "Inches of gap in a broken wall"),
    fire: figure(8, "printed", "A hit on a building starts a fire from this face of a d10", D10),
    upperStorey: figure(50, "printed", "Per cent more figures in a building of two storeys"),
  },
  palisade: {
    reinforced: figure(-1, "printed", "Added to the damage die because a palisade is reinforced"),
    lobbed: figure(-1, "printed", "Added to the damage die for a rocket or mortar"),
    naval: figure(1, "printed", "Added to the damage die for a naval gun"),
    damage: table(
      dieTable(10, { effect: z.enum(["none", "mark", "destroyed"]) }),
      [
        { to: 5, effect: "none" },
        { from: 6, to: 8, effect: "mark" },
        { from: 9, effect: "destroyed" },
      ],
      "house",
      "Damage to a palisade, on a d10",
    ),
    marks: figure(3, "house", "Marks that destroy a section of palisade", SOME),
    length: figure(8, "printed", "Length of a section of palisade, in inches", SOME),
    depth: figure(2, "printed", "Depth of a section of palisade, in inches", SOME),
    collapse: figure(2, "printed", "Inches within which a falling section kills"),
  },
  coast: {
    gunPoints: figure(150, "printed", "Most points of guns in a coast fort"),
    sections: figure(12, "printed", "Sections to 100 yards of fort"),
    sectionFeet: figure(25, "printed", "Feet to a section of fort", SOME),
    crew: figure(10, "printed", "Men to a gun in a coast fort", SOME),
    townShare: figure(50, "printed", "Per cent of a town's value in projectiles that destroys it", SOME),
    blindRange: figure(10_000, "printed", "Yards beyond which the firer strikes blind", LARGE),
    scatter: figure(3, "house", "Feet of scatter for each pip and each 1,000 yards"),
  },
  prepared: figure(1, "printed", "Strength points that a stand in prepared defences ignores"),
  positions: {
    hasty: ruling(["sixes", "first-hit"], "ruling", "What a hasty position gives"),
    need: figure(6, "printed", "A hasty or improved position is hit only on", D6),
    ignored: figure(1, "printed", "Hits that an improved position ignores"),
  },
  bunkers: {
    harder: figure(1, "printed", "How much harder a bunker is to hit"),
    firePoint: table(
      dieTable(6, { state: z.enum(["unharmed", "suppressed", "killed"]) }),
      [
        { from: 1, to: 1, state: "killed" },
        { from: 2, to: 3, state: "suppressed" },
        { from: 4, to: 6, state: "unharmed" },
      ],
      "house",
      "A received fire point, on a D6",
    ),
    minefield: figure(1, "printed", "Fire points for touching a minefield", { most: 20 }),
    training: {
      good: figure(3, "house", "A good team passes a training check on", D6),
      average: figure(4, "house", "An average team passes a training check on", D6),
      poor: figure(5, "house", "A poor team passes a training check on", D6),
    },
    clearing: {
      "anti-tank": figure(5, "printed", "Clearing points to remove an anti-tank obstacle", SOME),
      minefield: figure(3, "printed", "Clearing points to remove a minefield", SOME),
    },
  },
  stakes: {
    sides: figure(2, "printed", "Hex sides that stakes or pavises cover", { least: 1, most: 6 }),
    pavise: {
      bow: figure(2, "printed", "Armour that pavises add against bows"),
      gun: figure(1, "printed", "Armour that pavises add against guns"),
    },
    paviseMove: figure(1, "printed", "Hexes that a unit with pavises may move"),
  },
  dugIn: {
    save: figure(4, "printed", "A dug-in unit saves on", D6),
    spotting: figure(3, "printed", "Inches further that a dug-in unit spots"),
    units: figure(16, "printed", "Most units that may begin dug in"),
  },
  improved: {
    results: {
      light: figure(1, "ruling", "E results that destroy a light position"),
      medium: figure(2, "printed", "E results that destroy a medium position"),
      heavy: figure(0, "printed", "E results that destroy a heavy position (0 is never)"),
      "light-building": figure(2, "printed", "E results that make rubble of a light building"),
      "medium-building": figure(3, "printed", "E results that make rubble of a medium building"),
      "heavy-building": figure(5, "printed", "E results that make rubble of a heavy building"),
    },
    defence: {
      light: figure(5, "printed", "Defence value of a light position"),
      medium: figure(8, "printed", "Defence value of a medium position"),
      "light-building": figure(4, "printed", "Defence value of a light building"),
      "medium-building": figure(5, "printed", "Defence value of a medium building"),
      "heavy-building": figure(6, "printed", "Defence value of a heavy building"),
    },
    cost: {
      light: figure(3, "printed", "Cost of a light position"),
      medium: figure(6, "printed", "Cost of a medium position"),
      inch: figure(2, "printed", "Cost of an inch of wire or anti-tank ditch"),
    },
  },
  ships: {
    afloat: figure(4, "printed", "Guns afloat that one gun ashore is worth"),
    halved: figure(300, "printed", "Points in one move that halve a fort's fire", LARGE),
    silenced: figure(500, "printed", "Points in one move that silence a fort", LARGE),
    silentMinutes: figure(2, "printed", "Least minutes that a fort stays silent", SOME),
    mines: table(
      dieTable(6, { effect: z.enum(["clear", "damaged", "sunk"]) }),
      [
        { from: 1, to: 3, effect: "clear" },
        { from: 4, to: 5, effect: "damaged" },
        { from: 6, to: 6, effect: "sunk" },
      ],
      "house",
      "A ship crossing mines, on a D6",
    ),
  },
  structures: {
    hits: {
      "wooden-building": figure(10, "printed", "Hits that destroy a wooden building"),
      "stone-building": figure(15, "printed", "Hits that destroy a stone building"),
      "wooden-bridge": figure(10, "printed", "Hits that destroy a wooden bridge"),
      "stone-bridge": figure(15, "printed", "Hits that destroy a stone bridge"),
      redoubt: figure(15, "printed", "Hits that open a gap in a redoubt"),
      earthwork: figure(0, "printed", "Hits that destroy an earthwork (0 is never)"),
    },
    redoubtGap: figure(6, "printed", "Inches of each gap in a redoubt"),
  },
};

export type WorksBook = BookOf<typeof worksPages>;
