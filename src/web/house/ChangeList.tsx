import type { ReactNode } from "react";
import type { Change } from "../../engine/house-rules.ts";
import { BasisTag } from "../parts/BasisTag.tsx";

/** How a book differs from the standard one, and whether each entry that it replaces was printed or ours. */
export function ChangeList({ changes }: { changes: readonly Change[] }): ReactNode {
  return (
    <ul>
      {changes.map(({ path, entry, value }) => (
        <li key={path.join(".")}>
          {entry.title}:{" "}
          {entry.kind === "table" ? "the club's own table, not the standard one" : `${value}, not ${entry.value}`}{" "}
          <BasisTag basis={entry.basis} />
        </li>
      ))}
    </ul>
  );
}
