import type { RuleSet } from "../engine/rule.ts";
import { boxesRule, boxesStormRule, boxesWeekRule } from "../sieges/four-boxes/rules.ts";
import {
  betrayalRule,
  cityAssaultRule,
  nerveRule,
  scoutsRule,
  suppliesRule,
} from "../sieges/nerve-and-betrayal/rules.ts";
import { loneBatteryRule, loneStormRule } from "../sieges/one-battery/rules.ts";
import { argumentRule, sevenStepsRule } from "../sieges/seven-steps/rules.ts";
import { worksPages } from "./book.ts";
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

export const worksSet = {
  id: "works",
  title: "The fortification library",
  pages: worksPages,
  rules: [
    nerveRule,
    suppliesRule,
    betrayalRule,
    scoutsRule,
    cityAssaultRule,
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
    boxesRule,
    boxesWeekRule,
    boxesStormRule,
    positionRule,
    cannonadeRule,
    calibreRule,
    capacityRule,
    palisadeRule,
    palisadeCrossingRule,
    sevenStepsRule,
    argumentRule,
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
    loneBatteryRule,
    loneStormRule,
    improvedRule,
    shelterRule,
    costRule,
    fortFireRule,
    seaMinesRule,
    structureHitsRule,
  ],
} as const satisfies RuleSet;
