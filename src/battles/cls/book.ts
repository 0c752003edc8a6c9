import { z } from "zod";
import { type BookOf, type Entry, figure, ruling, table } from "../../engine/book.ts";
import type { TableBooks } from "../../table/book.ts";

const INCHES = { least: 0.125, most: 100, fractional: true };
const MODIFIER = { least: -12, most: 12 };
const SOME = { least: 1, most: 100 };

const printedInches = (inches: number, title: string): Entry<number> => figure(inches, "printed", title, INCHES);
const rating = (score: number, title: string): Entry<number> => figure(score, "printed", title, { most: 13 });

/** Every distance is in inches for 15mm figures. */
export const clsPages = {
  scale: ruling(["as-written", "15mm", "25mm"], "printed", "The figures in use: 25mm doubles every distance"),
  stands: {
    closeFile: printedInches(0.375, "Frontage of a figure of Government or foreign foot"),
    looseFile: printedInches(0.5, "Frontage of a figure of Highland or other Jacobite foot"),
    footDepth: printedInches(0.5, "Depth of a stand of foot"),
    horseFile: printedInches(0.75, "Frontage of a horseman"),
    horseDepth: printedInches(1, "Depth of a stand of horse"),
    gunWidth: printedInches(1.5, "Frontage of a gun"),
    gunDepth: printedInches(2, "Depth of a gun"),
    limberWidth: printedInches(1.5, "Frontage of a limber"),
    limberDepth: printedInches(2.5, "Depth of a limber"),
  },
  organisation: {
    menToAFigure: figure(20, "printed", "Men for whom a figure stands", SOME),
    inACampaign: figure(50, "house", "Percentage of its men that a campaign's regiment sets on the table", SOME),
    crew: figure(4, "printed", "Figures that serve a gun", SOME),
    grenadiers: figure(2, "printed", "Figures in a battalion's grenadier company", SOME),
    company: figure(2, "printed", "Figures in a company of horse", SOME),
    largestClan: figure(50, "printed", "Most figures in a combined Highland unit", SOME),
    neighbours: figure(4, "house", "Widest gap, in inches, between units that combine or converge", { most: 240 }),
    leastForSquare: figure(12, "printed", "Fewest figures that can form square", SOME),
  },
  formation: {
    footRanks: figure(2, "house", "Ranks in a line of foot", SOME),
    columnFiles: figure(4, "house", "Figures across a column", SOME),
    roadFiles: figure(2, "house", "Figures across a road column", SOME),
    skirmishSpread: figure(2, "house", "Times its frontage that light horse takes in skirmish order", SOME),
  },
  move: {
    foot: {
      line: printedInches(3, "Regulars in line"),
      charge: printedInches(4.5, "Regulars charging"),
      column: printedInches(4.5, "Regulars in column"),
      road: printedInches(6, "Regulars in road column"),
    },
    highlanders: {
      line: printedInches(3, "Highlanders in line"),
      charge: printedInches(4.5, "Highlanders charging"),
      column: printedInches(4.5, "Highlanders in column"),
      road: printedInches(6, "Highlanders in road column"),
    },
    lightHorse: {
      line: printedInches(12, "Light cavalry in line"),
      charge: printedInches(15, "Light cavalry charging"),
      column: printedInches(12, "Light cavalry in column"),
      road: printedInches(18, "Light cavalry in road column"),
      skirmish: printedInches(12, "Light cavalry in skirmish order"),
    },
    heavyHorse: {
      line: printedInches(6, "Heavy cavalry in line"),
      charge: printedInches(9, "Heavy cavalry charging"),
      column: printedInches(9, "Heavy cavalry in column"),
      road: printedInches(12, "Heavy cavalry in road column"),
    },
    guns: {
      unlimbered: printedInches(1, "A gun run up by hand"),
      limbered: printedInches(4.5, "A limbered gun"),
      road: printedInches(7.5, "A limbered gun on a road"),
    },
    gunsInRough: {
      unlimbered: printedInches(0.5, "A gun run up by hand over rough ground"),
      limbered: printedInches(3, "A limbered gun over rough ground"),
      road: printedInches(6, "A limbered gun on a road through rough ground"),
    },
    increment: printedInches(3, "The step by which all units move together"),
    rough: figure(0.5, "house", "Share of their move that foot and horse keep in rough ground", { most: 1 }),
    backward: figure(0.5, "house", "Share of its move that a unit keeps going backward", { most: 1 }),
    pivot: figure(45, "house", "Degrees that a unit may pivot before it moves", { most: 180 }),
    leader: figure(12, "house", "A leader's move", INCHES),
    breakthrough: figure(0.5, "house", "Share of its charge move that a unit has to break through", { most: 1 }),
  },
  artillery: {
    ball: printedInches(24, "Range of ball"),
    canister: printedInches(8, "Range of canister"),
    mortar: printedInches(18, "Range of a coehorn"),
    pointBlank: printedInches(1, "Point-blank range"),
    atCover: figure(-1, "printed", "Firing at a unit in cover", MODIFIER),
    atHouse: figure(-2, "printed", "Firing at a unit in a house", MODIFIER),
    atJacobiteFoot: figure(-1, "printed", "Firing at Jacobite foot, the foreign units apart", MODIFIER),
    atPointBlank: figure(1, "printed", "Firing at point-blank range", MODIFIER),
    atColumn: figure(1, "printed", "Firing at a column, or in enfilade", MODIFIER),
    withCanister: figure(1, "printed", "Firing canister", MODIFIER),
    kills: table(
      z.array(z.int().min(0).max(100)).min(1).max(20),
      [0, 0, 0, 1, 2, 3, 4],
      "printed",
      "Kills for a score of 1, 2, 3 and so on; the last serves for any higher score",
    ),
    damaged: figure(9, "printed", "2D6 score from which a gun that is hit is damaged"),
    destroyed: figure(11, "printed", "2D6 score from which it is destroyed"),
    exploded: figure(12, "printed", "2D6 score from which its ammunition blows up"),
    turnsDamaged: figure(2, "printed", "Turns that a damaged gun is silent"),
  },
  smallArms: {
    range: printedInches(6, "Musket range"),
    government: figure(1, "printed", "Government foot firing", MODIFIER),
    toHit: figure(7, "printed", "Score that a skirmisher's musket needs"),
    hitsToKill: figure(3, "house", "Skirmishers' hits that remove a figure", SOME),
    volleyDivisor: figure(24, "house", "Figures times the die are divided by this", SOME),
    squareShare: figure(0.25, "house", "Share of a square that fires", { most: 1 }),
    moved: figure(-1, "house", "The firer moved", MODIFIER),
    atCover: figure(-1, "house", "Firing at a unit in cover", MODIFIER),
    atHouse: figure(-2, "house", "Firing at a unit in a house", MODIFIER),
    atMass: figure(1, "house", "Firing at a column or square, or in enfilade", MODIFIER),
    atSkirmishers: figure(-1, "house", "Any fire at horse in skirmish order", MODIFIER),
  },
  morale: {
    ratings: {
      governmentLine: rating(7, "Government line infantry"),
      withGrenadiers: rating(6, "Government line infantry with grenadiers attached or near"),
      grenadiers: rating(5, "Government grenadiers"),
      governmentCavalry: rating(6, "Government cavalry"),
      regularArtillery: rating(6, "Government and French artillery"),
      lifeguard: rating(5, "The Life Guard"),
      jacobiteCavalry: rating(6, "Other Jacobite cavalry"),
      jacobiteInfantry: rating(7, "Jacobite infantry"),
      foreign: rating(6, "The Irish Picquets and the Royal-Ecossais"),
      highlandArtillery: rating(7, "Highland artillery"),
    },
    near: printedInches(3, "Distance within which grenadiers or a leader steady a unit"),
    charging: figure(1, "printed", "Scottish foot charging", MODIFIER),
    leader: figure(1, "printed", "A Jacobite unit near an inspiring leader", MODIFIER),
    highlandCharge: figure(-1, "printed", "A Government unit charged by Jacobite Highlanders", MODIFIER),
    inColumn: figure(-1, "printed", "Caught in column, both before a melee and in it", MODIFIER),
    worn: figure(-1, "house", "A unit that is worn down", MODIFIER),
    wornShare: figure(0.25, "house", "Share of its figures whose loss wears a unit down", { most: 1 }),
    shockShare: figure(0.25, "house", "Share of its figures shot in one turn that makes a unit test", { most: 1 }),
    flanked: figure(-2, "house", "Charged in flank or rear", MODIFIER),
    squareAgainstHorse: figure(2, "house", "A square against horse", MODIFIER),
    inCover: figure(1, "house", "Charged in cover", MODIFIER),
    fallBackOne: figure(2, "house", "Most by which a test can fail and give Fall Back 1"),
    fallBackTwo: figure(4, "house", "Most by which it can fail and give Fall Back 2"),
  },
  melee: {
    vulnerability: {
      common: figure(1, "printed", "Points that kill a foot soldier or gunner", SOME),
      claymore: figure(2, "printed", "Points that kill a figure with claymore or axe", SOME),
      grenadier: figure(2, "printed", "Points that kill a grenadier", SOME),
      horse: figure(2, "printed", "Points that kill a horseman", SOME),
      lifeguard: figure(3, "printed", "Points that kill a Life Guard", SOME),
    },
    increment: {
      highlanders: figure(1, "printed", "Highlanders charging", MODIFIER),
      grenadiers: figure(1, "printed", "Grenadiers charging", MODIFIER),
      horse: figure(2, "printed", "Cavalry charging", MODIFIER),
    },
    militia: figure(-1, "printed", "Militia in melee", MODIFIER),
    numbers: figure(1, "house", "Having twice the enemy's figures", MODIFIER),
    horseCounts: figure(2, "house", "Foot figures that a horseman counts for", SOME),
    rounds: figure(6, "house", "Most rounds of melee in a turn", { least: 1, most: 20 }),
  },
  effectiveness: {
    normal: figure(50, "house", "Percentage of its figures whose loss removes a unit", SOME),
    militia: figure(33, "house", "The same for militia", SOME),
    crew: figure(75, "house", "The same for a regular gun crew", SOME),
  },
  retreat: {
    fallBackOne: figure(1, "house", "Line moves in a Fall Back 1"),
    fallBackTwo: figure(2, "house", "Line moves in a Fall Back 2"),
    rout: figure(2, "house", "Charge moves in a rout"),
    routed: figure(-1, "house", "Rallying from a rout", MODIFIER),
    attempts: figure(3, "house", "Failed rallies that remove a unit", SOME),
  },
  impetuous: {
    fails: figure(6, "printed", "Score on which a Highland unit rushes forward"),
    drawnOn: figure(5, "printed", "The same when a neighbour has thrown it"),
    near: printedInches(4, "Distance within which a unit is a neighbour"),
  },
  victory: {
    broken: figure(50, "house", "Percentage of its figures removed or routing that beats an army", SOME),
    margin: figure(10, "house", "Lead in percentage points that wins at the turn limit"),
  },
};

export type ClsBook = BookOf<typeof clsPages>;

export interface ClsBooks extends TableBooks {
  readonly cls: ClsBook;
}
