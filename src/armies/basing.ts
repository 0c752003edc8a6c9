import { sumOf } from "../base/numbers.ts";
import type { ClsBook } from "../battles/cls/book.ts";
import { footprintOf } from "../battles/cls/rules/formations.ts";
import { atScale, type Scale } from "../battles/cls/rules/scale.ts";
import { TROOPS } from "../battles/cls/rules/troops.ts";
import { battalionsOf, type Ranks, type Unit } from "./army.ts";

/** So many stands of one kind. Sizes are in inches. */
export interface Stands {
  readonly count: number;
  /** Figures on each. */
  readonly figures: number;
  readonly kind: "foot" | "horse" | "gun" | "limber";
  readonly width: number;
  readonly depth: number;
}

export function piecesIn({ troops, figures }: Ranks, { organisation }: ClsBook): number {
  return TROOPS[troops].arm === "guns" ? Math.ceil(figures / organisation.crew) : 0;
}

/** How many stands hold 3, 2 and 1 figures. No man of the foot stands alone if it can be helped. */
function shares({ troops, figures }: Unit): [threes: number, twos: number, ones: number] {
  const { arm, army } = TROOPS[troops];
  const odd = figures % 2;
  if (arm === "horse" || figures === 1) return [0, (figures - odd) / 2, odd];
  if (army === "government") return [odd, (figures - 3 * odd) / 2, 0];
  const twos = (3 - (figures % 3)) % 3;
  return [(figures - 2 * twos) / 3, twos, 0];
}

function fileOf({ troops }: Unit, { stands }: ClsBook): number {
  const { arm, loose } = TROOPS[troops];
  return arm === "horse" ? stands.horseFile : loose ? stands.looseFile : stands.closeFile;
}

function standsOfBattalion(unit: Unit, book: ClsBook): Stands[] {
  const { stands, organisation } = book;
  const { arm } = TROOPS[unit.troops];
  if (arm === "guns") {
    const gun = { kind: "gun", width: stands.gunWidth, depth: stands.gunDepth } as const;
    const over = unit.figures % organisation.crew;
    return [
      { ...gun, count: (unit.figures - over) / organisation.crew, figures: organisation.crew },
      { ...gun, count: over ? 1 : 0, figures: over },
      { kind: "limber", count: piecesIn(unit, book), figures: 0, width: stands.limberWidth, depth: stands.limberDepth },
    ];
  }
  const depth = arm === "horse" ? stands.horseDepth : stands.footDepth;
  return shares(unit).map((count, at) => ({
    count,
    figures: 3 - at,
    kind: arm,
    width: (3 - at) * fileOf(unit, book),
    depth,
  }));
}

/** The stands to cut for some units, like with like. Limbers are among them, though they are optional. */
export function standsFor(units: readonly Unit[], book: ClsBook, scale: Scale = 15): Stands[] {
  const kinds = new Map<string, Stands>();
  for (const stands of units.flatMap(battalionsOf).flatMap((unit) => standsOfBattalion(unit, book))) {
    const key = `${stands.kind} ${stands.figures} ${stands.width}`;
    const count = stands.count + (kinds.get(key)?.count ?? 0);
    if (count > 0)
      kinds.set(key, { ...stands, count, width: atScale(stands.width, scale), depth: atScale(stands.depth, scale) });
  }
  return [...kinds.values()];
}

/** Inches taken up in line. */
export function frontageOf(units: readonly Unit[], book: ClsBook, scale: Scale = 15): number {
  return sumOf(units.flatMap(battalionsOf), (unit) => {
    const { width } = footprintOf({ troops: unit.troops, strength: unit.figures, formation: "line" }, scale, book);
    return TROOPS[unit.troops].arm === "guns" ? piecesIn(unit, book) * width : width;
  });
}

const EIGHTHS = ["", "⅛", "¼", "⅜", "½", "⅝", "¾", "⅞"];

/** 1.125 is 1⅛″, as on a ruler. */
export function byRuler(inches: number): string {
  const part = EIGHTHS[(inches % 1) * 8];
  return part ? `${Math.floor(inches) || ""}${part}″` : `${Math.round(inches * 100) / 100}″`;
}

export function standSize({ width, depth }: Stands): string {
  return `${byRuler(width)} × ${byRuler(depth)}`;
}

/** "6 of 3 and 1 of 2" */
export function standsInWords(stands: readonly Stands[]): string {
  const manned = stands.filter(({ kind }) => kind !== "limber");
  return manned.map((each) => `${each.count} of ${each.figures} (${standSize(each)})`).join(", ");
}
