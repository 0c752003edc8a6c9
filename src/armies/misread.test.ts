import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import expected from "../../test/fixtures/armies/misread/expected.json";
import { readArmy, readPasted } from "./read.testing.ts";

const read = (text, answers) => readPasted(text, "list", answers);
const said = ({ warnings }) => warnings.map(({ message }) => message).join("\n");
/** "A=400" is so many men, and "A=24f" so many figures without men. */
const brief = ({ army }) => army.units.map(({ name, men, figures }) => `${name}=${men ?? `${figures}f`}`).join("; ");
const [MEN, FIGURES] = [{ numbers: "men" }, { numbers: "figures" }];

test.each(Object.entries(expected))("%s", async (name, { units, args = [], warnsAbout = [], refusedFor }) => {
  const reading = readArmy(readFileSync(`test/fixtures/armies/misread/${name}`), "list", { numbers: args[1] });
  if (refusedFor) return expect(reading).rejects.toThrow(refusedFor);
  expect((await reading).army.units).toMatchObject(units);
  for (const words of warnsAbout) expect(said(await reading)).toContain(words);
});

// Each case is a list, its units, what a warning must say (or null for no warning at all), and any answers.
const KINDS = {
  "merged cells": [
    [
      "Wing\tBrigade\tRegiment\tMen\nRight\tHuske\tPrice's\t330\nBlakeney's\t310\nMordaunt\tMunro's\t420",
      "Price's=330; Blakeney's=310; Munro's=420",
      /moved right/,
    ],
    ["Unit,Colonel,Men,Killed\nAppin,Ardshiel,260,90\nGlencoe,120,30,", "Appin=260; Glencoe=120", /Killed/],
    [
      "| Line | Unit | Men |\n|-|-|-|\n| Front | Appin | 260 |\n| Keppoch | 300 |",
      "Appin=260; Keppoch=300",
      /moved right/,
    ],
    [
      "Brigade\tUnit\tMen\tNotes\nHuske\tPrice's\t330\nMunro's\t420\tshaken\nWolfe's\t380",
      "Price's=330; Munro's=420; Wolfe's=380",
      /moved right/,
    ],
  ],
  "a heading with a total": [
    ["Lowlanders [18]\nB 6 figures\nC 12 figures", "B=6f; C=12f", null],
    [
      "Foot: 900 men\nPrice's: 500 men\nMunro's: 400 men\nHorse: 200 men\nCobham's: 200 men",
      "Price's=500; Munro's=400; Cobham's=200",
      null,
    ],
    [
      "Huske's Brigade - 700 men\nPrice's - 300 men\nMunro's - 400 men\nMordaunt's Brigade - 650 men\nWolfe's - 350 men\nBligh's - 300 men",
      "Price's=300; Munro's=400; Wolfe's=350; Bligh's=300",
      null,
    ],
    [
      "Unit,Men\nRoyal army,1000\nInfantry,700\nA,300\nB,400\nCavalry,300\nC,100\nD,200",
      "A=300; B=400; C=100; D=200",
      null,
    ],
    [
      "Lord George (500 men)\nA (200 men)\nB (300 men)\n\nPerth (450 men)\nC (250 men)\nD (200 men)",
      "A=200; B=300; C=250; D=200",
      /sum of the units/,
    ],
    [
      "Lord George (500 men)\nA (200 men)\nB (300 men)\nPerth (450 men)\nC (250 men)\nD (200 men)",
      "A=200; B=300; C=250; D=200",
      /sum of/,
    ],
    ["Infantry (c. 800 men)\nA (410 men)\nB (350 men)", "A=410; B=350", /add up to 760/],
    ["Unit;Men\nGarde;900\nA;450\nB;450\nC;300", "Garde=900; A=450; B=450; C=300", /Garde .* may be the sum/],
    ["Hessians, 1,400 men\nA, 512 men\nB, 429 men\nC, 345 men", "Hessians=1400; A=512; B=429; C=345", /may be the sum/],
    ["Clans (760)\nA (410)\nB (350)", "A=410; B=350", null, MEN],
    ["A 300 men\nB 400 men\nC 200 men\nD 200 men\nArtillery 40 men", "A=300; B=400; C=200; D=200; Artillery=40", null],
  ],
  "a unit without a strength": [
    ["Regiment;Men\nAppin;260\nBagot's Hussars;\nKeppoch;300", "Appin=260; Keppoch=300", /Bagot's Hussars/],
    ["Unit,Men\nAppin,260\nGlencoe,\nKeppoch,300", "Appin=260; Keppoch=300", /Glencoe/],
    ["Unit,Men\nFirst line,\nPicardie,400\nNavarre,\nAuvergne,300", "Picardie=400; Auvergne=300", /Navarre/],
    ["Regulars\n2nd Maine, 302 men\n7th Maine\n9th Maine, 308 men", "2nd Maine=302; 9th Maine=308", /7th Maine/],
    ["Unit,Colonel,Men\nGlencoe,MacIain,\nKeppoch,Alexander,300", "Keppoch=300", /Glencoe/],
    ["Unit,Men\nClans,\nAppin,260\nGlencoe,-\nKeppoch,300", "Appin=260; Keppoch=300", /Glencoe/],
    ["Appin: 260 men\nElcho's Horse (no return)\nKeppoch: 300 men", "Appin=260; Keppoch=300", /Elcho/],
    ["Front line\nAppin: 260 men\nElcho's Horse\nKeppoch: 300 men", "Appin=260; Keppoch=300", /Elcho/],
  ],
  "lists of other wars": [
    [
      "French\nRight:\nPicardie - 400 men\nAllies\nRight:\nBuffs - 200 men",
      "Picardie=400; Buffs=200",
      /"Allies" names no side/,
    ],
    ["Normandie: 450 men in each of 4 battalions", "Normandie=1800", null],
    ["Regiment,Bns,Battalion strength\nPicardie,4,500\nNavarre,3,450", "Picardie=2000; Navarre=1350", null],
    ["Unit;Commissioned;Enlisted\n20th Maine;28;358", "20th Maine=386", null],
    ["43rd Foot - 29 off., 298 men", "43rd Foot=327", null],
    ["Unit,Troops\n12th Foot,480\n20th Foot,510", "12th Foot=480; 20th Foot=510", null, MEN],
    ["20 Spearmen [140 pts]\n- Shields\nMade with Muster v1.32", "Spearmen=20f", /points/, FIGURES],
  ],
  "strengths by the part": [
    [
      "Ogilvy's, 2 battalions at 250 men each\nCobham's - three squadrons, 80 men apiece\nGuise's (10 companies, 40 men per company)",
      "Ogilvy's=500; Cobham's=240; Guise's=400",
      null,
    ],
    [
      "Glengarry: 1,200 men (two battalions of 600 men each)\nAtholl: 3 battalions, 900 men",
      "Glengarry=1200; Atholl=900",
      null,
    ],
    [
      "Two battalions of Guards, 400 men each\nElcho's: two troops of 60 men",
      "Guards=800; Elcho's=120",
      /one unit of 120/,
    ],
    ["Ogilvy's: 2 battalions of 400 and 300 men", "Ogilvy's=700", null],
    ["Unit,Battalions,Men per battalion\nAtholl,3,250\nAppin,1,260", "Atholl=750; Appin=260", null],
    ["Unit,Strength\nAtholl,3 x 250\nOgilvy,2 bns of 300", "Atholl=750; Ogilvy=600", /one unit of 750/],
    ["Guards, 400 men each", "Guards=400", /"each"/],
  ],
  "the wrong column for the name": [
    [
      "Battle,Led by,Corps name,Men\nFalkirk,Murray,Appin,260\nFalkirk,Murray,Keppoch,300",
      "Appin=260; Keppoch=300",
      /Corps name/,
    ],
    ["Commander,Body,Men\nArdshiel,Appin,260\nAlexander,Keppoch,300", "Appin=260; Keppoch=300", /Body/],
    [
      "Name,Regiment,Men\nWinter,Appin,260\nWinter,Keppoch,300\nWinter,Cluny,400",
      "Appin=260; Keppoch=300; Cluny=400",
      /not from "Name"/,
    ],
    ["unit_id,unit_name,men\n17,Appin,260\n23,Keppoch,300", "Appin=260; Keppoch=300", null],
  ],
  "numbers that are not men": [
    ["Unit,Points,Men\nAppin,45,260", "Appin=260", /Points/],
    ["Unit,Stands,Figures per stand\nAppin,6,4", "Appin=24f", null],
    ["Unit,Strength\nAppin,24\nKeppoch,18", "Appin=24f; Keppoch=18f", null, FIGURES],
  ],
  "blanks for ditto": [
    [
      'Side\tUnit\tMen\nJacobite\tAppin\t260\n"\tKeppoch\t300\n"\tCluny\t400',
      "Appin=260; Keppoch=300; Cluny=400",
      null,
    ],
    ["Unit,Men\nAppin,260\nKeppoch,ditto", "Appin=260; Keppoch=260", null],
  ],
  "officers and men": [
    ["Unit,Officers,Sergeants,Rank and file\nPrice's,20,21,300", "Price's=341", null],
    ["Regiment;Officers;Men;Total\nPrice's;20;300;320", "Price's=320", /Officers/],
    [
      "Price's - 20 officers, 300 other ranks\nMunro's: 400 men and 22 officers\nWolfe's (officers: 18, men: 350)",
      "Price's=320; Munro's=422; Wolfe's=368",
      null,
    ],
    ["Price's: 320 men, including 20 officers", "Price's=320", /20 officers/],
    ["Unit,Officer,Men\nPrice's,Major Ash,300", "Price's=300", null],
  ],
  "a number in brackets": [
    [
      "Appin [24]\nKeppoch (18), elite, claymores\nCluny - 20 - raw",
      "Appin=24f; Keppoch=18f; Cluny=20f",
      null,
      FIGURES,
    ],
    ["Price's (14th Foot) (330) under Ash\nMunro's (420): steady", "Price's (14th Foot)=330; Munro's=420", null, MEN],
  ],
  "a second number": [
    [
      "Price's (1) 330\nCobham's (276) (3)\nMunro's, 2 bns, 800",
      "Price's=330; Cobham's=276; Munro's=800",
      /"3" was not counted/,
      MEN,
    ],
    ["Appin (2)(24)\nKeppoch (18) 120 pts", "Appin=24f; Keppoch=18f", /"2" was not counted/, FIGURES],
    ["Price's 330 men (45 killed)", "Price's=330", /"45" was not counted/],
  ],
  "prose above the table": [
    [
      "On paper a battalion had 780 men, but few, if any, came near it.\nPrice's\t330\nMunro's\t420",
      "Price's=330; Munro's=420",
      /780/,
      MEN,
    ],
    ["Establishment: 780 men\n| Price's | 330 |\n| Munro's | 420 |", "Price's=330; Munro's=420", /780/, MEN],
    ["Each had 780 men on paper.\n\nPrice's,330\nMunro's,420", "Price's=330; Munro's=420", /780/, MEN],
    ["The returns, men and horses alike, are from the spring.\nUnit;Men\nPrice's;330", "Price's=330", null],
  ],
  "a roster program's export": [
    [
      "++ Army (Jacobites) [300 pts] ++\n+ Clans [200 pts] +\nAppin [110 pts]\n. 1x Chief\n. 19x Clansman\n. . 19x Targe\nKeppoch [90 pts]: Piper, 18x Clansman\n++ Total: [300 pts] ++",
      "Appin=20f; Keppoch=18f",
      /points/,
      FIGURES,
    ],
    [
      "FOOT\nAppin (110 points)\n  • 20x Clansman\n  • 20x Broadsword\nKeppoch (90 points)\n  • 18x Clansman",
      "Appin=20f; Keppoch=18f",
      /points/,
      FIGURES,
    ],
    [
      "Appin [110pts]\nSelections: 20x Clansman\nCategories: Foot\nLochiel [40pts]\nKeppoch [90pts]: 18x Clansman",
      "Appin=20f; Keppoch=18f",
      /Lochiel/,
      FIGURES,
    ],
  ],
  "strengths in bases": [
    ["Appin: 6 stands, elite\nKeppoch (four bases)", "Appin=18f; Keppoch=12f", null, { figuresPerBase: 3 }],
    ["4 figures to a base\nAppin - 6 bases", "Appin=24f", null],
    ["Appin - 6 bases\nKeppoch - 300 men", "Keppoch=300", /Appin.*bases/],
    ["Unit;Bases\nAppin;6", "Appin=24f", null, { figuresPerBase: 4 }],
  ],
};

describe.each(Object.entries(KINDS))("%s", (_kind, cases) => {
  test.each(cases)("%j", (text, units, warning, ...[answers]) => {
    const reading = read(text, answers);
    expect(brief(reading)).toBe(units);
    expect(said(reading)).toMatch(warning ?? /^$/);
  });
});

test.each([
  ["Unit,Strength (stands)\nAppin,6", /bases/],
  ["Unit,Strength\nAppin,6 bases", /bases/],
  ["Unit,Elements\nAppin,6", /bases/],
  ["Unit,Strength (SP)\nAppin,6", /SP/],
  ["Unit,Points\nAppin,120", /Points/],
  ["Unit,Strength (companies)\nAppin,6", /companies/],
  ["Unit,Strength\nAppin,6\nKeppoch,4", /men or figures/],
])("%j is not taken for men", (text, why) => expect(() => read(text)).toThrow(why));

test.each([
  "THE REBELS\nRight\nA 400 men\nLeft\nB 300 men\nThe King's army\nRight\nC 400 men\nLeft\nD 300 men",
  "Unit,Men\nJacobite army,\nFirst line,\nA,400\nReserve,\nB,300\nHanoverians,\nFirst line,\nC,400\nReserve,\nD,300",
  "Jacobites\nUnit;Men\nA;400\nB;300\n\nGovernment\nUnit;Men\nC;400\nD;300",
  "Unit,Men,Side\nA,400,J\nB,300,\nC,400,Govt\nD,300,",
  "Army,Unit,Men\nJacobite,A,400\n,B,300\nGovernment,C,400\n,D,300",
  "Side\tUnit\tMen\nJacobite\tA\t400\nB\t300\nBritish\tC\t400\nD\t300",
])("a side lasts until the next is named in %j", (text) => {
  expect(
    read(text)
      .army.units.map(({ side }) => side[0])
      .join(""),
  ).toBe("jjgg");
});

test("a new side starts its brigades afresh", () => {
  const { units } = read("Side,Brigade,Unit,Men\nJacobite,Murray,A,400\n,,B,300\nGovernment,,C,400").army;
  expect(units.map(({ group }) => group)).toEqual(["Murray", "Murray", ""]);
});

test("the owner's choices overrule the proposal, and settle its doubts", () => {
  const text = "Unit,Paper strength,Actual strength\nAtholl Brigade,900,500\nA,400,300\nB,400,200\nC,100,50";
  const reading = read(text, { columns: { 1.2: "other", 1.3: "men" }, rows: { 2: "unit", 5: "ignored" } });
  expect(brief(reading)).toBe("Atholl Brigade=500; A=300; B=200");
  expect(reading.warnings).toEqual([]);
});
