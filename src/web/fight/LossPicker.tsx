import "./fight.css";
import { type ReactNode, useState } from "react";
import { range } from "../../base/numbers.ts";
import { pointsOf, type Troops } from "../../fight/troops.ts";
import { describeRegiment } from "./Roster.tsx";

/** The owner ticks a box for each point that he owes. */
export function LossPicker({ troops, onChoose }: { troops: Troops; onChoose(units: string[]): void }): ReactNode {
  const [ticked, setTicked] = useState<readonly { unit: string; box: number }[]>([]);
  const ready = ticked.length === troops.owed;
  const choose = (): void => {
    onChoose(ticked.map(({ unit }) => unit));
    setTicked([]);
  };
  return (
    <div className="stack">
      <ul className="plain roster losses">
        {troops.units.map((unit) => (
          <li key={unit.id}>
            <span className="ticks">
              {range(troops.spread ? 1 : pointsOf(unit)).map((box) => {
                const others = ticked.filter((each) => each.unit !== unit.id || each.box !== box);
                const checked = others.length < ticked.length;
                return (
                  <input
                    key={box}
                    type="checkbox"
                    aria-label={`${unit.name}, point ${box + 1}`}
                    checked={checked}
                    disabled={!checked && ticked.length >= troops.owed}
                    onChange={() => setTicked(checked ? others : [...ticked, { unit: unit.id, box }])}
                  />
                );
              })}
            </span>
            {unit.name} <span className="aside">{describeRegiment(unit)}</span>
          </li>
        ))}
      </ul>
      <button type="button" className={ready ? "primary" : undefined} disabled={!ready} onClick={choose}>
        Lose these ({ticked.length} of {troops.owed})
      </button>
    </div>
  );
}
