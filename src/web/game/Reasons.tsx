import type { ReactNode } from "react";
import { CLAUSES } from "../../catalogue/rulebook.ts";
import { BasisTag } from "../parts/BasisTag.tsx";
import { RuleText } from "../parts/RuleText.tsx";
import { useClauseText } from "./useClauseText.ts";

/** The rule behind a line of the log, as it stands in this game's book. */
export default function Reasons({ rule }: { rule: string }): ReactNode {
  const textOf = useClauseText();
  const clause = CLAUSES.get(rule);
  return (
    clause && (
      <>
        <p>
          <b>{clause.title}</b> <BasisTag basis={clause.basis} />
        </p>
        <RuleText markdown={textOf(clause)} />
      </>
    )
  );
}
