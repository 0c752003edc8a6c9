import { unitEdits } from "../../battle/edits.ts";
import { numberBlank } from "../../engine/edits.ts";
import { hitName, obstruction } from "../../table/moves.ts";
import { destroy } from "./rules/breaking.ts";
import { putDown, sitingOf } from "./rules/deploying.ts";
import { disengage, fieldInPlay, holderOf, postNamed } from "./rules/field.ts";
import { profileOf } from "./rules/troops.ts";
import type { StormState, StormTypes, Unit } from "./state.ts";
import { moveOn } from "./turn.ts";

function standing({ units }: StormState): Unit[] {
  return units.filter(({ removed }) => !removed);
}

export const stormEdits = unitEdits<StormTypes, Unit>("casualties", {
  listed: ({ state }) => standing(state),
  drafted: standing,
  put(unit, at, state, step) {
    const field = fieldInPlay(step.scenario, state, step);
    const placed = putDown(field, unit, at);
    const post = postNamed(field, placed.post);
    if (post) {
      const holder = holderOf(field, post);
      if (unit.arm === "horse") return `Horse cannot hold ${post.name}.`;
      if (holder && holder !== unit) return `There is room for one unit in ${post.name}, and that is ${holder.name}.`;
    } else {
      const { ground, barred, solid } = sitingOf(field);
      const hit = obstruction(placed, { ground, barred: barred(unit), units: solid?.(unit, standing(state)) ?? [] });
      if (hit) return `${unit.name} cannot stand on ${hitName(hit)}.`;
    }
    Object.assign(unit, placed);
    disengage(field, unit);
    return null;
  },
  wear: (unit, { storm }) => numberBlank("Casualties", unit.casualties, 0, profileOf(unit, storm).stamina),
  setWear: (unit, casualties) => Object.assign(unit, { casualties }),
  remove(unit, state, step) {
    const field = fieldInPlay(step.scenario, state, step);
    destroy(field, unit, `${unit.name} are taken off.`, "storm.break");
    moveOn(field);
  },
});
