import type { Atlas } from "../map/atlas.ts";
import type { Spot } from "../map/map.ts";

/** All that some forces have in sight, along the roads. */
export class Lookout {
  /** They are few, and a list of them is quicker to make than a set. */
  readonly places: string[] = [];
  private readonly eyes: { readonly spot: Spot; readonly range: number }[] = [];

  constructor(private readonly atlas: Atlas) {}

  post(spot: Spot, range: number): void {
    const { atlas, places } = this;
    this.eyes.push({ spot, range });
    const { at, toward } = spot;
    const near =
      toward === null ? atlas.within(at, range) : atlas.within(at, range).concat(atlas.within(toward, range));
    for (const place of near)
      if (!places.includes(place) && (toward === null || atlas.milesTo(spot, place) <= range)) places.push(place);
  }

  sees(spot: Spot): boolean {
    if (spot.toward === null) return this.places.includes(spot.at);
    // Whoever can see a spot has an end of its road in sight or is on that road, so the rest need not be measured.
    const near = this.places.includes(spot.at) || this.places.includes(spot.toward);
    for (const { spot: eye, range } of this.eyes)
      if ((near || eye.at === spot.at || eye.at === spot.toward) && this.atlas.between(eye, spot) <= range) return true;
    return false;
  }
}
