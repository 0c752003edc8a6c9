import government from "../../data/armies/government.csv?raw";
import jacobite from "../../data/armies/jacobite.csv?raw";
import type { ArmySide } from "./army.ts";
import { type Reading, readPasted } from "./read.ts";

const LISTS = { jacobite, government };

/** An order of battle for the whole rising: a pool to pick from, since it never stood on one field. */
export function orderOfBattle(side: ArmySide): Reading {
  return readPasted(LISTS[side], `data/armies/${side}.csv`);
}
