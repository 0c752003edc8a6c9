import { TROOP_KINDS, TROOP_TYPES, type TroopKind, type TroopType } from "../../../fight/troop-types.ts";

/** The rows of the movement table. */
export const MOVERS = ["regulars", "highlanders", "light-cavalry", "heavy-cavalry", "artillery"] as const;
export type Mover = (typeof MOVERS)[number];

/** The rows of the morale table. */
export const MORALE_CLASSES = [
  "government-line",
  "grenadiers",
  "government-cavalry",
  "government-artillery",
  "lifeguard",
  "jacobite-cavalry",
  "jacobite-infantry",
  "foreign",
  "french-artillery",
  "highland-artillery",
] as const;
export type MoraleClass = (typeof MORALE_CLASSES)[number];

/** Troops as the rule for squares tells them apart. */
export const DRILLS = [
  "government-foot",
  "irish-picquets",
  "royal-ecossais",
  "atholl",
  "other-jacobite-foot",
  "cavalry",
] as const;
export type Drill = (typeof DRILLS)[number];

/** What these rules make of a type of troops. */
interface Conduct {
  readonly mover: Mover;
  readonly morale: MoraleClass;
  /** Gunners have none. */
  readonly drill?: Drill;
  /** Cavalry cannot fire from the saddle. */
  readonly fire?: "volley" | "skirmish";
  /** Mounted on the wider stands, and harder for artillery to hit. */
  readonly loose?: boolean;
  /** Has the claymores, the charge increment and the quick recovery. */
  readonly highland?: boolean;
  /** Steadier when charging. */
  readonly scottish?: boolean;
  /** Has a grenadier company, unless the unit says otherwise. */
  readonly grenadierCompany?: boolean;
  readonly militiaCe?: boolean;
  readonly militiaInMelee?: boolean;
}

export type Traits = TroopKind & Conduct;

/** §cls.militia */
const MILITIA = { militiaCe: true, militiaInMelee: true } as const;
const HIGHLAND = { mover: "highlanders", loose: true, highland: true, scottish: true } as const;
const REDCOATS = {
  mover: "regulars",
  morale: "government-line",
  drill: "government-foot",
  fire: "volley",
} as const;
const JACOBITE_FOOT = {
  mover: "regulars",
  morale: "jacobite-infantry",
  drill: "other-jacobite-foot",
  fire: "skirmish",
  loose: true,
} as const;
const FOREIGN = { mover: "regulars", morale: "foreign", fire: "volley" } as const;
const HORSE = { mover: "heavy-cavalry", drill: "cavalry" } as const;
const DRAGOONS = { ...HORSE, morale: "government-cavalry" } as const;
const JACOBITE_HORSE = { ...HORSE, morale: "jacobite-cavalry" } as const;
const GUNS = { mover: "artillery" } as const;

const CONDUCT: Readonly<Record<TroopType, Conduct>> = {
  line: { ...REDCOATS, grenadierCompany: true },
  grenadiers: { ...REDCOATS, morale: "grenadiers" },
  "government-highlanders": { ...REDCOATS, ...HIGHLAND, grenadierCompany: true },
  "highland-militia": { ...REDCOATS, ...HIGHLAND, ...MILITIA },
  militia: { ...REDCOATS, ...MILITIA },
  dragoons: DRAGOONS,
  "light-dragoons": { ...DRAGOONS, mover: "light-cavalry" },
  "government-artillery": { ...GUNS, morale: "government-artillery" },
  highlanders: { ...JACOBITE_FOOT, ...HIGHLAND },
  atholl: { ...JACOBITE_FOOT, ...HIGHLAND, drill: "atholl" },
  manchester: { ...JACOBITE_FOOT, militiaCe: true },
  pioneers: { ...JACOBITE_FOOT, scottish: true },
  "irish-picquets": { ...FOREIGN, drill: "irish-picquets" },
  "royal-ecossais": { ...FOREIGN, drill: "royal-ecossais" },
  dismounted: { ...JACOBITE_FOOT, scottish: true },
  lifeguard: { ...JACOBITE_HORSE, morale: "lifeguard" },
  "jacobite-horse": JACOBITE_HORSE,
  hussars: { ...JACOBITE_HORSE, mover: "light-cavalry" },
  "french-artillery": { ...GUNS, morale: "french-artillery" },
  "highland-artillery": {
    ...GUNS,
    ...MILITIA,
    morale: "highland-artillery",
  },
};

export const TROOPS = Object.fromEntries(
  TROOP_TYPES.map((type) => [type, { ...TROOP_KINDS[type], ...CONDUCT[type] }]),
) as Readonly<Record<TroopType, Traits>>;

/** The clans and those who fight like them: they alone frighten redcoats, combine and rush forward unbidden. */
export function isJacobiteHighland(troops: TroopType): boolean {
  return TROOPS[troops].army === "jacobite" && TROOPS[troops].highland === true;
}
