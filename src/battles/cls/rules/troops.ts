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

export const TROOP_TYPES = [
  "line",
  "grenadiers",
  "government-highlanders",
  "highland-militia",
  "militia",
  "dragoons",
  "light-dragoons",
  "government-artillery",
  "highlanders",
  "atholl",
  "manchester",
  "pioneers",
  "irish-picquets",
  "royal-ecossais",
  "dismounted",
  "lifeguard",
  "jacobite-horse",
  "hussars",
  "french-artillery",
  "highland-artillery",
] as const;
export type TroopType = (typeof TROOP_TYPES)[number];

export interface Traits {
  readonly title: string;
  /** Whose rules the troops follow, whichever side fields them. */
  readonly army: "government" | "jacobite";
  readonly arm: "foot" | "horse" | "guns";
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

const MILITIA = { militiaCe: true, militiaInMelee: true } as const;
const HIGHLAND = { mover: "highlanders", loose: true, highland: true, scottish: true } as const;
const REDCOATS = {
  army: "government",
  arm: "foot",
  mover: "regulars",
  morale: "government-line",
  drill: "government-foot",
  fire: "volley",
} as const;
const JACOBITE_FOOT = {
  army: "jacobite",
  arm: "foot",
  mover: "regulars",
  morale: "jacobite-infantry",
  drill: "other-jacobite-foot",
  fire: "skirmish",
  loose: true,
} as const;
const FOREIGN = { army: "jacobite", arm: "foot", mover: "regulars", morale: "foreign", fire: "volley" } as const;
const HORSE = { arm: "horse", mover: "heavy-cavalry", drill: "cavalry" } as const;
const DRAGOONS = { ...HORSE, army: "government", morale: "government-cavalry" } as const;
const JACOBITE_HORSE = { ...HORSE, army: "jacobite", morale: "jacobite-cavalry" } as const;
const GUNS = { arm: "guns", mover: "artillery" } as const;

export const TROOPS: Readonly<Record<TroopType, Traits>> = {
  line: { ...REDCOATS, title: "Line infantry", grenadierCompany: true },
  grenadiers: { ...REDCOATS, title: "Converged grenadiers", morale: "grenadiers" },
  "government-highlanders": { ...REDCOATS, ...HIGHLAND, title: "Government Highlanders", grenadierCompany: true },
  "highland-militia": { ...REDCOATS, ...HIGHLAND, ...MILITIA, title: "Highland militia" },
  militia: { ...REDCOATS, ...MILITIA, title: "Lowland militia" },
  dragoons: { ...DRAGOONS, title: "Dragoons" },
  "light-dragoons": { ...DRAGOONS, title: "Light dragoons", mover: "light-cavalry" },
  "government-artillery": { ...GUNS, title: "Royal Artillery", army: "government", morale: "government-artillery" },
  highlanders: { ...JACOBITE_FOOT, ...HIGHLAND, title: "Highland foot" },
  atholl: { ...JACOBITE_FOOT, ...HIGHLAND, title: "Atholl Brigade", drill: "atholl" },
  manchester: { ...JACOBITE_FOOT, title: "Manchester Regiment", militiaCe: true },
  pioneers: { ...JACOBITE_FOOT, title: "Pioneers", scottish: true },
  "irish-picquets": { ...FOREIGN, title: "Irish Picquets", drill: "irish-picquets" },
  "royal-ecossais": { ...FOREIGN, title: "Royal-Ecossais", drill: "royal-ecossais" },
  dismounted: { ...JACOBITE_FOOT, title: "Dismounted horse", scottish: true },
  lifeguard: { ...JACOBITE_HORSE, title: "Life Guard", morale: "lifeguard" },
  "jacobite-horse": { ...JACOBITE_HORSE, title: "Jacobite horse" },
  hussars: { ...JACOBITE_HORSE, title: "Hussars", mover: "light-cavalry" },
  "french-artillery": { ...GUNS, title: "French artillery", army: "jacobite", morale: "french-artillery" },
  "highland-artillery": {
    ...GUNS,
    ...MILITIA,
    title: "Highland artillery",
    army: "jacobite",
    morale: "highland-artillery",
  },
};

/** The clans and those who fight like them: they alone frighten redcoats, combine and rush forward unbidden. */
export function isJacobiteHighland(troops: TroopType): boolean {
  return TROOPS[troops].army === "jacobite" && TROOPS[troops].highland === true;
}
