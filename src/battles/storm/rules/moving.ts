import type { TerrainKind } from "../../../table/terrain.ts";
import { type Fighter, noteEntry, type StormInPlay } from "./storm.ts";
import { isFoot, type Troop, they } from "./units.ts";
import type { Structure } from "./works.ts";

const BARRED_TO_FOOT: readonly TerrainKind[] = ["building", "lake", "river", "ravine"];

const BARRED_TO_OTHERS: readonly TerrainKind[] = [...BARRED_TO_FOOT, "woods", "bog"];

export function barredTo(troop: Pick<Troop, "arm">): readonly TerrainKind[] {
  return isFoot(troop) ? BARRED_TO_FOOT : BARRED_TO_OTHERS;
}

/** A besieger comes in by a broken gate, a breach or a fallen length of the circuit. */
export function pourIn(storm: StormInPlay, unit: Fighter, way: Structure): void {
  const broken = way.kind === "gate" ? storm.state.ruins.find(({ work }) => work === way.id)?.by : undefined;
  noteEntry(storm, unit, broken ?? "breach");
  storm.tell(`${they(unit, "pour")} in through ${way.name}.`, { rule: "storm.move", about: [unit.id] });
}
