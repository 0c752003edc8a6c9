import type { ReactNode } from "react";

interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly last: number;
  /** What a screen reader says in place of the number. */
  readonly spoken?: string;
  onChange(value: number): void;
}

/** A slider through the past, with a button at each end for single steps. */
export function Slider({ label, value, last, spoken, onChange }: SliderProps): ReactNode {
  return (
    <div className="row no-print">
      <button type="button" aria-label="Earlier" disabled={value === 0} onClick={() => onChange(value - 1)}>
        ‹
      </button>
      <input
        className="grow"
        type="range"
        aria-label={label}
        aria-valuetext={spoken}
        max={last}
        value={value}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
      <button type="button" aria-label="Later" disabled={value >= last} onClick={() => onChange(value + 1)}>
        ›
      </button>
    </div>
  );
}
