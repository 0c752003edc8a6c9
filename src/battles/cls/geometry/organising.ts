import { range, sumOf } from "../../../base/numbers.ts";
import { listed } from "../../../base/words.ts";
import { deploysIn } from "../../../battle/deployment.ts";
import type { Seat } from "../../../engine/scenario.ts";
import { inInches, offset, rounded } from "../../../table/measure.ts";
import { within } from "../../../table/rect.ts";
import { partyOf } from "../../../table/units.ts";
import type { ClsBook } from "../book.ts";
import { combination } from "../rules/organising.ts";
import { measured } from "../rules/scale.ts";
import { isBody, named, traitsOf } from "../rules/units.ts";
import type { ClsState, Field, Organising, Unit } from "../state.ts";
import { hasRoom, reshaped } from "./going.ts";

/** The whole army as it would then stand, with a line for the log; or why it cannot be. */
type Reorganised = { readonly units: Unit[]; readonly story: string } | string;

type Muster = Field & Pick<ClsState, "deploying">;

const LONGEST_NAME = 120;

function resized(unit: Unit, strength: number, change: Partial<Unit>, field: Field, book: ClsBook): Unit {
  return reshaped(unit, { ...change, strength, figures: strength }, field, book);
}

/** Finds a new unit a place where it stands or a little behind or beside, among the others as they now are. */
function settled(unit: Unit, changed: readonly Unit[], story: string, field: Field): Reorganised {
  const others = field.units.map((each) => changed.find(({ id }) => id === each.id) ?? each);
  const step = measured(0.25, field);
  const shifts = range(33).map((at) => Math.ceil(at / 2) * (at % 2 === 0 ? step : -step));
  for (const back of range(25)) {
    for (const right of shifts) {
      const { x, y } = offset(unit, right, -back * step);
      const there = { ...unit, x: rounded(x), y: rounded(y) };
      if (!hasRoom(there, { ...field, units: others })) continue;
      const known = others.some(({ id }) => id === unit.id);
      return { story, units: known ? others.map((each) => (each.id === unit.id ? there : each)) : [...others, there] };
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

function combine([first, ...rest]: readonly Unit[], field: Muster, book: ClsBook): Reorganised {
  if (!first || rest.length === 0) return "Choose two or more units to combine.";
  const parts = [first, ...rest];
  const change = combination(parts, book);
  if (typeof change === "string") return change;
  const apart = apartRefusal(parts, field, book);
  if (apart) return apart;
  const strength = sumOf(parts, (unit) => unit.strength);
  const [senior = "", ...junior] = parts.flatMap((unit) => unit.name.split(" & "));
  const name = `${senior} & ${junior.length > 1 ? "others" : junior[0]}`.slice(0, LONGEST_NAME).trim();
  const names = listed([named(first), ...rest.map((unit) => unit.name)]);
  const whole = resized(first, strength, { ...change, name, formation: "line", ...amidst(parts) }, field, book);
  const absorbed = rest.map((unit) => ({ ...unit, removed: true, joined: first.id }));
  return settled(whole, absorbed, `${names} combine, ${strength} figures strong.`, field);
}

function freshId(stem: string, { units }: Field): string {
  let number = 1;
  while (units.some(({ id }) => id === `${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

function converge(battalions: readonly Unit[], field: Muster, book: ClsBook): Reorganised {
  const [first] = battalions;
  const without = battalions.find((unit) => unit.grenadiers === 0);
  if (without) return `${named(without)} have no grenadier company to give.`;
  if (!first || battalions.length < 2) return "Choose two or more battalions to give up their grenadiers.";
  const apart = apartRefusal(battalions, field, book);
  if (apart) return apart;
  const stripped = battalions.map((unit) =>
    resized(unit, unit.strength - unit.grenadiers, { grenadiers: 0 }, field, book),
  );
  const strength = sumOf(battalions, (unit) => unit.grenadiers);
  const { regiment: _regiment, colour: _colour, ...parent } = first;
  const made = { id: freshId("grenadiers", field), name: "Converged Grenadiers", grenadiers: 0, ...amidst(battalions) };
  const grenadiers = resized(parent, strength, { ...made, troops: "grenadiers", formation: "line" }, field, book);
  return settled(
    grenadiers,
    stripped,
    `The grenadiers of ${listed(battalions.map(({ name }) => name))} converge.`,
    field,
  );
}

function detach(horse: Unit, field: Field, book: ClsBook): Reorganised {
  const { company } = book.organisation;
  if (traitsOf(horse).arm !== "horse") return "Only horse can detach a company.";
  if (horse.strength < 2 * company) return `${named(horse)} are too few to divide.`;
  const id = freshId(horse.id.slice(0, 100), field);
  const name = `${horse.name.slice(0, 100)}, company ${id.split("-").at(-1)}`;
  const rest = resized(horse, horse.strength - company, {}, field, book);
  return settled(
    resized(horse, company, { id, name }, field, book),
    [rest],
    `${named(horse)} detach a company.`,
    field,
  );
}

export function reorganised(action: Organising, seat: Seat, field: Muster, book: ClsBook): Reorganised {
  const ids = [...new Set(action.type === "detach" ? [action.unit] : action.units)];
  const units = ids.flatMap((id) => field.units.filter((unit) => unit.id === id && unit.side === seat && isBody(unit)));
  if (!units[0] || units.length < ids.length) return "Choose from your own units on the table.";
  if (action.type === "detach") return detach(units[0], field, book);
  return action.type === "combine" ? combine(units, field, book) : converge(units, field, book);
}
