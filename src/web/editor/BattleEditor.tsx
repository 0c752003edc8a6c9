import { type ReactNode, useMemo, useState } from "react";
import type { Fault } from "../../base/gate.ts";
import type { Draft } from "../../battle/sheet.ts";
import { sheetFor } from "../../catalogue/sheets.ts";
import { middleOf } from "../../table/convex.ts";
import { cornersOf } from "../../table/rect.ts";
import { isLine } from "../../table/terrain.ts";
import { Pick } from "../parts/fields.tsx";
import type { EditorProps } from "../screen.ts";
import type { Camera } from "../table/camera.ts";
import { Outline, PivotHandle } from "../table/Marks.tsx";
import { StandLabels, Stands } from "../table/Stands.tsx";
import { Structures } from "../table/Structures.tsx";
import { Surface } from "../table/Surface.tsx";
import { pathThrough } from "../table/strokes.ts";
import { structuresOf } from "./draft.ts";
import { FaultList } from "./FaultList.tsx";
import { outsiders } from "./faults.ts";
import { Inspector } from "./Inspector.tsx";
import { BattlePalette, StructurePalette, TerrainPalette, UnitPalette } from "./Palettes.tsx";
import type { Thing } from "./things.ts";
import { type Editing, midpointsOf, useEditing } from "./useEditing.ts";
import { useKeys } from "./useKeys.ts";
import type { BenchProps } from "./Workbench.tsx";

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

export default function BattleEditor({ scenario, onChange, outlook }: BenchProps<EditorProps<Draft>>): ReactNode {
  const { books, faults, opening } = outlook;
  const sheet = useMemo(() => sheetFor(scenario.system, books), [scenario.system, books]);
  const editing = useEditing(scenario, sheet, opening, onChange);
  const { draft, stands, things, chosen, choose } = editing;
  const [open, setOpen] = useState("Units");
  useKeys(editing.onKey);
  const thingOf = ({ path }: Fault): Thing | undefined =>
    things.find(({ list, index }) => list === path[0] && index === path[1]);
  const blamed = [...new Set(faults.flatMap((fault) => thingOf(fault) ?? []))];
  const showing = (fault: Fault): (() => void) | undefined => {
    const thing = thingOf(fault);
    return thing && (() => choose(thing));
  };
  const palettes: Record<string, ReactNode> = {
    Units: <UnitPalette editing={editing} />,
    Terrain: <TerrainPalette editing={editing} />,
    ...(sheet.structures && { [sheet.structures.title]: <StructurePalette editing={editing} /> }),
    Battle: <BattlePalette editing={editing} books={books} />,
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
      <Structures structures={structuresOf(draft, sheet)} draft={draft} />
      <Stands stands={stands} moodOf={(stand) => (stand === chosen?.rect ? "selected" : "")} />
      <StandLabels stands={stands} pixel={pixel} />
      {blamed.map(({ list, index, rect, points, closed }) =>
        rect ? (
          <Outline key={`${list} ${index}`} rect={rect} className="target at-fault" />
        ) : (
          <path
            key={`${list} ${index}`}
            d={pathThrough(points, closed)}
            className="target at-fault"
            strokeWidth={3 * pixel}
          />
        ),
      )}
      {chosen && <Handles thing={chosen} pixel={pixel} />}
    </>
  );

  return (
    <section className="editor" aria-label="Battle editor">
      <div className="editor-table">
        <Surface
          inPage
          focus={chosen?.rect ?? chosen?.points[0]}
          landscape={draft}
          weather={draft.weather}
          label="The table. Press N for the next thing on it, arrows to move that, Q and E to turn it and Delete to remove it."
          onPress={editing.onPress}
          onTap={editing.onTap}
          onKey={() => false}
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
        <FaultList faults={faults} cautions={outsiders(scenario, sheet, editing.posted)} showing={showing} />
        {chosen && (
          <Inspector
            key={`${chosen.list} ${chosen.index}`}
            editing={editing}
            thing={chosen}
            astray={faults.some((fault) => thingOf(fault) === chosen && fault.path[2] === "at")}
          />
        )}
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
