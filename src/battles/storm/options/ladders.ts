import { capitalised } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import { inches } from "../../../table/measure.ts";
import type { Footprint } from "../../../table/rect.ts";
import { abreastOnLadders, fenderModifier, figuresOnLadders, laddersReach } from "../../../works/escalade.ts";
import { contestLadder } from "../../../works/gates.ts";
import { diceOf, type Field, type FieldInPlay } from "../rules/field.ts";
import { footprintOf, they } from "../rules/troops.ts";
import type { Work } from "../rules/works.ts";
import type { Unit } from "../state.ts";
import { ditchAt, loadOf, menOf } from "./burdens.ts";
import { ledgerOf, openLedger } from "./ledger.ts";

/** Undefined until the unit has tried its ladders there. */
function knownReach(field: Field, unit: Unit, post: Work): boolean | undefined {
  return ledgerOf(field).ladders.find((tried) => tried.unit === unit.id && tried.post === post.id)?.reach;
}

/** Why the escalade option keeps a unit from climbing a post, or null. */
export function ladderRefusal(field: Field, unit: Unit, post: Work): string | null {
  if (field.book.options.escalade === "off") return null;
  const ditch = ditchAt(field, post);
  if (ditch > 0) return `${capitalised(post.name)} has ${ditch}″ of ditch, which fascines must fill.`;
  if (loadOf(field, unit) !== "ladders") return `${they(unit, "have")} no ladders.`;
  return knownReach(field, unit, post) === false ? `The ladders of ${unit.name} are too short for ${post.name}.` : null;
}

export type Raising = "raised" | "short" | "thrown down";

export function hasLadderOptions({ book: { options } }: Field): boolean {
  return options.escalade === "on" || options.ladderContests === "on";
}

/** The dice for getting ladders up. It changes nothing, so that odds can be asked of it. */
export function raising(field: Field, unit: Unit, post: Work, opposed: boolean, dice: Dice): Raising {
  const { escalade, ladderContests } = field.book.options;
  if (escalade === "on" && !(knownReach(field, unit, post) ?? laddersReach(dice, field.library))) return "short";
  return opposed && ladderContests === "on" && !contestLadder(dice, field.library) ? "thrown down" : "raised";
}

/** Whether the unit gets its ladders up, and so goes on to climb. */
export function raiseLadders(field: FieldInPlay, unit: Unit, post: Work, holder?: Unit): boolean {
  if (!hasLadderOptions(field)) return true;
  const outcome = raising(field, unit, post, holder !== undefined, diceOf(field, unit));
  const about = [unit.id, holder?.id ?? post.id];
  const measured = field.book.options.escalade === "on" && knownReach(field, unit, post) === undefined;
  const contested = holder !== undefined && field.book.options.ladderContests === "on";
  if (measured) openLedger(field).ladders.push({ unit: unit.id, post: post.id, reach: outcome !== "short" });
  const rule = contested && outcome !== "short" ? "works.storm-contests" : "works.storm-escalade";
  const files = filesOnLadders(field, unit);
  const words = {
    short: `are too short for ${post.name}, and the men mill about below it`,
    "thrown down": `are thrown down from ${post.name}`,
    raised: `stand firm against ${post.name}${files === null ? "" : `, and the men go up ${files} abreast`}`,
  };
  if (measured || contested) field.tell(`The ladders of ${unit.name} ${words[outcome]}.`, { rule, about });
  return outcome === "raised";
}

/** The files of a unit at its ladders, or null without the escalade option. Highlanders go up in loose order. */
export function filesOnLadders(field: Field, unit: Unit): number | null {
  if (field.book.options.escalade === "off") return null;
  return abreastOnLadders(menOf(field, unit), unit.arm === "highland", field.library);
}

/** The ground that it covers at the foot of the wall. */
export function ladderColumn(field: Field, unit: Unit): Footprint | undefined {
  const files = filesOnLadders(field, unit);
  if (files === null) return undefined;
  const { depth } = footprintOf(unit, field.book);
  return { width: inches(Math.max(1, files) * field.book.options.figures.front), depth };
}

/** A die for each figure that can fight from the ladders. */
export function diceOnLadders(field: Field, unit: Unit, dice: number): number {
  if (field.book.options.escalade === "off") return dice;
  return Math.min(dice, figuresOnLadders(menOf(field, unit), unit.arm === "highland", field.library));
}

/** What is added to shots at a work, or at the men in it. */
export function fendersOn({ book, library }: Field, work: Work | undefined): number {
  return work?.fenders && book.options.escalade === "on" ? fenderModifier(1, library) : 0;
}
