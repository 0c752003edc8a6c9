import { z } from "zod";
import { bestBy } from "../../../base/numbers.ts";
import { capitalised, counted } from "../../../base/words.ts";
import { modifiers } from "../../../dice/dice.ts";
import { defineRule, flag } from "../../../engine/rule.ts";
import type { OnehourBook } from "../book.ts";
import { blowAtWorks, hasFlanks } from "../options/defences.ts";
import type { Landed } from "../options/holding.ts";
import { driveOnStakes, inflict, stakesHolding } from "../options/holding.ts";
import type { Battle, RosterUnit, Umpiring } from "./battle.ts";
import { frontalOpponent, leaveMelees, marginOf, opponentsOf, unitNamed } from "./battle.ts";
import type { Charge } from "./charges.ts";
import { engage, isGuarded } from "./charges.ts";
import type { Reckoning } from "./hits.ts";
import { rollHits, tollInWords } from "./hits.ts";
import type { Kind } from "./kinds.ts";
import { isWeak, kindSchema } from "./kinds.ts";
import { allowanceOf } from "./movement.ts";
import type { Footing } from "./survey.ts";

export interface Blow {
  readonly attacker: Kind;
  readonly target: Kind;
  readonly flank: boolean;
  readonly shelters: readonly string[];
}

/** §onehour.strike */
export function reckonBlow({ attacker, target, flank, shelters }: Blow, book: OnehourBook): Reckoning {
  return {
    rule: "onehour.strike",
    added: modifiers({ by: book.melee[attacker], why: `for ${attacker}` }),
    multiplied: modifiers(
      flank && { by: book.melee.flank, why: "in flank or rear" },
      isWeak(target) && { by: book.melee.weakTarget, why: `against ${target}` },
    ),
    shelters,
    divisor: book.shelter.divisor,
  };
}

/** §onehour.shelter */
function sheltersOf({ hill, level, wall, bog }: Footing, book: OnehourBook): string[] {
  return [level && book.hilltop !== "always" ? undefined : hill, wall, bog].filter((name) => name !== undefined);
}

export function blowOn(battle: Battle, attacker: RosterUnit, target: RosterUnit, flank: boolean): Reckoning {
  const shelters = sheltersOf(battle.survey.footing(battle, attacker, target), battle.book);
  const blow = { attacker: attacker.type, target: target.type, flank: flank && hasFlanks(battle, target), shelters };
  return blowAtWorks(battle, attacker, target, reckonBlow(blow, battle.book));
}

/** Whom an engaged unit strikes and how, if it can strike anybody. */
export function blowOf(battle: Battle, unit: RosterUnit): { target: RosterUnit; blow: Reckoning } | null {
  const target = frontalOpponent(battle, unit) ?? bestBy(opponentsOf(battle, unit), (enemy) => -marginOf(enemy));
  if (!target || isGuarded(battle, target)) return null;
  const flank = battle.state.melees.some(({ attacker, face }) => attacker === unit.id && face !== "front");
  return { target, blow: blowOn(battle, unit, target, flank) };
}

/**
 * §table.both-destroyed
 * §onehour.melee Every blow is aimed before any lands, and nobody is removed until all have.
 */
export function fightMelees(battle: Battle, { dice, tell }: Umpiring): void {
  const fighters = new Set(battle.state.melees.flatMap(({ attacker, target }) => [attacker, target]));
  const aims = [...fighters]
    .flatMap((id) => unitNamed(battle, id) ?? [])
    .map((unit) => ({ unit, aim: blowOf(battle, unit) }));
  const landed: Landed[] = [];
  for (const { unit, aim } of aims) {
    if (!aim) {
      tell(`${capitalised(unit.name)} cannot get at the guarded guns.`, { rule: "onehour.guarded", about: [unit.id] });
      continue;
    }
    const { target, blow } = aim;
    const label = `${capitalised(unit.name)} strike at ${target.name}`;
    const hits = rollHits(blow, label, dice.by({ owner: unit.side, subject: unit.id }));
    landed.push({ unit, target, hits });
    const { taken, spared } = inflict(battle, target, hits);
    tell(`${label}: ${tollInWords(taken, target, blow)}.${spared}`, {
      rule: "onehour.strike",
      about: [unit.id, target.id],
    });
  }
  driveOnStakes(battle, landed, { tell });
}

/** §onehour.disengage */
export function mayDisengage(battle: Battle, unit: RosterUnit): boolean {
  return (
    opponentsOf(battle, unit).every((enemy) => allowanceOf(battle, unit) > allowanceOf(battle, enemy)) &&
    !stakesHolding(battle, unit)
  );
}

/** The first of the charges is the unit's own; the rest are its other attackers, on their new faces. */
export function faceAttacker(battle: Battle, contacts: readonly Charge[], { tell }: Pick<Umpiring, "tell">): void {
  const [own] = contacts;
  if (!own) return;
  leaveMelees(battle, own.unit);
  for (const contact of contacts) engage(battle, contact);
  own.unit.move = "over";
  tell(`${capitalised(own.unit.name)} turn to face ${own.target.name}.`, {
    rule: "onehour.disengage",
    about: [own.unit.id, own.target.id],
  });
}

export const strikeRule = defineRule({
  id: "onehour.strike",
  title: "One blow in melee",
  basis: "printed",
  throws: "One D6.",
  inputs: z.strictObject({
    attacker: kindSchema.describe("The type of unit that strikes"),
    target: kindSchema.describe("The type of unit that is struck"),
    flank: flag("The blow falls on a flank or the rear"),
    hilltop: flag("The target stands on a hilltop"),
    wall: flag("A wall shelters the target"),
    bog: flag("The melee is in a bog"),
  }),
  example: { attacker: "highlanders", target: "infantry" },
  resolve({ attacker, target, flank, hilltop, wall, bog }, dice, book: OnehourBook) {
    const shelters = [hilltop && "the hill", wall && "the wall", bog && "the bog"].filter((each) => each !== false);
    return { hits: rollHits(reckonBlow({ attacker, target, flank, shelters }, book), "Blow", dice) };
  },
  say: ({ hits }) => `The target takes ${counted(hits, "hit")}.`,
});
