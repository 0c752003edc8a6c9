import { capitalised } from "../../base/words.ts";
import { textInForce } from "../../catalogue/figures.ts";
import { inAnyWar, OF_THE_EXAMPLE } from "../../catalogue/rulebook.ts";
import type { Clause } from "../../engine/clauses.ts";
import { useGame } from "./useGame.ts";

/** Returns the way to word a clause for the game in hand: with its numbers, and nothing of a war that is not its own. */
export function useClauseText(): (clause: Clause) => string {
  const { snapshot, books } = useGame();
  const isExample = snapshot.sides.some((side) => OF_THE_EXAMPLE.test(capitalised(side)));
  return (clause) => {
    const text = textInForce(clause, books);
    return isExample || !/^(campaign|siege)\./.test(clause.id) ? text : inAnyWar(clause, text);
  };
}
