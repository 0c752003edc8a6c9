import { covers, gapToFeature, runsThrough, terrainAt } from "../../../table/ground.ts";
import { inches, type Point } from "../../../table/measure.ts";
import type { Rect } from "../../../table/rect.ts";
import { rangeLine } from "../../../table/sight.ts";
import { terrainName } from "../../../table/terrain.ts";
import type { Field } from "./field.ts";

// What the ground does for a unit that is shot at or struck. Each answer is a list of reasons, for `Reckoning`.

const WALLS = ["wall", "hedge"] as const;

/** It must be the stretch of wall that the line crosses that is near, and not another side of the same enclosure. */
function wallBefore({ ground, book }: Field, target: Rect, [from, to]: readonly [Point, Point]): string[] {
  for (const kind of WALLS) {
    for (const wall of ground.features[kind]) {
      if (!runsThrough(wall, from, to)) continue;
      const crossed = wall.parts.filter((part) => runsThrough({ ...wall, parts: [part] }, from, to));
      if (gapToFeature({ ...wall, parts: crossed }, target) <= inches(book.shelter.wall)) return [terrainName(wall)];
    }
  }
  return [];
}

export function coverFromFire(field: Field, shooter: Rect, target: Rect): string[] {
  const wood = terrainAt(field.ground, "woods", target);
  return [...(wood ? [terrainName(wood)] : []), ...wallBefore(field, target, rangeLine(shooter, target))];
}

export function shelterFromBlows(field: Field, attacker: Rect, target: Rect): string[] {
  const { ground, book } = field;
  const hill = terrainAt(ground, "hill", target);
  const bog = terrainAt(ground, "bog", target) ?? terrainAt(ground, "bog", attacker);
  return [
    ...(hill && (book.hilltop === "always" || !covers(hill, attacker)) ? [terrainName(hill)] : []),
    ...wallBefore(field, target, [attacker, target]),
    ...(bog ? [terrainName(bog)] : []),
  ];
}
