import type { Atlas } from "../map/atlas.ts";
import type { Spot } from "../map/map.ts";

/** All that some forces have in sight, along the roads. */
export class Lookout {
  readonly places = new Set<string>();
  private readonly eyes: { readonly spot: Spot; readonly range: number }[] = [];

  constructor(private readonly atlas: Atlas) {}

  post(spot: Spot, range: number): void {
    const { atlas, places } = this;
    this.eyes.push({ spot, range });
    if (spot.toward === null) for (const place of atlas.within(spot.at, range)) places.add(place);
    else {
      for (const end of [spot.at, spot.toward])
        for (const place of atlas.within(end, range))
          if (!places.has(place) && atlas.milesTo(spot, place) <= range) places.add(place);
    }
  }

  sees(spot: Spot): boolean {
    if (spot.toward === null) return this.places.has(spot.at);
    // Whoever can see a spot has an end of its road in sight or is on that road, so the rest need not be measured.
    const near = this.places.has(spot.at) || this.places.has(spot.toward);
    for (const { spot: eye, range } of this.eyes)
      if ((near || eye.at === spot.at || eye.at === spot.toward) && this.atlas.between(eye, spot) <= range) return true;
    return false;
  }
}
