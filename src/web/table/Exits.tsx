import { type ReactNode, useContext } from "react";
import type { Battle } from "../../battle/scenario.ts";
import { inches } from "../../table/measure.ts";
import { Turned } from "./turning.tsx";

const ARROWS = { top: "↑", bottom: "↓", left: "←", right: "→" };
const OPPOSITE = { top: "bottom", bottom: "top", left: "right", right: "left" } as const;

/** Each retreat edge, labelled with who leaves by it and where that takes them. */
export function Exits({ table, pixel }: { table: Battle["table"]; pixel: number }): ReactNode {
  const { exits = [] } = table;
  const [width, depth, leading] = [inches(table.width), inches(table.depth), 16 * pixel];
  const turned = useContext(Turned);
  return exits.map((exit) => {
    const { label } = exit;
    const edge = turned ? OPPOSITE[exit.edge] : exit.edge;
    const rank = exits.filter((each) => each.edge === exit.edge).indexOf(exit);
    const y =
      edge === "bottom" ? depth - (rank + 0.4) * leading : (edge === "top" ? 0 : depth / 2) + (rank + 1) * leading;
    return (
      <text
        key={`${edge} ${label}`}
        className="exit"
        transform={turned ? `rotate(180 ${width / 2} ${depth / 2})` : undefined}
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
