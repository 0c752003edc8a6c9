import { readFileSync } from "node:fs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/universal";
import expected from "../../test/fixtures/armies/expected.json";
import { readArmy, readPasted } from "./read.testing.ts";
import { readCount } from "./reading/counts.ts";

const fixture = (name) => readArmy(readFileSync(`test/fixtures/armies/${name}`), name);
const read = (text, answers) => readPasted(text, "list", answers);
const brief = ({ army }) => army.units.map(({ name, men, figures }) => [name, men, figures]);
const warned = ({ warnings }) => warnings.map(({ line }) => line);
const workbook = async (...sheets) =>
  new Uint8Array(
    await (await writeWorkbook(sheets.map((data, at) => ({ data, sheet: `Wing ${at + 1}` }))).toBlob()).arrayBuffer(),
  );

const CLEAN = [
  ["Frasers", 400, 20],
  ["Mackintoshes", 1200, 60],
];

test.each(Object.entries(expected))("%s", async (name, { units, warnLines }) => {
  const reading = await fixture(name);
  expect(brief(reading)).toEqual(units);
  expect(warned(reading)).toEqual(warnLines);
});

test("warns when a strength might have been taken for a year", () => {
  const men = { numbers: "men" };
  const reading = read("Frasers 400\nAtholl 1745\nMackintoshes 1200", men);
  expect(brief(reading)).toEqual(CLEAN);
  expect(warned(reading)).toEqual([2]);
  expect(brief(read("Frasers 400\nAtholl 1745 men", men))[1]).toEqual(["Atholl", 1745, 87]);
  expect(warned(read("Falkirk 1746\nFrasers 400\n17 January 1746\nMackintoshes 1200", men))).toEqual([]);
});

test("finds two armies among an article's prose and other tables", async () => {
  const reading = await fixture("club-article.txt");
  expect(reading.army.units.map(({ name, figures, side, troops }) => [name, figures, side, troops])).toEqual([
    ["Elcho, life Guard", 3, "jacobite", "lifeguard"],
    ["Balmerino's Horse [dismounted by then]", 2, "jacobite", "dismounted"],
    ["Robertson of Struan (includes Glenlyon [80])", 12, "jacobite", "highlanders"],
    ["Laird of Faskally", 4, "jacobite", "atholl"],
    ["3 Swedish Guns", 12, "jacobite", "highland-artillery"],
    ["9TH Dragoons", 10, "government", "dragoons"],
    ["19th, Howard's [Green]", 24, "government", "line"],
    ["43rd, Highland Watch [Buff]", 24, "government", "government-highlanders"],
  ]);
  expect(reading.army.units[6].facings).toBe("Green");
  expect(reading.warnings.map(({ message }) => message)).toEqual([
    expect.stringMatching(/These notes.*outside the table.*down to line 13/),
    expect.stringMatching(/Laird of Faskally: 280 men make 14 figures/),
    expect.stringMatching(/We glue them.*outside the table/),
    expect.stringMatching(/2 Man base.*outside the table/),
  ]);
});

