import { counted, percent } from "../../../base/words.ts";
import { chanceOf } from "../../../dice/odds.ts";
import type { Choice } from "../../../engine/game.ts";
import type { Target } from "../../../web/table/adapter.ts";
import type { Field } from "../geometry/field.ts";
import { tasksOpenTo } from "../geometry/tasks.ts";
import type { Work } from "../geometry/works.ts";
import { ditchAt, fascinesOf, loadOf } from "../options/burdens.ts";
import { givesWay, portalName } from "../options/doors.ts";
import type { Labour } from "../options/labours.ts";
import { filesOnLadders, hasLadderOptions, raising } from "../options/ladders.ts";
import { crews } from "../options/tasks.ts";
import type { StormAction, Task, Unit } from "../state.ts";

// What the options let a unit do, in words and with its odds.

export function labourDeed(
  field: Field,
  unit: Unit,
  labour: Labour<Work>,
  cost: string,
): Omit<Target<never>, "actions"> {
  const { task, work } = labour;
  const mark = { id: work.id, shape: work };
  if (task === "fill") {
    const note = `${cost}; ${counted(fascinesOf(field, unit), "fascine")} for ${ditchAt(field, work)}″ of ditch`;
    return { ...mark, label: `Fill the ditch of ${work.name}`, odds: "fill", note };
  }
  const chance = percent(chanceOf((dice) => givesWay(field, unit, work, dice)));
  const note = `${cost}; then breaks it ${chance}`;
  return { ...mark, label: `Batter ${portalName(work)}`, odds: `breaks ${chance}`, note };
}

/** "; ladders up 33%, 2 abreast", or nothing without the options. */
export function raisingInWords(field: Field, unit: Unit, post: Work, opposed: boolean): string {
  const chance = hasLadderOptions(field)
    ? chanceOf((dice) => raising(field, unit, post, opposed, dice) === "raised")
    : 1;
  const files = filesOnLadders(field, unit);
  return `${chance < 1 ? `; ladders up ${percent(chance)}` : ""}${files === null ? "" : `, ${files} abreast`}`;
}

function wordsFor(field: Field, unit: Unit, task: Task): { label: string; note: string } {
  if (task === "drop") return { label: `Put down the ${loadOf(field, unit)}`, note: "For good, to move at full speed" };
  if (task === "barricade")
    return { label: "Build a barricade", note: `Uses its ${counted(fascinesOf(field, unit), "fascine")} and its move` };
  return { label: "Crew the gun", note: `${percent(chanceOf((dice) => crews(field, unit, dice)))}; it is their move` };
}

export function tasksOffered(field: Field, unit: Unit): Choice<StormAction[]>[] {
  return tasksOpenTo(field, unit).map((task) => ({
    action: [{ type: "task", unit: unit.id, task }],
    ...wordsFor(field, unit, task),
  }));
}
