import { isSame } from "../base/json.ts";
import { refuse } from "../base/rule-error.ts";
import { listed, noSuch } from "../base/words.ts";
import { ALL_PAGES, type Books, booksWith } from "../catalogue/books.ts";
import { scenarioFrom } from "../catalogue/scenarios.ts";
import { SYSTEMS, systemNamed } from "../catalogue/systems.ts";
import { entriesOf } from "../engine/book.ts";
import { type Change, changesIn, type HouseRules, rulesToMake } from "../engine/house-rules.ts";
import type { Scenario } from "../engine/scenario.ts";
import type { Variant } from "./study.ts";

const MOST_VARIANTS = 24;

/** What a study is to find out. */
export type Question =
  | { readonly kind: "fairness" }
  | { readonly kind: "versus"; readonly changes: readonly HouseRules[] }
  | { readonly kind: "printed" }
  | { readonly kind: "sweep"; readonly entry: string; readonly values: readonly number[] }
  | { readonly kind: "systems" };

function booksOf({ scenario, houseRules }: Variant): Books {
  return booksWith(scenario, houseRules);
}

/** Where one variant's book differs from another's. */
export function differences(variant: Variant, from: Variant): Change[] {
  return changesIn(ALL_PAGES, booksOf(variant), booksOf(from));
}

/** A variant keeps the one set of rules that gives its whole book, so that no layer can overrule another later. */
function armOf(label: string, scenario: Scenario, ...layers: readonly HouseRules[]): Variant {
  return { label, scenario, houseRules: rulesToMake(ALL_PAGES, booksWith(scenario, ...layers), booksWith(scenario)) };
}

/** "Highlanders' move: 6" */
function inWords(changes: readonly Change[]): string {
  return listed(changes.map(({ entry, value }) => `${entry.title}: ${entry.kind === "table" ? "replaced" : value}`));
}

function checkFigure(name: string): void {
  const figures = entriesOf(ALL_PAGES).flatMap(({ path, entry }) => (entry.kind === "figure" ? path.join(".") : []));
  if (!figures.includes(name)) refuse(noSuch("number in the books called", name, figures));
}

export function isSiege({ system }: Scenario): boolean {
  return systemNamed(system).family === "siege";
}

function variantsOf(question: Question, scenario: Scenario, houseRules: HouseRules): Variant[] {
  const base = armOf("As it stands", scenario, houseRules);
  switch (question.kind) {
    case "fairness":
      return [base];
    case "versus": {
      const arms = question.changes.map((change) => armOf("", scenario, houseRules, change));
      return [base, ...arms.map((arm) => ({ ...arm, label: inWords(differences(arm, base)) || "The change" }))];
    }
    case "printed":
      return [armOf("As printed", scenario), { ...base, label: "With your house rules" }];
    case "sweep": {
      checkFigure(question.entry);
      return question.values.map((value) =>
        armOf(String(value), scenario, houseRules, { house: { [question.entry]: value } }),
      );
    }
    case "systems":
      if (!isSiege(scenario)) refuse(`${scenario.title} is not a siege, so it has no other siege systems to try.`);
      return SYSTEMS.filter(({ family }) => family === "siege")
        .sort((a, b) => Number(b.game.system === scenario.system) - Number(a.game.system === scenario.system))
        .map(({ game }) =>
          armOf(game.title, scenarioFrom({ ...scenario, system: game.system }, houseRules), houseRules),
        );
  }
}

/** The games that answer a question. Each is set up once here, so that a bad one is refused before any is played. */
export function variantsFor(question: Question, scenario: Scenario, houseRules: HouseRules): Variant[] {
  const count =
    question.kind === "sweep" ? question.values.length : question.kind === "versus" ? question.changes.length : 1;
  if (count < 1 || count > MOST_VARIANTS) refuse(`A study takes from 1 to ${MOST_VARIANTS} variants, not ${count}.`);
  const variants = variantsOf(question, scenario, houseRules);
  for (const [at, each] of variants.entries()) {
    const twin = variants.slice(0, at).find((other) => isSame({ ...other, label: "" }, { ...each, label: "" }));
    if (twin) refuse(`"${twin.label}" and "${each.label}" are the same rules, so there is nothing to compare.`);
    // The scenario as it was given has been checked against the standard books already.
    if (each.scenario !== scenario || booksOf(each) !== booksWith(scenario))
      scenarioFrom(each.scenario, each.houseRules);
    systemNamed(each.scenario.system).game.setUp({ scenario: each.scenario, books: booksOf(each) });
  }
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
