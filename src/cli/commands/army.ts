import { existsSync } from "node:fs";
import type { Command } from "commander";
import { stringify } from "yaml";
import { ARMY_SIDES, type Army, figuresIn, sizeInWords } from "../../armies/army.ts";
import { byRuler, frontageOf, standSize, standsFor, standsInWords } from "../../armies/basing.ts";
import { orderOfBattle } from "../../armies/built-in.ts";
import { levyOf, musterOf } from "../../armies/campaign-points.ts";
import { asCsv, asXlsx } from "../../armies/export.ts";
import { BATTLE_SYSTEMS, type BattleSystem, fielded } from "../../armies/fielding.ts";
import { paintingList } from "../../armies/painting.ts";
import type { Reading } from "../../armies/read.ts";
import { placeName } from "../../armies/reading/entry.ts";
import { sourceIn } from "../../armies/reading/grid.ts";
import { rosterEntry } from "../../armies/roster.ts";
import { refuse } from "../../base/rule-error.ts";
import { capitalised, counted, didYouMean, grouped } from "../../base/words.ts";
import type { Scale } from "../../battles/cls/rules/scale.ts";
import { TROOPS } from "../../battles/cls/rules/troops.ts";
import { type Books, booksWith } from "../../catalogue/books.ts";
import { points, strengthInWords } from "../../fight/troops.ts";
import {
  choicesInWords,
  choicesMade,
  type Flags,
  linesInWords,
  readAsFlagged,
  withReadingFlags,
} from "../army-choices.ts";
import { readBytes, writeWhole } from "../files.ts";
import { choiceOption, houseRulesFrom, type RuleOptions, withRuleOptions } from "../options.ts";
import { columns, print, printJson } from "../print.ts";

interface Options extends RuleOptions, Flags {
  readonly to?: BattleSystem | "campaign";
  readonly out?: string;
  readonly scale?: "15" | "25";
  readonly lines?: boolean;
}

async function readingOf(list: string, flags: Flags): Promise<Reading> {
  const builtIn = ARMY_SIDES.find((each) => each === list.toLowerCase());
  if (builtIn) return orderOfBattle(builtIn);
  const hint = existsSync(list) || /[./\\]/.test(list) ? "" : didYouMean(list, ARMY_SIDES);
  if (hint) refuse(`There is no file or army "${list}".${hint}`);
  return readAsFlagged(await sourceIn(readBytes(list, 5), list), list, flags);
}

function printRoster({ name, units }: Army, { cls }: Books, scale: Scale): void {
  const rows = units.map((unit) => {
    const { stands, frontage } = rosterEntry(unit, cls, scale);
    const men = unit.men === null ? "-" : grouped(unit.men);
    return [unit.name, men, String(unit.figures), TROOPS[unit.troops].title, byRuler(frontage), standsInWords(stands)];
  });
  print(`${name}: ${sizeInWords(units)}, ${byRuler(frontageOf(units, cls, scale))} in line`, "");
  print(columns([["Unit", "Men", "Figures", "Troops", "Front", "Stands"], ...rows], [1, 2, 4]).join("\n"));
  const stands = standsFor(units, cls, scale).map((each) => [
    String(each.count),
    standSize(each),
    each.figures ? `${each.kind}, ${counted(each.figures, "figure")}` : "limber, if wanted",
  ]);
  const { figures, others } = paintingList(units, cls);
  print("", "Stands to cut", ...columns(stands, [0]));
  print(
    "",
    "To paint",
    ...columns(
      [...figures, ...others].map(({ what, count }) => [String(count), what]),
      [0],
    ),
  );
}

function conversion(
  { units }: Army,
  { to, side }: Options,
  books: Books,
): { value: object; remarks: readonly string[] } | null {
  if (!to) return null;
  if (to !== "campaign") {
    const { remarks, ...value } = fielded(units, to, books, side);
    return { value, remarks };
  }
  const muster = musterOf(units, books);
  return { value: muster, remarks: [`In all, ${strengthInWords(muster)}.`, ...levyOf(units, books).remarks] };
}

async function write(army: Army, path: string): Promise<void> {
  if (/\.xlsx$/i.test(path)) writeWhole(path, await asXlsx(army));
  else if (/\.csv$/i.test(path)) writeWhole(path, asCsv(army));
  else refuse(`Cannot tell the format from "${path}": end the name with .csv or .xlsx.`);
}

function asJson(reading: Reading, flags: Flags, { cls }: Books, scale: Scale): object {
  const { army, listed, warnings, entries, form } = reading;
  const units = army.units.map((unit, at) => ({
    ...unit,
    extra: Object.fromEntries(unit.extra),
    line: listed[at]?.line,
    ...rosterEntry(unit, cls, scale),
  }));
  const otherLines = entries.flatMap(({ line, sheet, kind, text }) =>
    kind === "unit" ? [] : { line, sheet, readAs: kind, text: text.slice(0, 200) },
  );
  return {
    name: army.name,
    form,
    figures: figuresIn(units),
    units,
    warnings,
    choices: choicesMade(reading, flags),
    otherLines,
    stands: standsFor(army.units, cls, scale),
    paint: paintingList(army.units, cls),
  };
}

async function run(list: string, options: Options): Promise<void> {
  const books = booksWith(houseRulesFrom(options));
  const scale = (options.scale ?? books.cls.scale).startsWith("25") ? 25 : 15;
  const reading = await readingOf(list, options);
  const { army, warnings } = reading;
  const converted = conversion(army, options, books);
  if (options.out !== undefined && converted) {
    if (/\.(?:csv|xlsx)$/i.test(options.out))
      refuse("With --to the result is YAML: name a .yaml file, or leave --to out.");
    writeWhole(options.out, stringify(converted.value));
  } else if (options.out !== undefined) await write(army, options.out);

  if (options.json) {
    const total = options.to === "campaign" ? { points: points(musterOf(army.units, books)) } : {};
    printJson({
      ...asJson(reading, options, books, scale),
      ...(converted && { converted: { ...converted.value, ...total, remarks: converted.remarks } }),
    });
  } else if (options.lines) print(...linesInWords(reading));
  else if (options.out !== undefined) print(`Wrote ${options.out}: ${sizeInWords(army.units)}.`);
  else if (converted) print(stringify(converted.value).trimEnd());
  else printRoster(army, books, scale);

  if (!options.json && !ARMY_SIDES.some((side) => side === list.toLowerCase()))
    console.error(choicesInWords(reading, options).join("\n"));
  for (const warning of warnings) console.error(`${capitalised(placeName(warning))}: ${warning.message}`);
  if (!options.json) for (const remark of converted?.remarks ?? []) console.error(remark);
}

export function addCommand(program: Command): void {
  withReadingFlags(withRuleOptions(program.command("army")))
    .description("read an army list: its roster, basing and painting list, or its units for a game")
    .argument("<list>", `${ARMY_SIDES.join(", ")}, or a file: CSV, TSV, Markdown, a typed list or xlsx`)
    .addOption(choiceOption("--scale <mm>", "figure size, for the stands", ["15", "25"]))
    .addOption(
      choiceOption("--to <system>", "convert it, as YAML for a scenario file", [
        ...Object.keys(BATTLE_SYSTEMS),
        "campaign",
      ]),
    )
    .option("-o, --out <file>", "export it to a .csv or .xlsx file; with --to, write the YAML there")
    .option("--lines", "show how each line was read")
    .action(run);
}
