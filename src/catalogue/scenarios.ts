import { z } from "zod";
import { admit } from "../base/gate.ts";
import { refuse } from "../base/rule-error.ts";
import { noSuch } from "../base/words.ts";
import { openYaml, type YamlFile } from "../base/yaml.ts";
import type { HouseRules } from "../engine/house-rules.ts";
import type { Scenario } from "../engine/scenario.ts";
import { booksWith } from "./books.ts";
import { scenarioWithTraits } from "./named-traits.ts";
import { SYSTEMS, systemNamed } from "./systems.ts";

const FILES = new Map(
  Object.entries(
    import.meta.glob<string>("../../data/scenarios/*.yaml", { query: "?raw", import: "default", eager: true }),
  ).map(([path, text]) => [path.replace(/^.*\/|\.yaml$/g, ""), text]),
);
const read = new Map<string, Scenario>();

export const SCENARIO_IDS: readonly string[] = [...FILES.keys()];

function fieldsIn(file: YamlFile): Scenario {
  const { system } = file.as(z.object({ system: z.enum(SYSTEMS.map(({ game }) => game.system)) }));
  return scenarioWithTraits(file.as(systemNamed(system).game.scenarioSchema));
}

function scenarioIn(file: YamlFile, players: HouseRules): Scenario {
  const scenario = fieldsIn(file);
  const { game } = systemNamed(scenario.system);
  const faults = game.scenarioFaults?.({ scenario, books: booksWith(scenario, players) }) ?? [];
  // They go through the file's own gate, which knows their lines.
  file.as(
    z.unknown().superRefine((_content, context) => {
      for (const { path, message } of faults) context.addIssue({ code: "custom", path: [...path], message });
    }),
  );
  return scenario;
}

function asFile(given: unknown): YamlFile {
  return { as: (schema) => admit(schema, given, "The scenario") };
}

/** Reads a scenario file. A fault is reported with its line, its field and what was expected. */
export function readScenario(text: string, name: string, players: HouseRules = {}): Scenario {
  return scenarioIn(openYaml(text, name), players);
}

/** The scenario of a game under way. Its opening is past, so no book can find fault with it. */
export function storedScenario(given: unknown): Scenario {
  return fieldsIn(asFile(given));
}

/**
 * A built-in scenario by its id, or one that somebody has written or edited. That is checked against its own book,
 * with the players' house rules written over it.
 */
export function scenarioFrom(given: unknown, players: HouseRules = {}): Scenario {
  if (typeof given !== "string") return scenarioIn(asFile(given), players);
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
  return SCENARIO_IDS.map((id) => scenarioFrom(id)).sort((a, b) => rank(a) - rank(b));
}
