import { clearingRule, coverRule, firePointsRule, minefieldRule, wireRule } from "./bunkers.ts";
import { calibreRule, capacityRule } from "./calibre.ts";
import { campRule, campSiteRule } from "./camp.ts";
import { coastFortRule, coastShotRule, openTownRule } from "./coast-fort.ts";
import { dugInLimitRule, dugInRule, hastyRule, preparedRule } from "./entrenched.ts";
import { escaladeRule, fascinesRule, fendersRule, ladenRule, towerBatteryRule } from "./escalade.ts";
import { batterRule, crewGunRule, ladderContestRule } from "./gates.ts";
import { costRule, improvedRule, shelterRule } from "./improved.ts";
import { cannonadeRule, positionRule } from "./kriegsspiel.ts";
import { palisadeCrossingRule, palisadeRule } from "./palisade.ts";
import { fortFireRule, seaMinesRule } from "./ships.ts";
import { hardTargetRule, paviseMoveRule, paviseRule, stakesRule } from "./stakes.ts";
import { structureHitsRule } from "./structures.ts";

/** The single rules. The whole sieges join them in `sieges/index.ts`. */
export const WORKS_RULES = [
  ladderContestRule,
  batterRule,
  crewGunRule,
  escaladeRule,
  ladenRule,
  fascinesRule,
  fendersRule,
  towerBatteryRule,
  campRule,
  campSiteRule,
  positionRule,
  cannonadeRule,
  calibreRule,
  capacityRule,
  palisadeRule,
  palisadeCrossingRule,
  coastFortRule,
  coastShotRule,
  openTownRule,
  preparedRule,
  hastyRule,
  dugInRule,
  dugInLimitRule,
  firePointsRule,
  coverRule,
  minefieldRule,
  wireRule,
  clearingRule,
  stakesRule,
  paviseRule,
  paviseMoveRule,
  hardTargetRule,
  improvedRule,
  shelterRule,
  costRule,
  fortFireRule,
  seaMinesRule,
  structureHitsRule,
] as const;
