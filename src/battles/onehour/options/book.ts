import { figure, ruling } from "../../../engine/book.ts";

/** What turns the fortification library's dice, hexes and strength points into this game's hits and inches. */
export const fieldWorkPages = {
  hastyPositions: ruling(["off", "on"], "house", "Option: units that halt make hasty and improved positions"),
  dicePerHit: figure(3, "house", "Dice thrown at a position for each hit of a volley", { least: 1, most: 4 }),
  need: figure(5, "house", "What those dice would need in the open", { least: 1, most: 6 }),
  strengthPoint: figure(3, "house", "Hits to a strength point", { least: 1, most: 12 }),
  hex: figure(3, "house", "Inches to a hex", { least: 1, most: 24 }),
  recoil: figure(1, "house", "Inches behind a worsted unit within which stakes destroy it", { most: 12 }),
  followers: figure(0, "house", "The melee factor of a camp's followers", { least: -6, most: 12 }),
};
