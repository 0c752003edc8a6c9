import type { z } from "zod";
import type { Fault } from "../base/gate.ts";
import type { Dice } from "../dice/dice.ts";
import type { Random } from "../dice/seeded.ts";
import type { Edit } from "./edits.ts";
import type { Scenario, Seat, Side } from "./scenario.ts";

/** The five types that make a game. Scenario, state, action and view are plain JSON. */
export interface Types {
  readonly scenario: Scenario;
  readonly books: object;
  readonly state: object;
  readonly action: { readonly type: string };
  readonly view: object;
}

/** What never changes during a game. */
export interface Setting<T extends Types> {
  readonly scenario: T["scenario"];
  readonly books: T["books"];
}

export interface Telling {
  /** The clause that this line follows from. */
  readonly rule?: string;
  /** The sides that learn of it: everybody unless given, and the umpire alone when empty. */
  readonly to?: readonly Side[];
  /** Major lines make the story's headlines; minor ones are folded away. */
  readonly weight?: "major" | "minor";
  /** Units or places that a screen may point at. */
  readonly about?: readonly string[];
}

/** What a rule needs while it is being played. */
export interface Play<Books> {
  readonly books: Books;
  readonly dice: Dice;
  /** Adds a sentence to the log. It takes with it the dice thrown since the last one. */
  tell(text: string, telling?: Telling): void;
}

/** Stands for `tell` where nobody is listening, as in a simulation or a bot's rehearsal. */
export function untold(): void {}

export type Step<T extends Types> = Setting<T> & Play<T["books"]>;

export interface Choice<Action> {
  readonly action: Action;
  readonly label: string;
  /** What follows from it, with the odds where there are any. */
  readonly note?: string;
  /** Legal, but not to be pressed by habit. */
  readonly minor?: boolean;
  /** For a choice that gives something up for good: what is lost. A screen says so, and asks before it acts. */
  readonly confirm?: string;
}

export type Described = Pick<Choice<unknown>, "label" | "note">;

export interface Result {
  /** A side, or `draw`. */
  readonly winner: string;
  readonly reason: string;
}

/** A finished game in figures, for studies. They are whole numbers, so that tallies merge exactly. */
export interface Measure {
  readonly length: number;
  readonly lengthIn: "days" | "turns";
  readonly losses: Readonly<Record<Side, number>>;
  readonly lossesIn: "points" | "units" | "figures";
}

/** A proposal in words. */
export interface Terms {
  /** Follows "proposed to". Everybody reads it. */
  readonly to: string;
  /** All that would follow from it, for whoever is asked to agree. */
  readonly details: readonly string[];
}

/** The actions of a game that bind both sides, and so need both or the umpire. */
export interface Joint<T extends Types> {
  covers(action: T["action"]): boolean;
  terms(view: T["view"], action: T["action"], books: T["books"]): Terms;
  /** The seat that answers for a side in this matter, where the side has several. */
  seatOf?(side: Side, view: T["view"], action: T["action"]): Seat | undefined;
  /** Whether a side has said beforehand that the enemy may choose this. */
  isLeftBy(side: Side, view: T["view"], action: T["action"]): boolean;
  /** What a bot does instead, where it has no right to bind a person. */
  forBot<Action extends T["action"]>(action: Action): Action;
}

/**
 * The contract that every campaign, siege and battle keeps.
 *
 * `apply` and `tick` write to a draft that the engine owns: a private copy in a journalled game, so that a refused
 * or half-rolled step changes nothing. No other method may change what it is given. Whatever is said to a seat is
 * worked out from its view alone, so it cannot give a secret away.
 */
export interface Game<T extends Types = Types> {
  /** The `system` that its scenario files name. */
  readonly system: string;
  readonly title: string;
  /** Whether one side knows things that the other does not. */
  readonly secretive: boolean;
  /** The clauses that throw dice, so that a seat can choose which it rolls by hand. */
  readonly rolls: readonly string[];
  readonly scenarioSchema: z.ZodType<T["scenario"]>;
  readonly stateSchema: z.ZodType<T["state"]>;
  readonly actionSchema: z.ZodType<T["action"]>;

  /** What is wrong with a scenario under these books, such as stands that overlap. The schema looks at no book. */
  scenarioFaults?(setting: Setting<T>): readonly Fault[];
  /**
   * The opening position. It throws no dice: opening rolls belong in the first tick, where they can be typed.
   * A simulation plays on it as it is, so it shares with the scenario nothing that play changes.
   */
  setUp(setting: Setting<T>): T["state"];
  /** The day or turn in words. It heads the log and keys the dice, so it must never come round again. */
  moment(state: T["state"], setting: Setting<T>): string;
  /** The seats that owe a decision. While there are none and no result, the engine ticks. */
  due(state: T["state"], setting: Setting<T>): readonly Seat[];
  tick(draft: T["state"], step: Step<T>): void;
  /** Carries out an action that `refusal` has passed. */
  apply(draft: T["state"], seat: Seat, action: T["action"], step: Step<T>): void;
  result(state: T["state"], setting: Setting<T>): Result | null;
  measure(state: T["state"], setting: Setting<T>): Measure;
  /** What a seat knows, built field by field. It includes the seat and whatever it needs of the scenario. */
  view(state: T["state"], seat: Seat, setting: Setting<T>): T["view"];

  /** What the umpire can change, in his own words. */
  readonly edits: readonly Edit<T>[];
  /** Refuses an edited position that no scenario could give, such as one with a force in a town that is not there. */
  checkEdited?(state: T["state"], setting: Setting<T>): void;

  /** One line: what this seat must decide, or what it is waiting for. */
  prompt(view: T["view"], books: T["books"]): string;
  /** Legal actions, for buttons, bots and the fuzzer alike. Never empty for a seat that is due. */
  choices(view: T["view"], books: T["books"]): readonly Choice<T["action"]>[];
  /** Why this seat may not do that now, or null if it may. */
  refusal(view: T["view"], action: T["action"], books: T["books"]): string | null;
  /** For a hint: an action that is not among the `choices`, in words. Null if it is not worth telling. */
  describe?(view: T["view"], action: T["action"], books: T["books"]): Described | null;
  /** Any legal action at random, for games that have too many to list in `choices`. */
  anyAction?(view: T["view"], books: T["books"], random: Random): T["action"];
  /** True of an action, such as a written order, that the other side learns nothing from until later. */
  unseen?(action: T["action"]): boolean;
  readonly joint?: Joint<T>;
  /** For a game that a club plays by the week. */
  readonly weekly?: {
    /** It changes whenever a new week's orders are due. */
    week(state: T["state"]): number;
    /** The umpire's word to run the week without whoever is late. */
    readonly run: T["action"];
    /** What a seat may do while its followers are voting. */
    isTalk(action: T["action"]): boolean;
  };
}
