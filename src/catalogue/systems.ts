import { refuse } from "../base/rule-error.ts";
import { noSuch } from "../base/words.ts";
import { FAMILIES, type System } from "./system.ts";

/** Every kind of game: each file in the systems folder lists its own. */
export const SYSTEMS: readonly System[] = Object.values(
  import.meta.glob<System[]>("./systems/*.ts", { import: "systems", eager: true }),
)
  .flat()
  .sort((a, b) => FAMILIES.indexOf(a.family) - FAMILIES.indexOf(b.family));

export function systemNamed(id: string): System {
  const ids = SYSTEMS.map(({ game }) => game.system);
  return SYSTEMS[ids.indexOf(id)] ?? refuse(noSuch("system", id, ids));
}
