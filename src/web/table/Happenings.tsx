import { type ReactNode, useEffect, useState } from "react";
import { clamp } from "../../base/numbers.ts";
import type { LogLine } from "../../engine/log.ts";
import { frontOf, nearestPoint, touches } from "../../table/rect.ts";
import { Faces } from "../parts/Throws.tsx";
import type { Stand } from "./adapter.ts";
import { pathThrough } from "./strokes.ts";

const FADING_MS = 2500;
const MOST_WAITING = 6;

/** The stands that have just left the table. Each stays while a line about it is untold, and then until it has faded. */
export function useFallen(stands: readonly Stand[], untold: readonly LogLine[]): readonly Stand[] {
  const [seen, setSeen] = useState({ stands, fallen: [] as readonly Stand[] });
  const isGone = ({ id }: Stand): boolean => !stands.some((stand) => stand.id === id);
  if (seen.stands !== stands) setSeen({ stands, fallen: [...seen.fallen, ...seen.stands].filter(isGone) });
  const fallen = seen.fallen.filter(isGone);
  const fading = fallen.flatMap((stand) => (isAwaited(stand, untold) ? [] : stand.id)).join("\n");
  useEffect(() => {
    if (fading === "") return;
    const lingers = ({ id }: Stand): boolean => !fading.split("\n").includes(id);
    const timer = setTimeout(() => setSeen((was) => ({ ...was, fallen: was.fallen.filter(lingers) })), FADING_MS);
    return () => clearTimeout(timer);
  }, [fading]);
  return fallen;
}

export function isAwaited({ id }: Stand, untold: readonly LogLine[]): boolean {
  return untold.some(({ about }) => about?.includes(id));
}

/**
 * The new lines of the log that threw dice or made news, of which the first is being told. A backlog is told faster,
 * and dropped when the player turns to other units.
 */
export function useUntold(log: readonly LogLine[], selection: string): readonly LogLine[] {
  const latest = log.at(-1)?.number ?? 0;
  const [told, setTold] = useState(latest);
  const [heeded, setHeeded] = useState(selection);
  if (heeded !== selection) setHeeded(selection);
  if (told > latest || (heeded !== selection && selection !== "")) setTold(latest);
  const waiting = log.filter(
    ({ number, rolls, weight, about }) => number > told && about?.length && (rolls.length > 0 || weight === "major"),
  );
  const untold = waiting.slice(-MOST_WAITING);
  const [number, pause] = [untold[0]?.number, clamp(2400 / waiting.length, 450, 2400)];
  useEffect(() => {
    if (number === undefined) return;
    const timer = setTimeout(() => setTold(number), pause);
    return () => clearTimeout(timer);
  }, [number, pause]);
  return untold;
}

function partiesTo(line: LogLine, stands: readonly Stand[]): Stand[] {
  return (line.about ?? []).flatMap((id) => stands.find((stand) => stand.id === id) ?? []);
}

/** Smoke and a line of fire from the first unit named to the second, or a clash where they touch. */
export function Smoke({ line, stands }: { line: LogLine; stands: readonly Stand[] }): ReactNode {
  const [doer, sufferer] = partiesTo(line, stands);
  if (!doer || !sufferer || doer.side === sufferer.side || line.rolls.length === 0) return null;
  const from = frontOf(doer);
  const to = nearestPoint(sufferer, from);
  if (touches(doer, sufferer)) {
    return (
      <path
        key={line.number}
        className="clash"
        transform={`translate(${to.x} ${to.y})`}
        d="M-55 55L55-55M55 55L-55-55M-50 22l28 28M50 22L22 50"
      />
    );
  }
  return (
    <g key={line.number} className="gun-smoke">
      <path d={pathThrough([from, to])} />
      <g transform={`translate(${from.x} ${from.y}) rotate(${doer.facing})`}>
        {[-0.36, 0.36, -0.12, 0.12].map((share) => (
          <circle key={share} cx={share * doer.width} cy={-60 + Math.abs(share) * 50} r={58} />
        ))}
      </g>
    </g>
  );
}

/** The log says the same, so this is hidden from screen readers. */
export function Dispatch({ line }: { line: LogLine }): ReactNode {
  return (
    <span key={line.number} className="happening" aria-hidden="true">
      {line.text}
      {[...line.rolls.slice(0, 3).entries()].map(([at, thrown]) => (
        <Faces key={at} thrown={{ ...thrown, faces: thrown.faces.slice(0, 6) }} />
      ))}
    </span>
  );
}
