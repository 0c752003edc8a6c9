import type { Command } from "commander";
import { ARMY_SIDES, sidesInWords } from "../armies/army.ts";
import { type Answers, type Reading, readList } from "../armies/read.ts";
import { COUNTED, placeName, ROLES, ROW_KINDS, rowKey, SEPARATORS } from "../armies/reading/entry.ts";
import type { Source } from "../armies/reading/grid.ts";
import { excerpt, folded, tidied } from "../armies/reading/words.ts";
import { refuse } from "../base/rule-error.ts";
import { counted, noSuch } from "../base/words.ts";
import { choiceOption } from "./options.ts";
import { columns } from "./print.ts";

// The choices of the Armies page, as flags.

export interface Flags extends Pick<Answers, "numbers" | "side" | "separator" | "figuresPerBase"> {
  readonly column?: readonly string[];
  readonly row?: readonly string[];
}

const ADVICE = {
  numbers: "Say so in the list, or give --numbers men or --numbers figures.",
  figuresPerBase: "Give --figures-per-base, as in --figures-per-base 4.",
};

export function withReadingFlags(command: Command): Command {
  const gather = (value: string, before: string[] = []): string[] => [...before, value];
  const perBase = (value: string): number =>
    /^[1-9]\d?$/.test(value)
      ? Number(value)
      : refuse(`--figures-per-base takes a whole number from 1 to 99, not "${value}".`);
  return command
    .addOption(choiceOption("--numbers <what>", "what the numbers count, if the list does not say", COUNTED))
    .option("--figures-per-base <n>", "for strengths in bases", perBase)
    .addOption(choiceOption("--side <side>", "whose army it is, if the list does not say", ARMY_SIDES))
    .addOption(choiceOption("--separator <mark>", "what parts the cells; none for a typed list", SEPARATORS))
    .option("--column <column=role>", `what a column is, by its title or number: ${ROLES.join(", ")}`, gather)
    .option("--row <line=kind>", `what a line, or lines such as 3-9, are: ${ROW_KINDS.join(", ")}`, gather);
}

/** Turns each `which=what` into a choice for every key that `which` names. */
function chosen<What extends string>(
  flag: string,
  given: readonly string[],
  known: readonly What[],
  keysOf: (which: string) => string[],
): Record<string, What> {
  const pairs = given.flatMap((pair) => {
    const [, which = "", word = ""] =
      /^(.+)=([^=]+)$/.exec(pair) ?? refuse(`--${flag} takes a pair such as 3=${known[1]}, not "${pair}".`);
    const what = known.find((each) => each === word.toLowerCase()) ?? refuse(noSuch(`kind of ${flag}`, word, known));
    const keys = keysOf(which);
    return keys.length > 0
      ? keys.map((key) => [key, what])
      : refuse(`The list has no ${flag} "${which}". --lines shows what it has.`);
  });
  return Object.fromEntries(pairs);
}

export function readAsFlagged(source: Source, file: string, { column = [], row = [], ...flags }: Flags): Reading {
  // Rows settle where the tables are, and only then can a column be found by its title.
  let reading = readList(source, file, flags);
  const rows = chosen("row", row, ROW_KINDS, (which) => {
    const [, sheet, from, to = from] = /^(?:(.+):)?(\d+)(?:-(\d+))?$/.exec(which) ?? [];
    return reading.entries
      .filter((each) => each.sheet === sheet && each.line >= Number(from) && each.line <= Number(to))
      .map(rowKey);
  });
  if (row.length > 0) reading = readList(source, file, { ...flags, rows });
  const roles = chosen("column", column, ROLES, (which) =>
    reading.tables
      .flatMap((table) => table.columns)
      .filter(
        ({ key, title }) => key === which || key.endsWith(`.${which}`) || (title && folded(title) === folded(which)),
      )
      .map(({ key }) => key),
  );
  if (column.length > 0) reading = readList(source, file, { ...flags, rows, columns: roles });
  const { obstacle } = reading;
  return obstacle ? refuse(obstacle.asks ? `${obstacle.message} ${ADVICE[obstacle.asks]}` : obstacle.message) : reading;
}

export function choicesMade({ separator, tables, entries }: Reading, { numbers, figuresPerBase, side }: Flags): object {
  return {
    separator,
    numbers,
    figuresPerBase,
    side,
    columns: tables.flatMap((table) => table.columns.map(({ key, title, role }) => ({ column: key, title, role }))),
    rows: Object.fromEntries(entries.map((entry) => [rowKey(entry), entry.kind])),
  };
}

export function choicesInWords({ form, tables, entries, army }: Reading, { numbers, figuresPerBase }: Flags): string[] {
  const kinds = ROW_KINDS.flatMap((kind) => {
    const count = entries.filter((entry) => entry.kind === kind).length;
    return count > 0 ? counted(count, kind, kind === "ignored" ? kind : undefined) : [];
  });
  const answers = [
    numbers && `, with bare numbers as ${numbers}`,
    figuresPerBase && `, at ${figuresPerBase} figures to a base`,
  ];
  return [
    `Read as ${form}${answers.filter(Boolean).join("")}.`,
    ...tables.map(
      (table) =>
        `Columns at ${placeName(table)}: ${table.columns.map(({ title, role }, n) => `${title || n + 1}=${role}`).join(", ")}. Change one with --column.`,
    ),
    `Rows: ${kinds.join(", ")}. See them with --lines, and change one with --row.`,
    ...sidesInWords(army.units).map((line) => `${line}.`),
  ];
}

export function linesInWords({ entries, listed }: Reading): string[] {
  const units = new Map(listed.map((unit) => [rowKey(unit), unit]));
  return columns(
    entries.map((entry) => {
      const unit = units.get(rowKey(entry));
      const read = unit
        ? `${excerpt(unit.name)}: ${unit.men === null ? "" : `${unit.men} men, `}${counted(unit.figures, "figure")}`
        : "";
      return [placeName(entry), entry.kind, excerpt(tidied(entry.text)), read];
    }),
  );
}
