import { bestBy } from "../../../base/numbers.ts";
import { counted } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import { clauseFor, optionalEffect, optionalOutcome, setAlight } from "../options/cannonade.ts";
import { enduranceOf } from "../options/masonry.ts";
import { bombard, fireAtGate, isTottering } from "./battering.ts";
import { destroy, testIfOverborne, wound } from "./breaking.ts";
import { diceOf, type Field, type FieldInPlay, forcesOf, ruin } from "./field.ts";
import { casualtiesInWords, shoot, throwToHit } from "./hits.ts";
import { markId, markName, type Shot, shotsOf } from "./shots.ts";
import { saveOf, they } from "./troops.ts";
import { isBridge, strengthOf, type Work } from "./works.ts";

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

/** Throws a shot by the rule that its mark calls for. It changes nothing, so that odds can be asked of it. */
export function effectOf(field: Field, shot: Shot, dice: Dice): Effect {
  const optional = optionalEffect(field, shot, dice);
  if (optional) return optional;
  const { state, book } = field;
  const { mark, need, close, shaken, longRange, artillery, fenders = 0, dice: shots } = shot;
  const firer = { need, close, shaken, longRange, artillery, fenders };
  const damage = state.damage[markId(mark)] ?? 0;
  if (mark.at === "gate") {
    const { hits, breached } = fireAtGate({ ...firer, shots, save: book.gate.save, hits: damage }, dice, book);
    return { ...NOTHING, damage: hits, ruined: breached };
  }
  const save = mark.unit ? saveOf(mark.unit, book) : 0;
  if (mark.at === "module") {
    const fire = {
      ...firer,
      shots,
      save,
      damage,
      value: strengthOf(mark.work, book),
      occupied: mark.unit !== undefined,
    };
    const { casualties, disorders, destroyed, damage: total } = bombard(fire, dice, book);
    return { casualties, disorders, damage: total, ruined: destroyed };
  }
  const target = mark.at === "unit" ? mark.cover : mark.work.cover;
  const { hits, disorders, casualties } = mark.unit
    ? shoot({ ...firer, dice: shots, target, save }, dice, book)
    : { ...throwToHit("storm.shoot", shots, firer, [], dice, book), casualties: 0 };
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

function stateOfRepair(field: Field, work: Work, damage: number): string {
  const { book } = field;
  if (work.kind === "gate") return `${damage} of the ${counted(book.gate.hits, "hit")} that will break it`;
  const strength = enduranceOf(field, work);
  if (isBridge(work)) return `${damage} of the ${counted(strength, "hit")} that will bring it down`;
  if (work.kind === "palisade") return `${damage} of the ${counted(strength, "mark")} that will fell it`;
  return `damage ${damage} of ${strength}${isTottering(damage, strength, book) ? ", and it totters" : ""}`;
}

export function fire(field: FieldInPlay, shot: Shot, closing = false): void {
  const { firer, mark } = shot;
  const effect = effectOf(field, shot, diceOf(field, firer));
  const { casualties, disorders, damage, ruined } = effect;
  const [id, rule] = [markId(mark), clauseFor(field, shot) ?? RULES[mark.at]];
  const about = [firer.id, id];
  const opening = `${closing ? `${they(firer, "give")} closing fire` : they(firer, "fire")} at ${markName(mark)}`;
  const unit = mark.at === "gate" ? undefined : mark.unit;
  const struck = damage > (field.state.damage[id] ?? 0);
  if (closing) firer.gaveClosingFire = true;
  else firer.fired.push(shot.face);
  if (struck) field.state.damage[id] = damage;
  if (optionalOutcome(field, shot, effect, opening)) return;
  if (ruined && mark.at !== "unit") {
    ruin(field, mark.work, "gunfire");
    field.tell(`${opening}, which ${RUINS[mark.at]}.`, { rule, about, weight: "major" });
    if (unit) destroy(field, unit, `${they(unit, "are")} buried in the ruins.`, rule);
    return;
  }
  const newlyDisordered = unit !== undefined && disorders && !unit.disordered;
  const harms = [
    struck && mark.at !== "unit" && stateOfRepair(field, mark.work, damage),
    casualties > 0 && casualtiesInWords(casualties),
    newlyDisordered && "disorder",
  ].filter(Boolean);
  const shaking = unit ? wound(field, unit, casualties) : "";
  if (newlyDisordered) unit.disordered = true;
  const harmless = harms.length === 0;
  field.tell(harmless ? `${opening}, to no effect.` : `${opening}: ${harms.join(", ")}.${shaking}`, {
    rule: closing ? "storm.charge" : rule,
    about,
    weight: harmless && !closing ? "minor" : undefined,
  });
  if (effect.fire && mark.at === "module") setAlight(field, mark.work);
  if (unit) testIfOverborne(field, unit, firer);
}

export function isAtBridge({ mark }: Shot): boolean {
  return mark.at === "gate" && isBridge(mark.work);
}

/** Every unit that has a shot takes the nearest, preferring men to masonry. A bridge is fired at only on purpose. */
export function fireAtWill(field: FieldInPlay): void {
  const nearness = ({ mark, range }: Shot): number => (mark.at !== "gate" && mark.unit ? 1e6 : 0) - range;
  for (const unit of forcesOf(field, field.state.active)) {
    const next = (): Shot | undefined =>
      bestBy(
        shotsOf(field, unit).filter((shot) => !isAtBridge(shot)),
        nearness,
      );
    for (let shot = next(); shot; shot = next()) fire(field, shot);
  }
}
