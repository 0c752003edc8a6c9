import { textInForce } from "../../catalogue/figures.ts";
import { inAnyWar } from "../../catalogue/rulebook.ts";
import type { Clause } from "../../engine/clauses.ts";
import { useGame } from "./useGame.ts";

/** Returns the way to word a clause for the game in hand: with its numbers, and nothing of a war that is not its own. */
export function useClauseText(): (clause: Clause) => string {
  const { snapshot, books } = useGame();
  return (clause) => {
    const text = textInForce(clause, books);
    return snapshot.sides.includes("jacobite") || !/^(campaign|siege)\./.test(clause.id)
      ? text
      : inAnyWar(clause, text);
  };
}
