import { range, sumOf } from "../../../base/numbers.ts";
import { deploysIn } from "../../../battle/deployment.ts";
import type { Seat } from "../../../engine/scenario.ts";
import { inInches, offset, rounded } from "../../../table/measure.ts";
import { obstruction, withinReach } from "../../../table/moves.ts";
import { standing, within } from "../../../table/rect.ts";
import { partyOf } from "../../../table/units.ts";
import type { ClsBook } from "../book.ts";
import { reorganisation, withUnits } from "../rules/organising.ts";
import { measured } from "../rules/scale.ts";
import { named } from "../rules/units.ts";
import type { ClsState, Field, Organising, Unit } from "../state.ts";
import { altered } from "./altered.ts";
import { obstaclesTo, reshaped } from "./going.ts";

/** The whole army as it would then stand, with a line for the log; or why it cannot be. */
type Reorganised = { readonly units: Unit[]; readonly story: string } | string;

type Muster = Field & Pick<ClsState, "deploying">;

/** In quarters of an inch: how far back a new unit may be put, and how far to the right, nearest first. */
const ROWS = 25;
const SHIFTS = range(33).map((at) => Math.ceil(at / 2) * (at % 2 === 0 ? 1 : -1));

/** Finds a new unit a place where it stands or a little behind or beside, among the others as they now are. */
function settled(unit: Unit, changed: readonly Unit[], story: string, field: Field): Reorganised {
  const others = withUnits(field.units, changed);
  const step = measured(0.25, field);
  const obstacles = withinReach(unit, 30 * step, obstaclesTo(unit, field, others));
  for (let back = 0; back < ROWS; back++) {
    for (const right of SHIFTS) {
      const { x, y } = offset(unit, right * step, -back * step);
      const at = { x: rounded(x), y: rounded(y) };
      if (!obstruction(standing(unit, at), obstacles)) return { story, units: withUnits(others, [altered(unit, at)]) };
    }
  }
  return `There is no room nearby for ${unit.name}.`;
}

/** Joining is no way of crossing the field: units that will not deploy afterwards must stand side by side already. */
export function apartRefusal(parts: readonly Unit[], field: Muster, book: ClsBook): string | null {
  if (new Set(parts.map(partyOf)).size > 1) return "Units of different parties cannot join.";
  if (field.deploying.some((zone) => parts.every((unit) => deploysIn(zone, unit)))) return null;
  const reach = measured(book.organisation.neighbours, field);
  const chain = parts.slice(0, 1);
  for (const link of chain) chain.push(...parts.filter((unit) => !chain.includes(unit) && within(link, unit, reach)));
  const stray = parts.find((unit) => !chain.includes(unit));
  return stray ? `${named(stray)} are too far off: units join only across gaps of ${inInches(reach)} or less.` : null;
}

function amidst(parts: readonly Unit[]): Pick<Unit, "x" | "y"> {
  const strength = sumOf(parts, (unit) => unit.strength);
  const mean = (axis: "x" | "y"): number => rounded(sumOf(parts, (unit) => unit[axis] * unit.strength) / strength);
  return { x: mean("x"), y: mean("y") };
}

export function reorganised(action: Organising, seat: Seat, field: Muster, book: ClsBook): Reorganised {
  const ids = action.type === "detach" ? [action.unit] : action.units;
  const change = reorganisation(action.type, ids, seat, field.units, book);
  if (typeof change === "string") return change;
  const { parts, made, changed, story } = change;
  const apart = apartRefusal(parts, field, book);
  if (apart) return apart;
  const drawn = (unit: Unit): Unit => (unit.removed ? altered(unit) : reshaped(unit, {}, field, book));
  return settled(reshaped(made, amidst(parts), field, book), changed.map(drawn), story, field);
}
