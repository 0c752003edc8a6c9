import { z } from "zod";
import { sure } from "../../base/rule-error.ts";
import { capitalised, listed } from "../../base/words.ts";

// What the rules need to know of a table that Chamade cannot see, they ask. A question with no answer yet stops the
// step, which is run again from its start once there is one.

const optionSchema = z.object({
  id: z.string(),
  label: z.string(),
  note: z.string().optional(),
  /** It is given by tapping this unit on the roster. */
  unit: z.string().optional(),
});
export type Option = z.infer<typeof optionSchema>;

export const questionSchema = z.object({
  topic: z.string(),
  /** The units and works that it concerns. */
  about: z.array(z.string()),
  text: z.string(),
  options: z.array(optionSchema).min(1),
});
export type Question = z.infer<typeof questionSchema>;

/** The last answer to each question, and the turn in which it was given. */
export const memorySchema = z.record(z.string(), z.object({ when: z.string(), answer: z.array(z.string()) }));
type Memory = z.infer<typeof memorySchema>;

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Asked {
  readonly topic: string;
  readonly about?: readonly Pick<Named, "id">[];
  readonly text: string;
  /** How long an answer holds: for one step unless given. A `lasting` one is asked again only when a target is chosen. */
  readonly holds?: "turn" | "lasting";
}

export interface Aiming<U> extends Asked {
  /** Goes before the target's name: "Fire at". */
  readonly verb: string;
  /** The odds in words. Whatever it asks on the way is settled for the rest of the step. */
  prospect(target: U): string;
  readonly none?: string;
}

// Brackets keep these apart from any id.
export const NONE = "(none)";
const AS_BEFORE = "(as before)";
export const GO = "(go)";
export const THINK_AGAIN = "(think again)";

export class Unanswered extends Error {
  constructor(readonly question: Question) {
    super(question.text);
  }
}

class Forgotten extends Error {}

function keyOf({ topic, about = [] }: Asked): string {
  return [topic, ...about.map(({ id }) => id), ""].join("|");
}

function tappable({ id, name }: Named): Option {
  return { id, label: capitalised(name), unit: id };
}

export class Enquiry {
  private settled = new Map<string, string[]>();
  private taken = 0;
  private mode: "usual" | "afresh" | "recalling" = "usual";
  private recalledWords: string[] = [];

  /** With no `answers` nothing is asked: each question gets its last answer, or its first option. */
  constructor(
    private readonly memory: Memory,
    private readonly moment: () => string,
    public answers: readonly string[] | null,
  ) {}

  /** Puts a question, and remembers nothing of it. */
  put({ topic, about = [], text }: Asked, options: readonly Option[]): string {
    if (!this.answers) return sure(options[0]).id;
    const answer = this.answers[this.taken++];
    if (answer !== undefined) return answer;
    throw new Unanswered({ topic, about: about.map(({ id }) => id), text: capitalised(text), options: [...options] });
  }

  /** Something for the players to do with the figures before play goes on. */
  instruct(asked: Asked, label = "Done"): void {
    this.put(asked, [{ id: GO, label }]);
  }

  pick<Id extends string>(asked: Asked, labels: Readonly<Partial<Record<Id, string>>>): Id {
    const options = Object.entries(labels as Record<string, string>).map(([id, label]) => ({ id, label }));
    if (options.length === 1) return sure(options[0]).id as Id;
    const isOpen = ([id]: readonly string[]): boolean => options.some((option) => option.id === id);
    const [id] = this.known(asked, isOpen, (before) => [
      this.put(
        asked,
        options.map((option) => (option.id === before?.[0] ? { ...option, note: "As before" } : option)),
      ),
    ]);
    if (this.mode === "recalling" && asked.holds !== "turn") this.recalledWords.push(labels[id as Id] ?? "");
    return id as Id;
  }

  whether(asked: Asked): boolean {
    return this.pick(asked, { no: "No", yes: "Yes" }) === "yes";
  }

  /** One of some units, or none if there is a label for that. */
  who<U extends Named>(asked: Asked, units: readonly U[], none?: string): U | undefined {
    if (units.length <= Number(!none)) return units[0];
    const id = this.put(asked, [...(none ? [{ id: NONE, label: none }] : []), ...units.map(tappable)]);
    return units.find((unit) => unit.id === id);
  }