describe("lists as people save them read like the clean one", () => {
  test.each([
    ["reversed, in capitals", "FIGS;HEAD COUNT;REGIMENT\r20;400;Frasers\r60;1 200;Mackintoshes"],
    ["spaces round quotes", 'Name, Men\n"Frasers", 400\n"Mackintoshes", "1,200"'],
    [
      "a title, a fence and a hint to Excel",
      '```csv\nsep=;\n"The long" table\n\nUnit;No. of men\nFrasers;400.0\nMackintoshes;1.2E+03\n;\n```',
    ],
    ["a repeated header", "Unit\tMen\nFrasers\t400\nUnit\tMen\nMackintoshes\t1’200"],
    ["columns lined up with spaces", "Unit           Men    Figures\nFrasers        400\nMackintoshes   1200   60"],
    [
      "a table drawn in lines",
      "+---+---+\n| Unit | Men |\n+---+---+\n| Frasers | 400[1] |\n+---+---+\n| Mackintoshes¹ | ~1200 |\n+---+---+",
    ],
    ["bars without edges", "Unit | Strength (men)\n--- | ---\n**Frasers** | 400 men\nMackintoshes | about 1,200"],
    ["numbered rows", "No.,Clan,Men\n1,Frasers,400\n2,Mackintoshes,1200\n,,1600"],
    [
      "subtotals",
      "Unit,Men\nLeft\nFrasers,400\nSubtotal,400\nRight\nMackintoshes,1200\nRight total,1200\nGRAND TOTAL,1600",
    ],
    [
      "bullets",
      "Falkirk, 17 January 1746\n* Frasers (400 men)\n* Mackintoshes – c. 1,200 men, 60 figs.\nTotal: 1,600 men",
    ],
    ["labels first", "1. Frasers, men: 400 figures: 20\n2. Mackintoshes - strength 1200"],
    ["numbers first", "400 men - Frasers\n1200 men of Mackintoshes"],
    ["a heading with its strength", "First line (1,600 men)\n\tFrasers 400 men\n\tMackintoshes: 1 200 men"],
    ["single spaces under a header", "Unit Men Figures\nFrasers 400 20\nMackintoshes 1200 60"],
    ["a total on top", "Unit,Men\nTotal,1600\nFrasers,400\nMackintoshes,1200"],
    ["formations with their sums", "Unit,Men\nFirst line,1600\nFrasers,400\nMackintoshes,1200\nAll foot,1600"],
    ["a sum over bullets", "Murray's: 1600 men\n- Frasers 400 men\n- Mackintoshes 1200 men"],
    ["a bare sum on a heading", "Murray's 1600\n  Frasers 400 men\n  Mackintoshes 1200 men"],
    ["a checklist", "- [x] Frasers — 400 men\n- [ ] Mackintoshes — 1200 men\n_Total: 1600 men_"],
    ["colons", "Unit:Men:Figures\nFrasers:400:20\nMackintoshes:1200:60"],
    [
      "dates, scales and other numbers that are no strengths",
      "My '45 army in 28mm (1:20), 3/4/2024\nScale: 1 figure = 20 men\n1st Brigade\nFrasers - 400 men\nMackintoshes 1200 men (painted 2019)",
    ],
    ["an arm and a note", "Frasers - 400 foot, under Lovat\nMackintoshes: 1200 clansmen (late)"],
    ["numbered headings", "Brigade 1\nFrasers 400 men\nBrigade 2\nMackintoshes 1200 men"],
  ])("%s", (_how, text) => {
    expect(brief(read(text))).toEqual(CLEAN);
    expect(read(text).warnings).toEqual([]);
  });

  test("UTF-16, as Excel saves Unicode text", async () => {
    const bytes = Buffer.from("\ufeffUnit\tMen\r\nFrasers\t400\r\nMackintoshes\t1200\r\n", "utf16le");
    expect(brief(await readArmy(bytes, "list.txt"))).toEqual(CLEAN);
  });

  test("a workbook with a title, and a sheet for each wing", async () => {
    const bytes = await workbook(
      [["Muster"], [null], ["Unit", "Men"], ["Frasers", 400]],
      [
        ["Name", "Men"],
        ["Mackintoshes", "1,200"],
      ],
      [["To buy"]],
    );
    const reading = await readArmy(bytes, "list.csv");
    expect(brief(reading)).toEqual(CLEAN);
    expect(reading.warnings).toEqual([{ sheet: "Wing 3", line: 1, message: expect.stringMatching(/passed over/) }]);
  });
});

test.each([
  ["1.200,0", 1200],
  ["４００", 400],
  ["400²", 400],
  ["ca 400?", 400],
  ["400 (est.)", 400],
  ["1,000 to 1,200", 1100],
  ["17,5", 18],
  ["n/a", null],
  ["-400", "unreadable"],
  ["2 x 12", "unreadable"],
  ["1e99", "unreadable"],
  ["#REF!", "unreadable"],
])("the count %s is %s", (cell, value) => {
  const count = readCount(cell);
  expect(count?.value ?? count).toBe(value);
});

