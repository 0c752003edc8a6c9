import { capitalised, spelledOut } from "../../base/words.ts";
import { booksWith } from "../../catalogue/books.ts";
import { scenarioFrom } from "../../catalogue/scenarios.ts";
import { systemNamed } from "../../catalogue/systems.ts";
import type { HouseRules } from "../../engine/house-rules.ts";
import { seatName } from "../../engine/scenario.ts";
import type { Mark } from "./things.ts";

export interface DraftFault {
  readonly message: string;
  /** The thing at fault, where there is one. */
  readonly mark: Mark | null;
}

/** `besieger.units[0].name` becomes "besieger: unit 1: name". */
function inWords(path: string): string {
  return spelledOut(path)
    .replace(/s?\[(\d+)\]/g, (_index, at) => ` ${Number(at) + 1}`)
    .replaceAll(".", ": ");
}

/** On the screen a thing is pointed at, so its place in the file need not be spelt out. */
function plainly(line: string): DraftFault {
  const text = line.replace(/^The scenario: /, "");
  const [, list, index] = /^(\w+)\[(\d+)\]/.exec(text) ?? [];
  const complaint = text.replace(/^[\w.[\]]+: /, "").replace(/^\w+\[\d+\]\./, "");
  const message = capitalised(
    complaint
      .replace(/^\S+(?= must| is missing)/, inWords)
      .replace(/^expected (at least one (?:unit of )?)(\S+)/, (_all, words, side) => `add ${words}${seatName(side)}`)
      .replace(/must be text of at least 1 characters.*/, "cannot be blank."),
  );
  return { message, mark: list ? { list, index: Number(index) } : null };
}

/** Why the game would refuse a draft, by the same checks that it makes of a file. */
export function faultsIn(draft: object, houseRules: HouseRules = {}): DraftFault[] {
  try {
    const scenario = scenarioFrom(draft, houseRules);
    systemNamed(scenario.system).game.setUp({ scenario, books: booksWith(scenario, houseRules) });
    return [];
  } catch (error) {
    return (error as Error).message.split("\n").map(plainly);
  }
}
