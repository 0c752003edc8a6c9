import { range, sumOf } from "../../base/numbers.ts";
import { counted, listed } from "../../base/words.ts";
import type { Side } from "../../engine/scenario.ts";
import type { SetupBooks } from "../setup/book.ts";
import { piecesAllowed, ROLES, type Role, SITUATIONS, type Situation } from "../setup/situations.ts";
import type { FightBooks } from "./book.ts";
import type { Fight } from "./fight.ts";
import { worth } from "./losses.ts";
import { type Commander, pieces, pointsOf, type Regiment } from "./troops.ts";

/** One unit on the table: a regiment, a part of one, or a piece. */
export interface Body extends Omit<Regiment, "arm"> {
  readonly arm: Regiment["arm"] | "light" | "heavy";
  /** The id of its regiment. A piece has none. */
  readonly regiment?: string;
  /** It is less than the whole regiment. */
  readonly part?: boolean;
}

/** All the forces that share a role, and so a zone and a line of retreat. */
export interface Contingent {
  readonly role: Role;
  readonly side: Side;
  readonly name: string;
  /** The best troops first, and the pieces last. */
  readonly bodies: readonly Body[];
  /** The senior first. */
  readonly commanders: readonly Commander[];
  /** What it leaves off the table, in words. */
  readonly reserve: readonly string[];
}

/** The most that a role may set on the table. */
export interface Allowance {
  readonly points?: number;
  readonly pieces?: number;
}

export function isGun({ arm }: Pick<Body, "arm">): boolean {
  return arm === "light" || arm === "heavy";
}

/** Null in the open. A relief that names no set-up is one that the garrison only watches. */
export function situationAt({ situation, parties }: Pick<Fight, "situation" | "parties">): Situation | null {
  const relieved = parties.some(({ role }) => role === "outsider");
  return SITUATIONS.find((each) => each === situation) ?? (relieved ? "relief-only" : null);
}

export function strengthIn({ parties }: Fight, role: Role): number {
  return sumOf(parties, (party) => (party.role === role ? sumOf(party.troops.units, pointsOf) : 0));
}

/** The best foot goes first. A regular unit with room for only half of it sends that half. */
function chosen(regiments: readonly Regiment[], points: number, role: Role): Body[] {
  const rank = (unit: Regiment): number => (unit.arm === "horse" ? -1 : worth(unit));
  let room = points;
  return regiments
    .toSorted((a, b) => rank(b) - rank(a))
    .flatMap((unit, at): Body[] => {
      if (room <= 0) return [];
      const half = pointsOf(unit) > room;
      room -= pointsOf(unit);
      return [{ ...unit, id: `${role}-${at + 1}`, regiment: unit.id, ...(half && { size: "S", part: true }) }];
    });
}

function train(count: number, heavy: number, role: Role): Body[] {
  return range(count).map((at) => ({
    id: `${role}-piece-${at + 1}`,
    name: `${at < heavy ? "Heavy" : "Light"} gun${count > 1 ? ` no. ${at + 1}` : ""}`,
    arm: at < heavy ? "heavy" : "light",
    size: "S",
    grade: "trained",
  }));
}

/** A restriction on missiles falls on a side as a whole, so its parties draw on one allowance. */
function piecesBySide(fight: Fight, { setup }: SetupBooks): Record<Side, number> {
  const situation = situationAt(fight);
  const allowed = (side: Side): number => {
    const owned = sumOf(fight.parties, (party) => (party.side === side ? pieces(party.troops) : 0));
    return situation ? piecesAllowed(owned, situation, setup) : owned;
  };
  return { [fight.attacker]: allowed(fight.attacker), [fight.defender]: allowed(fight.defender) };
}

/** Who comes to the table, in the order of deployment. */
export function contingentsOf(
  fight: Fight,
  books: FightBooks,
  allowances: Partial<Record<Role, Allowance>> = {},
): Contingent[] {
  const { room } = books.fight;
  const left = piecesBySide(fight, books);
  return ROLES.flatMap((role): Contingent[] => {
    const parties = fight.parties.filter((party) => party.role === role);
    const side = parties[0]?.side;
    if (side === undefined) return [];
    const forces = parties.map(({ troops }) => troops);
    const { points = room.points, pieces: most = room.pieces } = allowances[role] ?? {};
    const troops = chosen(
      forces.flatMap(({ units }) => units),
      Math.min(points, room.points),
      role,
    );
    const guns = Math.min(sumOf(forces, pieces), most, room.pieces, left[side] ?? 0);
    left[side] = (left[side] ?? 0) - guns;
    const spare = { point: strengthIn(fight, role) - sumOf(troops, pointsOf), piece: sumOf(forces, pieces) - guns };
    return [
      {
        role,
        side,
        name: listed(parties.map(({ name }) => name)),
        bodies: [
          ...troops,
          ...train(
            guns,
            sumOf(forces, ({ heavy }) => heavy),
            role,
          ),
        ],
        commanders: forces.flatMap(({ commanders }) => commanders),
        reserve: Object.entries(spare).flatMap(([what, count]) => (count > 0 ? counted(count, what) : [])),
      },
    ];
  });
}

/** Each commander with a unit of his own, spread along the line, for as long as there are units. */
export function postings({ bodies, commanders }: Contingent): { name: string; body: Body }[] {
  const troops = bodies.filter((body) => !isGun(body));
  const step = Math.max(1, Math.floor(troops.length / commanders.length));
  return commanders.flatMap(({ name }, at) => {
    const body = troops[at * step];
    return body ? [{ name, body }] : [];
  });
}
