import { listed } from "../../../base/words.ts";
import type { Playing } from "../rules/battle.ts";
import { citing } from "../rules/battle.ts";
import { isRushing, testClans } from "../rules/impetuous.ts";
import { named } from "../rules/units.ts";
import type { Field } from "../state.ts";
import { hasRoom, reshaped } from "./going.ts";
import { intentOf, undertake } from "./intent.ts";
import { moveWholly } from "./movement.ts";
import { surveyed } from "./survey.ts";

/** The tests, and the extra move of every unit that has failed one, now or before. */
export function impetuousMovement(field: Field, play: Playing): void {
  testClans(field, surveyed(play));
  const rushing = field.units.filter((unit) => isRushing(unit, field));
  const marches = rushing.flatMap((unit) => {
    const inLine = unit.formation !== "line" && reshaped(unit, { formation: "line" }, field, play.books.cls);
    if (inLine && hasRoom(inLine, field)) Object.assign(unit, inLine);
    return undertake(unit, intentOf(unit, { kind: "attack" }, field, play.books));
  });
  if (rushing.length > 0) {
    const [first, ...rest] = rushing;
    const names = listed([first ? named(first) : "", ...rest.map(({ name }) => name)]);
    play.tell(`${names} rush at the enemy.`, citing("cls.rush", rushing));
  }
  moveWholly(marches, field, play);
}
