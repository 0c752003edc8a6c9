import { standingRefusal } from "../../battle/deployment.ts";
import type { Troops } from "../../battle/edits.ts";
import { numberBlank } from "../../engine/edits.ts";
import { moveTo } from "../../table/units.ts";
import { fieldIn } from "./phases.ts";
import { leaveMelees, onTable } from "./rules/battle.ts";
import { barredTo } from "./scenario.ts";
import type { Commander, OnehourState, OnehourTypes, Unit } from "./state.ts";

function standing({ units, commanders }: OnehourState): (Unit | Commander)[] {
  return [...units.filter(({ status }) => status === "standing"), ...commanders.filter(({ joined }) => !joined)];
}

export const troops: Troops<OnehourTypes, Unit | Commander> = {
  wearLabel: "hits",
  standing,
  put(unit, at, state, step) {
    const field = fieldIn(state, step);
    const [barred, units] = "type" in unit ? [barredTo(unit.type, field.book), onTable(field)] : [[], []];
    const refusal = standingRefusal({ ...unit, ...at }, { ground: field.ground, barred, units });
    if (refusal) return refusal;
    moveTo(unit, at);
    if ("type" in unit) leaveMelees(field, unit);
    return null;
  },
  wear: (unit) => ("hits" in unit ? numberBlank("Hits", unit.hits, 0, unit.limit - 1) : null),
  setWear: (unit, hits) => Object.assign(unit, { hits }),
  remove(unit, state, step) {
    leaveMelees(fieldIn(state, step), Object.assign(unit as Unit, { status: "removed" }));
  },
};
