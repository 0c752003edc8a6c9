import { type BookOf, figure, ruling } from "../engine/book.ts";

const INCHES = { least: 1, most: 48, fractional: true };

export const setupPages = {
  garrisonRetreat: ruling(
    ["shared-edge", "back-to-fort"],
    "ruling",
    "Where a besieged garrison retreats when its fort is on the table",
  ),
  restrictedMissiles: ruling(["bows", "pieces"], "house", "What a restriction on bows falls upon"),
  fortFromEnd: figure(6, "printed", "Inches from the fort to its end of the table", INCHES),
  edge: figure(12, "printed", "Depth of the strip for a sortie or a relieving force", INCHES),
  near: figure(12, "printed", "Inches from its fort that a garrison may deploy when it attacks too", INCHES),
  band: figure(12, "ruling", "Depth of the besieger's band between two enemies, and his least room otherwise", INCHES),
  usual: figure(12, "house", "Depth of each side's strip when there is no siege", INCHES),
  gap: figure(6, "house", "Least open ground between two zones", INCHES),
  byTheGate: figure(4, "house", "Depth of the ground before the gate for units that do not fit inside", INCHES),
  missileShare: figure(3, "house", "Under a restriction, one in this many may be fielded", { least: 1, most: 10 }),
};

export type SetupBook = BookOf<typeof setupPages>;

export interface SetupBooks {
  readonly setup: SetupBook;
}
