import type { ReactNode } from "react";
import { range } from "../../base/numbers.ts";
import { INCH, inches, pointAt } from "../../table/measure.ts";
import { structuresOf } from "../editor/draft.ts";
import { Countryside } from "../table/Countryside.tsx";
import { Exits } from "../table/Exits.tsx";
import { Structures } from "../table/Structures.tsx";
import { pathThrough } from "../table/strokes.ts";
import { MM_TO_AN_INCH } from "./measures.ts";
import type { Army, Muster } from "./muster.ts";

/** The most that the map takes of its page, in millimetres. */
const ROOM = { width: 190, height: 138 };
const BORDER = 8;
const MOST_SQUARES = 12;

/** One side's blocks are dark and the other's light. The bar is a unit's front. */
function Blocks({ army, dark, mm }: { army: Army; dark: boolean; mm: number }): ReactNode {
  const { colour, shape } = army.banner;
  const [fill, ink] = dark ? [colour, "var(--white)"] : ["var(--white)", colour];
  return army.entries.map(({ number, start: { x, y, facing, width, depth } }) => (
    <g key={number} transform={`translate(${x} ${y})`}>
      <g transform={`rotate(${facing})`} fill={fill} stroke={colour} strokeWidth={0.25 * mm}>
        <rect x={-width / 2} y={-depth / 2} width={width} height={depth} rx={shape === "round" ? 0.5 * mm : 0} />
        <path d={`M${-width / 2} ${-depth / 2 - 0.5 * mm}h${width}`} stroke="var(--black)" strokeWidth={0.45 * mm} />
      </g>
      <text className="number" dy="0.32em" fontSize={3 * mm} fill={ink} stroke={fill} strokeWidth={0.7 * mm}>
        {number}
      </text>
    </g>
  ));
}

export function TableMap({ muster: { battle, sheet, armies, ground } }: { muster: Muster }): ReactNode {
  const { table, terrain, deployment } = battle;
  const [across, down] = [inches(table.width), inches(table.depth)];
  // A millimetre of paper, and an inch or a centimetre of the real table, in the units of the drawing.
  const mm = Math.max(across / (ROOM.width - 2 * BORDER), down / (ROOM.height - 2 * BORDER));
  const unit = (INCH / ground.times) * (ground.metric ? 10 / MM_TO_AN_INCH : 1);
  const steps = ground.metric ? [5, 10, 20, 50, 100] : [3, 6, 12, 24, 48];
  const step = steps.find((each) => Math.max(across, down) / unit / each <= MOST_SQUARES + 1) ?? 200;
  const marks = (span: number): number[] => range(Math.floor(span / unit / step + 0.001) + 1).map((at) => at * step);
  const border = BORDER * mm;
  const grid = [
    ...marks(across).map((at) => `M${at * unit} 0V${down}`),
    ...marks(down).map((at) => `M0 ${at * unit}H${across}`),
  ];
  return (
    <svg
      className="kit-map"
      role="img"
      aria-label="The table, with its ground and each unit's place"
      style={{ width: `${across / mm + 2 * BORDER}mm` }}
      viewBox={`${-border} ${-border} ${across + 2 * border} ${down + 2 * border}`}
    >
      <Countryside table={table} terrain={terrain} />
      <path className="grid-lines" d={grid.join("")} strokeWidth={0.12 * mm} />
      <g fontSize={3.2 * mm} textAnchor="middle">
        {marks(across).map((at) => (
          <text key={at} x={at * unit} y={-3.4 * mm}>
            {at}
          </text>
        ))}
        {marks(down).map((at) => (
          <text key={at} x={-5.2 * mm} y={at * unit} dy="0.3em">
            {at}
          </text>
        ))}
      </g>
      <Structures structures={structuresOf(battle, sheet)} draft={battle} />
      {deployment.map(({ zone }, at) => {
        const corners = zone.map(pointAt);
        const [x, y] = [Math.max(...corners.map(({ x }) => x)), Math.min(...corners.map(({ y }) => y))];
        return (
          <g key={String(at)}>
            <path
              className="kit-zone"
              d={pathThrough(corners, true)}
              strokeWidth={0.4 * mm}
              strokeDasharray={1.6 * mm}
            />
            <text className="zone-name" x={x - mm} y={y + 3.6 * mm} fontSize={3.4 * mm} strokeWidth={0.8 * mm}>
              Zone {at + 1}
            </text>
          </g>
        );
      })}
      {armies.map((army, at) => (
        <Blocks key={army.side} army={army} dark={at === 0} mm={mm} />
      ))}
      <Exits table={table} pixel={mm / 4.4} />
    </svg>
  );
}
