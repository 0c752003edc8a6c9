import { counted } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import { clauseFor, optionalEffect, optionalOutcome, setAlight } from "../options/cannonade.ts";
import { enduranceOf } from "../options/masonry.ts";
import type { Shot } from "./aiming.ts";
import { destroy, testIfOverborne, wound } from "./break-tests.ts";
import { bombard, isTottering } from "./buildings.ts";
import { fireAtGate } from "./gates.ts";
import { casualtiesInWords, shoot, throwToHit } from "./shooting.ts";
import { diceOf, ruin, type Storm, type StormInPlay } from "./storm.ts";
import { markId, markName } from "./targets.ts";
import { saveOf, they } from "./units.ts";
import { isBridge, type Structure, strengthOf } from "./works.ts";

export interface Effect {
  readonly casualties: number;
  readonly disorders: boolean;
  /** The work's damage, or the gate's unsaved hits, in all. */
  readonly damage: number;
  readonly ruined: boolean;
  /** Under the damage options: a fire has started, and the inches of gap opened. */
  readonly fire?: boolean;
  readonly gap?: number;
}

const NOTHING: Effect = { casualties: 0, disorders: false, damage: 0, ruined: false };

/**
 * §storm.magazine
 * Throws a shot by the rule that its mark calls for. It changes nothing, so that odds can be asked of it.
 */
export function effectOf(storm: Storm, shot: Shot, dice: Dice): Effect {
  const optional = optionalEffect(storm, shot, dice);
  if (optional) return optional;
  const { state, book } = storm;
  const { mark, need, close, shaken, longRange, artillery, fenders = 0, dice: shots } = shot;
  const firer = { need, close, shaken, longRange, artillery, fenders };
  const damage = state.damage[markId(mark)] ?? 0;
  if (mark.at === "gate") {
    const { hits, breached } = fireAtGate({ shots, save: book.gate.save, hits: damage, ...firer }, dice, book);
    return { ...NOTHING, damage: hits, ruined: breached };
  }
  const save = mark.unit ? saveOf(mark.unit, book) : 0;
  if (mark.at === "module") {
    const fire = {
      shots,
      save,
      damage,
      value: strengthOf(mark.work, book),
      occupied: mark.unit !== undefined,
      ...firer,
    };
    const { casualties, disorders, destroyed, damage: total } = bombard(fire, dice, book);
    return { casualties, disorders, damage: total, ruined: destroyed };
  }
  const { hits, disorders, casualties } = mark.unit
    ? shoot({ dice: shots, target: shot.cover, save, ...firer }, dice, book)
    : { casualties: 0, ...throwToHit("storm.shoot", shots, firer, [], dice, book) };
  const powder = { rule: "storm.magazine", label: "The magazine" };
  return {
    casualties,
    disorders,
    damage,
    ruined: mark.at === "magazine" && dice.pool(powder, hits, book.magazine) > 0,
  };
}

const RULES = { unit: "storm.shoot", gate: "storm.gate", module: "storm.bombard", magazine: "storm.magazine" };
const RUINS = { gate: "is beaten in", module: "comes down", magazine: "blows up with its magazine" };

function stateOfRepair(storm: Storm, work: Structure, damage: number): string {
  const { book } = storm;
  if (work.kind === "gate") return `${damage} of the ${counted(book.gate.hits, "hit")} that will break it`;
  const strength = enduranceOf(storm, work);
  if (isBridge(work)) return `${damage} of the ${counted(strength, "hit")} that will bring it down`;
  if (work.kind === "palisade") return `${damage} of the ${counted(strength, "mark")} that will fell it`;
  return `damage ${damage} of ${strength}${isTottering(damage, strength, book) ? ", and it totters" : ""}`;
}

/** Answers whether the fire drove off or destroyed the unit that it fell on. */
export function fire(storm: StormInPlay, shot: Shot, closing = false): boolean {
  const { firer, mark } = shot;
  const effect = effectOf(storm, shot, diceOf(storm, firer));
  const { casualties, disorders, damage, ruined } = effect;
  const [id, rule] = [markId(mark), clauseFor(storm, shot) ?? RULES[mark.at]];
  const about = [firer.id, id];
  const opening = `${closing ? `${they(firer, "give")} closing fire` : they(firer, "fire")} at ${markName(mark)}`;
  const unit = mark.at === "gate" ? undefined : mark.unit;
  const struck = damage > (storm.state.damage[id] ?? 0);
  if (closing) firer.gaveClosingFire = true;
  else firer.fired.push(shot.face);
  if (struck) storm.state.damage[id] = damage;
  if (optionalOutcome(storm, shot, effect, opening)) return false;
  if (ruined && mark.at !== "unit") {
    ruin(storm, mark.work, "gunfire");
    storm.tell(`${opening}, which ${RUINS[mark.at]}.`, { rule, about, weight: "major" });
    if (unit) destroy(storm, unit, `${they(unit, "are")} buried in the ruins.`, rule);
    return unit !== undefined;
  }
  const newlyDisordered = unit !== undefined && disorders && !unit.disordered;
  const harms = [
    struck && mark.at !== "unit" && stateOfRepair(storm, mark.work, damage),
    casualties > 0 && casualtiesInWords(casualties),
    newlyDisordered && "disorder",
  ].filter(Boolean);
  const shaking = unit ? wound(storm, unit, casualties) : "";
  if (newlyDisordered) unit.disordered = true;
  const harmless = harms.length === 0;
  storm.tell(harmless ? `${opening}, to no effect.` : `${opening}: ${harms.join(", ")}.${shaking}`, {
    rule: closing ? "storm.charge" : rule,
    about,
    weight: harmless && !closing ? "minor" : undefined,
  });
  if (effect.fire && mark.at === "module") setAlight(storm, mark.work);
  return unit !== undefined && testIfOverborne(storm, unit, firer);
}
