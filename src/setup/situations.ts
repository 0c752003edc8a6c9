import { refuse, sure } from "../base/rule-error.ts";
import type { SetupBook } from "./book.ts";

export const SITUATIONS = [
  "direct-attack",
  "resist-investment",
  "sortie",
  "assault",
  "sortie-and-assault",
  "relief-sortie",
  "relief-assault",
  "relief-both",
  "relief-only",
] as const;
export type Situation = (typeof SITUATIONS)[number];

/** Where there is no siege, the attacker counts as the besieger and the defender as the garrison. */
export const ROLES = ["outsider", "garrison", "besieger"] as const;
export type Role = (typeof ROLES)[number];
export type Retreat = "usual" | "usual-or-fort" | "fort-or-away" | "besieger-edge" | "outsider-edge";

export interface Arrangement {
  readonly orientation: "attack" | "besieger" | "outsider";
  readonly fortOnTable: boolean;
  /** Null when the garrison takes no part. */
  readonly garrisonZone: "usual" | "edge" | "inside" | "near" | null;
  readonly bowsRestricted: boolean;
  readonly besiegerRetreat: Retreat;
  readonly garrisonRetreat: Retreat | null;
  readonly outsiderRetreat: Retreat | null;
  readonly order: readonly Role[];
  /** What the restriction falls upon, if there is one. */
  readonly restricted: SetupBook["restrictedMissiles"] | null;
}

type Row = readonly [
  orientation: Arrangement["orientation"],
  fortOnTable: boolean,
  garrisonZone: Arrangement["garrisonZone"],
  bowsRestricted: boolean,
  besiegerRetreat: Retreat,
  garrisonRetreat: Retreat | null,
  outsiderRetreat: Retreat | null,
];

const ROWS: Readonly<Record<Situation, Row>> = {
  "direct-attack": ["attack", true, "usual", false, "usual", "usual", null],
  "resist-investment": ["attack", false, "usual", true, "usual", "usual-or-fort", null],
  sortie: ["besieger", false, "edge", true, "usual", "fort-or-away", null],
  assault: ["besieger", true, "inside", false, "besieger-edge", "besieger-edge", null],
  "sortie-and-assault": ["besieger", true, "near", true, "besieger-edge", "besieger-edge", null],
  "relief-sortie": ["outsider", false, "edge", true, "outsider-edge", "fort-or-away", "usual"],
  "relief-assault": ["outsider", true, "inside", false, "outsider-edge", "outsider-edge", "outsider-edge"],
  "relief-both": ["outsider", true, "near", true, "outsider-edge", "outsider-edge", "outsider-edge"],
  "relief-only": ["outsider", false, null, true, "outsider-edge", null, "usual"],
};

export const TITLES: Readonly<Record<Situation, string>> = {
  "direct-attack": "An attack without a siege",
  "resist-investment": "The defender comes out to prevent a siege",
  sortie: "A sortie",
  assault: "An assault",
  "sortie-and-assault": "A sortie meets an assault",
  "relief-sortie": "A relief, with a sortie",
  "relief-assault": "A relief during an assault",
  "relief-both": "A relief, a sortie and an assault",
  "relief-only": "A relief, with the garrison looking on",
};

export function arrangementOf(situation: Situation, book: SetupBook): Arrangement {
  const [orientation, fortOnTable, garrisonZone, bowsRestricted, besiegerRetreat, retreat, outsiderRetreat] =
    ROWS[situation];
  const sharesExit = retreat === "besieger-edge" || retreat === "outsider-edge";
  return {
    orientation,
    fortOnTable,
    garrisonZone,
    bowsRestricted,
    besiegerRetreat,
    garrisonRetreat: sharesExit && book.garrisonRetreat === "back-to-fort" ? "fort-or-away" : retreat,
    outsiderRetreat,
    order: [
      ...(outsiderRetreat ? (["outsider"] as const) : []),
      ...(garrisonZone ? (["garrison"] as const) : []),
      "besieger",
    ],
    restricted: bowsRestricted ? book.restrictedMissiles : null,
  };
}

/** Who attacks at a fortress. Before a siege, a garrison that attacks is one that comes out to prevent it. */
export type Attackers = { readonly besieged: boolean } & Readonly<Partial<Record<Role, boolean>>>;

const ATTACKING: Readonly<Record<Situation, readonly Role[]>> = {
  "direct-attack": ["besieger"],
  "resist-investment": ["garrison"],
  sortie: ["garrison"],
  assault: ["besieger"],
  "sortie-and-assault": ["garrison", "besieger"],
  "relief-sortie": ["outsider", "garrison"],
  "relief-assault": ["outsider", "besieger"],
  "relief-both": ["outsider", "garrison", "besieger"],
  "relief-only": ["outsider"],
};

export function attackersIn(situation: Situation): Attackers {
  const besieged = ROWS[situation][0] !== "attack";
  return { besieged, ...Object.fromEntries(ATTACKING[situation].map((role) => [role, true])) };
}

export function situationOf(attackers: Attackers): Situation {
  const { besieged, garrison, outsider } = attackers;
  const attacking = ROLES.filter((role) => attackers[role]);
  if (attacking.length === 0) refuse("Nobody attacks, so there is no battle to set out.");
  if (!besieged && outsider) refuse("Only a place that is besieged can be relieved.");
  if (!besieged) return garrison ? "resist-investment" : "direct-attack";
  return sure(SITUATIONS.find((each) => attackersIn(each).besieged && ATTACKING[each].join() === attacking.join()));
}

/** The most that a side may field of the bows or pieces that it has. */
function missileCap(owned: number, book: SetupBook): number {
  return Math.ceil(owned / book.missileShare);
}

/** §setup.missiles How many of a side's guns and mortars may come to this battle. */
export function piecesAllowed(owned: number, situation: Situation, book: SetupBook): number {
  return owned > 0 && arrangementOf(situation, book).restricted === "pieces" ? missileCap(owned, book) : owned;
}
