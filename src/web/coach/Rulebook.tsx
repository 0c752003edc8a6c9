import type { ReactNode } from "react";
import { RULE_PAGES } from "../../catalogue/rulebook.ts";
import { useClauseText } from "../game/useClauseText.ts";
import { useGame } from "../game/useGame.ts";
import { BasisTag } from "../parts/BasisTag.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { RuleText } from "../parts/RuleText.tsx";
import { screenFor } from "../screen.ts";

/** The rules of the game in hand, with its own numbers in them. */
export function Rulebook({ onClose }: { onClose(): void }): ReactNode {
  const { snapshot } = useGame();
  const textOf = useClauseText();
  const own = screenFor(snapshot.system)?.ruleSets ?? [];
  const sets = [...(own.length > 0 ? own : ["works"]), ...(snapshot.generals ? ["generals"] : [])];
  return (
    <Dialog title="The rules of this game" onClose={onClose} wide>
      {sets
        .flatMap((set) => RULE_PAGES.get(set)?.clauses ?? [])
        .filter(textOf)
        .map((clause) => (
          <details key={clause.id}>
            <summary>
              {clause.title} <BasisTag basis={clause.basis} />
            </summary>
            <RuleText markdown={textOf(clause)} />
          </details>
        ))}
    </Dialog>
  );
}
