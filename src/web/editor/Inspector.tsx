import type { ReactNode } from "react";
import { compass, INCH } from "../../table/measure.ts";
import { type Terrain, widthOf } from "../../table/terrain.ts";
import { Stepper, TextField } from "../parts/fields.tsx";
import { Controls } from "./Controls.tsx";
import { spotOf, withStructures, withUnits } from "./draft.ts";
import type { DraftUnit, KitField, Structure } from "./kit.ts";
import { amended, listIn, merged, posed, shifted, type Thing, without } from "./things.ts";
import type { Editing } from "./useEditing.ts";

const SIDE: KitField = { key: "side", label: "Side", kind: "side" };

function fieldsFor({ sort, fields, closed }: Thing, { kit, draft }: Editing): readonly KitField[] {
  if (sort === "zone") return [SIDE, { key: "party", label: "Party, if the side has several", kind: "text" }];
  if (sort === "terrain") {
    if (closed) return [];
    const piece = fields as Terrain;
    const width = {
      key: "width",
      label: "Width",
      kind: "number",
      least: 0.2,
      most: 48,
      usual: widthOf(piece),
    } as const;
    return piece.kind === "bridge" ? [width, { key: "stone", label: "Built of stone", kind: "flag" }] : [width];
  }
  if (sort === "structure") {
    const length = { kind: "number", least: 0.5, most: 240 } as const;
    return [
      { ...length, key: "width", label: "Length" },
      { ...length, key: "depth", label: "Depth" },
      ...(kit.structures?.fields ?? []),
    ];
  }
  const deploys = (): boolean => draft.deployment.length > 0;
  const inParties = (): boolean => draft.deployment.some(({ party }) => party !== undefined);
  return [
    SIDE,
    ...(kit.unitFields ?? []),
    { key: "party", label: "Party", kind: "text", when: inParties },
    { key: "fixed", label: "Stays here while the rest deploy", kind: "flag", when: deploys },
  ];
}

/** The fields of whatever is chosen on the table. */
export function Inspector({ editing, thing }: { editing: Editing; thing: Thing }): ReactNode {
  const { draft, kit, change, add, choose } = editing;
  const { sort, list, index, fields, rect } = thing;
  const set = (key: string, value: unknown): void =>
    change(amended(draft, thing, { [key]: value }), `${list} ${index} ${key}`);
  const duplicate = (): void => {
    const twin = { ...fields, ...shifted(thing, { x: 2 * INCH, y: 2 * INCH }) };
    const unplaced = merged(fields as DraftUnit, { id: undefined, at: undefined, regiment: undefined });
    if (sort === "unit") add(withUnits(draft, kit, [unplaced]), list);
    else if (sort === "structure") add(withStructures(draft, kit, [twin as Structure]), list);
    else add({ ...draft, [list]: [...listIn(draft, list), twin] }, list);
  };
  const remove = (): void => {
    change(without(draft, thing));
    choose(null);
  };
  const deployEarlier = (): void => {
    const zones = draft.deployment;
    change({
      ...draft,
      deployment: zones.toSpliced(index, 1).toSpliced(index - 1, 0, ...zones.slice(index, index + 1)),
    });
    choose({ list, index: index - 1 });
  };
  return (
    <fieldset className="inspector row">
      <legend>{thing.label || "Unnamed"}</legend>
      <TextField
        label="Name"
        value={String(fields.name ?? "")}
        onChange={(name) => set("name", name || (sort === "unit" ? "" : undefined))}
      />
      <Controls fields={fieldsFor(thing, editing)} owner={fields} sides={draft.sides} onChange={set} />
      {rect && (
        <Stepper
          label="Facing"
          value={rect.facing}
          least={-360}
          most={720}
          step={15}
          onChange={(facing) =>
            change(amended(draft, thing, posed(spotOf(rect), compass(Math.round(facing)))), `${list} ${index} facing`)
          }
        />
      )}
      {sort === "unit" && (
        <label>
          Colours
          <input
            type="color"
            value={String(fields.colour ?? "#ecc94b")}
            onChange={({ target }) => set("colour", target.value)}
          />
        </label>
      )}
      <div className="row whole">
        {sort === "zone" && index > 0 && (
          <button type="button" onClick={deployEarlier}>
            Deploy earlier
          </button>
        )}
        <button type="button" onClick={duplicate}>
          Duplicate
        </button>
        <button type="button" onClick={remove}>
          Remove
        </button>
      </div>
    </fieldset>
  );
}
