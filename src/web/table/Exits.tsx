import type { ReactNode } from "react";
import type { Battle } from "../../table/battle.ts";
import { inches } from "../../table/measure.ts";

const ARROWS = { top: "↑", bottom: "↓", left: "←", right: "→" };

/** Each retreat edge, labelled with who leaves by it and where that takes them. */
export function Exits({ table, pixel }: { table: Battle["table"]; pixel: number }): ReactNode {
  const { exits = [] } = table;
  const [width, depth, leading] = [inches(table.width), inches(table.depth), 16 * pixel];
  return exits.map((exit) => {
    const { edge, label } = exit;
    const rank = exits.filter((each) => each.edge === edge).indexOf(exit);
    const y =
      edge === "bottom" ? depth - (rank + 0.4) * leading : (edge === "top" ? 0 : depth / 2) + (rank + 1) * leading;
    return (
      <text
        key={`${edge} ${label}`}
        className="exit"
        x={edge === "right" ? width - 6 * pixel : 6 * pixel}
        y={y}
        textAnchor={edge === "right" ? "end" : "start"}
        fontSize={14 * pixel}
        strokeWidth={3 * pixel}
      >
        {ARROWS[edge]} Retreat: {label.charAt(0).toLowerCase() + label.slice(1)}
      </text>
    );
  });
}
