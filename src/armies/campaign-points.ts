import { range, sumOf } from "../base/numbers.ts";
import { refuse } from "../base/rule-error.ts";
import { grouped, listed } from "../base/words.ts";
import type { ClsBooks } from "../battles/cls/book.ts";
import { TROOPS } from "../battles/cls/rules/troops.ts";
import type { FightBooks } from "../fight/book.ts";
import { type PieceKind, trainOf } from "../fight/pieces.ts";
import type { TroopType } from "../fight/troop-types.ts";
import type { Muster } from "../fight/troops.ts";
import { battalionsOf, partName, type Unit } from "./army.ts";
import { piecesIn } from "./basing.ts";

type Regiment = Muster["units"][number];

/** A campaign regiment, and the unit of the list that gives it its side and colours. */
export interface Raised extends Regiment {
  readonly from: Unit;
}

export interface Levy {
  readonly regiments: readonly Raised[];
  /** What was merged or left out, in words. */
  readonly remarks: readonly string[];
}

const ELITE: readonly TroopType[] = ["grenadiers", "lifeguard"];
const MOST_REGIMENTS = 100;
const MOST_PIECES = 200;

function sortOf({ troops }: Unit): Pick<Regiment, "arm" | "grade"> {
  const { arm, highland, militiaCe } = TROOPS[troops];
  return {
    arm: arm === "horse" ? "horse" : highland ? "highland" : "foot",
    grade: militiaCe ? "raw" : ELITE.includes(troops) ? "elite" : "trained",
  };
}

function worth(unit: Unit, { cls, fight }: ClsBooks & FightBooks): number {
  const men = unit.men ?? unit.figures * cls.organisation.menToAFigure;
  return men / fight.menToAPoint[sortOf(unit).arm === "horse" ? "horse" : "foot"];
}

/** Regular units of two points, and a small one for a point left over. */
function regimentsOf(name: string, from: Unit, points: number): Raised[] {
  const count = Math.ceil(points / 2);
  return range(count).map((at) => ({
    name: count > 1 ? partName(name, `part ${at + 1}`) : name,
    size: points - 2 * at > 1 ? "R" : "S",
    ...sortOf(from),
    from,
  }));
}

/** Foot and horse as regiments of one or two points. Those too weak to make a point are put together by arm. */
export function levyOf(units: readonly Unit[], books: ClsBooks & FightBooks): Levy {
  const troops = units.filter(({ troops }) => TROOPS[troops].arm !== "guns").flatMap(battalionsOf);
  const pointsOf = (some: readonly Unit[]): number => Math.round(sumOf(some, (unit) => worth(unit, books)));
  const needed = sumOf(troops, (unit) => Math.ceil(pointsOf([unit]) / 2));
  if (needed > MOST_REGIMENTS)
    refuse(`This makes ${grouped(needed)} regiments, and a force holds ${MOST_REGIMENTS}. Choose fewer units.`);

  const regiments = troops.flatMap((unit) => regimentsOf(unit.name, unit, pointsOf([unit])));
  const remarks: string[] = [];
  const weak = troops.filter((unit) => pointsOf([unit]) === 0);
  const poolOf = (unit: Unit): string => `${unit.side} ${sortOf(unit).arm}`;
  for (const pool of new Set(weak.map(poolOf))) {
    const members = weak.filter((unit) => poolOf(unit) === pool);
    const [first] = members;
    const names = listed(members.map(({ name }) => name));
    const points = pointsOf(members);
    if (first && points > 0)
      regiments.push(...regimentsOf(names.length > 60 ? partName(first.name, "and others") : names, first, points));
    remarks.push(
      points > 0
        ? `Put together, as none makes a point alone: ${names}.`
        : `Left out, as too few to make a point: ${names}.`,
    );
  }
  return { regiments, remarks };
}

export function isHeavy({ name, notes }: Unit): boolean {
  return /\b(?:heavy|siege)\b|\b(?:1[2-9]|[2-4]\d)[- ]?(?:pounder|pdr|lb)/i.test(`${name} ${notes}`);
}

export function isMortar({ name }: Unit): boolean {
  return /mortar|coehorn|howitzer/i.test(name);
}

/** The army as a campaign or a siege counts it. */
export function musterOf(units: readonly Unit[], books: ClsBooks & FightBooks): Muster {
  const kindOf = (unit: Unit): PieceKind => (isMortar(unit) ? "mortars" : isHeavy(unit) ? "heavy" : "light");
  const train = trainOf((kind) => sumOf(units, (unit) => (kindOf(unit) === kind ? piecesIn(unit, books.cls) : 0)));
  const regiments = levyOf(units, books).regiments.map(({ from, ...regiment }) => ({
    ...regiment,
    fightsAs: from.troops,
  }));
  if (regiments.length > MOST_REGIMENTS || Math.max(...Object.values(train)) > MOST_PIECES) {
    refuse(`A force holds ${MOST_REGIMENTS} regiments and ${MOST_PIECES} pieces of each kind. Choose fewer units.`);
  }
  const { mortars, ...guns } = train;
  return { units: regiments, ...guns, ...(mortars > 0 && { mortars }), commanders: [] };
}
