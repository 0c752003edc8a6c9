import type { ReactNode } from "react";
import type { Fight } from "../../fight/fight.ts";
import { garrisonIn } from "../../fight/retreat.ts";
import { Ticks } from "./Ticks.tsx";

/** The owner of a beaten garrison ticks the units that are to quit the place. */
export function RetreatPicker({
  fight,
  away,
  onChange,
}: {
  fight: Fight;
  away: readonly string[];
  onChange(away: string[]): void;
}): ReactNode {
  const items = garrisonIn(fight).troops.units.map(({ id, name }) => ({ id, label: `${name}: away` }));
  return (
    <fieldset>
      <legend>Who quits {fight.place}? The rest go back in</legend>
      <Ticks items={items} ticked={away} onChange={onChange} />
    </fieldset>
  );
}
