import type { ReactNode } from "react";
import type { Change } from "../../engine/house-rules.ts";
import { BasisTag } from "../parts/BasisTag.tsx";

/** How a book differs from another, and whether each entry that it replaces was printed or ours. */
export function ChangeList({ changes }: { changes: readonly Change[] }): ReactNode {
  return (
    <ul>
      {changes.map(({ path, entry, value, was }) => (
        <li key={path.join(".")}>
          {entry.title}: {entry.kind === "table" ? "a table of its own" : `${value}, not ${was}`}{" "}
          <BasisTag basis={entry.basis} />
        </li>
      ))}
    </ul>
  );
}
