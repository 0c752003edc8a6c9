import { z } from "zod";
import { clamp } from "../../base/numbers.ts";
import { RuleError, sure } from "../../base/rule-error.ts";
import { drawUp, freePlace, type Siting } from "../../battle/deployment.ts";
import type { Draft, DraftUnit, Structure } from "../../battle/sheet.ts";
import type { SystemSheet } from "../../catalogue/sheets.ts";
import { systemNamed } from "../../catalogue/systems.ts";
import type { Side } from "../../engine/scenario.ts";
import { groundOf, isOnTable } from "../../table/ground.ts";
import { INCH, inches, type Point, pointAt } from "../../table/measure.ts";
import { obstruction } from "../../table/moves.ts";
import { cornersOf, type Rect } from "../../table/rect.ts";
import { type Spot, spotSchema, type TerrainKind } from "../../table/terrain.ts";
import { type PlacedUnit, partyOf, placedUnit, unitId } from "../../table/units.ts";
import { box, type ListedZone, zoneOf, zonesOf } from "../../table/zones.ts";
import type { Stand } from "../table/adapter.ts";
import { unused } from "./names.ts";

export function blankDraft({ system }: SystemSheet): Draft {
  const { shape } = systemNamed(system).game.scenarioSchema as unknown as z.ZodObject;
  return z.object(shape).parse({ id: "my-battle", system, title: "My battle", units: [] }) as Draft;
}

export function spotOf({ x, y }: Point): Spot {
  return [Math.round(x) / INCH, Math.round(y) / INCH];
}

export function structuresOf(draft: Draft, sheet: SystemSheet): readonly Structure[] {
  return (sheet.structures && (draft[sheet.structures.key] as Structure[] | undefined)) ?? [];
}

export function rectOf({ at, facing, width, depth }: Structure): Rect {
  return { ...pointAt(at), facing, width: inches(width), depth: inches(depth) };
}

/** A side's own third of the table: the bottom for the first side and the top for the second. */
export function homeGround({ sides, table: { width, depth } }: Draft, side: Side): ListedZone {
  const deep = Math.round(depth / 3);
  return { side, zone: side === sides[0] ? box(0, depth - deep, width, depth) : box(0, 0, width, deep) };
}

export function zoneFor(unit: DraftUnit, { deployment }: Draft): ListedZone | undefined {
  return deployment.find((zone) => zone.side === unit.side && partyOf(zone) === partyOf(unit));
}

export function standOf(unit: DraftUnit, index: number, draft: Draft, sheet: SystemSheet): Stand {
  const { width, depth, ...look } = sheet.stand(unit, draft);
  return { ...placedUnit(unit, index, { width, depth }), ...look };
}

/** Where each unit stands in the state that a game opens with. */
export type Posted = ReadonlyMap<DraftUnit, Rect>;

type Opening = { units?: PlacedUnit[]; commanders?: PlacedUnit[]; table?: Draft["table"] } | null;

export function postedIn(draft: Draft, opening: unknown): Posted {
  const { units = [], commanders = [], table = draft.table } = (opening as Opening) ?? {};
  const played = new Map([...units, ...commanders].map((unit) => [unit.id, unit]));
  // A switch may have the whole table measured again, for larger or smaller figures.
  const times = draft.table.width / table.width;
  return new Map(
    draft.units.flatMap((unit, at): [DraftUnit, Rect][] => {
      const there = played.get(unitId(unit, at));
      if (!there) return [];
      const { x, y, facing, width, depth } = there;
      return [[unit, { x: x * times, y: y * times, facing, width: width * times, depth: depth * times }]];
    }),
  );
}

/** Every unit as it will stand. While no game can be set up, those left to deployment are drawn up roughly. */
export function standsOf(draft: Draft, sheet: SystemSheet, posted?: Posted): Stand[] {
  const stands = draft.units.map((unit, at) => ({
    ...standOf(unit, at, draft, sheet),
    ...posted?.get(unit),
    fixed: unit.at !== undefined || posted?.has(unit),
  }));
  const barred = (stand: Stand): readonly TerrainKind[] =>
    sheet.barred?.(draft.units[stands.findIndex(({ id }) => id === stand.id)] as DraftUnit) ?? [];
  const precedence = ({ figures }: Stand): number => Number(figures === "commander");
  try {
    drawUp({ deploying: zonesOf(draft), units: stands }, { ground: groundOf(draft), barred, precedence });
  } catch (error) {
    // A zone that is too small is reported with the draft's other faults.
    if (!(error instanceof RuleError)) throw error;
  }
  return stands;
}

function sitingFor(unit: DraftUnit, draft: Draft, sheet: SystemSheet): Siting<PlacedUnit> {
  return { ground: groundOf(draft), barred: () => sheet.barred?.(unit) ?? [], ...sheet.siting?.(unit, draft) };
}

