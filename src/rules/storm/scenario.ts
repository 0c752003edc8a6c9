import { z } from "zod";
import type { Fault } from "../../base/gate.ts";
import { didYouMean, listed } from "../../base/words.ts";
import { bookOf } from "../../engine/book.ts";
import { nameSchema, opponentOf, type Side, sideSchema, slug } from "../../engine/scenario.ts";
import { battleFaults, battleSchema, MOST_UNITS } from "../../table/battle.ts";
import { groundOf, isOnTable } from "../../table/ground.ts";
import { pointAt } from "../../table/measure.ts";
import { distanceTo, overlaps } from "../../table/rect.ts";
import { spotSchema } from "../../table/terrain.ts";
import { listedUnitSchema, placedUnit, unitId } from "../../table/units.ts";
import { stormPages } from "./book.ts";
import { barredTo, isFoot, profileOf, troopFields } from "./troops.ts";
import { isOpening, listedWorkSchema, workOf } from "./works.ts";

export const STORM_KINDS = ["storm", "breach", "sally"] as const;

const stormUnitSchema = listedUnitSchema.extend({
  ...troopFields,
  /** The rampart, bastion, wall or building that it starts in, in place of `at`. */
  post: slug.optional(),
});
export type ListedStormUnit = z.infer<typeof stormUnitSchema>;

const fields = battleSchema.extend({
  table: battleSchema.shape.table.unwrap().default({ width: 48, depth: 48 }),
  kind: z.enum(STORM_KINDS).default("storm"),
  /** The side that holds the walls. It is the attacker only in a sally. */
  garrison: sideSchema.default("government"),
  works: z.array(listedWorkSchema).max(60).default([]),
  flag: spotSchema.optional(),
  units: z.array(stormUnitSchema).max(MOST_UNITS),
  commanders: z
    .array(
      z.strictObject({
        name: nameSchema,
        side: sideSchema,
        /** The id of the unit that he starts with. */
        with: slug.optional(),
        rating: z.int().min(2).max(12).optional(),
      }),
    )
    .max(20)
    .default([]),
});
export type StormScenario = z.infer<typeof fields>;

export function attackerOf({ kind, garrison, sides }: Pick<StormScenario, "kind" | "garrison" | "sides">): Side {
  return kind === "sally" ? garrison : opponentOf(sides, garrison);
}

const STANDARD = bookOf(stormPages);

function sizeOf(unit: ListedStormUnit): { width: number; depth: number } {
  const { front, depth } = profileOf(unit, STANDARD);
  return { width: front, depth };
}

function* faultsOfWorks(scenario: StormScenario): Generator<Fault> {
  const { works, units, flag, table } = scenario;
  const taken = new Set(units.map(unitId));
  for (const [at, work] of works.entries()) {
    if (taken.has(work.id)) yield { path: ["works", at, "id"], message: "expected an id that nothing else has" };
    taken.add(work.id);
    if (!isOnTable(groundOf(scenario), workOf(work)))
      yield { path: ["works", at, "at"], message: `expected ${work.name} to be wholly on the table` };
    if (work.magazine && work.kind !== "bastion")
      yield { path: ["works", at, "magazine"], message: "expected a magazine only in a bastion" };
  }
  if (!flag) return;
  const under = works.find((work) => distanceTo(workOf(work), pointAt(flag)) === 0);
  if (under || Math.min(...flag) < 0 || flag[0] > table.width || flag[1] > table.depth)
    yield { path: ["flag"], message: `expected open ground on the table${under ? `, not ${under.name}` : ""}` };
}

function* faultsOfPosts({ works, units }: StormScenario): Generator<Fault> {
  const posts = works.filter((work) => !isOpening(work));
  const ids = posts.map(({ id }) => id);
  for (const [at, unit] of units.entries()) {
    const fault = (field: string, message: string): Fault => ({ path: ["units", at, field], message });
    if (unit.post === undefined) {
      const body = placedUnit(unit, at, sizeOf(unit));
      const under = posts.find((work) => overlaps(workOf(work), body));
      if (under) yield fault("at", `expected a clear place or a post, but ${unit.name} stands against ${under.name}`);
    } else if (!ids.includes(unit.post))
      yield fault("post", `expected the id of a rampart, bastion, wall or building.${didYouMean(unit.post, ids)}`);
    else if (unit.arm === "horse") yield fault("post", "expected none, since horse cannot hold a post");
    else if (units.findIndex(({ post }) => post === unit.post) < at)
      yield fault("post", "expected a post that no other unit holds");
  }
}

function* faultsOfSides({ sides, garrison, units, commanders }: StormScenario): Generator<Fault> {
  const aSide = `expected ${listed(sides, "or")}`;
  if (!sides.includes(garrison)) yield { path: ["garrison"], message: aSide };
  for (const side of sides) {
    if (!units.some((unit) => unit.side === side && isFoot(unit)))
      yield { path: ["units"], message: `expected at least one unit of ${side} foot` };
  }
  for (const [at, commander] of commanders.entries()) {
    if (!sides.includes(commander.side)) yield { path: ["commanders", at, "side"], message: aSide };
    const hasEscort = units.some(
      (unit, index) => unit.side === commander.side && unitId(unit, index) === commander.with,
    );
    if (commander.with !== undefined && !hasEscort)
      yield { path: ["commanders", at, "with"], message: "expected the id of a unit on his side" };
    if (commanders.findIndex(({ name }) => name === commander.name) < at)
      yield { path: ["commanders", at, "name"], message: "expected a name that no other commander has" };
  }
}

export const stormScenarioSchema = fields.superRefine((scenario, context) => {
  if (context.issues.length > 0) return;
  const onTheGround = battleFaults<ListedStormUnit>(scenario, {
    size: (unit) => (unit.post ? null : sizeOf(unit)),
    barred: barredTo,
  });
  const faults = [...onTheGround, ...faultsOfWorks(scenario), ...faultsOfPosts(scenario), ...faultsOfSides(scenario)];
  for (const { path, message } of faults) context.addIssue({ code: "custom", path: [...path], message });
});
