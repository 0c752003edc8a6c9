import { capitalised } from "../../base/words.ts";
import { booksWith } from "../../catalogue/books.ts";
import { scenarioFrom } from "../../catalogue/scenarios.ts";
import { systemNamed } from "../../catalogue/systems.ts";
import type { Draft } from "./kit.ts";
import type { Mark } from "./things.ts";

export interface DraftFault {
  readonly message: string;
  /** The thing at fault, where there is one. */
  readonly mark: Mark | null;
}

/** On the screen a thing is pointed at, so its place in the file need not be spelt out. */
function plainly(line: string): DraftFault {
  const text = line.replace(/^The scenario: /, "");
  const [, list, index] = /^(\w+)\[(\d+)\]/.exec(text) ?? [];
  const message = capitalised(text.replace(/^[\w.[\]]+: /, "").replace(/^\w+\[\d+\]\./, ""));
  return { message, mark: list ? { list, index: Number(index) } : null };
}

/** Why the game would refuse a draft, by the same checks that it makes of a file. */
export function faultsIn(draft: Draft): DraftFault[] {
  try {
    const scenario = scenarioFrom(draft);
    systemNamed(scenario.system).game.setUp({ scenario, books: booksWith(scenario) });
    return [];
  } catch (error) {
    return (error as Error).message.split("\n").map(plainly);
  }
}
