import { existsSync } from "node:fs";
import { readScenario } from "../catalogue/scenario-file.ts";
import { SCENARIO_IDS, scenarioFrom } from "../catalogue/scenarios.ts";
import type { Scenario } from "../engine/scenario.ts";
import { readText } from "./files.ts";
import { houseRulesFrom, type RuleOptions } from "./options.ts";

export function scenarioNamed(name: string, options: RuleOptions): Scenario {
  const isFile = !SCENARIO_IDS.includes(name) && (existsSync(name) || /[./\\]/.test(name));
  return isFile ? readScenario(readText(name), name, houseRulesFrom(options)) : scenarioFrom(name);
}
