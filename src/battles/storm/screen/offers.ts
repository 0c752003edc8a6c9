import { capitalised, counted, percent } from "../../../base/words.ts";
import type { Choice } from "../../../engine/game.ts";
import { between, INCH, inInches } from "../../../table/measure.ts";
import { distanceTo } from "../../../table/rect.ts";
import type { Target } from "../../../web/table/adapter.ts";
import type { Field } from "../geometry/field.ts";
import { movesIn, type Stage } from "../geometry/itinerary.ts";
import { aimsOf, descentAim, flagAim } from "../geometry/offers.ts";
import { commandOver, haltedBy, planOf } from "../geometry/orders.ts";
import {
  chanceOfArriving,
  chanceOfMoves,
  chanceOfPetard,
  chancesOfShot,
  prospectOfCharge,
} from "../geometry/prospects.ts";
import { shotsOf, type TableShot } from "../geometry/shots.ts";
import { FLAG_BASE } from "../geometry/tabletop.ts";
import { mayEvacuate } from "../rules/buildings.ts";
import { rallyRefusal } from "../rules/orders.ts";
import { postNamed, unitNamed } from "../rules/storm.ts";
import { markId, markName } from "../rules/targets.ts";
import type { Aim, StormAction, Unit } from "../state.ts";
import { labourDeed, raisingInWords, tasksOffered } from "./optional-offers.ts";

// What a selected unit can do, in words and with its odds.

/** "2 moves: 42%" for an order. A free move needs no roll. */
export function costInWords(field: Field, unit: Unit, stages: readonly Stage[]): string {
  const moves = movesIn(stages);
  const chance = chanceOfArriving(field, unit, stages);
  if (field.state.phase === "initiative") return moves === 1 ? "free move" : `${moves} moves: one is free`;
  return `${counted(moves, "move")}: ${chance > 0 ? percent(chance) : "not this turn"}`;
}

/** The deed at the end of an itinerary, or null for a plain march. */
export function deedOf(field: Field, unit: Unit, stages: readonly Stage[]): Omit<Target<never>, "actions"> | null {
  const last = stages.at(-1);
  const cost = costInWords(field, unit, stages);
  const arriving = chanceOfArriving(field, unit, stages);
  const chance = field.state.phase === "orders" ? ` ${percent(arriving)}` : "";
  if (last?.does === "labour") return labourDeed(field, unit, last, cost);
  if (last?.does === "petard") {
    const note = `${cost}; then blows it ${percent(chanceOfPetard(field))}`;
    return { id: last.gate.id, shape: last.gate, label: `Petard at ${last.gate.name}`, odds: "petard", note };
  }
  if (last?.does === "mount") {
    const verb = last.ladder ? "climb" : "occupy";
    return {
      id: last.post.id,
      shape: last.post,
      label: `${capitalised(verb)} ${last.post.name}`,
      odds: `${verb}${chance}`,
      note: `${cost}${last.ladder ? raisingInWords(field, unit, last.post, false) : ""}`,
    };
  }
  const melee = prospectOfCharge(field, unit, stages);
  if (last?.does !== "engage" || !melee) return null;
  const wall = last.ladder && postNamed(field, last.target.post);
  const label = last.ladder ? `Ladders against ${last.target.name}` : `Charge ${last.target.name}`;
  if (arriving === 0) return { id: last.target.id, label, odds: "out of reach", note: cost };
  return {
    id: last.target.id,
    label,
    odds: `${arriving < 1 ? `arrives ${percent(arriving)}, ` : ""}wins ${percent(melee.wins)}`,
    note: `${cost}${wall ? raisingInWords(field, unit, wall, true) : ""}; then wins ${percent(melee.wins)}, loses ${percent(melee.loses)}`,
  };
}

function shotTarget(field: Field, shot: TableShot): Target<StormAction> {
  const { mark, dice, range, firer } = shot;
  const { manned, chances } = chancesOfShot(field, shot);
  return {
    id: manned ? manned.id : markId(mark),
    shape: mark.at === "unit" || manned ? undefined : mark.work,
    label: `Fire at ${markName(mark)}`,
    odds: chances[0],
    note: `${counted(dice, "die", "dice")} at ${inInches(range)}: ${chances.join(", ")}`,
    actions: [{ type: "shoot", unit: firer.id, target: markId(mark) }],
  };
}

/** More would bury the table in labels. The rest can be reached by dragging. */
const MOST_OFFERED = 6;

export function targetsOf(field: Field, unit: Unit): Target<StormAction>[] {
  if (field.state.phase === "shooting") return shotsOf(field, unit).map((shot) => shotTarget(field, shot));
  if (haltedBy(field, unit)) return [];
  const offers = aimsOf(field, unit).flatMap((aim) => {
    const stages = planOf(field, unit, aim);
    if (typeof stages === "string" || chanceOfArriving(field, unit, stages) === 0) return [];
    const deed = deedOf(field, unit, stages);
    const far = between(unit, deed?.shape ?? unitNamed(field, deed?.id ?? "") ?? unit);
    return deed ? [{ target: { ...deed, actions: [aim] }, rank: movesIn(stages) * 100 * INCH + far }] : [];
  });
  return offers
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_OFFERED)
    .map(({ target }) => target);
}

export function ordersOf(field: Field, unit: Unit): Choice<readonly StormAction[]>[] {
  const { state, fortress } = field;
  if (state.phase !== "initiative" && state.phase !== "orders") return [];
  const march = (aim: Aim | null, label: string): Choice<StormAction[]>[] => {
    const stages = aim && planOf(field, unit, aim);
    return aim && stages && typeof stages !== "string"
      ? [{ action: [aim], label, note: costInWords(field, unit, stages) }]
      : [];
  };
  const post = postNamed(field, unit.post);
  const atFlag = fortress.flag && distanceTo(unit, fortress.flag) <= FLAG_BASE;
  const rally = { action: [{ type: "rally", unit: unit.id } as const], label: "Rally" };
  const far = state.phase === "orders" && (commandOver(field, unit)?.far ?? 1) > 0;
  const riders = far ? state.commanders.filter(({ side, done }) => side === unit.side && !done) : [];
  return [
    ...(atFlag ? [] : march(flagAim(field, unit), "Make for the flag")),
    ...(post ? march(descentAim(field, unit), `${mayEvacuate(field, unit) ? "Evacuate" : "Leave"} ${post.name}`) : []),
    ...(rallyRefusal(field, unit)
      ? []
      : [{ ...rally, note: `${percent(chanceOfMoves(field, unit, 1))}; it is that commander's last order` }]),
    ...tasksOffered(field, unit),
    ...riders.map(({ name }) => ({
      action: [{ type: "ride", commander: name, unit: unit.id } as const],
      label: `Bring ${name} here`,
      note: "He gives no more orders this turn",
    })),
  ];
}
