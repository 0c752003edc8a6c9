import type { ReactNode } from "react";
import { CLAUSES } from "../../catalogue/rulebook.ts";
import { BasisTag } from "../parts/BasisTag.tsx";
import { ClauseText } from "../parts/RuleText.tsx";
import { useGame } from "./useGame.ts";

/** The rule behind a line of the log, as it stands in this game's book. */
export default function Reasons({ rule }: { rule: string }): ReactNode {
  const { books } = useGame();
  const clause = CLAUSES.get(rule);
  return (
    clause && (
      <>
        <p>
          <b>{clause.title}</b> <BasisTag basis={clause.basis} />
        </p>
        <ClauseText clause={clause} books={books} />
      </>
    )
  );
}
