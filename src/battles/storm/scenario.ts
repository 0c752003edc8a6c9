import { z } from "zod";
import { type Fault, isMendable, report } from "../../base/gate.ts";
import { capitalised } from "../../base/words.ts";
import { battleFaults, battleSchema, MOST_UNITS, noSide } from "../../battle/scenario.ts";
import { USUAL_SIDES } from "../../engine/banners.ts";
import { nameSchema, opponentOf, type Side, seatName, sideSchema } from "../../engine/scenario.ts";
import { groundOf, isOnTable } from "../../table/ground.ts";
import { pointAt } from "../../table/measure.ts";
import { distanceTo, type Footprint, overlaps } from "../../table/rect.ts";

import { listedName, listedUnitSchema, placedUnit, unitId } from "../../table/units.ts";
import type { StormBook } from "./book.ts";
import { type ListedWork, listedWorkSchema, workOf } from "./geometry/works.ts";
import { barredTo } from "./rules/moving.ts";
import { isFoot, profileOf, troopFields } from "./rules/units.ts";
import { isPost } from "./rules/works.ts";

const STORM_KINDS = ["storm", "breach", "sally"] as const;

export const stormUnitSchema = listedUnitSchema.extend({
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
  garrison: sideSchema.default(USUAL_SIDES[1]),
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
    const fault = (field: string, message: string): Fault => ({
      path: ["works", at, field],
      message: capitalised(message),
    });
    if (taken.has(work.id)) yield fault("id", `${work.name} needs an id that nothing else has.`);
    taken.add(work.id);
    if (!isOnTable(groundOf(scenario), work)) yield fault("at", `${work.name} must be wholly on the table.`);
    if (work.magazine && work.kind !== "bastion")
      yield fault("magazine", `${work.name} cannot hold a magazine: only a bastion can.`);
    if (work.kind !== "flag") continue;
    const under = works.find((other) => other !== work && distanceTo(other, work) === 0);
    if (works.findIndex(({ kind }) => kind === "flag") < at) yield fault("kind", "There can be only one flag.");
    else if (under) yield fault("at", `The flag must stand on open ground, not on ${under.name}.`);
  }
}

function* faultsOfUnits({ works, units }: StormScenario, book: StormBook): Generator<Fault> {
  const walls = works.filter(isPost).map(workOf);
  const posts = units.map((unit) => postUnder(unit, works));
  for (const [at, unit] of units.entries()) {
    const fault = (field: string, words: string): Fault => ({
      path: ["units", at, field],
      message: `${listedName(unit, at)} ${words}`,
    });
    const post = posts[at];
    const body = placedUnit(unit, at, sizeOf(unit, book));
    const against = !post && walls.find((wall) => overlaps(wall, body));
    if (against) yield fault("at", `must be clear of ${against.name}, or squarely on it.`);
    if (post && unit.arm === "horse")
      yield fault("at", `must be on open ground, since horse cannot hold ${workOf(post).name}.`);
    if (post && posts.indexOf(post) < at)
      yield fault("at", `cannot share ${workOf(post).name}: there is room for only one unit.`);
    if (unit.commander && units.findIndex(({ commander }) => commander === unit.commander) < at)
      yield fault("commander", `cannot have ${unit.commander}, who is with another unit.`);
  }
}

function* faultsOfSides({ sides, banners, garrison, units }: StormScenario): Generator<Fault> {
  if (!sides.includes(garrison)) yield { path: ["garrison"], message: noSide("the garrison", sides) };
  for (const side of sides) {
    const own = units.filter((unit) => unit.side === side);
    if (own.length > 0 && !own.some(isFoot))
      yield { path: ["units"], message: `Add at least one unit of ${seatName(side, { sides, banners })} foot.` };
  }
}

export const stormScenarioSchema = fields.superRefine((scenario, context) => {
  if (context.issues.every(isMendable)) report(context, [...faultsOfWorks(scenario), ...faultsOfSides(scenario)]);
});

export function stormFaults(scenario: StormScenario, book: StormBook): Fault[] {
  const size = (unit: ListedStormUnit): Footprint | null =>
    postUnder(unit, scenario.works) ? null : sizeOf(unit, book);
  return [...battleFaults<ListedStormUnit>(scenario, { size, barred: barredTo }), ...faultsOfUnits(scenario, book)];
}
