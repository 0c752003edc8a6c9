import { type ReactNode, useMemo } from "react";
import { clamp } from "../../base/numbers.ts";
import type { Draft } from "../../battle/sheet.ts";
import { sheetFor } from "../../catalogue/sheets.ts";
import { middleOf } from "../../table/convex.ts";
import { inches, pointAt } from "../../table/measure.ts";
import { Countryside } from "../table/Countryside.tsx";
import { Figures } from "../table/Figures.tsx";
import { Stands } from "../table/Stands.tsx";
import { Structures } from "../table/Structures.tsx";
import { standsOf, structuresOf } from "./draft.ts";

/** The middle of the field as the battle opens, for a scenario's card. */
export default function BattlePicture({ scenario }: { scenario: Draft }): ReactNode {
  const sheet = sheetFor(scenario.system);
  const stands = useMemo(() => standsOf(scenario, sheet), [scenario, sheet]);
  const [across, down] = [inches(scenario.table.width), inches(scenario.table.depth)];
  const shown = Math.min(down, across / 2);
  const structures = structuresOf(scenario, sheet);
  const sights = structures.length > 0 ? structures.map(({ at }) => pointAt(at)) : stands.filter(({ y }) => y > 0);
  const top = clamp(middleOf(sights).y - shown / 2 || 0, 0, down - shown);
  return (
    <svg viewBox={`0 ${top} ${across} ${shown}`} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Figures />
      <Countryside table={scenario.table} terrain={scenario.terrain} />
      <Structures structures={structures} draft={scenario} />
      <Stands stands={stands} />
    </svg>
  );
}
