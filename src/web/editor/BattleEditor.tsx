import "./editor.css";
import { type ReactNode, useMemo, useState } from "react";
import { middleOf } from "../../table/convex.ts";
import { cornersOf } from "../../table/rect.ts";
import { isLine } from "../../table/terrain.ts";
import { Pick } from "../parts/fields.tsx";
import type { Camera } from "../table/camera.ts";
import { Outline, PivotHandle } from "../table/Marks.tsx";
import { StandLabels, Stands } from "../table/Stands.tsx";
import { Surface } from "../table/Surface.tsx";
import { pathThrough } from "../table/strokes.ts";
import { structuresOf } from "./draft.ts";
import { faultsIn } from "./faults.ts";
import { Inspector } from "./Inspector.tsx";
import type { Draft } from "./kit.ts";
import { kitFor } from "./kits.ts";
import { BattlePalette, StructurePalette, TerrainPalette, UnitPalette } from "./Palettes.tsx";
import type { Thing } from "./things.ts";
import { type Editing, midpointsOf, useEditing } from "./useEditing.ts";

function Handles({ thing, pixel }: { thing: Thing; pixel: number }): ReactNode {
  const { rect, points, closed, sort } = thing;
  const corners = rect && sort === "structure" ? [cornersOf(rect)[2]] : points;
  return (
    <g className="handles" strokeWidth={1.5 * pixel}>
      <path d={pathThrough(rect ? cornersOf(rect) : points, closed)} />
      {[...corners.entries()].map(([at, { x, y }]) => (
        <circle key={at} cx={x} cy={y} r={6 * pixel} />
      ))}
      {[...midpointsOf(thing).entries()].map(([at, { x, y }]) => (
        <circle key={at} className="midpoint" cx={x} cy={y} r={3 * pixel} />
      ))}
      {rect && <PivotHandle rect={rect} pixel={pixel} />}
    </g>
  );
}

function hintFor({ pen, chosen }: Editing): string {
  if (pen)
    return `${isLine(pen) ? "Draw the line of" : "Draw round"} the ${pen} on the table, or tap for one of the usual size.`;
  if (!chosen) return "Add units and terrain, then drag them into place. Tap anything to change it.";
  if (chosen.rect) return "Drag it, or turn it by its handle. Arrow keys move it, and Q and E turn it.";
  return "Drag it or its corners. A small dot makes a new corner, and a double tap removes one.";
}

export interface BattleEditorProps {
  readonly scenario: Draft;
  onChange(scenario: Draft): void;
  /** On the editor's own page. The set-up page has switches of its own. */
  readonly alone?: boolean;
  /** Buttons for the toolbar. A draft that they `change` can be undone like any edit. */
  tools?(change: (draft: Draft) => void, sound: boolean): ReactNode;
}

export default function BattleEditor({ scenario, onChange, alone = false, tools }: BattleEditorProps): ReactNode {
  const kit = kitFor(scenario.system);
  const editing = useEditing(scenario, kit, onChange);
  const { draft, stands, things, chosen, undo, redo, choose } = editing;
  const [open, setOpen] = useState("Units");
  const faults = useMemo(() => faultsIn(scenario), [scenario]);
  const blamed = faults.map(({ mark }) =>
    things.find(({ list, index }) => list === mark?.list && index === mark.index),
  );
  const palettes: Record<string, ReactNode> = {
    Units: <UnitPalette editing={editing} />,
    Terrain: <TerrainPalette editing={editing} />,
    ...(kit.structures && { [kit.structures.title]: <StructurePalette editing={editing} /> }),
    Battle: <BattlePalette editing={editing} switches={alone} />,
  };
  // The battle's own fields would push the faults and the chosen thing out of sight.
  const long = open === "Battle";
  const show = (title: string): void => {
    setOpen(title);
    editing.takePen(null);
  };

  const marks = ({ pixel }: Camera): ReactNode => (
    <>
      {things
        .filter(({ sort }) => sort === "zone")
        .map(({ index, points, label }) => (
          <g key={index}>
            <path className="zone" d={pathThrough(points, true)} />
            <text
              className="terrain-name"
              x={middleOf(points).x}
              y={Math.max(...points.map(({ y }) => y)) - 8 * pixel}
              fontSize={14 * pixel}
            >
              {index + 1}. {label}
            </text>
          </g>
        ))}
      {kit.structures?.draw(structuresOf(draft, kit), draft)}
      <Stands stands={stands} sides={draft.sides} moodOf={(stand) => (stand === chosen?.rect ? "selected" : "")} />
      <StandLabels stands={stands} pixel={pixel} />
      {[...blamed.entries()].map(
        ([at, thing]) => thing?.rect && <Outline key={at} rect={thing.rect} className="target at-fault" />,
      )}
      {chosen && <Handles thing={chosen} pixel={pixel} />}
    </>
  );

  return (
    <section className="editor" aria-label="Battle editor">
      <div className="row editor-tools no-print">
        {tools?.(editing.change, faults.length === 0)}
        <button type="button" disabled={!undo} onClick={() => undo?.()}>
          Undo
        </button>
        <button type="button" disabled={!redo} onClick={() => redo?.()}>
          Redo
        </button>
      </div>
      <div className="editor-table">
        <Surface
          inPage
          focus={chosen?.rect ?? chosen?.points[0]}
          landscape={draft}
          weather={draft.weather}
          label="The table. Press N for the next thing on it, arrows to move that, Q and E to turn it and Delete to remove it."
          onPress={editing.onPress}
          onTap={editing.onTap}
          onKey={editing.onKey}
          marks={marks}
        />
        <p className="aside no-print">{hintFor(editing)}</p>
      </div>
      <div className="editor-panel stack no-print">
        <div className="editor-tabs">
          {Object.keys(palettes).map((title) => (
            <button key={title} type="button" aria-pressed={title === open} onClick={() => show(title)}>
              {title}
            </button>
          ))}
        </div>
        {!long && (palettes[open] ?? palettes.Units)}
        <div role="status">
          {faults.length > 0 && (
            <ul className="problem plain" aria-label="To mend before playing">
              {[...faults.entries()].map(([at, { message }]) => (
                <li key={at}>
                  {message}{" "}
                  {blamed[at] && (
                    <button type="button" className="quiet" onClick={() => choose(blamed[at] ?? null)}>
                      Show
                    </button>
                  )}
                </li>
              ))}
            </ul>
          )}
        </div>
        {chosen && <Inspector key={`${chosen.list} ${chosen.index}`} editing={editing} thing={chosen} />}
        {long && palettes.Battle}
        {things.length > 0 && (
          <Pick
            label="On the table"
            value={String(chosen ? things.indexOf(chosen) : -1)}
            options={["-1", ...[...things.keys()].map(String)]}
            nameOf={(at) => things[Number(at)]?.label ?? "Choose a unit or a piece of ground"}
            onChange={(at) => choose(things[Number(at)] ?? null)}
          />
        )}
      </div>
    </section>
  );
}
