import { type ReactNode, useState } from "react";
import { sure } from "../../base/rule-error.ts";
import { type Place, REGIONS, type Road, roadSchema } from "../../rules/campaign/map.ts";
import type { CampaignScenario } from "../../rules/campaign/scenario.ts";
import { FORTRESSES } from "../../rules/fight/fight.ts";
import { Pick, Stepper, Tick } from "../parts/fields.tsx";
import { Problem } from "../parts/Sheet.tsx";
import type { EditorProps } from "../screen.ts";
import { PlacePick } from "./fields.tsx";
import { removalRefusal, renamingRefusal, roadBetween, withoutPlace, withPlace, withPlaceRenamed } from "./redraft.ts";

const WALLS = { open: "None", castle: "Great castle", town: "Walled town", fort: "Fort", tower: "Tower" };
const ROAD_KINDS = roadSchema.shape.kind.unwrap().options;

interface Props extends EditorProps<CampaignScenario> {
  readonly place: Place;
}

function Roads({ scenario, onChange, place }: Props): ReactNode {
  const { roads, places } = scenario;
  const leaving = roads.flatMap((road, at) =>
    [road.from, road.to].includes(place.name) ? [{ road, at, to: road.from === place.name ? road.to : road.from }] : [],
  );
  const unjoined = places.filter((other) => other !== place && !leaving.some(({ to }) => to === other.name));
  const build = (name: string): void => {
    const road = roadBetween(place, sure(places.find((other) => other.name === name)));
    onChange({ ...scenario, roads: [...roads, road] });
  };
  return (
    <>
      {leaving.map(({ road, at, to }) => {
        const change = (part: Partial<Road>): void =>
          onChange({ ...scenario, roads: roads.with(at, { ...road, ...part }) });
        return (
          <div key={to} className="row road">
            <Stepper
              label={`Miles to ${to}`}
              least={1}
              most={1000}
              value={road.miles}
              onChange={(miles) => change({ miles })}
            />
            <Pick
              label={`Kind of road to ${to}`}
              hideLabel
              value={road.kind}
              options={ROAD_KINDS}
              onChange={(kind) => change({ kind })}
            />
            <Tick label="Hill" value={road.hill} onChange={(hill) => change({ hill })} />
            <button
              type="button"
              aria-label={`Remove the road to ${to}`}
              onClick={() => onChange({ ...scenario, roads: roads.toSpliced(at, 1) })}
            >
              ×
            </button>
          </div>
        );
      })}
      <PlacePick label="Add a road to" none="Choose a place" places={unjoined} value="" onChange={build} />
    </>
  );
}

/** A name is changed when it is finished, or on its way it might pass for another place's. */
function PlaceName({ scenario, onChange, place }: Props): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const name = typed?.trim() ?? place.name;
  const refusal = name === place.name ? null : renamingRefusal(scenario, name);
  const rename = (): void => {
    if (refusal) return;
    setTyped(null);
    if (name !== place.name) onChange(withPlaceRenamed(scenario, place.name, name));
  };
  return (
    <>
      <label>
        <span>Name of the place</span>
        <input
          value={typed ?? place.name}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={rename}
          onKeyDown={({ key }) => key === "Enter" && rename()}
        />
      </label>
      <Problem>{refusal}</Problem>
    </>
  );
}

export function PlaceForm({ onRemoved, ...props }: Props & { onRemoved(): void }): ReactNode {
  const { scenario, onChange, place } = props;
  const change = (part: Partial<Place>): void => onChange(withPlace(scenario, { ...place, ...part }));
  const tied = removalRefusal(scenario, place.name);
  const remove = (): void => {
    onRemoved();
    onChange(withoutPlace(scenario, place.name));
  };
  return (
    <>
      <PlaceName {...props} />
      <div className="row">
        <Pick
          label="Region"
          value={place.region}
          options={REGIONS}
          nameOf={String}
          onChange={(region) => change({ region })}
        />
        <Pick
          label="Walls"
          value={place.fortress ?? "open"}
          options={["open", ...FORTRESSES]}
          nameOf={(walls) => WALLS[walls]}
          onChange={(walls) => change({ fortress: walls === "open" ? null : walls })}
        />
        <Tick label="Port" value={place.port} onChange={(port) => change({ port })} />
        <Stepper
          label="Jacobite sympathy"
          most={3}
          value={place.sympathy}
          onChange={(to) => change({ sympathy: Math.round(to) })}
        />
      </div>
      <Roads {...props} />
      {tied ? (
        <p className="aside">{tied}</p>
      ) : (
        <button type="button" onClick={remove}>
          Remove {place.name} and its roads
        </button>
      )}
    </>
  );
}
