import { refuse } from "../base/rule-error.ts";
import { didYouMean } from "../base/words.ts";
import { type Field, fieldsOf } from "../catalogue/fields.ts";
import { ruleNamed } from "../catalogue/named-rules.ts";
import { splitPair } from "./options.ts";

const TRUTHS: ReadonlyMap<string, boolean> = new Map(
  Object.entries({ true: true, yes: true, on: true, 1: true, false: false, no: false, off: false, 0: false }),
);

export function numberOr(text: string): number | string {
  return text.trim() !== "" && Number.isFinite(Number(text)) ? Number(text) : text;
}

/** Text that does not fit its field is passed on as it is, for the rule's own check to refuse. */
function readValue(text: string, field: Field | undefined): unknown {
  if (field?.kind === "flag") return TRUTHS.get(text.toLowerCase()) ?? text;
  if (field?.kind === "list")
    return text
      .replace(/^\[|\]$/g, "")
      .split(/[,\s]+/)
      .filter(Boolean)
      .map(numberOr);
  if (field?.kind === "choice")
    return field.options?.find((option) => String(option).toLowerCase() === text.toLowerCase()) ?? text;
  return field?.kind === "number" || field?.kind === "text" ? numberOr(text) : text;
}

/** Reads `name=value` words as a rule's inputs. A flag needs only its name. */
export function inputsFrom(rule: string, words: readonly string[]): Record<string, unknown> {
  const fields = new Map(fieldsOf(ruleNamed(rule)).map((field) => [field.name, field]));
  const flags = [...fields.values()].filter(({ kind }) => kind === "flag").map(({ name }) => name);
  const inputs = new Map<string, unknown>();
  for (const word of words) {
    const bare = !word.includes("=");
    if (bare && !flags.includes(word))
      refuse(
        `Expected ${fields.has(word) ? word : "name"}=value, not "${word}".${fields.has(word) ? "" : didYouMean(word, flags)}`,
      );
    const [name, text] = bare ? [word, "true"] : splitPair(word, "name=value");
    if (inputs.has(name)) refuse(`${name} is given twice.`);
    inputs.set(name, readValue(text, fields.get(name)));
  }
  return Object.fromEntries(inputs);
}
