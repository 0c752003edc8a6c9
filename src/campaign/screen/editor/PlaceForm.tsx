import { type ReactNode, useState } from "react";
import { sure } from "../../../base/rule-error.ts";
import { type Field, formOf } from "../../../catalogue/fields.ts";
import { seatName } from "../../../engine/scenario.ts";
import { Form } from "../../../web/parts/Form.tsx";
import { Problem } from "../../../web/parts/Sheet.tsx";
import type { EditorProps } from "../../../web/screen.ts";
import { type Place, placeSchema, type Road, roadSchema } from "../../map/map.ts";
import type { CampaignScenario } from "../../scenario.ts";
import { PlacePick } from "./fields.tsx";
import { removalRefusal, renamingRefusal, withoutPlace, withPlace, withPlaceRenamed } from "./redraft.ts";
import { withRoad } from "./survey.ts";

const WALLS: Record<string, string> = { castle: "Great castle", town: "Walled town", fort: "Fort", tower: "Tower" };

export function placeForm({ fortress }: Place, war?: CampaignScenario): Field[] {
  const degrees = war && !war.map ? { step: 0.05 } : null;
  return formOf(placeSchema, {
    ...{ id: null, name: null, latitude: degrees, longitude: degrees },
    owner: war
      ? {
          kind: "choice",
          options: war.sides,
          nameOf: (side) => (war.sides.includes(side) ? seatName(side, war) : "The nearer capital's"),
        }
      : null,
    fortress: { description: "Walls", nameOf: (walls) => WALLS[walls] ?? "None" },
    sympathy: "Sympathy for the first side",
    magazines: { idle: !fortress },
  });
}

export function roadForm(to: string): Field[] {
  return formOf(roadSchema, { from: null, to: null, miles: `Miles to ${to}`, kind: `Kind of road to ${to}` });
}

interface Props extends EditorProps<CampaignScenario> {
  readonly place: Place;
}

function Roads({ scenario, onChange, place }: Props): ReactNode {
  const { roads, places } = scenario;
  const leaving = roads.flatMap((road, at) =>
    [road.from, road.to].includes(place.name) ? [{ road, at, to: road.from === place.name ? road.to : road.from }] : [],
  );
  const unjoined = places.filter((other) => other !== place && !leaving.some(({ to }) => to === other.name));
  const build = (name: string): void =>
    onChange(withRoad(scenario, place, sure(places.find((other) => other.name === name))));
  return (
    <>
      {leaving.map(({ road, at, to }) => {
        const change = (changed: Road): void => onChange({ ...scenario, roads: roads.with(at, changed) });
        return (
          <div key={to} className="row road">
            <Form fields={roadForm(to)} values={road} onChange={change} />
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
  const refusal = name === place.name ? null : renamingRefusal(scenario, name, place.name);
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
  const change = (to: Place, field: string): void =>
    onChange(withPlace(scenario, { ...to, fortress: to.fortress ?? null }), `${place.name} ${field}`);
  const tied = removalRefusal(scenario, place.name);
  const remove = (): void => {
    onRemoved();
    onChange(withoutPlace(scenario, place.name));
  };
  return (
    <>
      <PlaceName {...props} />
      <div className="row">
        <Form fields={(each) => placeForm(each, scenario)} values={place} onChange={change} />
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