describe("nothing is dropped or guessed in silence", () => {
  test.each([
    ["a wrong total", "Unit,Men\nA,400\nTotal,500", 3, /500 men.*400/],
    ["a word for a number", "Unit,Men\nA,400\nB,plenty", 3, /B was left out.*plenty/],
    ["one bad number of two", "Unit,Men,Figures\nA,#REF!,20", 2, /#REF!/],
    ["a last row without numbers", "Unit,Men\nA,400\nB,", 3, /"B" has no numbers/],
    ["a unit above the header", "A,400\nUnit,Men\nB,400", 1, /outside the table/],
    ["a unit below the table", "|Unit|Men|\n|-|-|\n|A|400|\n\nB - 300 men", 5, /outside the table/],
    ["a row after a name of two lines", 'Unit,Men\n"A\nB",400\nC,100-200', 4, /range/],
    ["a sentence", "A 400 men\nThey were joined by 200 men who never fought.", 2, /sentence/],
    ["guns without gunners", "A 400 men\nFinlayson's battery: 3 guns\nB 200 men", 2, /Finlayson.*counts guns/],
    ["two units on a line", "A: 400 men; B: 700 men", 1, /"700 men" was not counted/],
    ["two columns of men", "Unit,Paper strength,Actual strength\nA,800,400", 1, /not from "Actual strength"/],
    ["a total by another name", "Unit,Men\nA,100\nB,200\nC,300\nUile,600", 5, /sum of others/],
    ["only commanders for names", "Commander,Men\nHuske,400", 1, /"Commander" was used/],
    ["a number inside a heading", "A 400 men\nB (300) under Lovat\nC 300 men", 2, /heading.*"300"/],
    ["a number in words", "A 400 men\nB: four hundred men\nC 200 men", 2, /heading.*hundred/],
    ["a few horse", "A 400 men\nHussars - 16 horse\nC 200 men", 2, /heading.*"16"/],
    ["foot that may be figures", "A 400 men\nB - 24 foot", 2, /as men, not figures/],
    ["an unknown strength", "A 400 men\nB - unknown\nC 200 men", 2, /B.*not given/],
    ["a query in a cell", "Unit,Men\nA,400\nB,?\nC,200", 3, /B.*not given/],
    ["a number in the wrong column", "Unit,Men,Notes\nA,400\nB,,300\nC,300", 3, /B was left out.*in its column/],
    ["a number that slipped into the name", "Unit    Men   Figures\nAppin 250     12", 2, /250.*part of the name/],
    [
      "a bad number beside a long note",
      "Unit;Men;Notes\nA;400\nB;lots;They came late and stood about all day.",
      3,
      /lots/,
    ],
    ["a sum", "A 12+3 figures", 1, /"12" was not counted/],
    ["a second arm", "A: 200 foot, 60 horse", 1, /"60 horse" was not counted/],
    ["other measures", "A - 400 men, morale 7 (15 bases)", 1, /"7" and "15 bases" were not counted/],
    ["points", "A 400 men, 120 pts\nB 300 men, 90 pts", 1, /points were not counted/],
    ["a product", "A 3 x 16 figures", 1, /one unit of 48/],
    ["a quantity", "Unit,Qty,Figures\nA,3,24\nB,1,12", 2, /"Qty" is 3/],
    ["hundreds cut short", "A 4-500 men", 1, /middle, 450/],
    ["thousands cut at the comma", "Unit,Men,Notes\nA,1,200", 2, /"1,200" is one number/],
    ["a footnote", "A 400 men*\n* 100 men came late", 2, /footnote/],
    ["a unit struck out", "A 400 men\n~~B 200 men~~", 2, /struck out/],
    ["another ratio", "1 figure = 10 men\nA 400 men", 1, /not used/],
    ["a brigade that may be a sum", "Atholl Brigade 500 men\nA 300 men\nB 200 men", 1, /sum of the units/],
    ["a formation whose sum is off", "First line 800 men\nA 300 men\nB 200 men", 1, /sum of others/],
    ["working under the table", "Unit,Men\nA,400\nMen per figure,20", 3, /does not sound like/],
    ["no name", "Unit,Men\n,400\nB,200", 2, /no name/],
  ])("%s", (_what, text, line, message) => {
    expect(read(text).warnings).toEqual([{ line, message: expect.stringMatching(message) }]);
  });

  test("figures are a twentieth of the men, and may stray by a quarter", () => {
    expect(brief(read("A 5 men\nB 350 men\nTroop 1 - 80 men"))).toEqual([
      ["A", 5, 1],
      ["B", 350, 18],
      ["Troop 1", 80, 4],
    ]);
    expect(warned(read("Unit,Men,Figs\nA,400,25\nB,400,26\nC,400,15\nD,400,14\nE,30,2"))).toEqual([3, 5]);
  });

  test("men may be counted by their arm, but regiments so counted are a heading", () => {
    const reading = read(
      "Right wing - 2 foot\nKilmarnock's Horse - 120 horse\nAtholl Brigade (c. 500 foot)\nFrasers x 20 figures",
    );
    expect(brief(reading)).toEqual([
      ["Kilmarnock's Horse", 120, 6],
      ["Atholl Brigade", 500, 25],
      ["Frasers", null, 20],
    ]);
    expect(reading.warnings).toEqual([]);
  });

  test("strengths may come first, or by the base, or overrule their column", () => {
    const collection = "24 x Highlanders\n6x Hussars\n18 Lowlanders\nFrasers x12\nAppin, 6 bases of 4";
    expect(() => read(collection)).toThrow(/men or figures/);
    const reading = read(collection, { numbers: "figures" });
    expect(brief(reading)).toEqual([
      ["Highlanders", null, 24],
      ["Hussars", null, 6],
      ["Lowlanders", null, 18],
      ["Frasers", null, 12],
      ["Appin", null, 24],
    ]);
    expect(reading.warnings).toEqual([]);
    expect(brief(read("Unit,Strength\nA,24 figs\nB,400 (18 figs)"))).toEqual([
      ["A", null, 24],
      ["B", 400, 18],
    ]);
  });

  test("columns of numbers that were not used are named", () => {
    expect(warned(read("Unit,Size,Morale\nA,24,4", { numbers: "figures" }))).toEqual([1]);
  });

  test("a formula saved without its value", async () => {
    const bytes = await workbook([
      ["Unit", "Men"],
      ["B", 400],
      ["Appin", { type: "Formula", value: "2*100" }],
      ["C", 300],
    ]);
    expect((await readArmy(bytes, "a")).warnings).toEqual([
      { line: 3, message: expect.stringMatching(/^Appin .*without a strength/) },
    ]);
  });

  test("a unit's number or letter is part of its name", () => {
    expect(brief(read("Company C 80 men\nBn 2 200 men\nGuards 1\t400 men\nNo. 3 Coy. - 60 men"))).toEqual([
      ["Company C", 80, 4],
      ["Bn 2", 200, 10],
      ["Guards 1", 400, 20],
      ["No. 3 Coy.", 60, 3],
    ]);
  });

  test("unknown columns and headings are kept", async () => {
    const { army } = await fixture("semicolons-windows-1252.csv");
    expect(army.name).toBe("Perth muster, November");
    expect(army.units[0]).toMatchObject({ group: "Highland division", extra: [["Commander", "Master of Lovat"]] });
  });

  test.each([
    "Frasers 400\nMackintoshes 1,200",
    "Frasers,400\nMackintoshes,1200",
    "Unit;Size\nFrasers;400\nMackintoshes;1200",
    "Frasers\t400\t20\nMackintoshes\t1200\t60",
  ])("asks what the numbers count in %j", (text) => {
    expect(() => read(text)).toThrow(/men or figures/);
    expect(brief(read(text, { numbers: "men" }))).toEqual(CLEAN);
  });
});

describe("refusals", () => {
  test.each([
    [" \n", /is empty/],
    ["Unit,Men\n", /line 1: no row/],
    ["Men,Figures\n400,20", /line 1: no column holds the units' names/],
    ["Unit,Men,Figures\nA,400,20\nB,1,200,60", /line 3: 4 values stand under 3 columns/],
    ["Unit,Men,,Unit,Men\nA,400,,B,300", /side by side/],
    ["Dear John", /holds no units/],
    [`Unit,Men\n${"A,400\n".repeat(10_000)}`, /limit is 10,000/],
    ["x".repeat(5 * 1024 * 1024 + 1), /limit is 5 MB/],
  ])("text %#", (text, message) => expect(() => read(text)).toThrow(message));

  test("rich text", () => expect(readArmy(strToU8("{\\rtf1 A 400 men}"), "a")).rejects.toThrow(/rich text/));

  test("a workbook that is too large when unpacked, whatever size it declares", async () => {
    const parts = unzipSync(
      await workbook([
        ["Unit", "Men"],
        ["A", 400],
      ]),
    );
    const bytes = Buffer.from(zipSync({ ...parts, "xl/padding.xml": new Uint8Array(6_000_000) }));
    await expect(readArmy(bytes, "big.xlsx")).rejects.toThrow(/too large when unpacked/);
    bytes.writeUInt32LE(10, bytes.lastIndexOf("PK\x01\x02", undefined, "latin1") + 24);
    await expect(readArmy(bytes, "big.xlsx")).rejects.toThrow(/too large when unpacked/);
  });

  test("a workbook with a cell far down, one cut short, and a picture", async () => {
    const whole = await workbook([
      ["Unit", "Men"],
      ["A", 400],
    ]);
    const far = strToU8(
      '<worksheet><sheetData><row r="20000"><c r="A20000"><v>1</v></c></row></sheetData></worksheet>',
    );
    await expect(readArmy(zipSync({ ...unzipSync(whole), "xl/worksheets/sheet1.xml": far }), "a")).rejects.toThrow(
      /too many rows/,
    );
    await expect(readArmy(whole.subarray(0, 900), "a")).rejects.toThrow(/damaged/);
    await expect(
      readArmy(
        Uint8Array.from({ length: 999 }, (_, at) => (at * 7 + 137) % 256),
        "a",
      ),
    ).rejects.toThrow(/not text/);
  });
});
