import type { ReactNode } from "react";
import type { CampaignScenario } from "../../campaign/scenario.ts";
import { formalSiege } from "../../sieges/formal/index.ts";
import { SIEGE_SYSTEMS, siegeSystemNamed } from "../../sieges/index.ts";
import { Pick } from "../../web/parts/fields.tsx";
import type { EditorProps } from "../../web/screen.ts";

const IDS = SIEGE_SYSTEMS.map(({ id }) => id);
const MIXED = "mixed";

function nameOf(id: string): string {
  if (id === MIXED) return "Each as chosen below";
  return id === formalSiege.id ? "The printed rules" : siegeSystemNamed(id).title;
}

/** Chooses the siege system of each fortress in a campaign. */
export default function FortressSystems({ scenario, onChange }: EditorProps<CampaignScenario>): ReactNode {
  const fortresses = scenario.places
    .filter(({ fortress }) => fortress)
    .map(({ name }) => name)
    .sort();
  const systemOf = (place: string): string => scenario.siegeSystems[place] ?? formalSiege.id;
  const choose = (places: readonly string[], id: string): void => {
    const chosen = fortresses.map((place) => [place, places.includes(place) ? id : systemOf(place)]);
    onChange({
      ...scenario,
      siegeSystems: Object.fromEntries(chosen.filter(([, system]) => system !== formalSiege.id)),
    });
  };
  const [common = formalSiege.id, ...others] = new Set(fortresses.map(systemOf));
  const mixed = others.length > 0;
  return (
    <section className="card stack" aria-label="Siege systems">
      <h2>Siege systems</h2>
      <Pick
        label="Every fortress"
        value={mixed ? MIXED : common}
        options={mixed ? [MIXED, ...IDS] : IDS}
        nameOf={nameOf}
        onChange={(id) => choose(fortresses, id)}
      />
      <details>
        <summary>Choose for each fortress</summary>
        <div className="row">
          {fortresses.map((place) => (
            <Pick
              key={place}
              label={place}
              value={systemOf(place)}
              options={IDS}
              nameOf={nameOf}
              onChange={(id) => choose([place], id)}
            />
          ))}
        </div>
      </details>
    </section>
  );
}
