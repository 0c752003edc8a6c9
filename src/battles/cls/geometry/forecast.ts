import type { Dice } from "../../../dice/dice.ts";
import { averageOf } from "../../../dice/odds.ts";
import { seededDice } from "../../../dice/seeded.ts";
import { untold } from "../../../engine/game.ts";
import { faceCharged, flushOn } from "../../../table/faces.ts";
import { within } from "../../../table/rect.ts";
import type { ClsBooks } from "../book.ts";
import { countLosses, exchangeFire, shoot } from "../rules/fire.ts";
import { fightMelees, testBeforeMelees } from "../rules/melee.ts";
import { measured } from "../rules/scale.ts";
import { isEngaged, isPresent, unitIn } from "../rules/units.ts";
import type { ClsState, Field, Unit } from "../state.ts";
import { beginMoves } from "../turn.ts";
import { altered } from "./altered.ts";
import { firingOf } from "./fire.ts";
import { moveWholly } from "./movement.ts";
import { surveyed } from "./survey.ts";

/** The exact average of figures that this fire would fell. */
export function killsExpected(firer: Unit, target: Unit, field: Field, { cls }: ClsBooks): number {
  const firing = firingOf(field, firer, target, cls);
  return averageOf((dice) => Math.min(target.figures, shoot(firer, target, firing, dice, cls).kills));
}

/** Plays one charge through the phases of a turn, on a copy of the two units and of those near enough to steady them. */
function rehearse(
  charger: Unit,
  target: Unit,
  near: readonly Unit[],
  field: Field,
  dice: Dice,
  books: ClsBooks,
): number {
  const face = faceCharged(charger, target);
  const attacker = altered(charger, { deed: "charges", shot: 0, ...flushOn(charger, target, face) });
  const defender = altered(target, { deed: isEngaged(field, target) ? "changes" : "holds", shot: 0 });
  const stage: Field & { orders: Record<string, never> } = {
    table: field.table,
    terrain: field.terrain,
    scale: field.scale,
    forward: field.forward,
    turn: field.turn,
    units: [attacker, defender, ...near],
    melees: [{ attacker: attacker.id, defender: defender.id, face, stage: "charge" }],
    orders: {},
  };
  const play = surveyed({ books, dice, tell: untold });
  for (const guns of [true, false]) exchangeFire(guns, stage, play);
  countLosses(stage, play);
  testBeforeMelees("charge", stage, play);
  fightMelees(stage.melees, stage, play);
  const beaten = (unit: Unit, was: Unit): boolean => unit.removed || unit.retreat !== was.retreat;
  return Number(beaten(defender, target) && !beaten(attacker, charger));
}

/** The share of trials in which a charge that arrives drives off or destroys a target that holds and fires. */
export function chargeChance(charger: Unit, target: Unit, field: Field, books: ClsBooks, trials: number): number {
  if (target.retreat?.kind === "rout") return 1;
  const reach = measured(books.cls.morale.near, field) + charger.depth;
  const steadying = field.units.filter(
    (unit) => isPresent(unit) && (unit.troops === "leader" || unit.troops === "grenadiers" || unit.grenadiers > 0),
  );
  const near = steadying
    .filter((unit) => unit.id !== charger.id && unit.id !== target.id && within(unit, target, reach))
    .map((unit) => altered(unit, { deed: "changes", shot: 0 }));
  const dice = seededDice("a rehearsal");
  let wins = 0;
  for (let trial = 0; trial < trials; trial++) wins += rehearse(charger, target, near, field, dice, books);
  return wins / trials;
}

/** The table after a charge has moved, if the charger's friends obey their orders and the enemy stands. */
export function afterCharging(
  charger: Unit,
  target: Unit,
  field: Field & Pick<ClsState, "orders">,
  books: ClsBooks,
): Field {
  const friends = Object.entries(field.orders).filter(([id]) => unitIn(field, id).side === charger.side);
  const stage: Parameters<typeof beginMoves>[0] = {
    ...field,
    units: field.units.map((unit) =>
      altered(unit, { struck: false, temper: unit.side === charger.side ? unit.temper : "waiting" }),
    ),
    melees: [...field.melees],
    marches: [],
    orders: { ...Object.fromEntries(friends), [charger.id]: { kind: "charge", target: target.id } },
  };
  const play = { books, dice: seededDice("a rehearsal"), tell: untold };
  beginMoves(stage, play);
  moveWholly(stage.marches, stage, play);
  return stage;
}
