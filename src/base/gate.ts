import { z } from "zod";
import { isRecord, type Path, pathName, valueAt } from "./json.ts";
import { type Fault, RuleError } from "./rule-error.ts";
import { capitalised, didYouMean, listed, spelledOut } from "./words.ts";

export type { Fault };

type Issue = z.core.$ZodIssue;

const MOST_TOLD = 3;
const MOST_FAULTS = 500;

const KINDS: Readonly<Record<string, string>> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "a set of named fields",
  record: "a set of named fields",
};

/** The one gate for unchecked input: a valid value comes out, or a RuleError naming the field. */
export function admit<T>(schema: z.ZodType<T>, input: unknown, where: string | ((fault: Fault) => string)): T {
  const read = schema.safeParse(input, { reportInput: true });
  if (read.success) return read.data;
  // A misspelt field also shows up as a missing one, and the misspelling is the better clue.
  const issues = read.error.issues.toSorted((a, b) => Number(isMisspelling(b)) - Number(isMisspelling(a)));
  const lines = issues.slice(0, MOST_TOLD).map((issue) => {
    const fault = faultOf(issue, schema, input, (path) => pathName(path) || "the whole of it");
    return `${typeof where === "string" ? where : where(fault)}: ${fault.message}`;
  });
  const faults = issues.slice(0, MOST_FAULTS).map((issue) => plainly(issue, schema, input));
  throw new RuleError([...new Set(lines)].join("\n"), faults);
}

/** For a schema's `superRefine`: faults that are already in the player's words. */
export function report(context: z.RefinementCtx, faults: Iterable<Fault>): void {
  for (const { path, message } of faults)
    context.addIssue({ code: "custom", path: [...path], message, params: { plain: true } });
}

/** Whether work in hand may have this fault: a blank, or a fault of sense. Its types and limits can then be relied on. */
export function isMendable(issue: z.core.$ZodRawIssue): boolean {
  const field = String(issue.path?.at(-1));
  if (issue.code === "too_small") return issue.origin === "string" || ["units", "forces", "roads"].includes(field);
  return issue.code === "custom" ? field !== "format" : issue.code === "invalid_format" && field === "party";
}

function isMisspelling(issue: Issue): boolean {
  return issue.code === "unrecognized_keys";
}

/** The things that a path leads through, by their names where they have them: "Cope's army, unit 2". */
function ownersOn(path: Path, input: unknown): string {
  const names = path.map((key, at) => {
    const thing = valueAt(input, path.slice(0, at + 1));
    if (!isRecord(thing)) return "";
    if (typeof thing.name === "string" && thing.name.trim()) return thing.name.slice(0, 120);
    return typeof key === "string"
      ? spelledOut(key)
      : `${String(path[at - 1] ?? "entry").replace(/s$/, "")} ${key + 1}`;
  });
  return names.filter(Boolean).join(", ");
}

/** The same fault for somebody who has a form before him, and no file. */
function plainly(issue: Issue, schema: z.ZodType, input: unknown): Fault {
  const path = issue.path as Path;
  if (issue.code === "custom" && issue.params?.plain) return { path, message: issue.message };
  const wordFor = (to: Path): string => spelledOut(String(to.findLast((key) => typeof key === "string") ?? "it"));
  const owners = ownersOn(path, input);
  if (issue.code === "too_small" && issue.minimum === 1 && ["string", "array"].includes(issue.origin))
    return { path, message: `${capitalised(owners || "it")} has no ${wordFor(path)}.` };
  const fault = faultOf(issue, schema, input, wordFor);
  return { ...fault, message: capitalised(owners ? `${owners}: ${fault.message}` : fault.message) };
}

function faultOf(issue: Issue, schema: z.ZodType, input: unknown, nameOf: (path: Path) => string): Fault {
  const path = issue.path as Path;
  if (issue.code === "unrecognized_keys") {
    const key = issue.keys[0] ?? "";
    const known = fieldsAt(schema, path);
    const hint = didYouMean(key, known) || (known.length > 0 ? ` The fields are ${listed(known)}.` : "");
    return { path: [...path, key], message: `${nameOf([...path, key])} is not a known field.${hint}` };
  }
  // A schema may reshape its input first, as with dotted names, and then the path does not lead to the value.
  const given = valueAt(input, path) ?? (issue.code === "invalid_type" ? issue.input : valueAt(input, path));
  const field = nameOf(path);
  const wanted = expectation(issue);
  if (wanted === null) return { path, message: `${field}: ${issue.message.replace(/([^.?])$/, "$1.")}` };
  if (given === undefined) return { path, message: `${field} is missing: expected ${wanted}.` };
  const hint = typeof given === "string" ? didYouMean(given, optionsOf(issue)) : "";
  return { path, message: `${field} must be ${wanted}, not ${quoted(given)}.${hint}` };
}

function expectation(issue: Issue): string | null {
  const options = optionsOf(issue);
  if (options.length > 30) return `one of ${options.length} names, such as ${listed(options.slice(0, 3), "or")}`;
  if (options.length > 0) return listed(options, "or");
  if (issue.code === "invalid_type") return KINDS[issue.expected] ?? issue.expected;
  if (issue.code !== "too_small" && issue.code !== "too_big") return null;
  const bound =
    issue.code === "too_small"
      ? `${issue.inclusive ? "at least" : "more than"} ${issue.minimum}`
      : `${issue.inclusive ? "at most" : "less than"} ${issue.maximum}`;
  if (issue.origin === "array") return `a list of ${bound}`;
  return issue.origin === "string" ? `text of ${bound} characters` : bound;
}

function optionsOf(issue: Issue): string[] {
  if (issue.code === "invalid_value") return issue.values.map(String);
  return "options" in issue && Array.isArray(issue.options) ? issue.options.map(String) : [];
}

function quoted(given: unknown): string {
  if (Array.isArray(given)) return `a list of ${given.length}`;
  if (typeof given === "object" && given !== null) return "a set of fields";
  return typeof given === "string" ? `"${given.slice(0, 60)}"` : String(given);
}

function fieldsAt(schema: unknown, path: Path): string[] {
  const [key, ...rest] = path;
  if (schema instanceof z.ZodObject) {
    return key === undefined ? Object.keys(schema.shape) : fieldsAt(schema.shape[key], rest);
  }
  if (schema instanceof z.ZodArray) return fieldsAt(schema.element, rest);
  if (schema instanceof z.ZodRecord) return fieldsAt(schema.valueType, rest);
  if (schema instanceof z.ZodPipe) return [...fieldsAt(schema.in, path), ...fieldsAt(schema.out, path)];
  const wrapped = schema instanceof z.ZodType && "innerType" in schema.def;
  return wrapped ? fieldsAt((schema.def as { innerType?: unknown }).innerType, path) : [];
}
