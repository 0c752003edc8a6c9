import type { Types } from "../../engine/game.ts";
import type { TableResult } from "./aftermath.ts";
import type { Fight, TableSystem } from "./fight.ts";

/** How one battle system puts a fight on its table, and reads the result back. */
export interface Staging<T extends Types = Types> {
  readonly system: TableSystem;
  /** The battle, as a scenario file would list it. */
  scenarioFor(fight: Fight, books: T["books"]): object;
  resultOf(state: T["state"], scenario: T["scenario"], winner: string, fight: Fight): TableResult;
}

const FORT_ON_TABLE = ["direct-attack", "assault", "sortie-and-assault", "relief-assault", "relief-both"];

/** Walls and trenches are fought over under the storm rules, and open ground under either field system. */
export function tableSystemsFor({ kind, situation }: Pick<Fight, "kind" | "situation">): TableSystem[] {
  return kind !== "field" || FORT_ON_TABLE.includes(situation ?? "") ? ["storm"] : ["onehour", "cls"];
}
