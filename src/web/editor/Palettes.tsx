import { type ReactNode, useState } from "react";
import { capitalised } from "../../base/words.ts";
import { ALL_PAGES } from "../../catalogue/books.ts";
import { switchesOf } from "../../engine/book.ts";
import { seatName } from "../../engine/scenario.ts";
import { WEATHERS } from "../../table/battle.ts";
import { type Spot, TERRAIN_KINDS } from "../../table/terrain.ts";
import { Badge } from "../parts/Badge.tsx";
import { Pick, Stepper, TextField } from "../parts/fields.tsx";
import { Controls } from "./Controls.tsx";
import { homeGround, idFrom, withStructures, withUnits } from "./draft.ts";
import type { Draft, DraftUnit, Fields, Structure } from "./kit.ts";
import { TOOLS } from "./kits.ts";
import { merged } from "./things.ts";
import type { Editing } from "./useEditing.ts";

const USUAL_TURNS = 12;

interface PaletteProps {
  readonly editing: Editing;
}

export function UnitPalette({ editing: { draft, kit, add } }: PaletteProps): ReactNode {
  const [second, setSecond] = useState(false);
  const side = draft.sides[second ? 1 : 0];
  const addUnits = (units: readonly DraftUnit[]): void => add(withUnits(draft, kit, units), "units");
  return (
    <>
      <div className="row">
        {draft.sides.map((each, at) => (
          <button
            key={each}
            type="button"
            className="grow"
            aria-pressed={each === side}
            onClick={() => setSecond(at === 1)}
          >
            <Badge side={each} /> {seatName(each)} ({draft.units.filter((unit) => unit.side === each).length})
          </button>
        ))}
      </div>
      <div className="palette">
        {kit.troops.map(({ label, fields }) => (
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

export function TerrainPalette({ editing: { kit, pen, takePen, dropReadyMade } }: PaletteProps): ReactNode {
  return (
    <>
      <div className="palette">
        {(kit.terrain ?? TERRAIN_KINDS).map((kind) => (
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

export function StructurePalette({ editing: { draft, kit, add } }: PaletteProps): ReactNode {
  if (!kit.structures) return null;
  const { key, palette, plans = [] } = kit.structures;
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
          onClick={() => add(withStructures(draft, kit, pieces(at)), key)}
        >
          + {label}
        </button>
      ))}
    </div>
  );
}

export function BattlePalette({
  editing: { draft, kit, change, add },
  switches,
}: PaletteProps & { switches: boolean }): ReactNode {
  const set = (changes: Fields): void => change(merged(draft, changes), Object.keys(changes).join());
  const { table, sides, deployment, rulings } = draft;
  const turns = draft.turns ?? kit.usualTurns?.(draft) ?? USUAL_TURNS;
  const undeployed = sides.filter((side) => !deployment.some((zone) => zone.side === side));
  return (
    <div className="row">
      <TextField label="Title" value={draft.title} onChange={(title) => set({ title, id: idFrom(title) })} />
      <Pick label="Weather" value={draft.weather} options={WEATHERS} onChange={(weather) => set({ weather })} />
      <Stepper
        label="Table width"
        value={table.width}
        least={12}
        most={240}
        step={6}
        onChange={(width) => set({ table: { ...table, width } })}
      />
      <Stepper
        label="Table depth"
        value={table.depth}
        least={12}
        most={240}
        step={6}
        onChange={(depth) => set({ table: { ...table, depth } })}
      />
      <Stepper
        label="Turns"
        value={turns}
        least={1}
        most={100}
        onChange={(count) => set({ turns: Math.round(count) })}
      />
      <Controls<Draft>
        optional
        fields={kit.fields}
        owner={draft}
        sides={sides}
        onChange={(key, value) => set({ [key]: value })}
      />
      <label className="whole">
        Briefing
        <textarea rows={3} value={draft.briefing} onChange={({ target }) => set({ briefing: target.value })} />
      </label>
      {undeployed.map((side) => (
        <button
          key={side}
          type="button"
          onClick={() => add({ ...draft, deployment: [...deployment, homeGround(draft, side)] }, "deployment")}
        >
          Add a {seatName(side)} deployment zone
        </button>
      ))}
      {switchesOf(ALL_PAGES)
        .filter(({ path, name }) => (switches && path[0] === kit.system) || kit.borrowedSwitches?.includes(name))
        .map(({ name, options, entry }) => (
          <Pick
            key={name}
            label={entry.title}
            value={rulings[name] ?? String(entry.value)}
            options={options}
            onChange={(value) => set({ rulings: { ...rulings, [name]: value } })}
          />
        ))}
    </div>
  );
}
