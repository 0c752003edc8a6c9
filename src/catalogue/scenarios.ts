import { z } from "zod";
import { admit } from "../base/gate.ts";
import { refuse } from "../base/rule-error.ts";
import { noSuch } from "../base/words.ts";
import { openYaml, type YamlFile } from "../base/yaml.ts";
import type { Scenario } from "../engine/scenario.ts";
import { SYSTEMS, systemNamed } from "./systems.ts";

const FILES = new Map(
  Object.entries(
    import.meta.glob<string>("../../data/scenarios/*.yaml", { query: "?raw", import: "default", eager: true }),
  ).map(([path, text]) => [path.replace(/^.*\/|\.yaml$/g, ""), text]),
);
const read = new Map<string, Scenario>();

export const SCENARIO_IDS: readonly string[] = [...FILES.keys()];

function scenarioIn(file: YamlFile): Scenario {
  const { system } = file.as(z.object({ system: z.enum(SYSTEMS.map(({ game }) => game.system)) }));
  return file.as(systemNamed(system).game.scenarioSchema);
}

/** Reads a scenario file. A fault is reported with its line, its field and what was expected. */
export function readScenario(text: string, name: string): Scenario {
  return scenarioIn(openYaml(text, name));
}

/** A built-in scenario by its id, or a scenario that somebody has written or edited. */
export function scenarioFrom(given: unknown): Scenario {
  if (typeof given !== "string") return scenarioIn({ as: (schema) => admit(schema, given, "The scenario") });
  const scenario =
    read.get(given) ?? readScenario(FILES.get(given) ?? refuse(noSuch("scenario", given, SCENARIO_IDS)), given);
  read.set(given, scenario);
  return scenario;
}

/** The best to begin with. Each stands first among its kind. */
const FIRST_TO_TRY = ["falkirk", "prestonpans", "edinburgh", "fort-augustus"];

export function builtInScenarios(): Scenario[] {
  const rank = ({ id, system }: Scenario): number =>
    2 * SYSTEMS.indexOf(systemNamed(system)) + Number(!FIRST_TO_TRY.includes(id));
  return SCENARIO_IDS.map(scenarioFrom).sort((a, b) => rank(a) - rank(b));
}
