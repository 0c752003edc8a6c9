import type { ReactNode } from "react";
import { type Calendar, parseDate, weekday, writtenDate } from "../../../base/calendar.ts";
import { Pick } from "../../../web/parts/fields.tsx";
import type { Place } from "../../map/map.ts";

interface Props {
  readonly label: string;
  readonly value: string;
  onChange(value: string): void;
}

/** The browser's calendar is always New Style and may mislead, so the true weekday is given. */
export function DateField({ label, value, calendar, onChange }: Props & { calendar: Calendar }): ReactNode {
  return (
    <label>
      <span>
        {label}
        {writtenDate.safeParse(value).success && (
          <span className="aside">, a {weekday(parseDate(value, calendar))}</span>
        )}
      </span>
      <input type="date" value={value} onChange={({ target }) => onChange(target.value)} />
    </label>
  );
}

/** With `none`, the words for choosing no place, whose value is empty. */
export function PlacePick({ places, none, ...field }: Props & { places: readonly Place[]; none?: string }): ReactNode {
  const names = places.map(({ name }) => name).sort();
  return <Pick {...field} options={none ? ["", ...names] : names} nameOf={(name) => name || (none ?? "")} />;
}