  /** Any number of units, in the order in which they are tapped. */
  which<U extends Named>(asked: Asked, units: readonly U[], none = "None"): U[] {
    if (units.length === 0) return [];
    const among = (ids: readonly string[]): U[] => ids.flatMap((id) => units.find((unit) => unit.id === id) ?? []);
    const names = (ids: readonly string[]): string => listed(among(ids).map(({ name }) => name));
    const gather = (before: readonly string[] = [], ids: string[] = []): string[] => {
      const rest = units.filter(({ id }) => !ids.includes(id));
      if (rest.length === 0) return ids;
      const repeats = ids.length === 0 && among(before).length > 0;
      const id = this.put(asked, [
        ids.length > 0 ? { id: NONE, label: "That is all", note: names(ids) } : { id: NONE, label: none },
        ...(repeats ? [{ id: AS_BEFORE, label: "As before", note: names(before) }] : []),
        ...rest.map(tappable),
      ]);
      if (id === AS_BEFORE) return [...before];
      return id === NONE ? ids : gather(before, [...ids, id]);
    };
    return among(this.known(asked, () => true, gather));
  }

  /** A target, the facts of it and a look at the odds: or all three in one tap, if nothing has changed. */
  aim<U extends Named>(aiming: Aiming<U>, targets: readonly U[]): U | undefined {
    const { verb, prospect, none, about } = aiming;
    const last = targets.find(({ id }) => id === this.memory[keyOf(aiming)]?.answer[0]);
    const before = new Map(this.settled);
    const again = last && this.recalled(() => prospect(last));
    const id = this.put(aiming, [
      ...(again ? [{ id: AS_BEFORE, label: `${verb} ${last.name} again`, note: again }] : []),
      ...(none ? [{ id: NONE, label: none }] : []),
      ...targets.map(tappable),
    ]);
    if (id === AS_BEFORE) return last;
    this.settled = new Map(before);
    const target = targets.find((each) => each.id === id);
    if (!target) return undefined;
    this.mode = "afresh";
    const note = prospect(target);
    this.mode = "usual";
    const label = `${verb} ${target.name}`;
    const options = [
      { id: GO, label, note },
      { id: THINK_AGAIN, label: "Think again" },
    ];
    if (this.put({ topic: "odds", about, text: "The odds:" }, options) === GO) {
      this.memory[keyOf(aiming)] = { when: this.moment(), answer: [id] };
      return target;
    }
    this.settled = before;
    return this.aim(aiming, targets);
  }

  /** A unit has moved, so what was said of it earlier is asked again. */
  forget({ id }: Pick<Named, "id">): void {
    for (const key of new Set([...Object.keys(this.memory), ...this.settled.keys()])) {
      if (!key.includes(`|${id}|`)) continue;
      this.settled.delete(key);
      const kept = this.memory[key];
      if (kept) kept.when = "";
    }
  }

  private recalled(prospect: () => string): string | undefined {
    [this.mode, this.recalledWords] = ["recalling", []];
    try {
      const odds = prospect();
      return [...new Set(this.recalledWords)].map((words) => `${words}. `).join("") + odds;
    } catch (error) {
      if (error instanceof Forgotten) return undefined;
      throw error;
    } finally {
      this.mode = "usual";
    }
  }

  private known(asked: Asked, isOpen: (answer: string[]) => boolean, ask: (before?: string[]) => string[]): string[] {
    const key = keyOf(asked);
    const settled = this.settled.get(key);
    if (settled && isOpen(settled)) return settled;
    const kept = this.memory[key];
    const last = kept && isOpen(kept.answer) ? kept : undefined;
    if (!this.answers) return last?.answer ?? ask();
    const recalling = this.mode === "recalling" && asked.holds !== "turn";
    if (recalling && !last) throw new Forgotten();
    const lasts = asked.holds === "lasting" && this.mode === "usual" && last?.when !== "";
    const holds = recalling || lasts || (asked.holds === "turn" && last?.when === this.moment());
    const answer = last && holds ? last.answer : ask(last?.answer);
    if (!holds || !last) this.memory[key] = { when: this.moment(), answer };
    this.settled.set(key, answer);
    return answer;
  }
}
