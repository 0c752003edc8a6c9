import { isSame, valueAt } from "../base/json.ts";
import { refuse } from "../base/rule-error.ts";
import { listed, noSuch } from "../base/words.ts";
import { ALL_PAGES, booksWith } from "../catalogue/books.ts";
import { scenarioFrom } from "../catalogue/scenarios.ts";
import { SYSTEMS, systemNamed } from "../catalogue/systems.ts";
import { entriesOf } from "../engine/book.ts";
import { changesIn, type HouseRules, nested } from "../engine/house-rules.ts";
import type { Scenario } from "../engine/scenario.ts";
import type { Variant } from "./study.ts";

const MOST_VARIANTS = 24;

/** What a study is to find out. */
export type Question =
  | { readonly kind: "fairness" }
  | { readonly kind: "versus"; readonly changes: readonly HouseRules[] }
  | { readonly kind: "sweep"; readonly entry: string; readonly values: readonly number[] }
  | { readonly kind: "systems" };

function layered(base: HouseRules, change: HouseRules): HouseRules {
  const books = booksWith(base, change);
  // A switch that is set back to its default must still overrule a scenario's own setting.
  const named = [base, change].map(({ house = {} }) => nested(house));
  const entries = entriesOf(ALL_PAGES).filter(({ path }) => named.some((house) => valueAt(house, path) !== undefined));
  return {
    rulings: { ...base.rulings, ...change.rulings },
    house: Object.fromEntries(entries.map(({ path }) => [path.join("."), valueAt(books, path)])),
  };
}

/** "Highlanders' move: 6" */
function differences(scenario: Scenario, base: HouseRules, changed: HouseRules): string {
  const [before, after] = [booksWith(scenario, base), booksWith(scenario, changed)];
  const paths = new Map(
    [...changesIn(ALL_PAGES, before), ...changesIn(ALL_PAGES, after)].map((change) => [change.entry, change.path]),
  );
  const said = [...paths].flatMap(([{ title, kind }, path]) => {
    const value = valueAt(after, path);
    return isSame(value, valueAt(before, path)) ? [] : `${title}: ${kind === "table" ? "replaced" : value}`;
  });
  return listed(said) || "No change";
}

function checkFigure(entry: string): void {
  const figures = entriesOf(ALL_PAGES).flatMap(({ path, entry: { kind } }) =>
    kind === "figure" ? path.join(".") : [],
  );
  if (!figures.includes(entry)) refuse(noSuch("number in the books called", entry, figures));
}

export function isSiege({ system }: Scenario): boolean {
  return systemNamed(system).family === "siege";
}

function variantsOf(question: Question, scenario: Scenario, houseRules: HouseRules): Variant[] {
  const base = { label: "As it stands", scenario, houseRules };
  switch (question.kind) {
    case "fairness":
      return [base];
    case "versus":
      return [
        base,
        ...question.changes.map((change) => {
          const changed = layered(houseRules, change);
          return { label: differences(scenario, houseRules, changed), scenario, houseRules: changed };
        }),
      ];
    case "sweep":
      checkFigure(question.entry);
      return question.values.map((value) => ({
        label: String(value),
        scenario,
        houseRules: layered(houseRules, { house: { [question.entry]: value } }),
      }));
    case "systems":
      if (!isSiege(scenario)) refuse(`${scenario.title} is not a siege, so it has no other siege systems to try.`);
      return SYSTEMS.filter(({ family }) => family === "siege")
        .sort((a, b) => Number(b.game.system === scenario.system) - Number(a.game.system === scenario.system))
        .map(({ game }) => ({
          label: game.title,
          scenario: scenarioFrom({ ...scenario, system: game.system }),
          houseRules,
        }));
  }
}

/** The games that answer a question. Each is set up once here, so that a bad one is refused before any is played. */
export function variantsFor(question: Question, scenario: Scenario, houseRules: HouseRules): Variant[] {
  const count =
    question.kind === "sweep" ? question.values.length : question.kind === "versus" ? question.changes.length : 1;
  if (count < 1 || count > MOST_VARIANTS) refuse(`A study takes from 1 to ${MOST_VARIANTS} variants, not ${count}.`);
  const variants = variantsOf(question, scenario, houseRules);
  for (const each of variants)
    systemNamed(each.scenario.system).game.setUp({
      scenario: each.scenario,
      books: booksWith(each.scenario, each.houseRules),
    });
  return variants;
}

/** Reads "6,9,12", "6..12" or "6..12:3". */
export function sweepValues(text: string): number[] {
  const span = /^(-?[\d.]+?)\s*\.\.\s*(-?[\d.]+)(?::([\d.]+))?$/.exec(text.trim());
  const [from = 0, to = 0, step = 1] = span?.slice(1).filter(Boolean).map(Number) ?? [];
  const steps = Math.floor((to - from) / step + 1e-9) + 1;
  const values = span
    ? Array.from({ length: Math.min(steps, MOST_VARIANTS + 1) || 0 }, (_, at) => Number((from + at * step).toFixed(6)))
    : text
        .split(/[,\s]+/)
        .filter(Boolean)
        .map(Number);
  if (values.length === 0 || !values.every(Number.isFinite))
    refuse(`Expected values such as 6,9,12 or 6..12 or 6..12:3, not "${text}".`);
  return values;
}
