import { sumOf } from "../../../base/numbers.ts";
import { listed } from "../../../base/words.ts";
import type { Seat } from "../../../engine/scenario.ts";
import type { ClsBook } from "../book.ts";
import type { RosterUnit } from "./battle.ts";
import { isBody, isClan, named, traitsOf } from "./units.ts";

/** §cls.organising */
function combination(parts: readonly RosterUnit[], book: ClsBook): Partial<Pick<RosterUnit, "troops">> | string {
  const all = (...kinds: RosterUnit["troops"][]): boolean => parts.every(({ troops }) => kinds.includes(troops));
  if (all("lifeguard")) return {};
  if (all("irish-picquets", "royal-ecossais")) return { troops: "royal-ecossais" };
  if (!parts.every(isClan)) return "Only Highland units, the Life Guard troops or the two foreign units can combine.";
  const figures = sumOf(parts, (unit) => unit.strength);
  const most = book.organisation.largestClan;
  if (figures > most) return `Clans may combine up to ${most} figures, and these make ${figures}.`;
  return { troops: all("atholl") ? "atholl" : "highlanders" };
}

const LONGEST_NAME = 120;

/** The units that take part, the one that comes of it, and what is left of the others. */
interface Reorganisation<U> {
  readonly parts: readonly U[];
  readonly made: U;
  readonly changed: readonly U[];
  readonly story: string;
}

type Dressed = RosterUnit & { readonly regiment?: string | undefined; readonly colour?: unknown };

function resized<U extends RosterUnit>(unit: U, strength: number, change: object = {}): U {
  return { ...unit, ...change, strength, figures: strength };
}

function freshId(stem: string, units: readonly RosterUnit[]): string {
  let number = 1;
  while (units.some(({ id }) => id === `${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

function combine<U extends RosterUnit>(parts: readonly U[], book: ClsBook): Reorganisation<U> | string {
  const [first, ...rest] = parts;
  if (!first || rest.length === 0) return "Choose two or more units to combine.";
  const change = combination(parts, book);
  if (typeof change === "string") return change;
  const strength = sumOf(parts, (unit) => unit.strength);
  const [senior = "", ...junior] = parts.flatMap((unit) => unit.name.split(" & "));
  const name = `${senior} & ${junior.length > 1 ? "others" : junior[0]}`.slice(0, LONGEST_NAME).trim();
  return {
    parts,
    made: resized(first, strength, { ...change, name, formation: "line" }),
    changed: rest.map((unit) => ({ ...unit, removed: true, joined: first.id })),
    story: `${listed([named(first), ...rest.map((unit) => unit.name)])} combine, ${strength} figures strong.`,
  };
}

function converge<U extends Dressed>(parts: readonly U[], units: readonly U[]): Reorganisation<U> | string {
  const [first] = parts;
  const without = parts.find((unit) => unit.grenadiers === 0);
  if (without) return `${named(without)} have no grenadier company to give.`;
  if (!first || parts.length < 2) return "Choose two or more battalions to give up their grenadiers.";
  const own = { id: freshId("grenadiers", units), name: "Converged Grenadiers", grenadiers: 0 };
  return {
    parts,
    made: resized(
      first,
      sumOf(parts, (unit) => unit.grenadiers),
      { ...own, regiment: undefined, colour: undefined, troops: "grenadiers", formation: "line" },
    ),
    changed: parts.map((unit) => resized(unit, unit.strength - unit.grenadiers, { grenadiers: 0 })),
    story: `The grenadiers of ${listed(parts.map(({ name }) => name))} converge.`,
  };
}

function detach<U extends RosterUnit>(horse: U, units: readonly U[], book: ClsBook): Reorganisation<U> | string {
  const { company } = book.organisation;
  if (traitsOf(horse).arm !== "horse") return "Only horse can detach a company.";
  if (horse.strength < 2 * company) return `${named(horse)} are too few to divide.`;
  const id = freshId(horse.id.slice(0, 100), units);
  return {
    parts: [horse],
    made: resized(horse, company, { id, name: `${horse.name.slice(0, 100)}, company ${id.split("-").at(-1)}` }),
    changed: [resized(horse, horse.strength - company)],
    story: `${named(horse)} detach a company.`,
  };
}

export function reorganisation<U extends Dressed>(
  kind: "combine" | "converge" | "detach",
  chosen: readonly string[],
  seat: Seat,
  units: readonly U[],
  book: ClsBook,
): Reorganisation<U> | string {
  const ids = [...new Set(chosen)];
  const parts = ids.flatMap((id) => units.filter((unit) => unit.id === id && unit.side === seat && isBody(unit)));
  if (!parts[0] || parts.length < ids.length) return "Choose from your own units on the table.";
  if (kind === "detach") return detach(parts[0], units, book);
  return kind === "combine" ? combine(parts, book) : converge(parts, units);
}

/** The army with some of its units changed, and any new one last. */
export function withUnits<U extends RosterUnit>(units: readonly U[], changed: readonly U[]): U[] {
  const army = [...units];
  for (const unit of changed) {
    const at = army.findIndex(({ id }) => id === unit.id);
    army[at < 0 ? army.length : at] = unit;
  }
  return army;
}
