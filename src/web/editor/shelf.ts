import { z } from "zod";
import { RuleError } from "../../base/rule-error.ts";
import { ALL_PAGES, booksWith } from "../../catalogue/books.ts";
import { migratedScenario } from "../../catalogue/format-1/index.ts";
import { SCENARIO_IDS, scenarioFrom } from "../../catalogue/scenarios.ts";
import { switchesOf } from "../../engine/book.ts";
import { changesIn, type HouseRules, nested } from "../../engine/house-rules.ts";
import type { Scenario } from "../../engine/scenario.ts";
import { collection } from "../parts/kept.ts";
import { unused } from "./names.ts";

/** A scenario may be half edited, so it is checked only when it is played. */
const unfinished = z.looseObject({ system: z.string(), title: z.string(), sides: z.tuple([z.string(), z.string()]) });

/** People's own battles, sieges and campaigns. An id is the end of an address: `/editor/ID`, `/new/ID`, `/lab/ID`. */
export const scenarioShelf = collection(
  "scenario",
  (unfinished as unknown as z.ZodType<Scenario>).transform(migratedScenario),
);

/** Puts a scenario on the shelf beside the others, under a title of its own, and answers its id. */
export function shelve(scenario: Scenario): string {
  const titles = scenarioShelf.list().map(({ value }) => value.title);
  return scenarioShelf.add({ ...scenario, title: unused(scenario.title, titles) });
}

/** One from the shelf, or a built-in one. */
export function useScenario(id: string): Scenario | undefined {
  const own = scenarioShelf.use().find((item) => item.id === id);
  return own?.value ?? (SCENARIO_IDS.includes(id) ? scenarioFrom(id) : undefined);
}

/** The club's house rules, wherever the scenario has no number or switch of its own. */
export function rulesFor(scenario: HouseRules, club: Required<HouseRules>): Required<HouseRules> {
  try {
    const names = new Map(switchesOf(ALL_PAGES).map(({ path, name }) => [path.join("."), name]));
    const [rulings, house]: [Record<string, string>, Record<string, unknown>] = [{}, {}];
    for (const { path, value } of changesIn(ALL_PAGES, booksWith(club, scenario))) {
      const name = names.get(path.join("."));
      if (name) rulings[name] = String(value);
      else house[path.join(".")] = value;
    }
    return { rulings, house: nested(house) };
  } catch (error) {
    // Whatever is then played by them refuses them, with the reason.
    if (error instanceof RuleError) return club;
    throw error;
  }
}
