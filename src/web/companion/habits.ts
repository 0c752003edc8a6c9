import { z } from "zod";
import { stored } from "../parts/stored.ts";

/** A new player starts with the rules that an evening most often needs. */
export const favourites = stored("favourites", z.array(z.string()), [
  "storm.petard",
  "onehour.shoot",
  "onehour.strike",
  "cls.artillery",
  "cls.morale",
]);

/** The situation last tapped in for each rule. */
export const situations = stored("situations", z.record(z.string(), z.record(z.string(), z.unknown())), {});

export function toggleFavourite(id: string): void {
  const ids = favourites.get();
  favourites.set(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);
}
