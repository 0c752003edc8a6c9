// biome-ignore-all lint/suspicious/noArrayIndexKey: units may share a name, and nothing here is reordered
import { type ReactNode, useState } from "react";
import { sizeInWords, type Unit } from "../../armies/army.ts";
import { Tick } from "../parts/fields.tsx";
import { useLongList } from "./useLongList.tsx";

/** Which of an army's units march, and the tick boxes that say so. */
export function useSelection(units: readonly Unit[]): [chosen: Unit[], boxes: ReactNode] {
  const [left, setLeft] = useState<ReadonlySet<Unit>>(new Set());
  const [shown, more] = useLongList(units);
  const chosen = units.filter((unit) => !left.has(unit));
  const tick = (unit: Unit, marches: boolean): void =>
    setLeft(new Set(marches ? [...left].filter((each) => each !== unit) : [...left, unit]));
  const boxes = (
    <fieldset>
      <legend>
        Marching: {sizeInWords(chosen)}{" "}
        <button type="button" className="quiet" onClick={() => setLeft(new Set(chosen.length > 0 ? units : []))}>
          {chosen.length > 0 ? "Tick none" : "Tick all"}
        </button>
      </legend>
      <div className="army-ticks">
        {shown.map((unit, at) => (
          <Tick
            key={at}
            label={`${unit.name}, ${unit.figures}`}
            value={!left.has(unit)}
            onChange={(marches) => tick(unit, marches)}
          />
        ))}
      </div>
      {more}
    </fieldset>
  );
  return [chosen, boxes];
}
