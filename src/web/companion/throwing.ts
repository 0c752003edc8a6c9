import type { Case } from "../../catalogue/named-rules.ts";
import { randomFaces, seededRandom } from "../../dice/seeded.ts";
import { type Request, recording, type Thrown, ThrownDice } from "../../dice/thrown.ts";
import { checkFaces, FacesWanted } from "../../dice/typed.ts";

/** How far a rule has got: to its result, or to the next handful that it wants. */
export interface Throwing {
  readonly throws: readonly Thrown[];
  readonly wanted: Request | null;
  readonly result: object | null;
}

/** Runs a rule on the handfuls given so far. With a seed, the screen throws the rest. */
export function throwFor(ruleCase: Case, handfuls: readonly (readonly number[])[], seed?: string): Throwing {
  const throws: Thrown[] = [];
  const screen = seed === undefined ? null : randomFaces(seededRandom(seed));
  const source = (request: Request): readonly number[] => {
    const given = handfuls[throws.length];
    if (given) return checkFaces(request, given);
    if (screen) return screen(request);
    throw new FacesWanted(request);
  };
  try {
    return { throws, wanted: null, result: ruleCase.resolve(new ThrownDice(recording(source, throws))) };
  } catch (error) {
    if (error instanceof FacesWanted) return { throws, wanted: error.request, result: null };
    throw error;
  }
}
