import { capitalised } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import { abreastOnLadders, fenderModifier, figuresOnLadders, laddersReach } from "../../../works/escalade.ts";
import { contestLadder } from "../../../works/gates.ts";
import { diceOf, type Fighter, type Storm, type StormInPlay } from "../rules/storm.ts";
import { they } from "../rules/units.ts";
import type { Structure } from "../rules/works.ts";
import { ditchAt, loadOf, menOf } from "./burdens.ts";
import { ledgerOf, openLedger } from "./ledger.ts";

/** Undefined until the unit has tried its ladders there. */
function knownReach(storm: Storm, unit: Fighter, post: Structure): boolean | undefined {
  return ledgerOf(storm).ladders.find((tried) => tried.unit === unit.id && tried.post === post.id)?.reach;
}

/** Why the escalade option keeps a unit from climbing a post, or null. */
export function ladderRefusal(storm: Storm, unit: Fighter, post: Structure): string | null {
  if (storm.book.options.escalade === "off") return null;
  const ditch = ditchAt(storm, post);
  if (ditch > 0) return `${capitalised(post.name)} has ${ditch}″ of ditch, which fascines must fill.`;
  if (loadOf(storm, unit) !== "ladders") return `${they(unit, "have")} no ladders.`;
  return knownReach(storm, unit, post) === false ? `The ladders of ${unit.name} are too short for ${post.name}.` : null;
}

export type Raising = "raised" | "short" | "thrown down";

export function hasLadderOptions({ book: { options } }: Storm): boolean {
  return options.escalade === "on" || options.ladderContests === "on";
}

/** The dice for getting ladders up. It changes nothing, so that odds can be asked of it. */
export function raising(storm: Storm, unit: Fighter, post: Structure, opposed: boolean, dice: Dice): Raising {
  const { escalade, ladderContests } = storm.book.options;
  if (escalade === "on" && !(knownReach(storm, unit, post) ?? laddersReach(dice, storm.library))) return "short";
  return opposed && ladderContests === "on" && !contestLadder(dice, storm.library) ? "thrown down" : "raised";
}

/** §works.storm-contests Whether the unit gets its ladders up, and so goes on to climb. */
export function raiseLadders(storm: StormInPlay, unit: Fighter, post: Structure, holder?: Fighter): boolean {
  if (!hasLadderOptions(storm)) return true;
  const outcome = raising(storm, unit, post, holder !== undefined, diceOf(storm, unit));
  const about = [unit.id, holder?.id ?? post.id];
  const measured = storm.book.options.escalade === "on" && knownReach(storm, unit, post) === undefined;
  const contested = holder !== undefined && storm.book.options.ladderContests === "on";
  if (measured) openLedger(storm).ladders.push({ unit: unit.id, post: post.id, reach: outcome !== "short" });
  const rule = contested && outcome !== "short" ? "works.storm-contests" : "works.storm-escalade";
  const files = filesOnLadders(storm, unit);
  const words = {
    short: `are too short for ${post.name}, and the men mill about below it`,
    "thrown down": `are thrown down from ${post.name}`,
    raised: `stand firm against ${post.name}${files === null ? "" : `, and the men go up ${files} abreast`}`,
  };
  if (measured || contested) storm.tell(`The ladders of ${unit.name} ${words[outcome]}.`, { rule, about });
  return outcome === "raised";
}

/**
 * §works.storm-escalade
 * The files of a unit at its ladders, or null without the escalade option. Highlanders go up in loose order.
 */
export function filesOnLadders(storm: Storm, unit: Fighter): number | null {
  if (storm.book.options.escalade === "off") return null;
  return abreastOnLadders(menOf(storm, unit), unit.arm === "highland", storm.library);
}

/** A die for each figure that can fight from the ladders. */
export function diceOnLadders(storm: Storm, unit: Fighter, dice: number): number {
  if (storm.book.options.escalade === "off") return dice;
  return Math.min(dice, figuresOnLadders(menOf(storm, unit), unit.arm === "highland", storm.library));
}

/** What is added to shots at a work, or at the men in it. */
export function fendersOn({ book, library }: Storm, work: Structure | undefined): number {
  return work?.fenders && book.options.escalade === "on" ? fenderModifier(1, library) : 0;
}
