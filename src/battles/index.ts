import { refuse } from "../base/rule-error.ts";
import { noSuch } from "../base/words.ts";
import type { BattleSystem } from "../battle/define.ts";
import type { FightBooks } from "../fight/book.ts";
import type { Fight } from "../fight/fight.ts";
import type { TablePlan } from "../fight/staging.ts";
import { cls } from "./cls/index.ts";
import { onehour } from "./onehour/index.ts";
import { storm } from "./storm/index.ts";

/** The one list. The first for open ground, and the first for walls, are the usual choice for a fight there. */
const LIST = [onehour, cls, storm] as const;

export const BATTLE_SETS = LIST.map(({ set }) => set);
export const BATTLES = LIST as unknown as readonly [BattleSystem, ...BattleSystem[]];
export const BATTLE_IDS = BATTLES.map(({ id }) => id);

export function battleNamed(id: string): BattleSystem {
  return BATTLES.find((battle) => battle.id === id) ?? refuse(noSuch("battle system", id, BATTLE_IDS));
}

export function planOf(fight: Fight, system: string, books: object): TablePlan {
  return battleNamed(system).staging.planFor(fight, books as FightBooks);
}