/** Finds a unit room in its zone or on its side's ground, or else anywhere on the table. */
function placed(unit: DraftUnit, index: number, draft: Draft, sheet: SystemSheet, stands: readonly Stand[]): DraftUnit {
  const stand = standOf(unit, index, draft, sheet);
  const own = zoneFor(unit, draft) ?? draft.deployment.find(({ side }) => side === unit.side);
  const home = zoneOf(own ?? homeGround(draft, unit.side), draft.table);
  const whole = box(0, 0, draft.table.width, draft.table.depth);
  const anywhere = zoneOf({ side: unit.side, zone: whole, facing: (home.facing + 180) % 360 }, draft.table);
  const siting = sitingFor(unit, draft, sheet);
  const room =
    freePlace(stand, home, stands, siting) ??
    freePlace(stand, anywhere, stands, siting) ??
    freePlace(stand, anywhere, stands, { ...siting, objection: () => null });
  const party = own?.party !== undefined && { party: own.party };
  return { ...unit, ...party, at: spotOf(room ?? { x: stand.width, y: stand.width }), facing: home.facing };
}

/** Adds units, finding room for those that have no place. */
export function withUnits(draft: Draft, sheet: SystemSheet, added: readonly DraftUnit[], posted?: Posted): Draft {
  const units = [...draft.units];
  const stands = standsOf(draft, sheet, posted);
  for (const unit of added) {
    const names = units.map(({ name }) => name);
    const sited = unit.at ? unit : placed(unit, units.length, draft, sheet, stands);
    stands.push(standOf(sited, units.length, draft, sheet));
    units.push({ ...sited, name: unused(unit.name, names) });
  }
  return { ...draft, units };
}

/** Moves one unit to wherever there is room for it. */
export function withRoomFor(draft: Draft, sheet: SystemSheet, index: number): Draft {
  const stands = standsOf(draft, sheet);
  return {
    ...draft,
    units: draft.units.map((unit, at) => (at === index ? placed(unit, at, draft, sheet, stands) : unit)),
  };
}

export function withStructures(draft: Draft, sheet: SystemSheet, added: readonly Structure[]): Draft {
  const all = [...structuresOf(draft, sheet)];
  for (const piece of added) {
    const ids = all.map(({ id }) => id);
    all.push({ ...piece, id: unused(piece.id, ids, "-") });
  }
  return sheet.structures ? { ...draft, [sheet.structures.key]: all } : draft;
}

/** How far an outline must slide to lie on a table. */
function slideOnto({ width, depth }: Draft["table"], outline: readonly Spot[]): Spot {
  const along = (axis: 0 | 1, edge: number): number => {
    const places = outline.map((spot) => spot[axis]);
    return Math.max(-Math.min(Infinity, ...places), Math.min(0, edge - Math.max(0, ...places)));
  };
  return [along(0, width), along(1, depth)];
}

/** Never farther off the table than a file may say. */
export function plus([x, y]: Spot, [across, down]: Spot): Spot {
  const [least, most] = [sure(spotSchema.def.items[0].minValue), sure(spotSchema.def.items[0].maxValue)];
  return spotOf(pointAt([clamp(x + across, least, most), clamp(y + down, least, most)]));
}

/** A table of another size. The whole field slides to keep its works on it, and stray zones and units are brought in. */
export function resized(draft: Draft, sheet: SystemSheet, table: Draft["table"]): Draft {
  const works = structuresOf(draft, sheet);
  const by = slideOnto(
    table,
    works.flatMap((piece) => cornersOf(rectOf(piece)).map(spotOf)),
  );
  const slid = (spots: readonly Spot[], way = by): Spot[] => spots.map((spot) => plus(spot, way));
  const pulledIn = (spots: Spot[]): Spot[] =>
    slid(spots, slideOnto(table, spots)).map(([x, y]) => [Math.min(x, table.width), Math.min(y, table.depth)]);
  let next: Draft = {
    ...draft,
    table,
    terrain: draft.terrain.map((piece) => ({ ...piece, points: slid(piece.points) })),
    deployment: draft.deployment.map((zone) => ({ ...zone, zone: pulledIn(slid(zone.zone)) })),
    units: draft.units.map((unit) => (unit.at ? { ...unit, at: plus(unit.at, by) } : unit)),
  };
  if (sheet.structures && works.length > 0)
    next = { ...next, [sheet.structures.key]: works.map((piece) => ({ ...piece, at: plus(piece.at, by) })) };
  for (const [index, unit] of next.units.entries()) {
    const stand = standOf(unit, index, next, sheet);
    if (!unit.at || isOnTable(groundOf(next), stand)) continue;
    const moved = { ...unit, at: plus(unit.at, slideOnto(table, cornersOf(stand).map(spotOf))) };
    next = { ...next, units: next.units.with(index, moved) };
    const [body, stands, siting] = [
      standOf(moved, index, next, sheet),
      standsOf(next, sheet),
      sitingFor(unit, next, sheet),
    ];
    const ground = {
      ground: siting.ground,
      barred: sheet.barred?.(unit) ?? [],
      units: siting.solid?.(body, stands) ?? stands,
    };
    if (obstruction(body, ground) || siting.objection?.(body)) next = withRoomFor(next, sheet, index);
  }
  return next;
}
