import { sumOf } from "../base/numbers.ts";
import { counted } from "../base/words.ts";
import { chanceOf } from "../dice/odds.ts";
import type { LogLine } from "./log.ts";
import type { Side } from "./scenario.ts";

export interface Luck {
  readonly dice: number;
  /** Of the throws that had a number to reach. */
  readonly successes: number;
  readonly expected: number;
  /** Pips above what the dice should have shown, over every die thrown. */
  readonly pipsOver: number;
  /** The same in standard deviations. Beyond 2 either way happens in about one game in twenty. */
  readonly deviations: number;
}

/** How a side's dice have fallen, against what was to be expected of them. */
export function luckOf(log: readonly LogLine[], side: Side): Luck {
  const rolls = log.flatMap((line) => line.rolls).filter(({ owner }) => owner === side);
  const chances = new Map<string, number>();
  let [successes, expected] = [0, 0];
  for (const { faces, sides, each = 1, need, rule, label } of rolls) {
    if (need === undefined) continue;
    const key = `${each}d${sides} ${need}`;
    const chance = chances.get(key) ?? chanceOf((dice) => dice.test({ rule, label, dice: each, sides }, need));
    chances.set(key, chance);
    for (let at = 0; at < faces.length; at += each) {
      successes += Number(sumOf(faces.slice(at, at + each), (face) => face) >= need);
      expected += chance;
    }
  }
  const pipsOver = sumOf(rolls, ({ faces, sides }) => sumOf(faces, (face) => face - (sides + 1) / 2));
  const variance = sumOf(rolls, ({ count, sides }) => (count * (sides * sides - 1)) / 12);
  return {
    dice: sumOf(rolls, ({ count }) => count),
    successes,
    expected,
    pipsOver,
    deviations: variance && pipsOver / Math.sqrt(variance),
  };
}

export function luckInWords({ dice, successes, expected, pipsOver, deviations }: Luck): string {
  if (dice === 0) return "No dice thrown.";
  const size = Math.abs(deviations);
  const verdict =
    size < 1 ? "Ordinary dice" : `${size < 2 ? "Rather" : "Remarkably"} ${deviations > 0 ? "high" : "low"} dice`;
  const tests = expected > 0 ? ` ${successes} throws succeeded, where ${expected.toFixed(1)} should have.` : "";
  return `${verdict}: ${dice} thrown, ${counted(Math.abs(pipsOver), "pip")} ${pipsOver < 0 ? "under" : "over"} the average.${tests}`;
}
