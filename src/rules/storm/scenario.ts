import { z } from "zod";
import type { Fault } from "../../base/gate.ts";
import { listed } from "../../base/words.ts";
import { nameSchema, opponentOf, type Side, sideSchema } from "../../engine/scenario.ts";
import { battleFaults, battleSchema, MOST_UNITS } from "../../table/battle.ts";
import { groundOf, isOnTable } from "../../table/ground.ts";
import { pointAt } from "../../table/measure.ts";
import { distanceTo, type Footprint, overlaps } from "../../table/rect.ts";

import { listedUnitSchema, placedUnit, unitId } from "../../table/units.ts";
import type { StormBook } from "./book.ts";
import { barredTo, isFoot, profileOf, troopFields } from "./troops.ts";
import { isPost, type ListedWork, listedWorkSchema, workOf } from "./works.ts";

export const STORM_KINDS = ["storm", "breach", "sally"] as const;

const stormUnitSchema = listedUnitSchema.extend({
  ...troopFields,
  /** The name of a commander who starts with it, and his rating if it is not the book's. */
  commander: nameSchema.optional(),
  rating: z.int().min(2).max(12).optional(),
});
export type ListedStormUnit = z.infer<typeof stormUnitSchema>;

const fields = battleSchema.extend({
  table: battleSchema.shape.table.unwrap().default({ width: 48, depth: 48 }),
  kind: z.enum(STORM_KINDS).default("storm"),
  /** The side that holds the walls. It is the attacker only in a sally. */
  garrison: sideSchema.default("government"),
  works: z.array(listedWorkSchema).max(60).default([]),
  units: z.array(stormUnitSchema).max(MOST_UNITS),
});
export type StormScenario = z.infer<typeof fields>;

export function attackerOf({ kind, garrison, sides }: Pick<StormScenario, "kind" | "garrison" | "sides">): Side {
  return kind === "sally" ? garrison : opponentOf(sides, garrison);
}

function sizeOf(unit: ListedStormUnit, book: StormBook): Footprint {
  const { front, depth } = profileOf(unit, book);
  return { width: front, depth };
}

/** The post that a listed unit starts in: the one that its middle is over. */
export function postUnder({ at }: Pick<ListedStormUnit, "at">, works: readonly ListedWork[]): ListedWork | undefined {
  return at && works.find((work) => isPost(work) && distanceTo(workOf(work), pointAt(at)) === 0);
}

function* faultsOfWorks(scenario: StormScenario): Generator<Fault> {
  const works = scenario.works.map(workOf);
  const taken = new Set(scenario.units.map(unitId));
  for (const [at, work] of works.entries()) {
    const fault = (field: string, message: string): Fault => ({ path: ["works", at, field], message });
    if (taken.has(work.id)) yield fault("id", "expected an id that nothing else has");
    taken.add(work.id);
    if (!isOnTable(groundOf(scenario), work)) yield fault("at", `expected ${work.name} to be wholly on the table`);
    if (work.magazine && work.kind !== "bastion") yield fault("magazine", "expected a magazine only in a bastion");
    if (work.kind !== "flag") continue;
    const under = works.find((other) => other !== work && distanceTo(other, work) === 0);
    if (works.findIndex(({ kind }) => kind === "flag") < at) yield fault("kind", "expected only one flag");
    else if (under) yield fault("at", `expected the flag to stand on open ground, not on ${under.name}`);
  }
}

function* faultsOfUnits({ works, units }: StormScenario, book: StormBook): Generator<Fault> {
  const walls = works.filter(isPost).map(workOf);
  const posts = units.map((unit) => postUnder(unit, works));
  for (const [at, unit] of units.entries()) {
    const fault = (field: string, message: string): Fault => ({ path: ["units", at, field], message });
    const post = posts[at];
    const body = placedUnit(unit, at, sizeOf(unit, book));
    const against = !post && walls.find((wall) => overlaps(wall, body));
    if (against) yield fault("at", `expected ${unit.name} to be clear of ${against.name}, or squarely on it`);
    if (post && unit.arm === "horse")
      yield fault("at", `expected open ground, since horse cannot hold ${workOf(post).name}`);
    if (post && posts.indexOf(post) < at) yield fault("at", `expected only one unit in ${workOf(post).name}`);
    if (unit.commander && units.findIndex(({ commander }) => commander === unit.commander) < at)
      yield fault("commander", "expected a name that no other commander has");
  }
}

function* faultsOfSides({ sides, garrison, units }: StormScenario): Generator<Fault> {
  if (!sides.includes(garrison)) yield { path: ["garrison"], message: `expected ${listed(sides, "or")}` };
  for (const side of sides) {
    const own = units.filter((unit) => unit.side === side);
    if (own.length > 0 && !own.some(isFoot))
      yield { path: ["units"], message: `expected at least one unit of ${side} foot` };
  }
}

export const stormScenarioSchema = fields.superRefine((scenario, context) => {
  if (context.issues.length > 0) return;
  for (const { path, message } of [...faultsOfWorks(scenario), ...faultsOfSides(scenario)])
    context.addIssue({ code: "custom", path: [...path], message });
});

export function stormFaults(scenario: StormScenario, book: StormBook): Fault[] {
  const size = (unit: ListedStormUnit): Footprint | null =>
    postUnder(unit, scenario.works) ? null : sizeOf(unit, book);
  return [...battleFaults<ListedStormUnit>(scenario, { size, barred: barredTo }), ...faultsOfUnits(scenario, book)];
}
