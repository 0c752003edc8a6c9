import { numberBlank } from "../../engine/edits.ts";
import { unitEdits } from "../../table/edits.ts";
import { hitName, obstruction } from "../../table/moves.ts";
import { destroy } from "./breaking.ts";
import { putDown, sitingOf } from "./deploying.ts";
import { disengage, frayOf, holderOf, postNamed } from "./field.ts";
import type { StormState, StormTypes, Unit } from "./state.ts";
import { profileOf } from "./troops.ts";
import { moveOn } from "./turn.ts";

function standing({ units }: StormState): Unit[] {
  return units.filter(({ removed }) => !removed);
}

export const stormEdits = unitEdits<StormTypes, Unit>("casualties", {
  listed: ({ state }) => standing(state),
  drafted: standing,
  put(unit, at, state, step) {
    const fray = frayOf(step.scenario, state, step);
    const placed = putDown(fray, unit, at);
    const post = postNamed(fray, placed.post);
    if (post) {
      const holder = holderOf(fray, post);
      if (unit.arm === "horse") return `Horse cannot hold ${post.name}.`;
      if (holder && holder !== unit) return `There is room for one unit in ${post.name}, and that is ${holder.name}.`;
    } else {
      const { ground, barred, solid } = sitingOf(fray);
      const hit = obstruction(placed, { ground, barred: barred(unit), units: solid?.(unit, standing(state)) ?? [] });
      if (hit) return `${unit.name} cannot stand on ${hitName(hit)}.`;
    }
    Object.assign(unit, placed);
    disengage(fray, unit);
    return null;
  },
  wear: (unit, { storm }) => numberBlank("Casualties", unit.casualties, 0, profileOf(unit, storm).stamina),
  setWear: (unit, casualties) => Object.assign(unit, { casualties }),
  remove(unit, state, step) {
    const fray = frayOf(step.scenario, state, step);
    destroy(fray, unit, `${unit.name} are taken off.`, "storm.break");
    moveOn(fray);
  },
});
