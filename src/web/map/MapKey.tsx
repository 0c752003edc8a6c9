import type { ReactNode } from "react";
import { capitalised } from "../../base/words.ts";
import type { Chart, Walls } from "../../chart/chart.ts";
import { roadClass } from "./Ground.tsx";
import { Anchor, PlaceSymbol, WALLS_IN_WORDS } from "./symbols.tsx";

export function KeyEntry({ meaning, children }: { meaning: string; children: ReactNode }): ReactNode {
  return (
    <li>
      <svg viewBox="-18 -11 36 22" width="36" height="22" aria-hidden="true">
        {children}
      </svg>
      {capitalised(meaning)}
    </li>
  );
}

export function MapKey({ chart, children }: { chart: Chart; children: ReactNode }): ReactNode {
  return (
    <details className="map-key">
      <summary>Key</summary>
      <ul>
        {children}
        {Object.entries(WALLS_IN_WORDS).map(([walls, meaning]) => (
          <KeyEntry key={walls} meaning={meaning}>
            <PlaceSymbol walls={walls as Walls} />
          </KeyEntry>
        ))}
        <KeyEntry meaning="port">
          <Anchor />
        </KeyEntry>
        {[...new Set(chart.roads.map(({ kind }) => kind))].map((kind) => (
          <KeyEntry key={kind} meaning={kind}>
            <g className={roadClass(kind)}>
              <path d="M-15,0H15" />
              <path d="M-15,0H15" />
            </g>
          </KeyEntry>
        ))}
      </ul>
    </details>
  );
}

export function ScaleOfMiles({ scale }: { scale: number }): ReactNode {
  const miles = [2000, 1000, 400, 200, 100, 40, 20, 10, 4, 2].find((length) => length * scale <= 150) ?? 1;
  const length = miles * scale;
  return (
    <svg className="map-scale" width={length + 24} height="40" role="img" aria-label={`A scale of ${miles} miles`}>
      <g transform="translate(10 18)">
        <rect width={length} height="4" />
        <path d={`M0,2H${length}`} strokeDasharray={length / 4} />
        {[0, 0.5, 1].map((share) => (
          <text key={share} x={length * share} y="-4">
            {miles * share}
          </text>
        ))}
        <text x={length / 2} y="17" fontStyle="italic">
          English Miles
        </text>
      </g>
    </svg>
  );
}
