import { type ReactNode, useMemo } from "react";
import { clamp } from "../../base/numbers.ts";
import { middleOf } from "../../table/convex.ts";
import { inches, pointAt } from "../../table/measure.ts";
import { Countryside } from "../table/Countryside.tsx";
import { Figures } from "../table/Figures.tsx";
import { Stands } from "../table/Stands.tsx";
import { standsOf, structuresOf } from "./draft.ts";
import type { Draft } from "./kit.ts";
import { kitFor } from "./kits.ts";

/** The middle of the field as the battle opens, for a scenario's card. */
export default function BattlePicture({ scenario }: { scenario: Draft }): ReactNode {
  const kit = kitFor(scenario.system);
  const stands = useMemo(() => standsOf(scenario, kit), [scenario, kit]);
  const [across, down] = [inches(scenario.table.width), inches(scenario.table.depth)];
  const shown = Math.min(down, across / 2);
  const structures = structuresOf(scenario, kit);
  const sights = structures.length > 0 ? structures.map(({ at }) => pointAt(at)) : stands.filter(({ y }) => y > 0);
  const top = clamp(middleOf(sights).y - shown / 2 || 0, 0, down - shown);
  return (
    <svg viewBox={`0 ${top} ${across} ${shown}`} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Figures />
      <Countryside table={scenario.table} terrain={scenario.terrain} />
      {kit.structures?.draw(structures, scenario)}
      <Stands stands={stands} sides={scenario.sides} />
    </svg>
  );
}
