import { clamp, sumOf } from "../base/numbers.ts";

/** Added to the throw, so a positive amount helps the roller. */
export interface Modifier {
  readonly by: number;
  readonly why: string;
}

/** What a rule asks for. */
export interface Roll {
  /** The clause or named rule that calls for it, such as `siege.breach`. Seats choose by this what they type. */
  readonly rule: string;
  /** How a person is asked for it, and how the log introduces it. */
  readonly label: string;
  /** Dice added together for one throw: 2 for 2D6. One unless given. */
  readonly dice?: number;
  /** Six unless given. */
  readonly sides?: number;
  readonly modifiers?: readonly Modifier[];
  /** Thrown by the other side, as saves are. */
  readonly byOpponent?: boolean;
}

/** Who is rolling. A game says so with `dice.by`, so that a rule need not know. */
export interface Roller {
  /** The side that throws. Nobody owns the game-master's dice. */
  readonly owner?: string;
  readonly opponent?: string;
  /** The unit, force or place concerned. It keeps one subject's seeded dice apart from another's. */
  readonly subject?: string;
  /** The sides that may see the faces: all unless given, and the umpire alone when empty. */
  readonly audience?: readonly string[];
}

/** The score to reach. With limits, modifiers cannot push the number needed past them. */
export type Need = number | { readonly score: number; readonly least?: number; readonly most?: number };

export interface Rounds<State> {
  /** One round. It must return a new state and leave its argument alone. Keep the round number out of the state. */
  readonly round: (state: State, dice: Dice) => State;
  readonly until: (state: State) => boolean;
  /** The most rounds to play. */
  readonly limit: number;
  /** Names these rounds, for a rule that plays them to several limits: for odds, the shorter runs are then not redone. */
  readonly name?: string;
  /** Tells states apart more cheaply than JSON does. */
  readonly key?: (state: State) => string | number;
}

/** The only source of chance. The same rule runs on seeded, typed, recorded and enumerating dice. */
export interface Dice {
  /** One throw, with its modifiers added. */
  total(roll: Roll): number;
  /** Whether one throw reaches the score. */
  test(roll: Roll, need: Need): boolean;
  /** How many of `count` throws reach the score. */
  pool(roll: Roll, count: number, need: Need): number;
  /** The sum of what each of `count` modified throws is worth. */
  score(roll: Roll, count: number, worth: (total: number) => number): number;
  /** The bare faces of one throw, lowest first, for rules that look for doubles. */
  faces(roll: Roll): readonly number[];
  /** A sub-rule. For odds it is worked out once for each key and its equal results are merged. */
  cached<T>(key: string, step: (dice: Dice) => T): T;
  /** Plays rounds to the end or the limit. For odds, equal states are merged between rounds. */
  repeat<State>(start: State, rounds: Rounds<State>): State;
  /** As `repeat`, for when it matters how many rounds were played. */
  countRounds<State>(start: State, rounds: Rounds<State>): { readonly state: State; readonly rounds: number };
  by(roller: Roller): Dice;
}

/** A list of the modifiers that apply: `modifiers(raining && { by: -1, why: "rain" }, …)`. */
export function modifiers(...candidates: readonly (Modifier | false | null | undefined)[]): Modifier[] {
  return candidates.filter((candidate): candidate is Modifier => Boolean(candidate && candidate.by !== 0));
}

export function bonusOf(roll: Pick<Roll, "modifiers">): number {
  return roll.modifiers ? sumOf(roll.modifiers, (modifier) => modifier.by) : 0;
}

/** What the bare dice must show. */
export function numberNeeded(roll: Pick<Roll, "modifiers">, need: Need): number {
  if (typeof need === "number") return need - bonusOf(roll);
  const { score, least = Number.NEGATIVE_INFINITY, most = Number.POSITIVE_INFINITY } = need;
  return clamp(score - bonusOf(roll), least, most);
}

/** A D6 halved and rounded up, so that it can be thrown with a real die. */
export function d3(dice: Dice, roll: Roll): number {
  return dice.score(roll, 1, (face) => Math.ceil(face / 2));
}
