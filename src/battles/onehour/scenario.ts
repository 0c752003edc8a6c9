import { z } from "zod";
import { type Fault, report } from "../../base/gate.ts";
import { capitalised, counted } from "../../base/words.ts";
import { battleFaults, battleSchema, MOST_UNITS, noSide } from "../../battle/scenario.ts";
import type { Sided } from "../../engine/banners.ts";
import { sideSchema, theSide } from "../../engine/scenario.ts";
import type { Footprint } from "../../table/rect.ts";
import type { TerrainKind } from "../../table/terrain.ts";
import { listedName, listedUnitSchema } from "../../table/units.ts";
import type { OnehourBook } from "./book.ts";
import { faultsOfFieldWorks, listedFieldWorkSchema } from "./geometry/plan.ts";
import { limitOf } from "./rules/elimination.ts";
import type { Kind } from "./rules/kinds.ts";
import { charges, GRADES, isPiece, KINDS } from "./rules/kinds.ts";

export const TYPES = [...KINDS, "commander", "sub-commander"] as const;
export type Type = (typeof TYPES)[number];

const MOST_OFFICERS = { commander: 1, "sub-commander": 3 } as const;

export function isKind(type: Type): type is Kind {
  return type !== "commander" && type !== "sub-commander";
}

/** In inches. */
export function footprintOf(type: Type, { stand }: OnehourBook): Footprint {
  if (!isKind(type)) return { width: 1, depth: 1 };
  return isPiece(type) ? { width: stand.piece, depth: stand.piece } : { width: stand.width, depth: stand.depth };
}

const BARRED_TO_ALL = ["building", "lake", "river"] as const;
const BARRED_TO_WADERS = [...BARRED_TO_ALL, "woods"] as const;
const BARRED_TO_MOST = [...BARRED_TO_WADERS, "bog"] as const;

/** §onehour.terrain */
export function barredTo(type: Type, book: Pick<OnehourBook, "highlandersInBogs">): readonly TerrainKind[] {
  if (type === "skirmishers") return BARRED_TO_ALL;
  const wades = type === "infantry" || (type === "highlanders" && book.highlandersInBogs === "yes");
  return wades ? BARRED_TO_WADERS : BARRED_TO_MOST;
}

export const listedSchema = listedUnitSchema.extend({
  type: z.enum(TYPES),
  grade: z.enum(GRADES).optional(),
  /** As in the campaign: an S unit is removed sooner. */
  size: z.enum(["R", "S"]).optional(),
  /** Hits that it starts with. */
  hits: z.int().min(0).max(59).optional(),
  /** It must ride into musket range on turn 1 and charge on turn 2. */
  headlong: z.boolean().optional(),
  pavises: z.boolean().optional(),
  /** It always counts as in an improved position, where those are played. */
  outpost: z.boolean().optional(),
});
export type Listed = z.infer<typeof listedSchema>;

/** A listed unit with all that its file leaves unsaid. */
export function inFull(unit: Listed): Listed & Required<Pick<Listed, "grade" | "size" | "hits" | "headlong">> {
  const { grade = "seasoned", size = "R", hits = 0, headlong = false } = unit;
  return { ...unit, grade, size, hits, headlong };
}

/** One more would remove it. */
export function mostHits(unit: Listed, book: OnehourBook): number {
  const { type, grade, size } = inFull(unit);
  return isKind(type) ? limitOf(type, grade, size === "S", book) - 1 : 0;
}

const fieldsSchema = battleSchema.extend({
  units: z.array(listedSchema).max(MOST_UNITS),
  /** The side that moves first: the first of `sides` unless given. */
  first: sideSchema.optional(),
  /** A side that wins by being unbroken when time runs out. */
  holding: sideSchema.optional(),
  works: z.array(listedFieldWorkSchema).max(60).optional(),
});
export type OnehourScenario = z.infer<typeof fieldsSchema>;

function checkArmies(scenario: OnehourScenario, context: z.RefinementCtx): void {
  const { sides, units } = scenario;
  const fault = (message: string, ...path: (string | number)[]): void => report(context, [{ path, message }]);
  for (const field of ["first", "holding"] as const) {
    const side = scenario[field];
    if (side !== undefined && !sides.includes(side)) fault(noSide(`the ${field} side`, sides), field);
  }
  for (const side of sides) {
    const own = units.filter((unit) => unit.side === side);
    if (own.length > 0 && !own.some(({ type }) => isKind(type)))
      fault(`Add troops for ${theSide(side, scenario)}, and not only commanders.`, "units");
    for (const [type, most] of Object.entries(MOST_OFFICERS)) {
      for (const extra of own.filter((unit) => unit.type === type).slice(most)) {
        const at = units.indexOf(extra);
        fault(`${listedName(extra, at)} is one too many: a side may have ${counted(most, type)}.`, "units", at, "type");
      }
    }
  }
  report(context, faultsOfFieldWorks(scenario));
  for (const [at, unit] of units.entries()) {
    if (unit.headlong && !(isKind(unit.type) && charges(unit.type)))
      fault(
        `${listedName(unit, at)} cannot be made to charge: only cavalry and highlanders do.`,
        "units",
        at,
        "headlong",
      );
  }
}

export const onehourScenarioSchema = fieldsSchema.superRefine(checkArmies);

export function onehourFaults(scenario: OnehourScenario, book: OnehourBook): Fault[] {
  const spent = scenario.units.flatMap((unit, at) => {
    const [{ hits }, most] = [inFull(unit), mostHits(unit, book)];
    const message = `${listedName(unit, at)} cannot start with ${hits} hits: ${most + 1} would remove them.`;
    return isKind(unit.type) && hits > most ? { path: ["units", at, "hits"], message } : [];
  });
  const astray = battleFaults<Listed>(scenario, {
    size: ({ type }) => (isKind(type) ? footprintOf(type, book) : null),
    // The players may yet choose the kinder reading.
    barred: ({ type }) => barredTo(type, { highlandersInBogs: "yes" }),
  });
  return [...spent, ...astray];
}

export function victoryInWords(turns: number, holding: string | null, war: Sided): string {
  const otherwise = holding
    ? `${capitalised(theSide(holding, war))} need only be unbroken after turn ${turns} to win.`
    : `After turn ${turns}, the side that has lost fewer units wins.`;
  return `An army breaks when more than half its units are gone. ${otherwise}`;
}
