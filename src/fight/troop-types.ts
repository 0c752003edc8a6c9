export interface TroopKind {
  readonly title: string;
  /** Whose rules the troops follow, whichever side fields them. */
  readonly army: "government" | "jacobite";
  readonly arm: "foot" | "horse" | "guns";
}

/** The troops of the period, as army lists and a regiment's `fightsAs` name them. */
export const TROOP_KINDS = {
  line: { title: "Line infantry", army: "government", arm: "foot" },
  grenadiers: { title: "Converged grenadiers", army: "government", arm: "foot" },
  "government-highlanders": { title: "Government Highlanders", army: "government", arm: "foot" },
  "highland-militia": { title: "Highland militia", army: "government", arm: "foot" },
  militia: { title: "Lowland militia", army: "government", arm: "foot" },
  dragoons: { title: "Dragoons", army: "government", arm: "horse" },
  "light-dragoons": { title: "Light dragoons", army: "government", arm: "horse" },
  "government-artillery": { title: "Royal Artillery", army: "government", arm: "guns" },
  highlanders: { title: "Highland foot", army: "jacobite", arm: "foot" },
  atholl: { title: "Atholl Brigade", army: "jacobite", arm: "foot" },
  manchester: { title: "Manchester Regiment", army: "jacobite", arm: "foot" },
  pioneers: { title: "Pioneers", army: "jacobite", arm: "foot" },
  "irish-picquets": { title: "Irish Picquets", army: "jacobite", arm: "foot" },
  "royal-ecossais": { title: "Royal-Ecossais", army: "jacobite", arm: "foot" },
  dismounted: { title: "Dismounted horse", army: "jacobite", arm: "foot" },
  lifeguard: { title: "Life Guard", army: "jacobite", arm: "horse" },
  "jacobite-horse": { title: "Jacobite horse", army: "jacobite", arm: "horse" },
  hussars: { title: "Hussars", army: "jacobite", arm: "horse" },
  "french-artillery": { title: "French artillery", army: "jacobite", arm: "guns" },
  "highland-artillery": { title: "Highland artillery", army: "jacobite", arm: "guns" },
} satisfies Record<string, TroopKind>;

export type TroopType = keyof typeof TROOP_KINDS;
export const TROOP_TYPES = Object.keys(TROOP_KINDS) as [TroopType, ...TroopType[]];
