import { modifiers } from "../../../dice/dice.ts";
import { opponentOf } from "../../../engine/scenario.ts";
import { hitsOnPosition, unsavedWhenDugIn } from "../../../works/entrenched.ts";
import { paviseArmour } from "../../../works/stakes.ts";
import type { Battle, RosterUnit } from "../rules/battle.ts";
import type { Defence, Reckoning } from "../rules/hits.ts";
import type { Volley } from "../rules/survey.ts";
import { campOf } from "./camps.ts";
import { acrossStakes, positionOf, trenchesOf } from "./holding.ts";

// What field works add to the reckoning of a volley or a blow.

function savesOf(battle: Battle, target: RosterUnit): Defence | undefined {
  const { library, terms } = battle;
  const trenches = trenchesOf(battle, target);
  if (!trenches) return undefined;
  const roller = { owner: opponentOf(terms.sides, target.side), opponent: target.side, subject: target.id };
  const why = `saved on ${library.dugIn.save}+ in ${trenches.name}`;
  return { why, key: why, lets: (hits, dice) => unsavedWhenDugIn(hits, dice.by(roller), library) };
}

/** Each hit becomes a handful that would do as much in the open, and is thrown at the position. */
function positionAgainstFire(battle: Battle, target: RosterUnit): Defence | undefined {
  const { library, book } = battle;
  const position = positionOf(battle, target);
  if (position === "none") return undefined;
  const { dicePerHit, need } = book.fieldWorks;
  return {
    why: `thinned by ${position === "hasty" ? "a hasty" : "an improved"} position`,
    key: `${position} ${dicePerHit} ${need} ${JSON.stringify(library.positions)}`,
    lets: (hits, dice) => hitsOnPosition(position, hits * dicePerHit, need, dice, library),
  };
}

export function volleyAtWorks(
  battle: Battle,
  firer: RosterUnit,
  target: RosterUnit,
  { fromAhead }: Volley,
  volley: Reckoning,
): Reckoning {
  if (battle.works.length === 0 && !target.pavises && positionOf(battle, target) === "none") return volley;
  const ahead = target.pavises === true && firer.type !== "mortars" && fromAhead === true;
  const pavises = modifiers({ by: -paviseArmour("gun", ahead, battle.library), why: "for pavises" });
  const defence = savesOf(battle, target) ?? positionAgainstFire(battle, target);
  return { ...volley, added: [...volley.added, ...pavises], defence };
}

export function hasFlanks(battle: Battle, unit: RosterUnit): boolean {
  return !campOf(battle, unit);
}

export function blowAtWorks(battle: Battle, attacker: RosterUnit, target: RosterUnit, blow: Reckoning): Reckoning {
  if (battle.works.length === 0) return blow;
  const stakes = acrossStakes(battle, attacker, target);
  const camp = campOf(battle, attacker);
  const added = modifiers(
    stakes && { by: -stakes.impactLost, why: `for ${stakes.name}` },
    camp && { by: battle.library.camp.defence, why: `for holding ${camp.name}` },
  );
  return { ...blow, added: [...blow.added, ...added], defence: savesOf(battle, target) };
}
