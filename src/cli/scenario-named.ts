import { existsSync } from "node:fs";
import { SCENARIO_IDS, scenarioFrom } from "../catalogue/scenarios.ts";
import type { Scenario } from "../engine/scenario.ts";
import { houseRulesFrom, type RuleOptions } from "./options.ts";

export async function scenarioNamed(name: string, options: RuleOptions): Promise<Scenario> {
  const isFile = !SCENARIO_IDS.includes(name) && (existsSync(name) || /[./\\]/.test(name));
  if (!isFile) return scenarioFrom(name);
  const [{ readScenario }, { readText }] = await Promise.all([
    import("../catalogue/scenario-file.ts"),
    import("./files.ts"),
  ]);
  return readScenario(readText(name), name, houseRulesFrom(options));
}
