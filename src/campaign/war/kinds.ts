import type { Side } from "../../engine/scenario.ts";
import { type Muster, type Regiment, regimentOf } from "../../fight/troops.ts";
import type { Kind, Particulars } from "./particulars.ts";

export type Kinds = Pick<Particulars, "kinds">;
type Listed = Muster["units"][number];

export function kindOf({ kinds }: Kinds, side: Side, unit: Pick<Listed, "kind" | "arm">): Kind | undefined {
  const id = unit.kind ?? unit.arm;
  let common: Kind | undefined;
  for (const kind of kinds) {
    if (kind.id !== id) continue;
    if (kind.side === side) return kind;
    if (kind.side === undefined) common ??= kind;
  }
  return common;
}

/** The id of an arm takes in every kind of that arm. */
export function isOfKind({ kind, arm }: Listed, id: string): boolean {
  return kind === id || arm === id;
}

/** A regiment takes from its kind all that a table will need, since a fight is staged without the scenario. */
export function enlisted(war: Kinds, side: Side, unit: Listed, id: string): Regiment {
  const { arm = unit.arm, tables } = kindOf(war, side, unit) ?? {};
  return Object.assign(regimentOf(unit, id, tables as Regiment["tables"]), { arm });
}
