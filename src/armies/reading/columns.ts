import { bestBy, range } from "../../base/numbers.ts";
import { isCount, numbersIn } from "./counts.ts";
import type { Choices, Detail, Role, Row } from "./entry.ts";
import { folded, tidied, unmarked } from "./words.ts";

// The second stage, across: what each column is.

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
} as const satisfies Record<"name" | "men" | "figures" | Detail, string>;

// The likeliest title comes first, and wins when a table has two of them.
const TITLES: Readonly<Record<Exclude<Role, "other">, string>> = {
  name: "unit name,name,unit,regiment name,regiment,regt,battalion,clan,corps,troop,title,designation,nom,unite,einheit",
  men: "all rank,men,strength,head,headcount,manpower,soldier,effective,rank file,r f,other rank,or,private,enlisted,hommes,effectif,mann,starke",
  figures: "figure,fig,miniature,mini,model,casting,figurine,figuren",
  officers:
    "officer,off,offr,commissioned,sergeant,serjeant,sgt,nco,corporal,drummer,drum,piper,captain,lieutenant,ensign,subaltern",
  bases: "base,stand,element",
  parts: "company,companie,coy,squadron,sqn,quantity",
  "men-each": "men each,strength each",
  "figures-each": "figure each,fig each,model each,each",
  side: "side,allegiance,faction",
  type: "troop type,type,unit type,arm,kind,class,troop",
  group: "brigade,group,division,wing,formation,command,line",
  grenadiers: "grenadier",
  battalions: "battalion,bn,btn",
  facings: "facing,facing colour,facing color",
  breeches: "breeche",
  flag: "flag,standard,colour,banner",
  special: "special rule,special,rule,trait",
  notes: "note,remark,comment",
  army: "army,army name",
};
const KNOWN = Object.entries(TITLES).map(([role, titles]) => [role as Role, titles.split(",")] as const);
const EXPORT_ROLES = Object.keys(EXPORT_TITLES) as Role[];
const STRENGTHS = /^(?:men|figures|bases)/;
const SERIAL = /^(?:#|no\.?|year|date)$|(?:^|[ _])id$/i;
const PADDING = /\b(?:no|nr|num|number|of|and|in|the|total|count|qty|approx|est|estimated|paper|actual|real|\d+)\b/g;
const NOT_MEN = /^(?:point|pt|sp|hit|step|gun|percent|casualtie|losses|killed|strength point)$/;
const PART_STRENGTH = /^(?:avg |average )?(?:battalion|bt?n|squadron|sqn|company|coy) strength$/;
const PERSON = /command|colonel|leader|officer|chief|general/i;

export interface Column {
  /** "2.3" is the third column of the second table. */
  readonly key: string;
  readonly title: string;
  readonly role: Role;
  readonly values: readonly string[];
  /** Why it may be something else. Choosing its role settles this. */
  readonly why?: string;
  /** It holds the strengths, but nothing says what they count. */
  readonly unclear?: boolean;
}

function stem(title: string): string {
  const words = folded(title.replace(/(?<=[a-z]{2})(?=[A-Z][a-z])/g, " ").replace(/\/ ?(?=b|sta|co|sq)/i, " per "));
  const plain = words.replace(/^(?:qty|(?:no|number) of units)$/, "quantity").replace(PADDING, " ");
  const singular = tidied(plain.replace(/(?<!s|homme)s\b/g, ""));
  return singular.replace(PART_STRENGTH, "strength each").replace(/\bper \w+/, "each");
}

/** "Strength (bases)" counts bases, so what stands in brackets is tried first. */
function meaningOf(cell: string): string {
  const title = unmarked(cell).replace("%", "percent");
  const [, outside = title, inside = ""] = /^([^([]*)[([](.*)[)\]]$/.exec(title) ?? [];
  if (title.length > 60 || /^\d/.test(title) || numbersIn(title).length > 0) return "";
  const measure = stem(inside);
  if (measure === "each") return `${stem(outside)} each`;
  const counts = NOT_MEN.test(measure) || /^(?:men|figures|bases|parts|battalions)$/.test(roleNamed(measure) ?? "");
  return (counts ? measure : stem(outside)).replace(/^(?:strength|size) (?=men|fig|base|stand)|^unit (?=strength)/, "");
}

function roleNamed(meaning: string): Role | undefined {
  return KNOWN.find(([, titles]) => titles.includes(meaning))?.[0];
}

export function isWords(cell: string): boolean {
  return /\p{L}/u.test(cell) && !isCount(cell);
}

export function isData(cells: readonly string[]): boolean {
  return cells.some(isCount) && cells.some(isWords);
}

/** A lone "Men" over the second column is a header; a lone "Strength" in the first is a title. */
export function isHeader(cells: readonly string[]): boolean {
  if (cells.length < 2 || cells.some(isCount) || !cells.slice(1).some((cell) => cell.trim())) return false;
  return cells.some((cell) => STRENGTHS.test(roleNamed(meaningOf(cell)) ?? ""));
}

export function isOurs(titles: readonly string[]): boolean {
  return Object.values(EXPORT_TITLES).every((title, n) => titles[n] === title);
}

/** Proposes a role for each column of the table numbered `table`, from its title and what stands under it. */
export function columnsOf(table: number, titles: readonly string[], rows: readonly Row[], choices: Choices): Column[] {
  const full = rows.filter(({ cells }) => cells.some(isCount));
  const columns = range(Math.max(titles.length, ...full.map(({ cells }) => cells.length))).map((n) => {
    const [key, title] = [`${table}.${n + 1}`, titles[n] ?? ""];
    const values = full.map(({ cells }) => cells[n] ?? "").filter((cell) => /[\p{L}\p{N}]/u.test(cell));
    const mostly = (test: (cell: string) => boolean): boolean => values.filter(test).length * 2 > values.length;
    const serial = SERIAL.test(title) || (n === 0 && values.every((cell, row) => Number(cell) === row + 1));
    const look = { numeric: mostly(isCount) && !serial, worded: mostly(isWords), kinds: new Set(values).size };
    const role = choices.columns?.[key] ?? (isOurs(titles) ? (EXPORT_ROLES[n] ?? "other") : undefined);
    const called = title ? `"${title}"` : `column ${n + 1}`;
    return { key, title, values, role, called, chosen: !!role, meaning: meaningOf(title), why: "", ...look };
  });
  const free = () => columns.filter(({ role }) => !role);
  const holder = (role?: Role) => columns.find((column) => role && column.role === role);
  const strong = (): boolean => columns.some(({ role }) => STRENGTHS.test(role ?? ""));

  // With a total beside them, or in a strength, the officers are already counted.
  const total = free().find(({ title, numeric }) => numeric && /^(?:total|all ranks)$/i.test(title));
  const apart = !total && !titles.some((title) => /strength/i.test(title));
  if (total && free().some(({ meaning }) => roleNamed(meaning) === "officers") && !holder("men")) total.role = "men";
  for (const [role, known] of KNOWN) {
    for (const column of known.flatMap((title) => free().filter(({ meaning }) => meaning === title))) {
      // A name that every row shares is no unit's, and a "Strength" of 6 or 24 is hardly men.
      const shared = full.length > 2 && column.kinds === 1 && free().some((each) => each.worded && each.kinds > 2);
      const few = column.meaning === "strength" && column.numeric && column.values.every((cell) => Number(cell) < 40);
      const amiss = column.worded ? /off|base|part/.test(role) : column.numeric && role === "type";
      const unfit = role === "name" ? shared || column.numeric : few || amiss;
      if (!unfit && (role === "officers" ? apart : !holder(role))) column.role = role;
    }
  }
  const worded = columns.filter((each) => each.worded && !each.chosen && /^(?:|group|army)$/.test(each.role ?? ""));
  const name = bestBy(worded, (each) => each.kinds / full.length - Number(PERSON.test(each.title) || !!each.role));
  if (name && !holder("name")) {
    const why = `No column is headed Unit or Name, so ${name.called} was used for the names.`;
    Object.assign(name, {
      role: "name",
      why: free().some((each) => each.worded && each !== name) || PERSON.test(name.title) ? why : "",
    });
  }
  const numeric = strong()
    ? []
    : columns.filter((each) => each.numeric && /^(?:|parts|battalions)$/.test(each.role ?? ""));
  const [first, second] = numeric.toSorted(
    (a, b) => Number(!!a.role || NOT_MEN.test(a.meaning)) - Number(!!b.role || NOT_MEN.test(b.meaning)),
  );
  if (first) first.role = choices.numbers ?? "other";
  if (second && !second.title && choices.numbers) second.role = choices.numbers === "men" ? "figures" : "men";

  for (const column of first && !choices.numbers ? [] : free()) {
    const rival = holder(roleNamed(column.meaning));
    if (rival && !rival.chosen && column.kinds > 0 && /name|men|figures/.test(rival.role ?? ""))
      column.why = `The ${rival.role === "name" ? "names" : rival.role} were taken from ${rival.called}, not from ${column.called}.`;
    else if (column.numeric) column.why = `The numbers under ${column.called} were kept, but not counted.`;
  }
  const unclear = choices.numbers ? undefined : first?.key;
  return columns.map(({ key, title, role = "other", values, why }) => ({
    key,
    title,
    role,
    why,
    values,
    unclear: key === unclear,
  }));
}
