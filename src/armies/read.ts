import { TROOPS } from "../battles/cls/rules/troops.ts";
import { ARMY_SIDES, type Army, type ArmySide, type Unit } from "./army.ts";
import { colourOf } from "./colours.ts";
import { likelySide, likelyType, sideNamedIn, sideOfHeading, typeNamed } from "./guessing.ts";
import { type Choices, type Entry, type Place, placeName, type Separator } from "./reading/entry.ts";
import { gridOf, type Source } from "./reading/grid.ts";
import { outlined } from "./reading/outline.ts";
import { proposalFor, type Table } from "./reading/proposal.ts";
import { type Listed, LONGEST_NAME, tally, type Warning } from "./reading/tally.ts";
import { folded } from "./reading/words.ts";
import { battalionsIn } from "./resizing.ts";

export interface Answers extends Choices {
  /** The side of units for which the list names none. */
  readonly side?: ArmySide;
}

/** An army, with an account of how its list was read. `listed[n]` is where `army.units[n]` came from. */
export interface Reading {
  readonly army: Army;
  /** How the list was laid out, in words. */
  readonly form: string;
  /** Null for a workbook. */
  readonly separator: Separator | null;
  readonly tables: readonly Table[];
  readonly entries: readonly Entry[];
  readonly listed: readonly Listed[];
  readonly warnings: readonly Warning[];
  /** Why the army cannot be taken as it is, and the choice that would settle that, if one would. */
  readonly obstacle?: { readonly message: string; readonly asks?: "numbers" | "figuresPerBase" };
}

function cluesTo({ name, headings, details }: Listed): string[] {
  // "Perth's (includes some of the Atholl men)" says nothing of the regiment's own sort.
  const own = name.replace(/\((?:incl|with)[^()]*\)/i, "");
  return [details.type ?? "", own, details.group ?? "", ...headings.toReversed()];
}

function unitOf(listed: Listed, usualSide: ArmySide): Unit {
  const { name, men, figures, details, headings } = listed;
  const { type = "", side: sideGiven = "", battalions = "", grenadiers = "" } = details;
  const named = typeNamed(type);
  const side = sideOfHeading(sideGiven, true) ?? sideOfHeading(details.army ?? "") ?? listed.side ?? usualSide;
  // "Highlanders" and "Dragoons" are what any list calls such troops, on either side.
  const exact =
    named && ((listed.details.side !== undefined && type === TROOPS[named].title) || TROOPS[named].army === side);
  const split = battalionsIn(battalions, figures);
  const company = /^\d+$/.test(grenadiers) && Number(grenadiers) <= figures ? Number(grenadiers) : null;
  const bracketed = /\[([^[\]]+)\]/.exec(name)?.[1] ?? "";
  const unused: [string, string][] = [
    ["Side as listed", ARMY_SIDES.some((each) => each === folded(sideGiven)) ? "" : sideGiven],
    ["Type as listed", exact ? "" : type],
    ["Battalions as listed", split ? "" : battalions],
    ["Grenadiers as listed", company === null ? grenadiers : ""],
  ];
  return {
    name,
    men,
    figures,
    side,
    troops: exact ? named : likelyType(side, cluesTo(listed)),
    group: details.group ?? headings.at(-1) ?? "",
    battalions: split ?? [],
    grenadiers: company,
    facings: details.facings ?? (colourOf(bracketed) ? bracketed : ""),
    breeches: details.breeches ?? "",
    flag: details.flag ?? "",
    special: details.special ?? "",
    notes: details.notes ?? "",
    extra: [
      ...listed.extra.map(([title, value]): [string, string] => [title, value]),
      ...unused.filter(([, value]) => value),
    ],
  };
}

/** Its own column, else a title on the list's first line, else the file's name. */
function armyName(listed: readonly Listed[], [first, second]: readonly Entry[], file: string): string {
  const titled = first && (first.kind === "ignored" ? !first.why : first.kind === "heading" && second?.kind !== "unit");
  const written = first?.kind === "heading" ? first.name : first?.cells.filter(Boolean).join(", ");
  const title = titled && written && written.length <= 80 ? written : "";
  const stem = file.replace(/^.*[/\\]/, "").replace(/\.\w{1,5}$/, "");
  return (listed[0]?.details.army ?? (title || stem)).slice(0, LONGEST_NAME).trim() || "My army";
}

function obstacleTo({ tables, entries, listed, warnings }: Omit<Reading, "army">, file: string): Reading["obstacle"] {
  const at = (place: Place, fault: string) => ({ message: `${file}, ${placeName(place)}: ${fault}` });
  const open = entries.find(({ kind, asks }) => kind === "unit" && asks && (asks.what === "numbers" || !listed[0]));
  const { what: asks, about } = open?.asks ?? {};
  if (open && asks === "numbers")
    return { asks, ...at(open, `it is not clear whether ${about} counts men or figures.`) };
  if (open) return { asks, ...at(open, `${about}, and the figures to a base are not known.`) };
  const nameless = tables.find(({ columns }) => !columns.some(({ role }) => role === "name"));
  if (listed[0]) return nameless && at(nameless, "no column holds the units' names. Add one headed Unit or Name.");
  if (warnings[0]) return at(warnings[0], `${warnings[0].message} The list holds no units that can be read.`);
  if (tables[0]) return at(tables[0], "no row under this header gives a number of men or figures.");
  return { message: `${file} holds no units. Give columns headed Unit and Men, or lines such as "Wolfe's, 400 men".` };
}

/** Reads a list as far as it can be read. Whatever is still unclear is in `warnings` and `obstacle`. */
export function readList(source: Source, file: string, answers: Answers = {}): Reading {
  const grid = gridOf(source, file, answers.separator);
  const { tables, entries: proposed } = proposalFor(grid, file, answers);
  const entries = outlined(proposed);
  const { listed, warnings } = tally(entries);
  for (const { columns, ...place } of tables)
    for (const { why } of columns) if (why) warnings.push({ ...place, message: why });
  const sheets = [...new Set(entries.map(({ sheet }) => sheet))];
  warnings.sort((a, b) => sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet) || a.line - b.line);

  const name = armyName(listed, entries, file);
  const usualSide = answers.side ?? sideNamedIn([name]) ?? likelySide(listed.filter(({ side }) => !side).map(cluesTo));
  const units = listed.map((each): Unit => {
    const [unit, { army = name }] = [unitOf(each, usualSide), each.details];
    return army === name ? unit : { ...unit, extra: [...unit.extra, ["Army as listed", army]] };
  });
  const separator = grid.separator && tables.length === 0 ? "none" : grid.separator;
  const form =
    separator === "none" ? "a typed list" : separator ? `a table separated by ${separator}` : "an xlsx workbook";
  const reading = { form, separator, tables, entries, listed, warnings };
  return { ...reading, army: { name, units }, obstacle: obstacleTo(reading, file) };
}
