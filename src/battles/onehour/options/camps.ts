import { bestBy } from "../../../base/numbers.ts";
import { capitalised, counted } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import { opponentOf, type Side } from "../../../engine/scenario.ts";
import { obstruction } from "../../../table/moves.ts";
import { distanceTo, standing, touches } from "../../../table/rect.ts";
import { moveTo } from "../../../table/units.ts";
import { attackCamp } from "../../../works/camp.ts";
import { armyOf, enemiesOf, type Field, isEngaged, type Umpiring } from "../geometry/field.ts";
import { obstaclesFor } from "../geometry/movement.ts";
import type { FieldWork } from "../geometry/plan.ts";
import { workUnder } from "../geometry/works.ts";
import type { Unit } from "../state.ts";

function isCaptured({ state }: Field, camp: FieldWork): boolean {
  return state.captured?.includes(camp.id) ?? false;
}

export function holderOfCamp(field: Field, camp: FieldWork): Side {
  return isCaptured(field, camp) ? opponentOf(field.terms.sides, camp.side) : camp.side;
}

/** The camp that a unit is defending: it stands in it, and its side holds it. */
export function campOf(field: Field, unit: Unit): FieldWork | undefined {
  const camp = workUnder(field, "camp", unit);
  return camp && holderOfCamp(field, camp) === unit.side ? camp : undefined;
}

/** The units that a side counts as lost for its captured camps. */
export function lostWithCamps(field: Field, side: Side): number {
  if (!field.state.captured) return 0;
  return (
    field.works.filter((work) => work.side === side && isCaptured(field, work)).length * field.library.camp.elements
  );
}

export function defendedCamps(field: Field): readonly FieldWork[] {
  if (field.works.length === 0) return field.works;
  const isManned = (camp: FieldWork): boolean =>
    armyOf(field, holderOfCamp(field, camp)).some((unit) => distanceTo(camp, unit) === 0);
  return field.works.filter((work) => work.kind === "camp" && isManned(work));
}

/** A camp with no unit in it has only its followers to fight for it. */
export function beatsFollowers({ book, library }: Field, unit: Unit, dice: Dice): boolean {
  return attackCamp(book.melee[unit.type], book.fieldWorks.followers, dice, library);
}

function seize(field: Field, camp: FieldWork, unit: Unit, { tell }: Umpiring): void {
  const { state, library } = field;
  const regained = isCaptured(field, camp);
  state.captured = regained
    ? (state.captured ?? []).filter((id) => id !== camp.id)
    : [...(state.captured ?? []), camp.id];
  const inside = standing(unit, camp);
  if (!obstruction(inside, obstaclesFor(field, unit))) moveTo(unit, inside);
  const deed = regained
    ? `win back ${camp.name}`
    : `take ${camp.name}, which counts as ${counted(library.camp.elements, "unit")} lost`;
  tell(`${capitalised(unit.name)} ${deed}.`, { rule: "works.field-camps", weight: "major", about: [unit.id] });
}

/** After the removals. `defended` are the camps that had a unit in them before. */
export function fightForCamps(field: Field, defended: readonly FieldWork[], umpire: Umpiring): void {
  if (field.works.length === 0) return;
  const stillDefended = defendedCamps(field);
  for (const camp of field.works.filter((work) => work.kind === "camp" && !stillDefended.includes(work))) {
    const holder = holderOfCamp(field, camp);
    const raiders = enemiesOf(field, holder).filter((unit) => touches(unit, camp) && !isEngaged(field, unit));
    const unit = bestBy(raiders, ({ type }) => field.book.melee[type]);
    const cleared = defended.includes(camp);
    if (!unit || (!cleared && unit.side !== field.state.side)) continue;
    const dice = umpire.dice.by({ owner: unit.side, opponent: holder, subject: camp.id });
    if (cleared || beatsFollowers(field, unit, dice)) seize(field, camp, unit, umpire);
    else {
      const words = `The followers in ${camp.name} beat off ${unit.name}.`;
      umpire.tell(words, { rule: "works.field-camps", about: [unit.id] });
    }
  }
}
