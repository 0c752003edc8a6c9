import { openYaml } from "../base/yaml.ts";
import type { HouseRules } from "../engine/house-rules.ts";
import type { Scenario } from "../engine/scenario.ts";
import { booksWith } from "./books.ts";
import { scenarioIn } from "./scenarios.ts";

/** Reads a scenario file. A fault is reported with its line, its field and what was expected. */
export function readScenario(text: string, name: string, players: HouseRules = {}): Scenario {
  return scenarioIn(openYaml(text, name), players);
}

/** Reads a file for an editor, which can hold a scenario that cannot yet be played. */
export function readDraft(text: string, name: string): Scenario {
  let draft: Scenario | undefined;
  try {
    return scenarioIn(openYaml(text, name), {}, (sound) => {
      booksWith(sound);
      draft = sound;
    });
  } catch (error) {
    if (draft) return draft;
    throw error;
  }
}
