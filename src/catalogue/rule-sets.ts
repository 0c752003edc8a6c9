import { BATTLE_SETS } from "../battles/index.ts";
import { campaignSet } from "../campaign/set.ts";
import { fightSet } from "../settling/set.ts";
import { setupSet } from "../setup/set.ts";
import { siegeSet } from "../sieges/formal/set.ts";
import { worksSet } from "../sieges/index.ts";
import { tableSet } from "../table/set.ts";

/** Every rule set, in the order of the reference. */
export const RULE_SETS = [campaignSet, siegeSet, fightSet, tableSet, ...BATTLE_SETS, setupSet, worksSet] as const;
