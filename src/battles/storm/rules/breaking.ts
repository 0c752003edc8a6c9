import { bestBy } from "../../../base/numbers.ts";
import { type Dice, modifiers } from "../../../dice/dice.ts";
import { along, bearing, between, INCH, inches, type Point } from "../../../table/measure.ts";
import type { Body } from "../../../table/moves.ts";
import type { StormBook } from "../book.ts";
import type { Unit } from "../state.ts";
import { diceOf, disengage, type Field, type FieldInPlay, forcesOf, postNamed } from "./field.ts";
import { drawnUp, hindrance, standAt, wayDown } from "./footing.ts";
import { isPiece, isShaken, profileOf, they } from "./troops.ts";
import { hazardsTo } from "./ways.ts";

type Nerve = "holds" | "retires" | "disordered" | "destroyed";

interface Trial {
  readonly excess: number;
  readonly disordered: boolean;
  readonly melee: boolean;
  readonly piece: boolean;
}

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

export function excessOf(unit: Unit, book: StormBook): number {
  return Math.max(0, unit.casualties - profileOf(unit, book).stamina);
}

/** Adds casualties, and gives the words for it if they have shaken the unit. */
export function wound({ book }: Field, unit: Unit, casualties: number): string {
  const was = isShaken(unit, book);
  unit.casualties += casualties;
  return !was && isShaken(unit, book) ? ` ${they(unit, "are")} shaken.` : "";
}

export function destroy(field: FieldInPlay, unit: Unit, words: string, rule: string): void {
  unit.removed = true;
  disengage(field, unit);
  field.tell(words, { rule, weight: "major", about: [unit.id] });
  for (const commander of field.state.commanders.filter((each) => each.with === unit.id)) {
    commander.endangered = true;
    commander.with = bestBy(forcesOf(field, unit.side), (friend) => -between(friend, unit))?.id ?? unit.id;
  }
}

const SWERVES = [0, 45, -45, 90, -90];

/** A move away from the danger, or as much of one as there is room for. */
function refuge(field: Field, unit: Unit, danger: Point): Body | null {
  const post = postNamed(field, unit.post);
  if (post) return wayDown(field, unit, post, along(post, bearing(danger, post), 12 * INCH));
  const away = bearing(danger, unit);
  const { isClear } = hazardsTo(field, unit, unit, unit);
  for (const swerve of SWERVES) {
    for (let run = inches(profileOf(unit, field.book).move); run >= INCH; run -= INCH) {
      const place = drawnUp(field, unit, { ...along(unit, away + swerve, run), facing: unit.facing });
      if (isClear(unit, place) && !hindrance(field, unit, place)) return place;
    }
  }
  return null;
}

/** Takes a break test and carries out its result. */
export function testNerve(field: FieldInPlay, unit: Unit, danger: Point, melee: boolean): void {
  const rule = "storm.break";
  const excess = excessOf(unit, field.book);
  const trial = { excess, melee, disordered: unit.disordered, piece: isPiece(unit) };
  const nerve = breakTest(trial, diceOf(field, unit), field.book);
  unit.casualties -= excess;
  const place = nerve === "retires" || nerve === "disordered" ? refuge(field, unit, danger) : null;
  if (nerve === "holds") field.tell(`${they(unit, "stand")} firm.`, { rule, about: [unit.id] });
  else if (nerve === "destroyed")
    destroy(field, unit, trial.piece ? `${they(unit, "are")} lost.` : `${they(unit, "are")} broken.`, rule);
  else if (!place) destroy(field, unit, `With nowhere to go, ${they(unit, "are")} lost.`, rule);
  else {
    const post = postNamed(field, unit.post);
    const going = post ? `${they(unit, "are")} driven from ${post.name}` : `${they(unit, "fall")} back`;
    disengage(field, unit);
    standAt(unit, place);
    unit.disordered ||= nerve === "disordered";
    field.tell(`${going}${nerve === "disordered" ? " in disorder" : ""}.`, { rule, about: [unit.id] });
  }
}

/** After fire or a blast: only casualties beyond stamina call for a test. */
export function testIfOverborne(field: FieldInPlay, unit: Unit, danger: Point): void {
  if (!unit.removed && excessOf(unit, field.book) > 0) testNerve(field, unit, danger, false);
}
