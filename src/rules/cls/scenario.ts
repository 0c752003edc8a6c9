import { z } from "zod";
import type { Fault } from "../../base/gate.ts";
import { clamp } from "../../base/numbers.ts";
import { listed } from "../../base/words.ts";
import { battleFaults, battleSchema, MOST_UNITS, zonesOf } from "../../table/battle.ts";
import type { Footprint } from "../../table/rect.ts";
import { isLine, type Spot, widthOf } from "../../table/terrain.ts";
import { listedUnitSchema, placedUnit } from "../../table/units.ts";
import type { ClsBook } from "./book.ts";
import { type ClsState, FORMATIONS, UNIT_TYPES, type Unit } from "./field.ts";
import { barredTo } from "./going.ts";
import { type Scale, scaleSchema } from "./scale.ts";
import { squareRefusal } from "./square.ts";
import { footprintOf, formationsOf, traitsOf } from "./units.ts";

const USUAL_FIGURES = { foot: 24, horse: 10 };

export const clsUnitSchema = listedUnitSchema.extend({
  troops: z.enum(UNIT_TYPES),
  figures: z.int().min(1).max(100).optional(),
  grenadiers: z.int().min(0).max(100).optional(),
  mortar: z.boolean().optional(),
  formation: z.enum(FORMATIONS).optional(),
});
export type ClsUnit = z.infer<typeof clsUnitSchema>;

function drawnUp(unit: ClsUnit, book: ClsBook): Pick<Unit, "troops" | "strength" | "formation"> {
  const { arm } = traitsOf(unit);
  const usual = arm === "guns" ? book.organisation.crew : USUAL_FIGURES[arm];
  return {
    troops: unit.troops,
    strength: unit.troops === "leader" ? 0 : (unit.figures ?? usual),
    formation: unit.formation ?? (arm === "guns" ? "unlimbered" : "line"),
  };
}

/** In inches. */
export function listedSize(unit: ClsUnit, scale: Scale, book: ClsBook): Footprint {
  return footprintOf(drawnUp(unit, book), scale, book);
}

function faultIn(unit: ClsUnit, book: ClsBook): [field: string, message: string] | null {
  const { formation, strength } = drawnUp(unit, book);
  const { arm, drill } = traitsOf(unit);
  if (!formationsOf(unit).includes(formation)) return ["formation", `expected ${listed(formationsOf(unit), "or")}`];
  const noSquare = formation === "square" && squareRefusal(drill, strength, book);
  if (noSquare) return ["formation", noSquare];
  if (unit.mortar && arm !== "guns") return ["mortar", "expected it only on artillery"];
  if (unit.grenadiers && drill !== "government-foot") return ["grenadiers", "expected them only in Government foot"];
  return unit.grenadiers && unit.grenadiers >= strength ? ["grenadiers", "expected fewer than the figures"] : null;
}

export const clsScenarioSchema = battleSchema
  .extend({
    system: z.literal("cls"),
    table: battleSchema.shape.table.unwrap().default({ width: 72, depth: 36 }),
    scale: scaleSchema,
    impetuous: z.boolean().default(false),
    /** Whether the players may combine and split units before play. */
    organise: z.boolean().default(true),
    units: z.array(clsUnitSchema).max(MOST_UNITS),
  })
  .superRefine((battle, context) => {
    for (const side of battle.sides) {
      const own = battle.units.filter((unit) => unit.side === side);
      if (own.length === 0 || own.some(({ troops }) => troops !== "leader")) continue;
      context.addIssue({ code: "custom", path: ["units"], message: `expected troops for the ${side} leader` });
    }
  });
export type ClsScenario = z.infer<typeof clsScenarioSchema>;

export function clsFaults(battle: ClsScenario, book: ClsBook): Fault[] {
  const faults = battle.units.flatMap((unit, at): Fault[] => {
    const fault = faultIn(unit, book);
    return fault ? [{ path: ["units", at, fault[0]], message: fault[1] }] : [];
  });
  if (faults.length > 0) return faults;
  return battleFaults<ClsUnit>(battle, { size: (unit) => listedSize(unit, battle.scale, book), barred: barredTo });
}

export const USUAL_TURNS = 12;

/** The same battle, measured for figures of the other size. */
function remeasured(battle: ClsScenario, scale: Scale): ClsScenario {
  if (scale === battle.scale) return battle;
  const times = scale === 25 ? 2 : 0.5;
  const moved = ([x, y]: Spot): Spot => [clamp(x * times, -50, 500), clamp(y * times, -50, 500)];
  return {
    ...battle,
    scale,
    table: { ...battle.table, width: battle.table.width * times, depth: battle.table.depth * times },
    terrain: battle.terrain.map((piece) => ({
      ...piece,
      points: piece.points.map(moved),
      ...(isLine(piece.kind) && { width: clamp(widthOf(piece) * times, 0.2, 48) }),
    })),
    deployment: battle.deployment.map((party) => ({ ...party, zone: party.zone.map(moved) })),
    units: battle.units.map((unit) => ({ ...unit, at: unit.at && moved(unit.at) })),
  };
}

function mustered(unit: ClsUnit, index: number, scale: Scale, book: ClsBook): Unit {
  const drawn = drawnUp(unit, book);
  const company = traitsOf(unit).grenadierCompany ? book.organisation.grenadiers : 0;
  return {
    ...placedUnit(unit, index, listedSize(unit, scale, book)),
    ...drawn,
    figures: drawn.strength,
    grenadiers: unit.grenadiers ?? (company < drawn.strength ? company : 0),
    mortar: unit.mortar ?? false,
    hits: 0,
    wounds: 0,
    silentUntil: 0,
    retreat: null,
    offTable: false,
    temper: "waiting",
    deed: "holds",
    shot: 0,
    struck: false,
    removed: false,
  };
}

export function openingState(scenario: ClsScenario, book: ClsBook): ClsState {
  const battle = remeasured(scenario, ({ "as-written": scenario.scale, "15mm": 15, "25mm": 25 } as const)[book.scale]);
  return {
    table: battle.table,
    terrain: battle.terrain,
    scale: battle.scale,
    forward: {},
    turn: 0,
    phase: "organising",
    deploying: zonesOf(battle),
    units: battle.units.map((unit, index) => mustered(unit, index, battle.scale, book)),
    melees: [],
    marches: [],
    orders: {},
    committed: [],
    outcome: null,
  };
}
