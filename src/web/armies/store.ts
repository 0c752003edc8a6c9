import { useMemo } from "react";
import { z } from "zod";
import { ARMY_SIDES, type Army, armySchema } from "../../armies/army.ts";
import { orderOfBattle } from "../../armies/built-in.ts";
import { refuse } from "../../base/rule-error.ts";
import { type Books, booksWith } from "../../catalogue/books.ts";
import { useHouseRules } from "../house/store.ts";
import { stored } from "../parts/stored.ts";

export interface Kept extends Army {
  readonly id: string;
}

const own = stored<Kept[]>("armies", z.array(armySchema.extend({ id: z.string() })), []);

export const BUILT_IN: readonly Kept[] = ARMY_SIDES.map((id) => ({ ...orderOfBattle(id).army, id }));

export function useArmies(): Kept[] {
  return [...own.use(), ...BUILT_IN];
}

export function useBooks(): Books {
  const club = useHouseRules();
  return useMemo(() => booksWith(club), [club]);
}

/** Keeps an army in this browser and gives its id. One with the id of an army already kept replaces it. */
export function keep(army: Army, replacing?: string): string {
  const before = own.get();
  const replaces = before.some(({ id }) => id === replacing);
  const kept = { ...army, id: replaces && replacing ? replacing : Date.now().toString(36) };
  try {
    own.set(replaces ? before.map((each) => (each.id === kept.id ? kept : each)) : [kept, ...before]);
  } catch {
    // The page must not go on showing an army that a reload would lose.
    own.set(before);
    refuse("This browser has no room to keep the army. Delete another one first, or shorten the list.");
  }
  return kept.id;
}

export function forget(id: string): void {
  own.set(own.get().filter((army) => army.id !== id));
}
