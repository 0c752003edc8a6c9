import type { Landscape } from "../../../table/ground.ts";
import { bearing, between, inches, pointAt, rounded } from "../../../table/measure.ts";
import { overlaps, type Rect } from "../../../table/rect.ts";
import { type Terrain, terrainName, widthOf } from "../../../table/terrain.ts";
import type { StormState, Unit } from "../state.ts";
import type { Field } from "./field.ts";
import type { Work } from "./works.ts";

// The bridges of the scenery, which guns can bring down under the option for hits on structures.

/** A space keeps it apart from any id in a scenario. */
const bridgeId = (index: number): string => `bridge ${index}`;

/** The ground without its fallen bridges. */
export function landscapeOf(site: Landscape, ruins: StormState["ruins"]): Landscape {
  const terrain = site.terrain.filter(
    ({ kind }, at) => kind !== "bridge" || !ruins.some(({ work }) => work === bridgeId(at)),
  );
  return terrain.length === site.terrain.length ? site : { table: site.table, terrain };
}

/** From one end of a bridge to the other. */
function spanOf(bridge: Terrain): Rect {
  const [from = { x: 0, y: 0 }, ...rest] = bridge.points.map(pointAt);
  const to = rest.at(-1) ?? from;
  const middle = { x: rounded((from.x + to.x) / 2), y: rounded((from.y + to.y) / 2) };
  return { ...middle, facing: bearing(from, to), width: inches(widthOf(bridge)), depth: rounded(between(from, to)) };
}

/** The bridges that stand and can be fired at. */
export function bridgesOf({
  site,
  state,
  book,
}: Pick<Field, "site" | "book"> & { state: Pick<StormState, "ruins"> }): Work[] {
  if (book.options.structureDamage !== "hits") return [];
  return site.terrain.flatMap((piece, at): Work[] => {
    const id = bridgeId(at);
    if (piece.kind !== "bridge" || state.ruins.some(({ work }) => work === id)) return [];
    const kind = piece.stone ? "stone-bridge" : "wooden-bridge";
    return [{ id, kind, name: terrainName(piece), ...spanOf(piece), magazine: false, ditch: 0, fenders: false }];
  });
}

/** Any part of a stand counts, since what overhangs a fallen bridge is in the water. */
export function unitsOn({ state }: Field, bridge: Work): Unit[] {
  return state.units.filter((unit) => !unit.removed && unit.post === null && overlaps(unit, bridge));
}
