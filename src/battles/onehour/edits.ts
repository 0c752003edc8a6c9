import { unitEdits } from "../../battle/edits.ts";
import { numberBlank } from "../../engine/edits.ts";
import { hitName, obstruction } from "../../table/moves.ts";
import { moveTo } from "../../table/units.ts";
import { fieldOf, leaveMelees, onTable } from "./geometry/field.ts";
import { termsOf } from "./geometry/muster.ts";
import { barredTo } from "./scenario.ts";
import type { Commander, OnehourState, OnehourTypes, Unit } from "./state.ts";

function standing({ units, commanders }: OnehourState): (Unit | Commander)[] {
  return [...units.filter(({ status }) => status === "standing"), ...commanders.filter(({ joined }) => !joined)];
}

export const onehourEdits = unitEdits<OnehourTypes, Unit | Commander>("hits", {
  listed: ({ state }) => standing(state),
  drafted: standing,
  put(unit, at, state, step) {
    const field = fieldOf({ state, ...termsOf(step) }, step.books);
    const [barred, units] = "type" in unit ? [barredTo(unit.type, field.book), onTable(field)] : [[], []];
    const hit = obstruction({ ...unit, ...at }, { ground: field.ground, barred, units });
    if (hit) return `${unit.name} cannot stand on ${hitName(hit)}.`;
    moveTo(unit, at);
    if ("type" in unit) leaveMelees(field, unit);
    return null;
  },
  wear: (unit) => ("hits" in unit ? numberBlank("Hits", unit.hits, 0, unit.limit - 1) : null),
  setWear: (unit, hits) => Object.assign(unit, { hits }),
  remove(unit, state, step) {
    leaveMelees(fieldOf({ state, ...termsOf(step) }, step.books), Object.assign(unit as Unit, { status: "removed" }));
  },
});
