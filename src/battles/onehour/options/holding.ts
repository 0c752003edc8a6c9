import { capitalised } from "../../../base/words.ts";
import type { Position } from "../../../works/entrenched.ts";
import { lossesWhenPrepared } from "../../../works/entrenched.ts";
import { meleeAtStakes } from "../../../works/stakes.ts";
import type { Battle, RosterUnit, Umpiring, Work } from "../rules/battle.ts";
import { armyOf, marginOf, opponentsOf } from "../rules/battle.ts";

// Who has the good of which work.

export function workUnder(battle: Battle, kind: Work["kind"], unit: RosterUnit): Work | undefined {
  return battle.works.find((work) => work.kind === kind && battle.survey.isIn(battle, unit, work));
}

/** Cavalry gain nothing from trenches, and only so many units of an army are dug in. §works.field-trenches */
export function trenchesOf(battle: Battle, unit: RosterUnit): Work | undefined {
  const under = (each: RosterUnit): Work | undefined =>
    each.type === "cavalry" ? undefined : workUnder(battle, "trenches", each);
  const trenches = under(unit);
  if (!trenches) return undefined;
  const before = armyOf(battle, unit.side)
    .filter(under)
    .findIndex(({ id }) => id === unit.id);
  return before < battle.library.dugIn.units ? trenches : undefined;
}

/** The inches further that a unit can shoot from its own side's trenches. */
export function spottingOf(battle: Battle, unit: RosterUnit): number {
  return trenchesOf(battle, unit)?.side === unit.side ? battle.library.dugIn.spotting : 0;
}

/** The hits that prepared defences will still spare a unit. §works.field-redoubts */
export function reprieveOf(battle: Battle, unit: RosterUnit): number {
  if (!workUnder(battle, "redoubt", unit)) return 0;
  return Math.max(0, battle.library.prepared * battle.book.fieldWorks.strengthPoint - (unit.spared ?? 0));
}

export function afterReprieve(battle: Battle, unit: RosterUnit, hits: number): number {
  const left = reprieveOf(battle, unit);
  return left === 0 ? hits : lossesWhenPrepared(hits, false, { ...battle.library, prepared: left });
}

/** Puts hits on a unit, less any that it is spared, and gives the words for those. */
export function inflict(battle: Battle, unit: RosterUnit, hits: number): { taken: number; spared: string } {
  const taken = afterReprieve(battle, unit, hits);
  unit.hits += taken;
  if (taken === hits) return { taken, spared: "" };
  unit.spared = (unit.spared ?? 0) + hits - taken;
  return { taken, spared: ` They are spared ${hits - taken} by ${workUnder(battle, "redoubt", unit)?.name}.` };
}

/** How stakes between two units in melee change it, if there are any. */
export function acrossStakes(
  battle: Battle,
  unit: RosterUnit,
  enemy: RosterUnit,
): { name: string; impactLost: number; recoils: boolean } | null {
  const { works, book, library, survey } = battle;
  const stakes = works.length > 0 && survey.stakesBetween(battle, unit, enemy);
  if (!stakes) return null;
  const bonus = Math.max(0, book.melee[unit.type]);
  const { impact, recoils } = meleeAtStakes({ side: 1, impact: bonus, forcedBack: false }, library);
  return { name: stakes.name, impactLost: bonus - impact, recoils };
}

/** The stakes on which a unit is lost if this enemy gets the better of a round. Nobody recoils from a blow across stakes. */
export function stakesBehind(battle: Battle, unit: RosterUnit, enemy: RosterUnit): Work | undefined {
  if (battle.works.length === 0 || acrossStakes(battle, unit, enemy)) return undefined;
  const { eliminated } = meleeAtStakes({ side: 1, impact: 0, forcedBack: true }, battle.library);
  return eliminated ? battle.survey.stakesAtBack(battle, unit, enemy) : undefined;
}

export function stakesHolding(battle: Battle, unit: RosterUnit): string | undefined {
  if (battle.works.length === 0) return undefined;
  return opponentsOf(battle, unit)
    .map((enemy) => acrossStakes(battle, unit, enemy))
    .find((stakes) => stakes?.recoils === false)?.name;
}

export interface Landed {
  readonly unit: RosterUnit;
  readonly target: RosterUnit;
  readonly hits: number;
}

/**
 * §works.field-stakes
 * A unit that is struck harder than it strikes is forced back, which matters only with stakes behind it.
 */
export function driveOnStakes(battle: Battle, landed: readonly Landed[], { tell }: Pick<Umpiring, "tell">): void {
  for (const { unit, target, hits } of landed) {
    const answer = landed.find((blow) => blow.unit === target)?.hits ?? 0;
    const stakes = hits > answer && marginOf(target) > 0 && stakesBehind(battle, target, unit);
    if (!stakes) continue;
    target.hits = target.limit;
    tell(`${capitalised(target.name)} are forced back on to ${stakes.name}.`, {
      rule: "works.field-stakes",
      weight: "major",
      about: [target.id, unit.id],
    });
  }
}

export function positionOf({ book }: Battle, unit: RosterUnit): Position {
  if (book.fieldWorks.hastyPositions === "off") return "none";
  return unit.outpost ? "improved" : (unit.position ?? "none");
}

export function noteMarch({ book }: Battle, unit: RosterUnit, distance: number): void {
  if (book.fieldWorks.hastyPositions === "off" || distance === 0) return;
  unit.marched = Math.ceil(distance);
  unit.position = "none";
}
