import { clamp } from "../../../base/numbers.ts";
import { sure } from "../../../base/rule-error.ts";
import { capitalised } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import type { Side } from "../../../engine/scenario.ts";
import { inches } from "../../../table/measure.ts";
import type { Footprint } from "../../../table/rect.ts";
import type { ClsBook } from "../book.ts";
import type { Field, Formation, Unit, UnitType } from "../state.ts";
import { atScale, type Scale } from "./scale.ts";
import { isJacobiteHighland, TROOPS, type Traits } from "./troops.ts";

const LEADER: Traits = { ...TROOPS.hussars, title: "Leader" };

interface Typed {
  readonly troops: UnitType;
}

export function traitsOf({ troops }: Typed): Traits {
  return troops === "leader" ? LEADER : TROOPS[troops];
}

export function isClan({ troops }: Typed): boolean {
  return troops !== "leader" && isJacobiteHighland(troops);
}

/** For the start of a sentence. */
export function named(unit: Unit): string {
  return capitalised(unit.name);
}

export function unitIn({ units }: Pick<Field, "units">, id: string): Unit {
  return sure(
    units.find((unit) => unit.id === id),
    `the unit ${id}`,
  );
}

export function isPresent(unit: Unit): boolean {
  return !unit.removed && !unit.offTable;
}

/** On the table and taking up room, which a leader does not. */
export function isBody(unit: Unit): boolean {
  return isPresent(unit) && unit.troops !== "leader";
}

export function enemiesOf({ units }: Pick<Field, "units">, side: Side): Unit[] {
  return units.filter((unit) => unit.side !== side && isBody(unit));
}

export function isEngaged({ melees }: Pick<Field, "melees">, { id }: Unit): boolean {
  return melees.some(({ attacker, defender }) => attacker === id || defender === id);
}

export function mustRally({ retreat }: Unit): boolean {
  return retreat !== null && retreat.kind !== "fall-back-1";
}

export function isColumn({ formation }: Unit): boolean {
  return formation === "column" || formation === "road" || formation === "limbered";
}

export function diceOf(unit: Unit, dice: Dice): Dice {
  return dice.by({ owner: unit.side, subject: unit.id });
}

/** One of the book's distances as a length on this table. */
export function measured(distance: number, { scale }: Pick<Field, "scale">): number {
  return inches(atScale(distance, scale));
}

export function formationsOf(unit: Typed): readonly Formation[] {
  const { arm, mover } = traitsOf(unit);
  if (unit.troops === "leader") return ["line"];
  if (arm === "guns") return ["unlimbered", "limbered"];
  if (arm === "foot") return ["line", "column", "road", "square"];
  return mover === "light-cavalry" ? ["line", "column", "road", "skirmish"] : ["line", "column", "road"];
}

type Drawn = Pick<Unit, "troops" | "strength" | "formation">;

function standsOf(unit: Drawn, { stands, formation: drill }: ClsBook): [number, number] {
  const { arm, loose } = traitsOf(unit);
  const { strength, formation } = unit;
  if (unit.troops === "leader") return [stands.horseDepth, stands.horseDepth];
  if (formation === "limbered") return [stands.limberWidth, stands.limberDepth];
  if (arm === "guns") return [stands.gunWidth, stands.gunDepth];
  const file = arm === "horse" ? stands.horseFile : loose ? stands.looseFile : stands.closeFile;
  const rank = arm === "horse" ? stands.horseDepth : stands.footDepth;
  if (formation === "square") return [Math.ceil(strength / 4) * file, Math.ceil(strength / 4) * file];
  if (formation === "skirmish") return [strength * file * drill.skirmishSpread, rank];
  const inLine = Math.ceil(strength / (arm === "horse" ? 1 : drill.footRanks));
  const files = Math.min(
    strength,
    formation === "line" ? inLine : drill[formation === "road" ? "roadFiles" : "columnFiles"],
  );
  return [files * file, Math.ceil(strength / files) * rank];
}

/** In inches. */
export function footprintOf(unit: Drawn, scale: Scale, book: ClsBook): Footprint {
  const [width, depth] = standsOf(unit, book);
  return { width: atScale(width, scale), depth: atScale(depth, scale) };
}

/** The unit as it would be after a change to its troops, strength or formation. */
export function reshaped(unit: Unit, change: Partial<Unit>, { scale }: Pick<Field, "scale">, book: ClsBook): Unit {
  const changed = { ...unit, ...change };
  const { width, depth } = footprintOf(changed, scale, book);
  return { ...changed, width: inches(width), depth: inches(depth) };
}

type Counted = Pick<Unit, "troops" | "strength" | "figures">;

/** Highlanders are numbered off by threes (plain, musket, claymore), and fall in that order. */
function highlandersLeft({ strength, figures }: Counted, place: 1 | 2): number {
  const among = (first: number): number => Math.floor((first + 2 - place) / 3);
  return among(strength) - among(strength - figures);
}

export function musketsOf(unit: Counted): number {
  if (!traitsOf(unit).fire) return 0;
  return isClan(unit) ? highlandersLeft(unit, 1) : unit.figures;
}

export function claymoresOf(unit: Counted): number {
  return traitsOf(unit).highland ? highlandersLeft(unit, 2) : 0;
}

/** Dragoons leave theirs behind, and gunners have none. */
export function carriesStandard(unit: Typed): boolean {
  const { arm, army } = traitsOf(unit);
  return unit.troops !== "leader" && (arm === "foot" || (arm === "horse" && army === "jacobite"));
}

/** A battalion's grenadiers outlast its centre companies, but not its standard bearer, who is the last to fall. */
export function grenadiersOf({ grenadiers, figures }: Pick<Unit, "grenadiers" | "figures">): number {
  return clamp(figures - 1, 0, grenadiers);
}

/** The points that it takes to kill the next figure. */
export function vulnerabilityOf(unit: Unit, { melee: { vulnerability } }: ClsBook): number {
  const { arm, highland } = traitsOf(unit);
  if (unit.troops === "lifeguard") return vulnerability.lifeguard;
  if (arm === "horse") return vulnerability.horse;
  const onlyGrenadiersLeft = unit.figures > 1 && grenadiersOf(unit) === unit.figures - 1;
  if (unit.troops === "grenadiers" || onlyGrenadiersLeft) return vulnerability.grenadier;
  return highland && (unit.strength - unit.figures) % 3 === 2 ? vulnerability.claymore : vulnerability.common;
}

/** The losses that remove it. */
export function breakingPoint(unit: Counted, { effectiveness }: ClsBook): number {
  const { militiaCe, arm } = traitsOf(unit);
  const share = militiaCe ? effectiveness.militia : arm === "guns" ? effectiveness.crew : effectiveness.normal;
  return Math.ceil((unit.strength * share) / 100);
}

export function isSpent(unit: Unit, book: ClsBook): boolean {
  return unit.strength - unit.figures >= breakingPoint(unit, book);
}
