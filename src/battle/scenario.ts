import { z } from "zod";
import type { Fault } from "../base/gate.ts";
import { capitalised, listed } from "../base/words.ts";
import { type Side, scenarioSchema, seatName } from "../engine/scenario.ts";
import { groundOf } from "../table/ground.ts";
import type { Footprint } from "../table/rect.ts";
import { type TerrainKind, terrainSchema } from "../table/terrain.ts";
import { type ListedUnit, listedName, listedUnitSchema, partyOf, placedUnit, unitId } from "../table/units.ts";
import { WEATHERS } from "../table/weather.ts";
import { exitSchema, listedZoneSchema } from "../table/zones.ts";
import { standingRefusal } from "./deployment.ts";

export const MOST_UNITS = 200;

const side = z.number().min(12).max(240);

/** What every battle's scenario file has. A system extends it, giving `units` its own fields. */
export const battleSchema = scenarioSchema.extend({
  table: z
    .strictObject({ width: side, depth: side, exits: z.array(exitSchema).max(8).optional() })
    .default({ width: 48, depth: 36 }),
  weather: z.enum(WEATHERS).default("clear"),
  /** Left out, it is the number in the system's book. */
  turns: z.int().min(1).max(100).optional(),
  /** What really happened, for a game to be scored against: the per cent of each side that was broken. */
  history: z
    .strictObject({ winner: z.string().max(60), broken: z.record(z.string(), z.int().min(0).max(100)) })
    .optional(),
  terrain: z.array(terrainSchema).max(200).default([]),
  /** The parties that deploy before the battle, in order. With none, every unit starts where it is listed. */
  deployment: z.array(listedZoneSchema).max(8).default([]),
  units: z.array(listedUnitSchema).max(MOST_UNITS),
});
export type Battle = z.infer<typeof battleSchema>;

/** What the checks on a scenario need to know of a system's units. */
export interface Sizing<U> {
  /** In inches. Null for one that takes up no room, or that the system places itself. */
  size(unit: U): Footprint | null;
  barred?(unit: U): readonly TerrainKind[];
}

/** For a field that names a side which is not in the battle. */
export function noSide(what: string, sides: readonly Side[]): string {
  return `${capitalised(what)} must be ${listed(sides, "or")}.`;
}

type Listing<U> = Pick<Battle, "sides" | "banners" | "table" | "terrain" | "deployment"> & {
  readonly units: readonly U[];
};

/** What is wrong with a battle as a whole: a side with no units, or units astray, on each other or in a lake. */
export function battleFaults<U extends ListedUnit>(battle: Listing<U>, sizing: Sizing<U>): Fault[] {
  const { sides, units, deployment } = battle;
  const faults: Fault[] = [];
  const fault = (message: string, ...path: (string | number)[]): number => faults.push({ path, message });
  for (const each of sides) {
    if (!units.some((unit) => unit.side === each)) fault(`Add at least one ${seatName(each, battle)} unit.`, "units");
  }
  for (const [at, zone] of deployment.entries())
    if (!sides.includes(zone.side)) fault(noSide("a zone's side", sides), "deployment", at, "side");
  const ids = units.map(unitId);
  const placed: ReturnType<typeof placedUnit>[] = [];
  for (const [at, unit] of units.entries()) {
    const name = listedName(unit, at);
    if (!sides.includes(unit.side)) fault(noSide(`the side of ${name}`, sides), "units", at, "side");
    if (ids.indexOf(unitId(unit, at)) < at) fault(`${name} needs an id that no other unit has.`, "units", at, "id");
    const size = sizing.size(unit);
    if (!size) continue;
    if (!unit.at) {
      const deploys =
        !unit.fixed && deployment.some((zone) => zone.side === unit.side && partyOf(zone) === partyOf(unit));
      if (!deploys) fault(`${name} must have a place, or a zone to deploy in.`, "units", at, "at");
      continue;
    }
    const body = placedUnit(unit, at, size);
    const obstacles = { ground: groundOf(battle), barred: sizing.barred?.(unit) ?? [], units: placed };
    const refusal = standingRefusal({ ...body, name }, obstacles);
    if (refusal) fault(refusal, "units", at, "at");
    placed.push(body);
  }
  return faults;
}
