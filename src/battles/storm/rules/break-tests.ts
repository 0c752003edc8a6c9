import { type Dice, modifiers } from "../../../dice/dice.ts";
import type { StormBook } from "../book.ts";
import { diceOf, disengage, type Fighter, postNamed, type Storm, type StormInPlay } from "./storm.ts";
import { isPiece, isShaken, profileOf, they } from "./units.ts";
import type { Structure } from "./works.ts";

type Nerve = "holds" | "retires" | "disordered" | "destroyed";

interface Trial {
  readonly excess: number;
  readonly disordered: boolean;
  readonly melee: boolean;
  readonly piece: boolean;
}

/** §storm.break */
function breakTest({ excess, disordered, melee, piece }: Trial, dice: Dice, book: StormBook): Nerve {
  const bands = book.breakTest;
  const score = dice.total({
    rule: "storm.break",
    label: "Break test",
    dice: 2,
    modifiers: modifiers(
      { by: -excess, why: "casualties beyond stamina" },
      disordered && { by: -1, why: "disordered" },
    ),
  });
  if (score <= (piece ? bands.retires : bands.destroyed)) return "destroyed";
  if (score <= bands.disordered) return "disordered";
  return melee && score <= bands.retires ? "retires" : "holds";
}

export function excessOf(unit: Fighter, book: StormBook): number {
  return Math.max(0, unit.casualties - profileOf(unit, book).stamina);
}

/** Adds casualties, and gives the words for it if they have shaken the unit. */
export function wound({ book }: Storm, unit: Fighter, casualties: number): string {
  const was = isShaken(unit, book);
  unit.casualties += casualties;
  return !was && isShaken(unit, book) ? ` ${they(unit, "are")} shaken.` : "";
}

export function destroy(storm: StormInPlay, unit: Fighter, words: string, rule: string): void {
  unit.removed = true;
  disengage(storm, unit);
  storm.tell(words, { rule, weight: "major", about: [unit.id] });
  for (const commander of storm.state.commanders.filter((each) => each.with === unit.id)) {
    commander.endangered = true;
    commander.with = storm.table.nearestFriend(unit)?.id ?? unit.id;
  }
}

/** Takes a break test and carries out its result. Answers whether the unit gave way. */
export function testNerve(storm: StormInPlay, unit: Fighter, danger: Fighter | Structure, melee: boolean): boolean {
  const rule = "storm.break";
  const excess = excessOf(unit, storm.book);
  const trial = { excess, melee, disordered: unit.disordered, piece: isPiece(unit) };
  const nerve = breakTest(trial, diceOf(storm, unit), storm.book);
  unit.casualties -= excess;
  const post = postNamed(storm, unit.post);
  if (nerve === "holds") storm.tell(`${they(unit, "stand")} firm.`, { rule, about: [unit.id] });
  else if (nerve === "destroyed")
    destroy(storm, unit, trial.piece ? `${they(unit, "are")} lost.` : `${they(unit, "are")} broken.`, rule);
  else if (!storm.table.retire(unit, danger))
    destroy(storm, unit, `With nowhere to go, ${they(unit, "are")} lost.`, rule);
  else {
    const going = post ? `${they(unit, "are")} driven from ${post.name}` : `${they(unit, "fall")} back`;
    disengage(storm, unit);
    unit.post = null;
    unit.disordered ||= nerve === "disordered";
    storm.tell(`${going}${nerve === "disordered" ? " in disorder" : ""}.`, { rule, about: [unit.id] });
  }
  return nerve !== "holds";
}

/** After fire or a blast: only casualties beyond stamina call for a test. */
export function testIfOverborne(storm: StormInPlay, unit: Fighter, danger: Fighter | Structure): boolean {
  return !unit.removed && excessOf(unit, storm.book) > 0 && testNerve(storm, unit, danger, false);
}
