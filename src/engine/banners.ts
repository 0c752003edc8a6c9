import { z } from "zod";
import STOCK_FILE from "../../data/sides.yaml?json";
import { capitalised, spelledOut } from "../base/words.ts";

export const HATS = ["tricorne", "bonnet", "shako"] as const;
export const FLAGS = ["saltire", "crown", "cross", "lily", "star", "eagle"] as const;

const words = z.string().trim().min(1).max(60);
const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'expected a colour such as "#24487a", in quotation marks');

const uniformSchema = z.strictObject({
  coat: colour,
  facings: colour,
  hat: z.enum(HATS),
});

const wholeSchema = z.strictObject({
  /** The form that stands alone: "the Allies". */
  name: words,
  /** The form that goes before a noun: "Allied". */
  adjective: words,
  colour,
  /** Of its badge and stands, so that colour is never needed. A round side's flag is a swallow-tail. */
  shape: z.enum(["round", "square"]),
  /** The device on its flag and badge. */
  flag: z.enum(FLAGS),
  uniform: uniformSchema,
});
/** How a side is named and drawn. */
export type Banner = z.infer<typeof wholeSchema>;

/** By side. Whatever is left out comes from data/sides.yaml, or else from the side's id. */
export const bannersSchema = z.record(z.string(), wholeSchema.extend({ uniform: uniformSchema.partial() }).partial());
type Banners = z.infer<typeof bannersSchema>;

/** A seat that commands a part of a side. A side with none is one seat, under its own id. */
export interface General {
  readonly seat: string;
  readonly side: string;
  readonly commander: string;
}

/** Whatever knows the sides: a scenario, a fight, a snapshot or a view. */
export interface Sided {
  readonly sides?: readonly string[];
  readonly banners?: Banners;
  readonly generals?: readonly General[];
}

const STOCK = bannersSchema.parse(JSON.parse(STOCK_FILE));
export const USUAL_SIDES = Object.keys(STOCK).slice(0, 2) as [string, string];

const PLAIN = [
  { colour: "#24487a", shape: "round", flag: "star" },
  { colour: "#9b2d20", shape: "square", flag: "cross" },
] as const;

function chosen(side: string, { banners }: Sided): Banners[string] {
  const [stock, own] = [STOCK[side], banners?.[side]];
  return { ...stock, ...own, uniform: { ...stock?.uniform, ...own?.uniform } };
}

/** A general goes by his own name. */
export function namesOf(seat: string, { generals, banners }: Sided = {}): Pick<Banner, "name" | "adjective"> {
  const general = generals?.find((each) => each.seat === seat);
  if (general) return { name: general.commander, adjective: capitalised(general.commander) };
  const adjective = banners?.[seat]?.adjective ?? STOCK[seat]?.adjective ?? capitalised(spelledOut(seat));
  const name = banners?.[seat]?.name ?? STOCK[seat]?.name;
  return { name: name ?? `the ${adjective}${/(an|ist|ite)$/.test(adjective) ? "s" : ""}`, adjective };
}

/** A general is under his side's colours. */
export function bannerOf(seat: string, war: Sided = {}): Banner {
  const side = war.generals?.find((general) => general.seat === seat)?.side ?? seat;
  const { name, adjective } = namesOf(seat, war);
  const { sides = [] } = war;
  const own = chosen(side, war);
  const rival = chosen(sides.find((each) => each !== side) ?? "", war);
  const second = sides[1] === side;
  const [usual, other] = second ? [PLAIN[1], PLAIN[0]] : PLAIN;
  /** Two sides never look alike unless the scenario asks for it. If both have one stock look, the second gives way. */
  const look = <Part extends keyof typeof usual>(part: Part): Banner[Part] => {
    const yields = second && own[part] === rival[part] && !war.banners?.[side]?.[part];
    return ((yields ? undefined : own[part]) ?? (rival[part] === usual[part] ? other : usual)[part]) as Banner[Part];
  };
  return {
    name,
    adjective,
    colour: look("colour"),
    shape: look("shape"),
    flag: look("flag"),
    uniform: { coat: look("colour"), facings: "#f1e9d2", hat: "tricorne", ...own.uniform },
  };
}

/** Both sides in full, for a fight or a table to inherit. */
export function bannersOf(war: Sided): Record<string, Banner> {
  return Object.fromEntries((war.sides ?? []).map((side) => [side, bannerOf(side, war)]));
}
