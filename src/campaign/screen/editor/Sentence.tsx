import type { ReactNode } from "react";
import { copy, isRecord, valueAt } from "../../../base/json.ts";
import { capitalised, spelledOut } from "../../../base/words.ts";
import { booksWith } from "../../../catalogue/books.ts";
import { DRAW, theSide, UMPIRE } from "../../../engine/scenario.ts";
import type { CampaignScenario } from "../../scenario.ts";
import { namesIn } from "../../scenario-checks.ts";
import { type Figure, figureIn } from "../../war/figures.ts";
import { THING_IN_FIELD } from "../../war/mentions.ts";

// A sentence's blanks are written in braces, each with the path of its field:
//   {place}  one of the things that such a field names     {in?anywhere}  or none of them, in those words
//   {#days}  a number     {"say}  a text     {not|is|is not}  a flag     {every:=daily;week=weekly}  a choice

const BLANK = /^\{([#"]?)([\w.-]+)([?|:]?)(.*)\}$/;

/** A field that is left blank is taken out, and so is a group of them that it leaves empty. */
function withValue<T extends object>(values: T, [name = "", ...rest]: readonly string[], value: unknown): T {
  const { [name]: old, ...others } = copy(values) as Record<string, unknown>;
  const inner = rest.length > 0 ? withValue(isRecord(old) ? old : {}, rest, value) : value;
  const blank = inner === undefined || (isRecord(inner) && Object.keys(inner).length === 0);
  return (blank ? others : { ...others, [name]: inner }) as T;
}

interface BlankProps {
  readonly war: CampaignScenario;
  readonly written: string;
  readonly values: object;
  onFill(path: readonly string[], value: unknown): void;
}

function optionsOf(war: CampaignScenario, field: string, how: string, words: string): [string, string][] {
  if (how === "|") return words.split("|").map((each, at) => [at ? "true" : "", each]);
  if (how === ":")
    return words
      .split(";")
      .map((each) => (each.includes("=") ? (each.split("=") as [string, string]) : [each, spelledOut(each)]));
  const thing = THING_IN_FIELD[field] ?? "side";
  const nameOf = (id: string): string => {
    if (war.sides.includes(id) || id === UMPIRE) return theSide(id, war);
    if (id === DRAW) return "neither side";
    return (
      [...war.tracks, ...war.kinds].find((each) => each.id === id)?.name ?? (thing === "event" ? spelledOut(id) : id)
    );
  };
  const names = thing === "date" ? [] : [...new Set(namesIn(war)[thing])];
  const options = names.map((id): [string, string] => [id, nameOf(id)]);
  return how === "?" ? [["", words], ...options] : options;
}

function Blank({ war, written, values, onFill }: BlankProps): ReactNode {
  const [, kind, name = "", how = "", words = ""] = BLANK.exec(written) ?? [];
  const path = name.split(".");
  const field = path.findLast((step) => step in THING_IN_FIELD) ?? name;
  const value = valueAt(values, path);
  const label = capitalised(spelledOut(path.join(" ")));
  const fill = (to: unknown): void => onFill(path, to);
  if (kind === "#")
    return (
      <input
        type="number"
        aria-label={label}
        placeholder={words}
        value={value === undefined ? "" : figureIn(booksWith().campaign, value as Figure)}
        onChange={({ target }) => fill(target.value === "" ? undefined : target.valueAsNumber)}
      />
    );
  if (kind === '"' || field === "date")
    return (
      <input
        type={kind ? "text" : "date"}
        aria-label={label}
        placeholder={words}
        value={String(value ?? "")}
        onChange={({ target }) => fill(target.value || undefined)}
      />
    );
  const chosen = value === undefined || value === false ? "" : String(value);
  const options = optionsOf(war, field, how, words);
  // Something that has since been removed is shown as it is, and never as the first of the rest.
  if (!options.some(([id]) => id === chosen)) options.push([chosen, chosen || "choose…"]);
  const choose = (id: string): void => fill(id === "" ? undefined : how === "|" || id);
  return (
    <select aria-label={label} value={chosen} onChange={({ target }) => choose(target.value)}>
      {options.map(([id, text]) => (
        <option key={id} value={id}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface Props<T> {
  readonly war: CampaignScenario;
  readonly words: string;
  readonly values: T;
  onChange(values: T): void;
}

export function Sentence<T extends object>({ war, words, values, onChange }: Props<T>): ReactNode {
  const fill = (path: readonly string[], value: unknown): void => onChange(withValue(values, path, value));
  return (
    <p className="sentence">
      {words
        .split(/(\{.*?\})/)
        .map((part, at) => (at % 2 ? <Blank key={part} {...{ war, values }} written={part} onFill={fill} /> : part))}
    </p>
  );
}

interface ListProps<T> {
  readonly noun: string;
  readonly items: readonly T[] | undefined;
  /** What may be added, by the words that offer it. */
  readonly fresh: Readonly<Record<string, T>>;
  onChange(items: T[]): void;
  children(item: T, change: (to: T) => void): ReactNode;
}

/** A list whose order may matter. */
export function Sentences<T>({ noun, items = [], fresh, onChange, children }: ListProps<T>): ReactNode {
  const offers = Object.entries(fresh);
  const add = (item: T | undefined): unknown => item && onChange([...items, item]);
  return (
    <ul className="plain sentences">
      {items.map((item, at) => (
        <li key={String(at)}>
          <div>{children(item, (to) => onChange(items.with(at, to)))}</div>
          {at > 0 && (
            <button
              type="button"
              aria-label={`Move ${noun} ${at + 1} up`}
              onClick={() => onChange(items.toSpliced(at, 1).toSpliced(at - 1, 0, item))}
            >
              ↑
            </button>
          )}
          <button
            type="button"
            aria-label={`Remove ${noun} ${at + 1}`}
            onClick={() => onChange(items.toSpliced(at, 1))}
          >
            ×
          </button>
        </li>
      ))}
      <li>
        {offers.length === 1 ? (
          <button type="button" onClick={() => add(offers[0]?.[1])}>
            Add {offers[0]?.[0]}
          </button>
        ) : (
          offers.length > 0 && (
            <select aria-label={`Add: ${noun}`} value="" onChange={({ target }) => add(fresh[target.value])}>
              <option value="">Add: {noun}…</option>
              {offers.map(([words]) => (
                <option key={words}>{words}</option>
              ))}
            </select>
          )
        )}
      </li>
    </ul>
  );
}
