import { sure } from "../base/rule-error.ts";
import type { BookOf } from "../engine/book.ts";
import type { RuleSet } from "../engine/rule.ts";
import type { SiegeSystem } from "../siege/siege.ts";
import type { StagedBooks } from "../siege/staged.ts";
import { worksPages } from "../works/book.ts";
import { WORKS_RULES } from "../works/set.ts";
import { formalSiege } from "./formal/index.ts";
import { boxesSiege } from "./four-boxes/index.ts";
import { nerveSiege } from "./nerve-and-betrayal/index.ts";
import { batterySiege } from "./one-battery/index.ts";
import { stepsSiege } from "./seven-steps/index.ts";

const LIBRARY = [nerveSiege, boxesSiege, stepsSiege, batterySiege];

/** Each can be played alone, or chosen for any fortress in a campaign. */
export const SIEGE_SYSTEMS: readonly SiegeSystem<unknown, WorksBooks>[] = [formalSiege, ...LIBRARY];

export function siegeSystemNamed(id: string): (typeof SIEGE_SYSTEMS)[number] {
  return sure(
    SIEGE_SYSTEMS.find((system) => system.id === id),
    `a siege system called ${id}`,
  );
}

type Library = (typeof LIBRARY)[number];
type AllOf<Each> = (Each extends unknown ? (one: Each) => void : never) extends (all: infer All) => void ? All : never;
type LibraryPages = typeof worksPages & AllOf<Library["pages"]>;
export type WorksBooks = StagedBooks<BookOf<LibraryPages>>;

export const worksSet = {
  id: "works",
  title: "The fortification library",
  pages: Object.assign({}, ...LIBRARY.map(({ pages }) => pages), worksPages) as LibraryPages,
  rules: [...LIBRARY.flatMap<Library["rules"][number]>(({ rules }) => rules), ...WORKS_RULES],
} as const satisfies RuleSet;
