import { refuse } from "../../base/rule-error.ts";
import { standingRefusal } from "../../battle/deployment.ts";
import type { Troops } from "../../battle/edits.ts";
import { numberBlank } from "../../engine/edits.ts";
import { moveTo } from "../../table/units.ts";
import { obstaclesTo } from "./geometry/going.ts";
import type { ClsTypes } from "./index.ts";
import { disengage, isSpent, remove } from "./rules/effectiveness.ts";
import { isBody, isPresent } from "./rules/units.ts";
import type { Unit } from "./state.ts";

export const troops: Troops<ClsTypes, Unit> = {
  wearLabel: "figures",
  standing: ({ units }) => units.filter(isPresent),
  put(unit, at, state) {
    const obstacles = obstaclesTo(unit, state);
    const refusal = standingRefusal({ ...unit, ...at }, isBody(unit) ? obstacles : { ...obstacles, units: [] });
    if (refusal) return refusal;
    moveTo(unit, at);
    disengage(unit, state);
    return null;
  },
  wear: (unit) => (isBody(unit) ? numberBlank("Figures", unit.figures, 1, unit.strength) : null),
  setWear(unit, figures, _state, { books }) {
    Object.assign(unit, { figures, grenadiers: Math.min(unit.grenadiers, figures) });
    if (isSpent(unit, books.cls))
      refuse(`With so few figures ${unit.name} would be finished. Take the unit off instead.`);
  },
  remove: (unit, state, step) => remove(unit, "are taken off", "cls.ce", state, step),
};
