import { useMemo } from "react";
import { ARMY_SIDES, type Army, armySchema } from "../../armies/army.ts";
import { orderOfBattle } from "../../armies/built-in.ts";
import { type Books, booksWith } from "../../catalogue/books.ts";
import { useHouseRules } from "../house/store.ts";
import { collection } from "../parts/kept.ts";
import { armyDrafts } from "./drafts.ts";

export interface Kept extends Army {
  readonly id: string;
}

export const ownArmies = collection("army", armySchema);

export const BUILT_IN: readonly Kept[] = ARMY_SIDES.map((id) => ({ ...orderOfBattle(id).army, id }));

export function useArmies(): Kept[] {
  return [...ownArmies.use().map(({ id, value }) => ({ ...value, id })), ...BUILT_IN];
}

export function useBooks(): Books {
  const club = useHouseRules();
  return useMemo(() => booksWith(club), [club]);
}

/** Keeps an army and gives its id. One with the id of an army already kept replaces it. */
export function keep({ id: _id, ...army }: Army & { id?: string }, replacing?: string): string {
  if (!replacing || !ownArmies.get(replacing)) return ownArmies.add(army);
  ownArmies.put(replacing, army);
  return replacing;
}

export function forget(id: string): void {
  ownArmies.remove(id);
  armyDrafts.remove(id);
}
