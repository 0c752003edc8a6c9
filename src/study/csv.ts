import { type Cell, writeCsv } from "../base/csv.ts";
import { isSame } from "../base/json.ts";
import { sure } from "../base/rule-error.ts";
import { SCENARIO_IDS, scenarioFrom } from "../catalogue/scenarios.ts";
import { type Finding, findingsOf } from "./findings.ts";
import type { Study, Variant } from "./study.ts";
import type { Tally } from "./tally.ts";

/**
 * One line of YAML, which a file of that name can hold as it is. Whatever `writeCsv` would take for the start of a
 * formula is spelt another way, since an apostrophe before it would change the rules.
 */
function asYaml(value: unknown): string {
  const coded = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/"(?:[^"\\]|\\.)*"/g, (text) =>
    text.replace(/(?<=["',;| \u00a0])[=+\-@＝＋－＠]/g, coded),
  );
}

function recipe({ bots, firstSeed }: Study, { scenario, houseRules }: Variant, games: number): [string, Cell][] {
  const builtIn = SCENARIO_IDS.includes(scenario.id) && isSame(scenario, scenarioFrom(scenario.id));
  const levels = Object.entries(bots).map(([side, level]) => `${side}=${level}`);
  const flags = [`--games ${games}`, `--seed ${firstSeed}`, ...levels.map((level) => `--bot ${level}`)].join(" ");
  const amended = Object.values(houseRules).some((part) => Object.keys(part).length > 0);
  return [
    ["scenario", scenario.id],
    ["system", scenario.system],
    ["bots", levels.join(" ")],
    ["first seed", firstSeed],
    ["rules.yaml", amended ? asYaml(houseRules) : null],
    ["scenario.yaml", builtIn ? null : asYaml(scenario)],
    [
      "command",
      `chamade simulate ${builtIn ? scenario.id : "scenario.yaml"} ${flags}${amended ? " --house rules.yaml" : ""}`,
    ],
  ];
}

/** A row for each variant, with all that it takes to play its games again. */
export function findingsCsv(study: Study, tally: Tally): string {
  const round = (value: number): number => Number(value.toFixed(5));
  const averages = (name: string, { mean, margin, least, most, unit }: Finding["length"]): [string, number][] =>
    Object.entries({ mean, margin, least: least.value, most: most.value }).map(([part, value]) => [
      `${name} (${unit}) ${part}`,
      round(value),
    ]);
  const rows = findingsOf(study, tally).map(({ label, wins, shares, length, losses, change }, at) =>
    Object.fromEntries([
      ["variant", label],
      ["games", tally.games],
      ...Object.entries(shares).flatMap(([winner, { share, interval }]) =>
        Object.entries({ wins: wins[winner] ?? 0, share, low: interval[0], high: interval[1] }).map(([part, value]) => [
          `${winner} ${part}`,
          round(value),
        ]),
      ),
      [`${change.side} change`, round(change.by)],
      [`${change.side} change margin`, round(change.margin)],
      ...averages("length", length),
      ...Object.entries(losses).flatMap(([side, average]) => averages(`${side} losses`, average)),
      ...recipe(study, sure(study.variants[at]), tally.games),
    ]),
  );
  const titles = Object.keys(rows[0] ?? {});
  return writeCsv([titles, ...rows.map((row) => titles.map((title) => row[title] ?? null))]);
}
