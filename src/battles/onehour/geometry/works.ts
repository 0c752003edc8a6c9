import { edgeOf, faceTowards } from "../../../table/faces.ts";
import { along, between, inches } from "../../../table/measure.ts";
import { cuts, distanceTo } from "../../../table/rect.ts";
import { lossesWhenPrepared } from "../../../works/entrenched.ts";
import { meleeAtStakes } from "../../../works/stakes.ts";
import type { Unit } from "../state.ts";
import { armyOf, type Field } from "./field.ts";
import type { FieldWork, FieldWorkKind } from "./plan.ts";

// Who has the good of which work. A unit is in a work when its middle is.

export function workUnder({ works }: Field, kind: FieldWorkKind, unit: Unit): FieldWork | undefined {
  return works.length > 0 ? works.find((work) => work.kind === kind && distanceTo(work, unit) === 0) : undefined;
}

/** Cavalry gain nothing from trenches, and only so many units of an army are dug in. */
export function trenchesOf(field: Field, unit: Unit): FieldWork | undefined {
  const under = (each: Unit): FieldWork | undefined =>
    each.type === "cavalry" ? undefined : workUnder(field, "trenches", each);
  const trenches = under(unit);
  if (!trenches) return undefined;
  const before = armyOf(field, unit.side)
    .filter(under)
    .findIndex(({ id }) => id === unit.id);
  return before < field.library.dugIn.units ? trenches : undefined;
}

/** The inches further that a unit can shoot from its own side's trenches. */
export function spottingOf(field: Field, unit: Unit): number {
  return trenchesOf(field, unit)?.side === unit.side ? field.library.dugIn.spotting : 0;
}

/** The hits that prepared defences will still spare a unit. */
export function reprieveOf(field: Field, unit: Unit): number {
  if (!workUnder(field, "redoubt", unit)) return 0;
  return Math.max(0, field.library.prepared * field.book.fieldWorks.strengthPoint - (unit.spared ?? 0));
}

export function afterReprieve(field: Field, unit: Unit, hits: number): number {
  const left = reprieveOf(field, unit);
  return left === 0 ? hits : lossesWhenPrepared(hits, false, { ...field.library, prepared: left });
}

/** Puts hits on a unit, less any that it is spared, and gives the words for those. */
export function inflict(field: Field, unit: Unit, hits: number): { taken: number; spared: string } {
  const taken = afterReprieve(field, unit, hits);
  unit.hits += taken;
  if (taken === hits) return { taken, spared: "" };
  unit.spared = (unit.spared ?? 0) + hits - taken;
  return { taken, spared: ` They are spared ${hits - taken} by ${workUnder(field, "redoubt", unit)?.name}.` };
}

/** How stakes between two units in melee change it, if there are any. */
export function acrossStakes(
  { works, book, library }: Field,
  unit: Unit,
  enemy: Unit,
): { name: string; impactLost: number; recoils: boolean } | null {
  const stakes = works.length > 0 && works.find((work) => work.kind === "stakes" && cuts(unit, enemy, work));
  if (!stakes) return null;
  const bonus = Math.max(0, book.melee[unit.type]);
  const { impact, recoils } = meleeAtStakes({ side: 1, impact: bonus, forcedBack: false }, library);
  return { name: stakes.name, impactLost: bonus - impact, recoils };
}

/** The stakes that a unit would go through if it went so far from where it stands. */
export function stakesAcross({ works }: Field, unit: Unit, heading: number, distance: number): FieldWork | undefined {
  return works.find((work) => work.kind === "stakes" && cuts(unit, along(unit, heading, distance), work));
}

/** The stakes on which a unit is lost if this enemy gets the better of a round. Nobody recoils from a blow across stakes. */
export function stakesBehind(field: Field, unit: Unit, enemy: Unit): FieldWork | undefined {
  if (field.works.length === 0 || acrossStakes(field, unit, enemy)) return undefined;
  const back = edgeOf(unit, faceTowards(unit, along(unit, enemy.facing, unit.width + unit.depth)));
  const stakes = stakesAcross(field, unit, back.facing, between(unit, back) + inches(field.book.fieldWorks.recoil));
  return meleeAtStakes({ side: 1, impact: 0, forcedBack: true }, field.library).eliminated ? stakes : undefined;
}
