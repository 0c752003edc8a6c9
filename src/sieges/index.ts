import type { SiegeSystem } from "../siege/siege.ts";
import type { WorksBooks } from "../works/book.ts";
import { boxesSiege } from "./four-boxes/index.ts";
import { nerveSiege } from "./nerve-and-betrayal/index.ts";
import { batterySiege } from "./one-battery/index.ts";
import { stepsSiege } from "./seven-steps/index.ts";

export type { WorksBooks };

/** The library's whole sieges. Each can be played alone, or chosen for any fortress in a campaign. */
export const WORKS_SIEGES: readonly SiegeSystem<unknown, WorksBooks>[] = [
  nerveSiege,
  boxesSiege,
  stepsSiege,
  batterySiege,
];
