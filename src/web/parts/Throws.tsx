import type { ReactNode } from "react";
import { range, sumOf } from "../../base/numbers.ts";
import { explainNeed } from "../../dice/explain.ts";
import type { Thrown } from "../../dice/thrown.ts";
import { Die } from "./Die.tsx";

export function Faces({ thrown: { faces, sides, need, each = 1 } }: { thrown: Thrown }): ReactNode {
  const missed = (at: number): boolean => {
    const first = at - (at % each);
    return need !== undefined && sumOf(faces.slice(first, first + each), (face) => face) < need;
  };
  return (
    <span className="faces">
      {range(faces.length).map((at) => (
        <Die key={at} face={faces[at] ?? 0} sides={sides} miss={missed(at)} />
      ))}
    </span>
  );
}

/** Handfuls of dice with what each needed and why. */
export function Throws({ throws }: { throws: readonly Thrown[] }): ReactNode {
  return [...throws.entries()].map(([at, thrown]) => (
    <p key={at} className="throw">
      {thrown.label} <span className="aside">{explainNeed(thrown)}</span> <Faces thrown={thrown} />{" "}
      {thrown.typed && <span className="tag">typed</span>}
    </p>
  ));
}
