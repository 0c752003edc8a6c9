import { z } from "zod";
import { type Fault, report } from "../../base/gate.ts";
import { clamp } from "../../base/numbers.ts";
import { listed } from "../../base/words.ts";
import { battleFaults, battleSchema, MOST_UNITS } from "../../battle/scenario.ts";
import { seatName } from "../../engine/scenario.ts";
import type { Footprint } from "../../table/rect.ts";
import { isLine, type Spot, widthOf } from "../../table/terrain.ts";
import { listedName, listedUnitSchema, placedUnit } from "../../table/units.ts";
import { zonesOf } from "../../table/zones.ts";
import type { ClsBook } from "./book.ts";
import { altered } from "./geometry/altered.ts";
import { barredTo } from "./geometry/going.ts";
import { FORMATIONS, UNIT_TYPES } from "./rules/battle.ts";
import { footprintOf, formationsOf, squareRefusal } from "./rules/formations.ts";
import { type Scale, scaleSchema } from "./rules/scale.ts";
import { traitsOf } from "./rules/units.ts";
import type { ClsState, Unit } from "./state.ts";

const USUAL_FIGURES = { foot: 24, horse: 10 };

export const clsUnitSchema = listedUnitSchema.extend({
  troops: z.enum(UNIT_TYPES),
  figures: z.int().min(1).max(100).optional(),
  grenadiers: z.int().min(0).max(100).optional(),
  mortar: z.boolean().optional(),
  formation: z.enum(FORMATIONS).optional(),
});
export type ClsUnit = z.infer<typeof clsUnitSchema>;

/** A listed unit with all that its file leaves unsaid. */
export function drawnUp(unit: ClsUnit, book: ClsBook): Pick<Unit, "troops" | "strength" | "formation" | "grenadiers"> {
  const { arm, grenadierCompany } = traitsOf(unit);
  const usual = arm === "guns" ? book.organisation.crew : USUAL_FIGURES[arm];
  const strength = unit.troops === "leader" ? 0 : (unit.figures ?? usual);
  const company = grenadierCompany ? book.organisation.grenadiers : 0;
  return {
    troops: unit.troops,
    strength,
    formation: unit.formation ?? (arm === "guns" ? "unlimbered" : "line"),
    grenadiers: unit.grenadiers ?? (company < strength ? company : 0),
  };
}

/** In inches. */
export function listedSize(unit: ClsUnit, scale: Scale, book: ClsBook): Footprint {
  return footprintOf(drawnUp(unit, book), scale, book);
}

function* faultsOfUnit(unit: ClsUnit, at: number, book: ClsBook): Generator<Fault> {
  const { formation, strength } = drawnUp(unit, book);
  const { arm, drill } = traitsOf(unit);
  const fault = (field: string, words: string): Fault => ({
    path: ["units", at, field],
    message: `${listedName(unit, at)} ${words}`,
  });
  const noSquare = formation === "square" && squareRefusal(drill, strength, book);
  if (!formationsOf(unit).includes(formation))
    yield fault(
      "formation",
      `cannot start in the formation "${formation}". Choose ${listed(formationsOf(unit), "or")}.`,
    );
  else if (noSquare) yield fault("formation", `cannot start in square. ${noSquare}`);
  if (unit.mortar && arm !== "guns") yield fault("mortar", "cannot be a coehorn: only artillery can.");
  if (!unit.grenadiers) return;
  if (drill !== "government-foot") yield fault("grenadiers", "cannot have grenadiers: only Government foot can.");
  else if (unit.grenadiers >= strength)
    yield fault("grenadiers", `must have fewer grenadiers than figures (${strength}).`);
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
      report(context, [{ path: ["units"], message: `Add troops for the ${seatName(side, battle)} leader.` }]);
    }
  });
export type ClsScenario = z.infer<typeof clsScenarioSchema>;

export function clsFaults(battle: ClsScenario, book: ClsBook): Fault[] {
  return [
    ...battle.units.flatMap((unit, at) => [...faultsOfUnit(unit, at, book)]),
    ...battleFaults<ClsUnit>(battle, { size: (unit) => listedSize(unit, battle.scale, book), barred: barredTo }),
  ];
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
  return altered({
    figures: drawn.strength,
    ...placedUnit(unit, index, listedSize(unit, scale, book)),
    ...drawn,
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
  });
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
