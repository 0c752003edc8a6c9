import { modifiers } from "../../../dice/dice.ts";
import { opponentOf } from "../../../engine/scenario.ts";
import { faceTowards } from "../../../table/faces.ts";
import { hitsOnPosition, unsavedWhenDugIn } from "../../../works/entrenched.ts";
import { paviseArmour } from "../../../works/stakes.ts";
import type { Field } from "../geometry/field.ts";
import { acrossStakes, trenchesOf } from "../geometry/works.ts";
import type { Defence, Reckoning } from "../rules/hits.ts";
import type { Unit } from "../state.ts";
import { campOf } from "./camps.ts";
import { positionOf } from "./positions.ts";

// What field works add to the reckoning of a volley or a blow.

function savesOf(field: Field, target: Unit): Defence | undefined {
  const { library, terms } = field;
  const trenches = trenchesOf(field, target);
  if (!trenches) return undefined;
  const roller = { owner: opponentOf(terms.sides, target.side), opponent: target.side, subject: target.id };
  const why = `saved on ${library.dugIn.save}+ in ${trenches.name}`;
  return { why, key: why, lets: (hits, dice) => unsavedWhenDugIn(hits, dice.by(roller), library) };
}

/** Each hit becomes a handful that would do as much in the open, and is thrown at the position. */
function positionAgainstFire(field: Field, target: Unit): Defence | undefined {
  const { library, book } = field;
  const position = positionOf(field, target);
  if (position === "none") return undefined;
  const { dicePerHit, need } = book.fieldWorks;
  return {
    why: `thinned by ${position === "hasty" ? "a hasty" : "an improved"} position`,
    key: `${position} ${dicePerHit} ${need} ${JSON.stringify(library.positions)}`,
    lets: (hits, dice) => hitsOnPosition(position, hits * dicePerHit, need, dice, library),
  };
}

export function volleyAtWorks(field: Field, firer: Unit, target: Unit, volley: Reckoning): Reckoning {
  if (field.works.length === 0 && !target.pavises && positionOf(field, target) === "none") return volley;
  const ahead = target.pavises === true && firer.type !== "mortars" && faceTowards(target, firer) === "front";
  const pavises = modifiers({ by: -paviseArmour("gun", ahead, field.library), why: "for pavises" });
  const defence = savesOf(field, target) ?? positionAgainstFire(field, target);
  return { ...volley, added: [...volley.added, ...pavises], defence };
}

export function hasFlanks(field: Field, unit: Unit): boolean {
  return !campOf(field, unit);
}

export function blowAtWorks(field: Field, attacker: Unit, target: Unit, blow: Reckoning): Reckoning {
  if (field.works.length === 0) return blow;
  const stakes = acrossStakes(field, attacker, target);
  const camp = campOf(field, attacker);
  const added = modifiers(
    stakes && { by: -stakes.impactLost, why: `for ${stakes.name}` },
    camp && { by: field.library.camp.defence, why: `for holding ${camp.name}` },
  );
  return { ...blow, added: [...blow.added, ...added], defence: savesOf(field, target) };
}
