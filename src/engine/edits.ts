import { z } from "zod";
import { admit } from "../base/gate.ts";
import { refuse } from "../base/rule-error.ts";
import { capitalised, noSuch, spelledOut } from "../base/words.ts";
import type { Play, Step, Telling, Types } from "./game.ts";
import { nameSchema, type Side } from "./scenario.ts";

// The umpire's edits. A game lists them, and the one list makes the form, checks what is sent and tells the log.

export interface Option {
  readonly id: string;
  readonly label: string;
}

/** One thing for the umpire to fill in, with the value that it starts at. */
export type Blank = { readonly label: string } & (
  | { readonly kind: "name"; readonly value: string }
  | {
      readonly kind: "number";
      readonly value: number;
      readonly least: number;
      readonly most: number;
      readonly step: number;
    }
  | { readonly kind: "pick"; readonly value: string; readonly options: readonly Option[] }
);

/** A force, unit or place that an edit can be made to. */
export interface Subject extends Option {
  readonly blanks: Readonly<Record<string, Blank>>;
}

export interface Change {
  /** It follows "The umpire": "puts the reserve at Ath". */
  readonly deed: string;
  /** The sides that learn what was done: everybody unless given. */
  readonly to?: readonly Side[];
}

export const editSchema = z.object({
  edit: z.string().max(60),
  /** The subject's id. An edit of the whole game has none. */
  of: z.string().max(300).default(""),
  to: z.record(z.string(), z.union([z.string(), z.number()])).default({}),
  note: z.string().trim().max(500).default(""),
});
export type EditRequest = z.infer<typeof editSchema>;
export type Filled = Readonly<EditRequest["to"]>;

export interface Edit<T extends Types = Types> extends Option {
  /** What its subjects are: "Force". An edit of the whole game has one subject, whose id is empty. */
  readonly of?: string;
  /** Why it cannot be made just now, or null if it can. */
  refusal?(view: T["view"]): string | null;
  subjects(view: T["view"], books: T["books"]): readonly Subject[];
  /** It is given a subject of its own and every blank filled within its limits, and may still refuse. */
  make(draft: T["state"], subject: string, filled: Filled, step: Step<T>): Change;
}

export function nameBlank(label: string, value = ""): Blank {
  return { kind: "name", label, value };
}

export function numberBlank(label: string, value: number, least: number, most: number, step = 1): Blank {
  return { kind: "number", label, value, least, most: Math.max(most, value), step };
}

export function pickBlank(label: string, value: string, from: readonly (string | Option)[]): Blank {
  const options = from.map((id) => (typeof id === "string" ? { id, label: capitalised(spelledOut(id)) } : id));
  return { kind: "pick", label, value, options };
}

function schemaOf(blank: Blank): z.ZodType<string | number> {
  if (blank.kind === "name") return nameSchema;
  if (blank.kind === "pick") return z.enum(blank.options.map(({ id }) => id));
  return (Number.isInteger(blank.step) ? z.int() : z.number()).min(blank.least).max(blank.most);
}

/** Checks a request against the umpire's view, and carries it out. A blank that is left out keeps its value. */
export function makeEdit<T extends Types>(
  edits: readonly Edit<T>[],
  view: T["view"],
  draft: T["state"],
  request: EditRequest,
  step: Step<T>,
): Change {
  const known = edits.map(({ id }) => id);
  const edit = edits[known.indexOf(request.edit)] ?? refuse(noSuch("edit", request.edit, known));
  const reason = edit.refusal?.(view);
  if (reason) refuse(reason);
  const { blanks } =
    edit.subjects(view, step.books).find(({ id }) => id === request.of) ??
    refuse(`There is no such ${edit.of?.toLowerCase() ?? "thing"} to change, or there no longer is.`);
  const fields = Object.entries(blanks).map(([name, blank]) => [name, schemaOf(blank).prefault(blank.value)]);
  const filled = admit(z.strictObject(Object.fromEntries(fields)), request.to, edit.label) as Filled;
  return edit.make(draft, request.of, filled, step);
}

/** Makes an edit and tells of it, ahead of whatever follows from it. In a game with secrets the note is one of them. */
export function tellEdit<P extends Pick<Play<unknown>, "tell">>(
  play: P,
  note: string,
  secretive: boolean,
  make: (play: P) => Change,
): void {
  const sequel: [string, Telling?][] = [];
  const { deed, to } = make({ ...play, tell: (text: string, telling?: Telling) => sequel.push([text, telling]) });
  if (!secretive) play.tell(`The umpire ${deed}${note ? `: “${note}”` : "."}`);
  else {
    if (to) play.tell("The umpire makes an edit.");
    play.tell(`The umpire ${deed}.`, { to });
    if (note) play.tell(`The umpire's reason: “${note}”`, { to: [] });
  }
  for (const [text, telling] of sequel) play.tell(text, telling);
}
