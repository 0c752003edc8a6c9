import { listed } from "../../../base/words.ts";
import { homeward } from "../../../table/baselines.ts";
import { rightOf } from "../../../table/measure.ts";
import { within } from "../../../table/rect.ts";
import { testImpulse } from "../rules/impetuous.ts";
import { diceOf, isBody, isClan, isEngaged, measured, named, reshaped } from "../rules/units.ts";
import { citing, type Field, type Playing, type Unit } from "../state.ts";
import { hasRoom } from "./going.ts";
import { intentOf } from "./intent.ts";
import { moveWholly } from "./movement.ts";

function isFree(unit: Unit, field: Field): boolean {
  return isBody(unit) && unit.retreat === null && !isEngaged(field, unit);
}

export function isRushing(unit: Unit, field: Field): boolean {
  return unit.temper === "rushing" && isFree(unit, field);
}

function testClans(field: Field, { dice, books, tell }: Playing): void {
  const rightward = (unit: Unit): number => -rightOf({ x: 0, y: 0, facing: homeward(unit, field) }, unit);
  const waiting = field.units.filter((unit) => isClan(unit) && unit.temper === "waiting" && isFree(unit, field));
  const leading: Unit[] = [];
  const near = measured(books.cls.impetuous.near, field);
  for (const unit of waiting.sort((a, b) => rightward(b) - rightward(a))) {
    const led = leading.some((other) => within(unit, other, near));
    const impulse = testImpulse(led, diceOf(unit, dice), books.cls);
    if (impulse === "leads") leading.push(unit);
    if (impulse !== "holds") unit.temper = "rushing";
    const deed = {
      holds: "keep their ground",
      leads: "will wait no longer",
      follows: "are drawn after their neighbours",
    };
    tell(
      `${named(unit)} ${deed[impulse]}.`,
      citing("cls.impetuous", [unit], impulse === "holds" ? "minor" : undefined),
    );
  }
}

/** The tests, and the extra move of every unit that has failed one, now or before. */
export function impetuousMovement(field: Field, play: Playing): void {
  testClans(field, play);
  const rushing = field.units.filter((unit) => isRushing(unit, field));
  const marches = rushing.flatMap((unit) => {
    const inLine = reshaped(unit, { formation: "line" }, field, play.books.cls);
    if (unit.formation !== "line" && hasRoom(inLine, field)) Object.assign(unit, inLine);
    const intent = intentOf(unit, { kind: "attack" }, field, play.books);
    Object.assign(unit, intent.unit, { deed: intent.deed });
    return intent.march ?? [];
  });
  if (rushing.length > 0) {
    const [first, ...rest] = rushing;
    const names = listed([first ? named(first) : "", ...rest.map(({ name }) => name)]);
    play.tell(`${names} rush at the enemy.`, citing("cls.rush", rushing));
  }
  moveWholly(marches, field, play);
}
