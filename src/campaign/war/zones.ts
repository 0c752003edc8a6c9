import type { Atlas } from "../map/atlas.ts";
import { isAt, type Place, type Spot } from "../map/map.ts";
import type { Particulars } from "./particulars.ts";

// A zone is the name of an area, or else of a region, or else of a place. No zone at all is the whole map.

type Areas = Pick<Particulars, "areas">;

export function liesIn({ areas }: Areas, { name, region }: Place, zone: string | undefined): boolean {
  const area = zone !== undefined && Object.hasOwn(areas, zone) ? areas[zone] : undefined;
  if (area) return area.regions.includes(region) && !area.except?.includes(name);
  return zone === undefined || zone === region || zone === name;
}

/** A spot on a road is in the region of the nearer end, but is not yet at that place. */
export function isWithin(war: Areas, atlas: Atlas, spot: Spot, zone: string | undefined): boolean {
  const place = atlas.nearest(spot);
  const onlyThePlace = zone === place.name && zone !== place.region && !Object.hasOwn(war.areas, zone);
  return onlyThePlace ? isAt(spot, zone) : liesIn(war, place, zone);
}
