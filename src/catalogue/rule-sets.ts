import { clsSet } from "../battles/cls/set.ts";
import { onehourSet } from "../battles/onehour/set.ts";
import { stormSet } from "../battles/storm/set.ts";
import { campaignSet } from "../campaign/set.ts";
import { fightSet } from "../fight/set.ts";
import { setupSet } from "../setup/set.ts";
import { siegeSet } from "../sieges/formal/set.ts";
import { tableSet } from "../table/set.ts";
import { worksSet } from "../works/set.ts";

/** Every rule set, in the order of the reference. */
export const RULE_SETS = [
  campaignSet,
  siegeSet,
  fightSet,
  tableSet,
  onehourSet,
  stormSet,
  setupSet,
  clsSet,
  worksSet,
] as const;
