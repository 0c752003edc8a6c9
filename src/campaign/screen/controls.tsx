import { type ReactNode, useId } from "react";
import type { Place } from "../map/map.ts";

interface PlaceListProps {
  readonly label: string;
  readonly places: readonly Place[];
  readonly value: string;
  onChange(place: string): void;
}

export function PlaceList({ label, places, value, onChange }: PlaceListProps): ReactNode {
  const id = useId();
  const names = (region: string): string[] =>
    places.flatMap((place) => (place.region === region ? [place.name] : [])).sort();
  return (
    <div className="campaign-field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value)}>
        <option value="" disabled>
          Pick a town, here or on the map
        </option>
        {[...new Set(places.map(({ region }) => region))].map((region) => (
          <optgroup key={region} label={region}>
            {names(region).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </optgroup>
        ))}
      </select>
    </div>
  );
}

interface OneOfProps<T extends string> {
  readonly legend: string;
  readonly options: readonly { readonly id: T; readonly label: string; readonly disabled?: boolean }[];
  readonly value: T;
  onChange(value: NoInfer<T>): void;
}

export function OneOf<T extends string>({ legend, options, value, onChange }: OneOfProps<T>): ReactNode {
  const name = useId();
  return (
    <div className="campaign-field" role="radiogroup" aria-label={legend}>
      <span>{legend}</span>
      <span className="one-of">
        {options.map(({ id, label, disabled }) => (
          <label key={id}>
            <input type="radio" name={name} checked={id === value} disabled={disabled} onChange={() => onChange(id)} />
            {label}
          </label>
        ))}
      </span>
    </div>
  );
}
