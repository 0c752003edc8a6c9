import type { Side } from "../../engine/scenario.ts";
import type { Muster, Regiment } from "../../fight/troops.ts";
import type { Kind, Particulars } from "./particulars.ts";

export type Kinds = Pick<Particulars, "kinds">;
type Listed = Muster["units"][number];

export function kindOf({ kinds }: Kinds, side: Side, unit: Pick<Listed, "kind" | "arm">): Kind | undefined {
  const id = unit.kind ?? unit.arm;
  return (
    kinds.find((kind) => kind.id === id && kind.side === side) ??
    kinds.find((kind) => kind.id === id && kind.side === undefined)
  );
}

/** The id of an arm takes in every kind of that arm. */
export function isOfKind({ kind, arm }: Listed, id: string): boolean {
  return kind === id || arm === id;
}

/** A regiment takes from its kind all that a table will need, since a fight is staged without the scenario. */
export function enlisted(war: Kinds, side: Side, unit: Listed): Omit<Regiment, "id"> {
  const { arm = unit.arm, tables } = kindOf(war, side, unit) ?? {};
  return { ...unit, arm, ...(tables && { tables: { ...tables } as Record<string, string> }) };
}
