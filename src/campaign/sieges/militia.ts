import { copy } from "../../base/json.ts";
import { range } from "../../base/numbers.ts";
import { counted } from "../../base/words.ts";
import { type Muster, mustered, points } from "../../fight/troops.ts";
import type { Siege } from "../../siege/siege.ts";
import { announce, confide, type Day, foesOf, holdingOf, siegeOf } from "../day/day.ts";
import { wallsOf } from "../forces.ts";
import { raise, shelter, strikeOff } from "../marching/muster.ts";
import { staffOf } from "../sides.ts";
import type { Force, Investment } from "../state.ts";
import { siegeSystemFor } from "./siege-systems.ts";

// Under a siege system that gives every fortress a militia, its men form regiments for as long as they are needed.

function militiaOf(day: Day, place: string, siege?: Siege): Muster & { name: string } {
  const kind = wallsOf(day.atlas.place(place), holdingOf(day, place));
  const system = kind && siegeSystemFor(place, kind, day.scenario.siegeSystems);
  const strength = system?.turnOutMilitia?.(day.books, siege) ?? 0;
  const units = range(Math.ceil(strength / 2)).map(
    (at) => ({ name: `${place} militia`, size: 2 * at + 1 < strength ? "R" : "S", arm: "foot", grade: "raw" }) as const,
  );
  return { name: `the militia of ${place}`, units, light: 0, heavy: 0, commanders: [] };
}

/** §campaign.militia Puts a place's militia on its walls, if it has one. */
export function callOutMilitia(day: Day, place: string, siege?: Siege): void {
  const muster = militiaOf(day, place, siege);
  if (muster.units.length === 0) return;
  const force = raise(day, holdingOf(day, place).walls, muster, place);
  force.militia = force.troops.units.map(({ id }) => id);
  if (shelter(day, force) === force) force.name = muster.name;
  announce(day, "militia", `${muster.name} mans the walls, ${counted(points(muster), "point")} strong.`, {
    about: [place],
  });
}

/** The militia that a siege has been counting in figures stands with the garrison against an assault. */
export function manTheWalls(day: Day, { lines, siege }: Investment): void {
  callOutMilitia(day, lines.place, siege);
}

/** A besieged garrison as it would meet an assault. */
export function withMilitia(day: Day, garrison: Force): Force {
  const place = garrison.spot.at;
  const { units } = mustered(militiaOf(day, place, copy(siegeOf(day, place)?.siege)), "militia");
  return { ...garrison, troops: { ...garrison.troops, units: [...garrison.troops.units, ...units] } };
}

/** Each evening the militia goes home, unless it is besieged or is all that stands between the enemy and the gate. */
export function standDown(day: Day, force: Force): void {
  const { militia, troops, side, spot } = force;
  if (!militia) return;
  const regulars = troops.units.filter(({ id }) => !militia.includes(id));
  if (force.inside && (siegeOf(day, spot.at) || (regulars.length === 0 && foesOf(day, force).length > 0))) return;
  const before = points(troops);
  troops.units = regulars;
  force.militia = undefined;
  staffOf(day.state, side).mustered -= before - points(troops);
  const who = regulars.length > 0 ? `The militia with ${force.name}` : force.name;
  if (before > points(troops)) confide(day, force, "militia", `${who} goes home.`, "minor");
  if (regulars.length === 0) strikeOff(day, force);
}
