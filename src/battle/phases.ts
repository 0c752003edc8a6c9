import { sure } from "../base/rule-error.ts";
import { capitalised, listed } from "../base/words.ts";
import type { Random } from "../dice/seeded.ts";
import type { Sided } from "../engine/banners.ts";
import type { Choice, Game, Step, Types } from "../engine/game.ts";
import { type Seat, type Side, theSide } from "../engine/scenario.ts";

// A sequence of play knows nothing of positions, so that it can serve a table that Chamade cannot see.

export interface PhasedTypes extends Types {
  readonly view: { readonly seat: Seat };
  /** The part of a state that says how far play has got. Every seat's view has it too. */
  readonly progress: object;
  /** A view with whatever the rules need to judge it, and a draft with whatever they need to change it. */
  readonly field: object;
  readonly draft: object;
}

/** A phase in which players decide. It is asked only about a side that is due, and an action that it `takes`. */
export interface Decision<T extends PhasedTypes> {
  /** Follows "Waiting for the Allies to". */
  readonly to: string;
  readonly takes: readonly T["action"]["type"][];
  /** Why its actions are refused in another phase. */
  readonly untimely: string;
  /** Why other phases' actions are refused in this one, where their own reason would mislead. */
  readonly first?: string;
  /** What every bot but the random one does, where there is nothing to think about. */
  readonly routine?: T["action"];
  due(progress: T["progress"], sides: readonly Side[]): readonly Side[];
  /** `who` is the side in words. */
  prompt(field: T["field"], who: string): string;
  choices(field: T["field"], side: Side): readonly Choice<T["action"]>[];
  refusal?(field: T["field"], action: T["action"], side: Side): string | null;
  /** Any legal action, for the random bot and the fuzzer. Left out, it is one of the choices. */
  anyAction?(field: T["field"], random: Random): T["action"];
  apply(draft: T["draft"], action: T["action"], step: Step<T>, side: Side): void;
}

/** A phase that plays itself. Each tick is one entry in the journal, and the last moves on to another phase. */
export interface Procedure<T extends PhasedTypes> {
  readonly doing: string;
  tick(draft: T["draft"], step: Step<T>): void;
}

export const OVER = "over";

/** A system's table of phases. */
export interface Sequence<T extends PhasedTypes, Name extends string = string> {
  readonly phases: Readonly<Record<Name, Decision<T> | Procedure<T>>>;
  phaseOf(progress: T["progress"]): NoInfer<Name> | typeof OVER;
  scene(view: T["view"]): {
    readonly progress: T["progress"];
    readonly site: Sided & { readonly sides: readonly Side[] };
  };
  fieldOf(view: T["view"], books: T["books"]): T["field"];
  draftOf(state: T["state"], step: Step<T>): T["draft"];
}

type Played<T extends Types> = Required<
  Pick<Game<T>, "due" | "tick" | "apply" | "prompt" | "choices" | "refusal" | "anyAction">
>;

export function decisionAt<T extends PhasedTypes>(sequence: Sequence<T>, progress: T["progress"]): Decision<T> | null {
  const phase = sequence.phases[sequence.phaseOf(progress)];
  return phase && "takes" in phase ? phase : null;
}

/** The sides that have something to decide, as any seat can tell. */
export function dueIn<T extends PhasedTypes>(sequence: Sequence<T>, view: T["view"]): readonly Side[] {
  const { progress, site } = sequence.scene(view);
  return decisionAt(sequence, progress)?.due(progress, site.sides) ?? [];
}

function named(sides: readonly Side[], war: Sided): string {
  return listed(sides.map((side) => theSide(side, war)));
}

function refusalIn<T extends PhasedTypes>(
  sequence: Sequence<T>,
  view: T["view"],
  action: T["action"],
  books: T["books"],
): string | null {
  const { progress, site } = sequence.scene(view);
  const now = decisionAt(sequence, progress);
  if (!now) return "Nobody has anything to decide just now.";
  const due = now.due(progress, site.sides);
  if (!due.includes(view.seat)) return `It is for ${named(due, site)} to ${now.to}.`;
  if (!now.takes.includes(action.type)) {
    const decisions = Object.values(sequence.phases).filter((phase) => "takes" in phase);
    return now.first ?? sure(decisions.findLast(({ takes }) => takes.includes(action.type))).untimely;
  }
  // An action that ends a phase names it, so that a second click cannot end the next one too.
  const name = sequence.phaseOf(progress);
  if ("phase" in action && action.phase !== name) return `This is the ${name} phase.`;
  const refusal = now.refusal?.(sequence.fieldOf(view, books), action, view.seat);
  return refusal ? capitalised(refusal) : null;
}

/** All of a `Game` that follows from a table of phases. */
export function playedBy<T extends PhasedTypes>(sequence: Sequence<T>): Played<T> {
  const { phases, phaseOf, scene, fieldOf, draftOf } = sequence;
  const deciding = (progress: T["progress"]): Decision<T> => sure(decisionAt(sequence, progress), "a decision");
  return {
    due: (state, { scenario }) => decisionAt(sequence, state)?.due(state, scenario.sides) ?? [],
    tick(state, step) {
      const phase = phases[phaseOf(state)];
      sure(phase && "tick" in phase ? phase : null, "a phase that plays itself").tick(draftOf(state, step), step);
    },
    apply: (state, seat, action, step) => deciding(state).apply(draftOf(state, step), action, step, seat),
    prompt(view, books) {
      const phase = phases[phaseOf(scene(view).progress)];
      if (!phase) return "The battle is over.";
      if ("tick" in phase) return phase.doing;
      const [due, { site }] = [dueIn(sequence, view), scene(view)];
      if (due.includes(view.seat)) return capitalised(phase.prompt(fieldOf(view, books), theSide(view.seat, site)));
      return `Waiting for ${named(due, site)} to ${phase.to}.`;
    },
    choices: (view, books) =>
      dueIn(sequence, view).includes(view.seat)
        ? deciding(scene(view).progress).choices(fieldOf(view, books), view.seat)
        : [],
    refusal: (view, action, books) => refusalIn(sequence, view, action, books),
    anyAction(view, books, random) {
      const [phase, field] = [deciding(scene(view).progress), fieldOf(view, books)];
      return phase.anyAction?.(field, random) ?? random.pick(phase.choices(field, view.seat)).action;
    },
  };
}
