import { isRecord } from "../../base/json.ts";
import { sumOf } from "../../base/numbers.ts";
import { capitalised, spelledOut } from "../../base/words.ts";
import type { Case } from "../../catalogue/named-rules.ts";
import { type Outcome, oddsOf } from "../../dice/odds.ts";

const MOST_SENTENCES = 9;

export interface Chance {
  readonly label: string;
  readonly probability: number;
  readonly fraction?: string;
}

/** Odds as a phone can show them. */
export interface Reckoning {
  /** The 95% margin of error, when the odds had to be sampled. */
  readonly margin: number | null;
  readonly charts: readonly { readonly title: string; readonly chances: readonly Chance[] }[];
}

function inWords(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map(inWords).join(", ");
  if (isRecord(value))
    return Object.entries(value)
      .map(([name, part]) => `${spelledOut(name)} ${inWords(part)}`)
      .join(", ");
  return value === null ? "none" : typeof value === "string" ? spelledOut(value) : String(value);
}

function merged(outcomes: readonly Outcome<object>[], labelOf: (result: object) => string): Chance[] {
  const groups = new Map<string, Outcome<object>[]>();
  for (const outcome of outcomes) {
    const label = labelOf(outcome.result);
    const alike = groups.get(label) ?? [];
    alike.push(outcome);
    groups.set(label, alike);
  }
  return [...groups].map(([label, alike]) => ({
    label,
    probability: Math.min(
      1,
      sumOf(alike, ({ probability }) => probability),
    ),
    fraction: alike.length === 1 ? alike[0]?.fraction : undefined,
  }));
}

/** A few outcomes read best as sentences. Many are charted one part of the result at a time. */
export function reckon({ resolve, say }: Case): Reckoning {
  const { outcomes, margin = null } = oddsOf(resolve);
  const sentences = merged(outcomes, say);
  if (sentences.length <= MOST_SENTENCES) return { margin, charts: [{ title: "", chances: sentences }] };
  const charts = Object.keys(outcomes[0]?.result ?? {}).map((name) => ({
    title: capitalised(spelledOut(name)),
    chances: merged(outcomes, (result) => inWords((result as Record<string, unknown>)[name])).sort(
      (a, b) => Number(a.label) - Number(b.label) || 0,
    ),
  }));
  return { margin, charts: charts.filter(({ chances }) => chances.length > 1) };
}
