import { isCount } from "./counts.ts";
import { COUNTED, type Counted, type Detail, otherThan, type Row } from "./entry.ts";
import { folded, tidied, unmarked } from "./words.ts";

export type Role = "name" | Counted | Detail;

/** The header of our own exports, under which every cell is taken letter for letter. */
export const EXPORT_TITLES = {
  name: "Unit",
  men: "Men",
  figures: "Figures",
  side: "Side",
  type: "Troop type",
  group: "Brigade",
  battalions: "Battalions",
  grenadiers: "Grenadiers",
  facings: "Facings",
  breeches: "Breeches",
  flag: "Flag",
  special: "Special rules",
  notes: "Notes",
  army: "Army",
} as const satisfies Record<Role, string>;

// The likeliest title comes first, and wins when a table has two of them.
const TITLES: Readonly<Record<Role, string>> = {
  name: "unit name,name,unit,regiment name,regiment,regt,battalion,clan,corps,troop,title,designation,nom,unite,einheit",
  men: "men,strength,head,headcount,manpower,soldier,effective,all rank,rank file,hommes,effectif,mann,starke",
  figures: "figure,fig,miniature,mini,model,casting,figurine,figuren",
  side: "side,allegiance,faction",
  type: "troop type,type,unit type,arm,kind,class,troop",
  group: "brigade,group,division,wing,formation,command",
  grenadiers: "grenadier",
  battalions: "battalion",
  facings: "facing,facing colour,facing color",
  breeches: "breeche",
  flag: "flag,standard,colour,banner",
  special: "special rule,special,rule,trait",
  notes: "note,remark,comment",
  army: "army,army name",
};
const KNOWN = Object.entries(TITLES).map(([role, titles]) => [role as Role, titles.split(",")] as const);
const PADDING = /\b(?:no|nr|num|number|of|and|in|the|total|count|qty|approx|est|estimated|paper|actual|real|\d+)\b/g;

export interface Columns {
  readonly titles: readonly string[];
  readonly at: Readonly<Partial<Record<Role, number>>>;
  readonly ours: boolean;
}

function stem(title: string): string {
  const words = folded(title.replace(/(?<=[a-z]{2})(?=[A-Z][a-z])/g, " "));
  return words
    .replace(PADDING, " ")
    .replace(/(?<!s|homme)s\b/g, "")
    .replace(/ +/g, " ")
    .trim();
}

/** "Strength (figures)" counts figures, so what stands in brackets is tried first. */
function meaningOf(title: string): string {
  if (title.length > 60 || /^\d/.test(title)) return "";
  const [, outside = title, inside = ""] = /^([^([]*)[([](.*)[)\]]$/.exec(title) ?? [];
  const counts = KNOWN.some(
    ([role, titles]) => (role === "men" || role === "figures") && titles.includes(stem(inside)),
  );
  return stem(counts ? inside : outside).replace(/^(?:strength|size) (?=men|fig)|^unit (?=strength)/, "");
}

export function columnsOf(cells: readonly string[]): Columns {
  const titles = cells.map(tidied);
  const meanings = cells.map((cell) => meaningOf(unmarked(cell)));
  const at: Partial<Record<Role, number>> = {};
  for (const [role, known] of KNOWN) {
    const free = known.map((title) => meanings.indexOf(title)).find((n) => n >= 0 && !Object.values(at).includes(n));
    if (free !== undefined) at[role] = free;
  }
  return { titles, at, ours: Object.values(EXPORT_TITLES).every((title, n) => titles[n] === title) };
}

/** What the player should know of how the columns were chosen. */
export function columnDoubts({ titles, at, ours }: Columns): string[] {
  const names = titles[at.name ?? 0] ?? "";
  const rivals = COUNTED.flatMap((counted) => {
    const rival = titles.find((title, n) => n !== at[counted] && columnsOf([title]).at[counted] === 0);
    return rival && !ours
      ? [
          `The ${counted} were taken from ${rival === titles[at[counted] ?? 0] ? `the first column headed "${rival}"` : `"${titles[at[counted] ?? 0]}", not from "${rival}"`}.`,
        ]
      : [];
  });
  const standIn = /commander|colonel|leader|officer/i.test(names);
  return standIn ? [`No column is headed Unit or Name, so "${names}" was used for the names.`, ...rivals] : rivals;
}

/** Whether a header starts again to the right, with its names' title repeated or after an empty column. */
export function sideBySide({ titles, at, ours }: Columns): boolean {
  const first = Math.min(...COUNTED.map((counted) => at[counted] ?? titles.length));
  const again = titles.indexOf(titles[first] ?? "", first + 1);
  const between = again < 0 || ours ? [] : titles.slice(first + 1, again);
  return between.some((title, n) => title === titles[at.name ?? 0] || (title === "" && n < between.length - 1));
}

/** The columns that a row names, if it is the header of an army list. */
export function headerIn({ cells }: Row): Columns | null {
  if (cells.length < 2 || cells.some(isCount)) return null;
  const columns = columnsOf(cells);
  const counts = COUNTED.filter((counted) => columns.at[counted] !== undefined).length;
  const titled = columns.titles.filter(Boolean).length;
  // A lone "Men" over the second column is a header; a lone "Strength" in the first is a title.
  return counts > 0 && (titled > 1 || columns.titles[0] === "") ? columns : null;
}

function mostly(rows: readonly Row[], column: number, test: (cell: string) => boolean): boolean {
  const filled = rows.map(({ cells }) => cells[column] ?? "").filter((cell) => /[\p{L}\p{N}]/u.test(cell));
  return filled.filter(test).length * 2 > filled.length;
}

const SAMPLE = 50;

/** A header such as "Jacobites, Men, Figures" has no title for the names, which are then the first column of words. */
export function withNames(columns: Columns, below: readonly Row[]): Columns {
  if (columns.at.name !== undefined) return columns;
  const worded = columns.titles.flatMap((_, n) =>
    mostly(below.slice(0, SAMPLE), n, (cell) => /\p{L}/u.test(cell) && !isCount(cell)) ? [n] : [],
  );
  const taken = Object.values(columns.at);
  const name =
    worded.find((n) => !taken.includes(n)) ?? worded.find((n) => n === columns.at.group || n === columns.at.army);
  if (name === undefined) return columns;
  const others = Object.entries(columns.at).filter(([, n]) => n !== name);
  return { ...columns, at: { ...Object.fromEntries(others), name } };
}

/** The columns of numbers in a table that does not say what they count, leaving out a column that numbers the rows. */
export function numberColumns(rows: readonly Row[]): number[] {
  const sample = rows.filter(({ cells }) => cells.some(isCount)).slice(0, SAMPLE);
  const widest = Math.max(0, ...sample.map(({ cells }) => cells.length));
  const numbersRows = (n: number): boolean => n === 0 && sample.every(({ cells }, row) => Number(cells[n]) === row + 1);
  return Array.from({ length: widest }, (_, n) => n).filter((n) => mostly(sample, n, isCount) && !numbersRows(n));
}

/** Columns once the player has said what the first numbers count. A second, untitled column counts the other thing. */
export function answered(titles: readonly string[], numbers: readonly number[], first: Counted): Columns {
  const columns = columnsOf(titles);
  const [one, two] = numbers;
  const second = two === undefined || titles[two] ? {} : { [otherThan(first)]: two };
  return { ...columns, at: { ...columns.at, [first]: one, ...second } };
}
