import { z } from "zod";
import { figure, ruling, table } from "../../../engine/book.ts";
import { CONSTRUCTIONS } from "../../../works/calibre.ts";
import { STRUCTURES } from "../../../works/structures.ts";

const SOME = { least: 1, most: 100 };
const SHARE = { most: 0.9, fractional: true };

const buildSchema = z.strictObject({
  work: z.enum(["house", "tower", "wall", "rampart", "bastion"]),
  calibre: z.enum(CONSTRUCTIONS),
  hits: z.enum(STRUCTURES),
});
export type Build = z.infer<typeof buildSchema>;

/** The fortification library's switches, and what turns its figures and calibres into a storm's units and dice. */
export const optionPages = {
  ladderContests: ruling(["off", "on"], "house", "Option: defenders may throw the ladders down"),
  gateBattering: ruling(["off", "on"], "house", "Option: gates and doors are battered, and lost guns crewed"),
  escalade: ruling(["off", "on"], "house", "Option: heavy ladders, ditches, fascines, fenders and tower batteries"),
  structureDamage: ruling(["usual", "calibre", "hits"], "house", "Option: how guns damage walls and buildings"),
  figures: {
    R: figure(12, "house", "Figures in a regular unit", SOME),
    S: figure(6, "house", "Figures in a small unit", SOME),
    front: figure(0.75, "house", "Inches of front to a figure on ladders", { least: 0.25, most: 2, fractional: true }),
    casualty: figure(2, "house", "Figures to a casualty", SOME),
    fascine: figure(2, "house", "Figures to carry a fascine", SOME),
  },
  pounds: {
    "light-gun": figure(3, "house", "A light gun's calibre in pounds", SOME),
    gun: figure(6, "house", "A gun's calibre in pounds", SOME),
    mortar: figure(9, "house", "A mortar's calibre in pounds", SOME),
  },
  builds: table<Build[]>(
    z.array(buildSchema).max(5),
    [
      { work: "house", calibre: "house", hits: "wooden-building" },
      { work: "tower", calibre: "fortress", hits: "stone-building" },
      { work: "wall", calibre: "breastworks", hits: "redoubt" },
      { work: "rampart", calibre: "breastworks", hits: "redoubt" },
      { work: "bastion", calibre: "fortress", hits: "earthwork" },
    ],
    "house",
    "What each work counts as, under calibre points and under hits",
  ),
  burning: figure(1, "house", "Casualties a turn in a burning building", { most: 10 }),
  vacantGun: figure(2, "house", "Inches within which a vacant gun can be crewed", { most: 24 }),
  obstacle: {
    high: figure(0.5, "house", "Share of a move lost at an outer palisade", SHARE),
    low: figure(0.25, "house", "Share of a move lost at an inner palisade", SHARE),
  },
  collapse: figure(2, "house", "Casualties to a unit near a falling palisade", { most: 10 }),
};
