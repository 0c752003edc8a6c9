import { BATTLES } from "../battles/index.ts";
import type { Fight } from "../fight/fight.ts";
import type { Staging } from "../fight/staging.ts";

const FORT_ON_TABLE = ["direct-attack", "assault", "sortie-and-assault", "relief-assault", "relief-both"];

export function systemsFor(ground: Staging["ground"]): string[] {
  return BATTLES.filter(({ staging }) => staging.ground === ground).map(({ id }) => id);
}

/** §setup.system The systems that a fight may be played under, the usual one first. */
export function tableSystemsFor({ kind, situation }: Pick<Fight, "kind" | "situation">): string[] {
  return systemsFor(kind !== "field" || FORT_ON_TABLE.includes(situation ?? "") ? "walls" : "open");
}
