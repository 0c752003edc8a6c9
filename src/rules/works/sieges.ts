import type { SiegeSystem } from "../siege/siege.ts";
import { batterySiege } from "./battery-siege.ts";
import type { WorksBooks } from "./book.ts";
import { boxesSiege } from "./boxes-siege.ts";
import { nerveSiege } from "./nerve-siege.ts";
import { stepsSiege } from "./steps-siege.ts";

export type { WorksBooks };

/** The library's whole sieges. Each can be played alone, or chosen for any fortress in a campaign. */
export const WORKS_SIEGES: readonly SiegeSystem<unknown, WorksBooks>[] = [
  nerveSiege,
  boxesSiege,
  stepsSiege,
  batterySiege,
];
