import { z } from "zod";
import FIRST from "../../data/first-to-try.txt?raw";
import { admit, isMendable, report } from "../base/gate.ts";
import { isRecord } from "../base/json.ts";
import { type Fault, RuleError, refuse } from "../base/rule-error.ts";
import { noSuch } from "../base/words.ts";
import type { YamlFile } from "../base/yaml.ts";
import type { Game } from "../engine/game.ts";
import type { HouseRules } from "../engine/house-rules.ts";
import type { Scenario } from "../engine/scenario.ts";
import { booksWith } from "./books.ts";
import { migratedScenario } from "./format-1/index.ts";
import { SYSTEMS, systemNamed } from "./systems.ts";

const FILES = new Map(
  Object.entries(
    import.meta.glob<string>(["../../data/scenarios/*.yaml", "../battles/*/*.yaml"], {
      query: "?json",
      import: "default",
      eager: true,
    }),
  ).map(([path, text]) => [path.replace(/^.*\/|\.yaml$/g, ""), text]),
);
const read = new Map<string, Scenario>();

export const SCENARIO_IDS: readonly string[] = [...FILES.keys()];

function gameOf(file: YamlFile): Game {
  return systemNamed(file.as(z.object({ system: z.enum(SYSTEMS.map(({ game }) => game.system)) })).system).game;
}

/** A file that is `basedOn` a built-in scenario has whatever fields of that one it does not give itself. */
function withItsBase(given: unknown): unknown {
  if (!isRecord(given) || typeof given.basedOn !== "string") return given;
  const { basedOn, ...own } = given;
  return { ...scenarioFrom(basedOn), ...own };
}

/** `sound` is told of a scenario that has no fault but those of work in hand. */
export function scenarioIn(file: YamlFile, players: HouseRules, sound?: (scenario: Scenario) => void): Scenario {
  const game = gameOf(file);
  return file.as(
    z.preprocess(
      (given) => migratedScenario(withItsBase(given)),
      game.scenarioSchema.superRefine((scenario, context) => {
        if (!context.issues.every(isMendable)) return;
        report(context, game.scenarioFaults?.({ scenario, books: booksWith(scenario, players) }) ?? []);
        sound?.(scenario);
      }),
    ),
  );
}

function asFile(given: unknown): YamlFile {
  return { as: (schema) => admit(schema, given, "The scenario") };
}

export interface Trial {
  readonly faults: readonly Fault[];
  /** The state that a game would open with, if it has no fault. */
  readonly opening: unknown;
}

/** Sets a draft up as a game would. */
export function tryOut(draft: object, players: HouseRules = {}): Trial {
  try {
    const scenario = scenarioFrom(draft, players);
    const books = booksWith(scenario, players);
    return { faults: [], opening: systemNamed(scenario.system).game.setUp({ scenario, books }) };
  } catch (error) {
    if (error instanceof RuleError) return { faults: error.faults, opening: null };
    throw error;
  }
}

/** The scenario of a game under way. Its opening is past, so no book can find fault with it. */
export function storedScenario(given: unknown): Scenario {
  const file = asFile(given);
  return file.as(z.preprocess(migratedScenario, gameOf(file).scenarioSchema));
}

/**
 * A built-in scenario by its id, or one that somebody has written or edited. That is checked against its own book,
 * with the players' house rules written over it.
 */
export function scenarioFrom(given: unknown, players: HouseRules = {}): Scenario {
  if (typeof given !== "string") return scenarioIn(asFile(given), players);
  const scenario =
    read.get(given) ?? scenarioFrom(JSON.parse(FILES.get(given) ?? refuse(noSuch("scenario", given, SCENARIO_IDS))));
  read.set(given, scenario);
  return scenario;
}

/** The best to begin with. Each stands first among its kind. */
export const FIRST_TO_TRY = FIRST.split(/\s+/);

export function builtInScenarios(): Scenario[] {
  const rank = ({ id, system }: Scenario): number =>
    2 * SYSTEMS.indexOf(systemNamed(system)) + Number(!FIRST_TO_TRY.includes(id));
  return SCENARIO_IDS.map((id) => scenarioFrom(id)).sort((a, b) => rank(a) - rank(b));
}
