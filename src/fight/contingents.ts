import { range, sumOf } from "../base/numbers.ts";
import { counted, listed } from "../base/words.ts";
import type { Side } from "../engine/scenario.ts";
import { ROLES, type Role } from "../setup/situations.ts";
import type { FightBooks } from "./book.ts";
import { type Fight, movablePieces, piecesFielded } from "./fight.ts";
import { worth } from "./losses.ts";
import { PIECE_KINDS, type PieceKind, type Train } from "./pieces.ts";
import { type Commander, pieces, pointsOf, type Regiment } from "./troops.ts";

/** One unit on the table: a regiment, a part of one, or a piece. */
export interface Body extends Omit<Regiment, "arm"> {
  readonly arm: Regiment["arm"] | PieceKind;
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
  return PIECE_KINDS.some((kind) => kind === arm);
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

const GUN_NAMES = { heavy: "Heavy gun", mortars: "Mortar", light: "Light gun" };

/** Where there is no room for all, heavy guns come first and light ones last. */
function train(count: number, forces: readonly Train[], role: Role): Body[] {
  const kinds = PIECE_KINDS.toReversed().flatMap((kind) =>
    range(sumOf(forces, (force) => force[kind] ?? 0)).map(() => kind),
  );
  return kinds.slice(0, count).map((arm, at) => ({
    id: `${role}-piece-${at + 1}`,
    name: `${GUN_NAMES[arm]}${count > 1 ? ` no. ${at + 1}` : ""}`,
    arm,
    size: "S",
    grade: "trained",
  }));
}

/** Who comes to the table, in the order of deployment. */
export function contingentsOf(
  fight: Fight,
  books: FightBooks,
  allowances: Partial<Record<Role, Allowance>> = {},
): Contingent[] {
  const { room } = books.fight;
  const left = Object.fromEntries(
    [fight.attacker, fight.defender].map((side) => [side, piecesFielded(fight, side, books)]),
  );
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
    const guns = Math.min(
      sumOf(parties, (party) => movablePieces(fight, party)),
      most,
      room.pieces,
      left[side] ?? 0,
    );
    left[side] = (left[side] ?? 0) - guns;
    const spare = { point: strengthIn(fight, role) - sumOf(troops, pointsOf), piece: sumOf(forces, pieces) - guns };
    return [
      {
        role,
        side,
        name: listed(parties.map(({ name }) => name)),
        bodies: [...troops, ...train(guns, forces, role)],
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
