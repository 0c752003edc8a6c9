import { type ReactNode, use, useRef } from "react";
import { valueAt } from "../../base/json.ts";
import { capitalised } from "../../base/words.ts";
import type { Draft, DraftUnit, Structure } from "../../battle/sheet.ts";
import { ALL_PAGES, type Books } from "../../catalogue/books.ts";
import { switchesOf } from "../../engine/book.ts";
import { seatName } from "../../engine/scenario.ts";
import { type Spot, TERRAIN_KINDS } from "../../table/terrain.ts";
import { Badge, War } from "../parts/Badge.tsx";
import { Form } from "../parts/Form.tsx";
import { Pick } from "../parts/fields.tsx";
import { homeGround, resized, withStructures, withUnits } from "./draft.ts";
import { battleForm, TABLE_FORM } from "./forms.ts";
import { idFrom } from "./names.ts";
import { TOOLS } from "./tools.ts";
import type { Editing } from "./useEditing.ts";

interface PaletteProps {
  readonly editing: Editing;
}

export function UnitPalette({ editing: { draft, sheet, posted, side, takeSide, add } }: PaletteProps): ReactNode {
  const war = use(War);
  const addUnits = (units: readonly DraftUnit[]): void => add(withUnits(draft, sheet, units, posted), "units");
  return (
    <>
      <div className="row">
        {draft.sides.map((each) => (
          <button key={each} type="button" className="grow" aria-pressed={each === side} onClick={() => takeSide(each)}>
            <Badge side={each} /> {seatName(each, war)} ({draft.units.filter((unit) => unit.side === each).length})
          </button>
        ))}
      </div>
      <div className="palette">
        {sheet.troops.map(({ label, fields }) => (
          <button
            key={label}
            type="button"
            aria-label={`Add ${label}`}
            onClick={() => addUnits([{ name: label, side, ...fields }])}
          >
            + {label}
          </button>
        ))}
      </div>
      {TOOLS.map(([path, Tool]) => (
        <Tool key={path} draft={draft} side={side} addUnits={addUnits} />
      ))}
    </>
  );
}

export function TerrainPalette({ editing: { sheet, pen, takePen, dropReadyMade } }: PaletteProps): ReactNode {
  return (
    <>
      <div className="palette">
        {(sheet.terrain ?? TERRAIN_KINDS).map((kind) => (
          <button
            key={kind}
            type="button"
            aria-pressed={kind === pen}
            onClick={() => takePen(kind === pen ? null : kind)}
          >
            <i className={`swatch ${kind}`} /> {capitalised(kind)}
          </button>
        ))}
      </div>
      {pen && (
        <button type="button" onClick={() => dropReadyMade()}>
          Put one in the middle
        </button>
      )}
    </>
  );
}

export function StructurePalette({ editing: { draft, sheet, add } }: PaletteProps): ReactNode {
  if (!sheet.structures) return null;
  const { key, palette, plans = [] } = sheet.structures;
  const at: Spot = [draft.table.width / 2, draft.table.depth / 2];
  const offers = [
    ...palette.map(({ label, fields }) => ({
      label,
      pieces: (): Structure[] => [{ id: idFrom(label), at, facing: 0, ...fields }],
    })),
    ...plans,
  ];
  return (
    <div className="palette">
      {offers.map(({ label, pieces }) => (
        <button
          key={label}
          type="button"
          aria-label={`Add ${label}`}
          onClick={() => add(withStructures(draft, sheet, pieces(at)), key)}
        >
          + {label}
        </button>
      ))}
    </div>
  );
}

export function BattlePalette({
  editing: { draft, sheet, change, add },
  books,
}: PaletteProps & { books: Books }): ReactNode {
  const war = use(War);
  const { sides, deployment, rulings } = draft;
  const undeployed = sides.filter((side) => !deployment.some((zone) => zone.side === side));
  // On its way to 120 a width is 12, so each of a run of sizes is made from the table as it was before them all.
  const run = useRef<{ from: Draft; to: Draft } | null>(null);
  const resize = (table: Draft["table"]): void => {
    const from = run.current?.to === draft ? run.current.from : draft;
    run.current = { from, to: resized(from, sheet, table) };
    change(run.current.to, "table");
  };
  return (
    <div className="row">
      <Form fields={TABLE_FORM} values={draft.table} onChange={resize} />
      <Form fields={(values) => battleForm(values, sheet)} values={draft} onChange={change} />
      {undeployed.map((side) => (
        <button
          key={side}
          type="button"
          onClick={() => add({ ...draft, deployment: [...deployment, homeGround(draft, side)] }, "deployment")}
        >
          Add a {seatName(side, war)} deployment zone
        </button>
      ))}
      {switchesOf(ALL_PAGES)
        .filter(({ path, name }) => path[0] === sheet.system || sheet.borrowedSwitches?.includes(name))
        .map(({ name, path, options, entry }) => (
          <Pick
            key={name}
            label={entry.title}
            value={String(valueAt(books, path))}
            options={options}
            onChange={(value) => change({ ...draft, rulings: { ...rulings, [name]: value } })}
          />
        ))}
    </div>
  );
}
