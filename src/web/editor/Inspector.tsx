import type { ReactNode } from "react";
import type { DraftUnit, Structure } from "../../battle/sheet.ts";
import { merged } from "../../catalogue/fields.ts";
import { compass, INCH } from "../../table/measure.ts";
import { Form } from "../parts/Form.tsx";
import { Stepper } from "../parts/fields.tsx";
import { spotOf, withRoomFor, withStructures, withUnits } from "./draft.ts";
import { thingForm } from "./forms.ts";
import { amended, listIn, posed, replaced, shifted, type Thing, without } from "./things.ts";
import type { Editing } from "./useEditing.ts";

/** The fields of whatever is chosen on the table. */
export function Inspector({ editing, thing, astray }: { editing: Editing; thing: Thing; astray: boolean }): ReactNode {
  const { draft, sheet, posted, change, add, choose } = editing;
  const { sort, list, index, fields, rect } = thing;
  const set = (key: string, value: unknown): void =>
    change(amended(draft, thing, { [key]: value }), `${list} ${index} ${key}`);
  const duplicate = (): void => {
    const twin = { ...fields, ...shifted(thing, { x: 2 * INCH, y: 2 * INCH }) };
    const unplaced = merged(fields as DraftUnit, { id: undefined, at: undefined, regiment: undefined });
    if (sort === "unit") add(withUnits(draft, sheet, [unplaced], posted), list);
    else if (sort === "structure") add(withStructures(draft, sheet, [twin as Structure]), list);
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
      <Form
        fields={(values) => thingForm(sort, values, draft, sheet)}
        values={fields}
        onChange={(values, name) => change(replaced(draft, thing, values), `${list} ${index} ${name}`)}
      />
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
        {sort === "unit" && astray && (
          <button type="button" onClick={() => change(withRoomFor(draft, sheet, index))}>
            Find it room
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
