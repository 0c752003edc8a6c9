import { z } from "zod";
import { range, sumOf } from "../base/numbers.ts";
import { bonusOf, type Dice, type Need, numberNeeded, type Roll, type Roller, type Rounds } from "./dice.ts";

/** One handful of dice that is wanted. A pool is one request. */
export const requestSchema = z.object({
  rule: z.string(),
  label: z.string(),
  count: z.int().min(1),
  sides: z.int().min(2),
  /** Dice to a throw, when there are more than one. */
  each: z.int().optional(),
  /** What a bare throw must reach, after the modifiers. */
  need: z.number().optional(),
  modifiers: z
    .array(z.object({ by: z.number(), why: z.string() }))
    .readonly()
    .optional(),
  owner: z.string().optional(),
  subject: z.string().optional(),
  audience: z.array(z.string()).readonly().optional(),
});
export type Request = z.infer<typeof requestSchema>;

export const thrownSchema = requestSchema.extend({
  faces: z.array(z.int()).readonly(),
  /** A person threw these, and typed them in. */
  typed: z.literal(true).optional(),
});
export type Thrown = z.infer<typeof thrownSchema>;

/** Where faces come from: a seed, a person or a record. */
export type FaceSource = (request: Request) => readonly number[];

/** Dice that take one path through a rule. */
export class ThrownDice implements Dice {
  constructor(
    readonly source: FaceSource,
    private readonly roller: Roller = {},
  ) {}

  total(roll: Roll): number {
    // Held as a float, a total would change the shape of every record that it is written to.
    return (sumOf(this.ask(roll, 1), (face) => face) | 0) + bonusOf(roll);
  }

  test(roll: Roll, need: Need): boolean {
    return this.pool(roll, 1, need) === 1;
  }

  pool(roll: Roll, count: number, need: Need): number {
    const needed = numberNeeded(roll, need);
    return sumOf(this.throws(roll, count, needed), (bare) => (bare >= needed ? 1 : 0));
  }

  score(roll: Roll, count: number, worth: (total: number) => number): number {
    const bonus = bonusOf(roll);
    return sumOf(this.throws(roll, count), (bare) => worth(bare + bonus));
  }

  faces(roll: Roll): readonly number[] {
    return this.ask(roll, 1).toSorted((a, b) => a - b);
  }

  cached<T>(_key: string, step: (dice: Dice) => T): T {
    return step(this);
  }

  repeat<State>(start: State, rounds: Rounds<State>): State {
    return this.countRounds(start, rounds).state;
  }

  countRounds<State>(start: State, { round, until, limit }: Rounds<State>): { state: State; rounds: number } {
    let state = start;
    let rounds = 0;
    for (; rounds < limit && !until(state); rounds++) state = round(state, this);
    return { state, rounds };
  }

  by(roller: Roller): Dice {
    const was = this.roller;
    const { owner = was.owner, opponent = was.opponent, subject = was.subject, audience = was.audience } = roller;
    return new ThrownDice(this.source, { owner, opponent, subject, audience });
  }

  private throws(roll: Roll, count: number, need?: number): readonly number[] {
    const faces = this.ask(roll, count, need);
    const each = roll.dice ?? 1;
    if (each === 1) return faces;
    return range(count).map((at) => sumOf(faces.slice(at * each, (at + 1) * each), (face) => face));
  }

  private ask(roll: Roll, throws: number, need?: number): readonly number[] {
    const each = roll.dice ?? 1;
    if (throws <= 0) return [];
    return this.source({
      rule: roll.rule,
      label: roll.label,
      count: throws * each,
      sides: roll.sides ?? 6,
      each: each > 1 ? each : undefined,
      need,
      modifiers: roll.modifiers?.length ? roll.modifiers : undefined,
      owner: roll.byOpponent ? this.roller.opponent : this.roller.owner,
      subject: this.roller.subject,
      audience: this.roller.audience,
    });
  }
}

/** Writes down every handful that the source gives. */
export function recording(source: FaceSource, record: Thrown[]): FaceSource {
  return (request) => {
    const faces = source(request);
    record.push({ ...request, faces });
    return faces;
  };
}
