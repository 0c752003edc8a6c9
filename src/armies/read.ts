import { range, sumOf } from "../base/numbers.ts";
import { TROOPS } from "../rules/cls/troops.ts";
import { ARMY_SIDES, type Army, type ArmySide, type Unit } from "./army.ts";
import { colourOf } from "./colours.ts";
import { likelySide, likelyType, sideNamedIn, typeNamed } from "./guessing.ts";
import type { Counted } from "./reading/entry.ts";
import { type List, listInFile, listInText } from "./reading/list.ts";
import { type Listed, LONGEST_NAME } from "./reading/tally.ts";
import { folded } from "./reading/words.ts";

export interface Answers {
  /** What the numbers count, where the list does not say. */
  readonly numbers?: Counted;
  /** The side of units for which the list names none. */
  readonly side?: ArmySide;
}

/** An army, with an account of how its list was read. `listed[n]` is where `army.units[n]` came from. */
export interface Reading extends List {
  readonly army: Army;
}

/** "30+30", or "2" for an even split. */
function battalionsIn(text: string, figures: number): number[] | null {
  if (/^[1-9]$/.test(text)) {
    const count = Number(text);
    return count === 1 ? [] : range(count).map((at) => Math.ceil((figures - at) / count));
  }
  const parts = /^\d+(?: ?\+ ?\d+){1,19}$/.test(text) ? text.split("+").map(Number) : [];
  return parts.length > 0 && sumOf(parts, (part) => part) === figures ? parts : null;
}

function cluesTo({ name, headings, details }: Listed): string[] {
  // "Perth's (includes some of the Atholl men)" says nothing of the regiment's own sort.
  const own = name.replace(/\((?:incl|with)[^()]*\)/i, "");
  return [details.type ?? "", own, details.group ?? "", ...headings.toReversed()];
}

function unitOf(listed: Listed, usualSide: ArmySide): Unit {
  const { name, men, figures, details, headings, header } = listed;
  const { type = "", side: sideGiven = "", battalions = "", grenadiers = "" } = details;
  const named = typeNamed(type);
  const side = sideNamedIn([sideGiven, details.army ?? "", header, ...headings.toReversed()]) ?? usualSide;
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
function armyName({ listed, lines: [first, second] }: List, file: string): string {
  const titled = first && (first.readAs === "remark" || (first.readAs === "heading" && second?.readAs !== "unit"));
  const title = titled && first.text.length <= 80 && !first.text.includes(" · ") ? first.text.replace(/^#+ /, "") : "";
  const stem = file.replace(/^.*[/\\]/, "").replace(/\.\w{1,5}$/, "");
  return (listed[0]?.details.army ?? (title || stem)).slice(0, LONGEST_NAME).trim() || "My army";
}

function enlisted(list: List, file: string, { side }: Answers): Reading {
  const name = armyName(list, file);
  const usualSide = side ?? sideNamedIn([name]) ?? likelySide(list.listed.map(cluesTo));
  const units = list.listed.map((listed) => {
    const unit = unitOf(listed, usualSide);
    const { army = name } = listed.details;
    return army === name ? unit : { ...unit, extra: [...unit.extra, ["Army as listed", army] as [string, string]] };
  });
  return { ...list, army: { name, units } };
}

export function readPasted(text: string, file: string, answers: Answers = {}): Reading {
  return enlisted(listInText(text, file, answers.numbers), file, answers);
}

/** Reads CSV, TSV, Markdown, a typed list or xlsx, in any of the usual encodings. */
export async function readArmy(bytes: Uint8Array, file: string, answers: Answers = {}): Promise<Reading> {
  return enlisted(await listInFile(bytes, file, answers.numbers), file, answers);
}
