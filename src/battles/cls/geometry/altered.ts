import type { Whole } from "../../../base/json.ts";
import type { Unit } from "../state.ts";

/**
 * A copy of a unit, with any changes. A spread would do the same, but Node lays out each spread's copies differently,
 * and a table of such mixed units is far slower to measure.
 */
export function altered(unit: Unit, change?: Partial<Unit>): Unit {
  const twin = {
    id: unit.id,
    name: unit.name,
    side: unit.side,
    x: unit.x,
    y: unit.y,
    facing: unit.facing,
    width: unit.width,
    depth: unit.depth,
    party: unit.party,
    fixed: unit.fixed,
    regiment: unit.regiment,
    colour: unit.colour,
    troops: unit.troops,
    strength: unit.strength,
    figures: unit.figures,
    grenadiers: unit.grenadiers,
    mortar: unit.mortar,
    formation: unit.formation,
    hits: unit.hits,
    wounds: unit.wounds,
    silentUntil: unit.silentUntil,
    retreat: unit.retreat && { ...unit.retreat },
    offTable: unit.offTable,
    temper: unit.temper,
    deed: unit.deed,
    shot: unit.shot,
    struck: unit.struck,
    removed: unit.removed,
    joined: unit.joined,
  } satisfies Whole<Unit>;
  return Object.assign(twin, change);
}
