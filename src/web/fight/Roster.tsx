import "./fight.css";
import type { ReactNode } from "react";
import { capitalised, listed } from "../../base/words.ts";
import { type Party, type Regiment, strengthInWords, type Troops } from "../../fight/troops.ts";
import { Badge } from "../parts/Badge.tsx";

const ARM_NAMES = { highland: "Highlanders", foot: "foot", horse: "horse" };

export function describeRegiment({ grade, arm, invalids }: Regiment): string {
  return `${grade === "trained" ? "" : `${grade} `}${invalids ? "invalids" : ARM_NAMES[arm]}`;
}

function Roster({ troops }: { troops: Troops }): ReactNode {
  return (
    <>
      {troops.commanders.length > 0 && (
        <p className="aside">Under {listed(troops.commanders.map(({ name }) => name))}</p>
      )}
      <ul className="plain roster">
        {troops.units.map((unit) => (
          <li key={unit.id}>
            <abbr title={unit.size === "R" ? "Regular unit: 2 points" : "Small unit: 1 point"}>{unit.size}</abbr>
            {unit.name} <span className="aside">{describeRegiment(unit)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** A force's strength, which opens to its regiments. */
export function PartyPanel({ party: { side, name, troops } }: { party: Party }): ReactNode {
  return (
    <details className="panel party">
      <summary>
        <Badge side={side} /> <b>{capitalised(name)}</b>: {strengthInWords(troops)}
      </summary>
      <Roster troops={troops} />
    </details>
  );
}
