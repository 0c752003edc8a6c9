import { standingRefusal } from "../../battle/deployment.ts";
import type { Troops } from "../../battle/edits.ts";
import { numberBlank } from "../../engine/edits.ts";
import { putDown, sitingOf } from "./geometry/deploying.ts";
import { fieldInPlay } from "./geometry/tabletop.ts";
import { destroy } from "./rules/break-tests.ts";
import { disengage, holderOf, postNamed } from "./rules/storm.ts";
import { profileOf } from "./rules/units.ts";
import type { StormState, StormTypes, Unit } from "./state.ts";
import { moveOn } from "./turn.ts";

function standing({ units }: StormState): Unit[] {
  return units.filter(({ removed }) => !removed);
}

export const troops: Troops<StormTypes, Unit> = {
  wearLabel: "casualties",
  standing,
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
      const refusal = standingRefusal(placed, {
        ground,
        barred: barred(unit),
        units: solid?.(unit, standing(state)) ?? [],
      });
      if (refusal) return refusal;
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
};
