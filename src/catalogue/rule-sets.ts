import { campaignSet } from "../rules/campaign/set.ts";
import { clsSet } from "../rules/cls/set.ts";
import { fightSet } from "../rules/fight/set.ts";
import { onehourSet } from "../rules/onehour/set.ts";
import { setupSet } from "../rules/setup/set.ts";
import { siegeSet } from "../rules/siege/set.ts";
import { stormSet } from "../rules/storm/set.ts";
import { worksSet } from "../rules/works/set.ts";
import { tableSet } from "../table/set.ts";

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
