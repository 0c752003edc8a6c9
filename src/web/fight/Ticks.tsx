import type { ReactNode } from "react";
import { Tick } from "../parts/fields.tsx";

interface Props {
  readonly items: readonly { readonly id: string; readonly label: string }[];
  readonly ticked: readonly string[];
  onChange(ticked: string[]): void;
}

export function Ticks({ items, ticked, onChange }: Props): ReactNode {
  return items.map(({ id, label }, at) => (
    <Tick
      key={String(at)}
      label={label}
      value={ticked.includes(id)}
      onChange={(on) => onChange(on ? [...ticked, id] : ticked.filter((each) => each !== id))}
    />
  ));
}
