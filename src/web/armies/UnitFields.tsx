import { type ReactNode, useState } from "react";
import { ARMY_SIDES, type ArmySide, type Unit } from "../../armies/army.ts";
import { likelyType } from "../../armies/guessing.ts";
import { figuresFor, offRatio } from "../../armies/ratio.ts";
import { MOST_COUNTED } from "../../armies/reading/counts.ts";
import { battalionsIn, resized } from "../../armies/resizing.ts";
import { clamp, sumOf } from "../../base/numbers.ts";
import { listed } from "../../base/words.ts";
import { TROOPS } from "../../battles/cls/rules/troops.ts";
import { TROOP_TYPES } from "../../fight/troop-types.ts";
import { Pick, TextField } from "../parts/fields.tsx";

const WORDS = {
  group: "Brigade",
  facings: "Facings",
  breeches: "Breeches",
  flag: "Flag",
  special: "Special rules",
  notes: "Notes",
} as const;

/** The unit on another side, as the nearest sort of troops that side has. */
export function turned(unit: Unit, side: ArmySide): Unit {
  const { army, arm } = TROOPS[unit.troops];
  return { ...unit, side, troops: army === side ? unit.troops : likelyType(side, [unit.name, unit.group], arm) };
}

function CountField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number | null;
  onChange(value: number | null): void;
}): ReactNode {
  return (
    <label>
      <span>{label}</span>
      <input
        type="number"
        min={0}
        value={value ?? ""}
        onChange={({ target: { valueAsNumber } }) =>
          onChange(Number.isFinite(valueAsNumber) ? clamp(Math.round(valueAsNumber), 0, MOST_COUNTED) : null)
        }
      />
    </label>
  );
}

interface Props {
  readonly unit: Unit;
  onChange(unit: Unit): void;
  onRemove?(): void;
}

export function UnitFields({ unit, onChange, onRemove }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  // On the way to "40" a field holds nothing and then 4, so sizes are worked out from the unit as it was before.
  const [shape, setShape] = useState({ battalions: unit.battalions, grenadiers: unit.grenadiers });
  const [figuresBefore, setFiguresBefore] = useState<number | null>(null);
  const [split, setSplit] = useState<string | null>(null);
  const { name, men, figures, battalions } = unit;
  const change = (part: Partial<Unit>): void => onChange({ ...unit, ...part });
  const setFigures = (to: number): void => {
    setFiguresBefore(null);
    setSplit(null);
    onChange(resized({ ...unit, ...shape }, to));
  };
  const setMen = (to: number | null): void => {
    setFiguresBefore(figuresBefore ?? figures);
    setSplit(null);
    onChange(resized({ ...unit, ...shape, men: to }, to === null ? (figuresBefore ?? figures) : figuresFor(to)));
  };
  const setBattalions = (typed: string): void => {
    const sum = /^\d{1,3}(?: ?\+ ?\d{1,3})+$/.test(typed) ? sumOf(typed.split("+"), Number) : figures;
    const parts = typed ? battalionsIn(typed, sum) : [];
    setSplit(typed);
    if (!parts || parts.includes(0)) return;
    setShape({ ...shape, battalions: parts });
    onChange(resized({ ...unit, battalions: parts }, sum));
  };
  const off = men !== null && offRatio(men, figures);
  return (
    <fieldset className="unit-row" aria-label={name || "Unnamed unit"}>
      <TextField label="Name" value={name} onChange={(name) => change({ name })} />
      <CountField label="Men" value={men} onChange={setMen} />
      <CountField label="Figures" value={figures || null} onChange={(to) => setFigures(to ?? 0)} />
      <Pick
        label="Troops"
        value={unit.troops}
        options={TROOP_TYPES}
        nameOf={(type) => TROOPS[type].title}
        onChange={(troops) => change({ troops })}
      />
      <div className="row">
        <button type="button" className="quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
          More
        </button>
        {onRemove && (
          <button type="button" className="quiet" onClick={onRemove}>
            Remove
          </button>
        )}
      </div>
      {battalions.length > 0 && <p className="aside">In battalions of {listed(battalions)} figures.</p>}
      {figuresBefore !== null && figuresBefore > 0 && figuresBefore !== figures && (
        <p className="aside">
          The figures follow the men.{" "}
          <button type="button" className="quiet" onClick={() => setFigures(figuresBefore)}>
            Keep {figuresBefore}
          </button>
        </p>
      )}
      {off && (
        <p className="doubt">
          The figures are well off one to twenty men.{" "}
          <button type="button" onClick={() => setFigures(figuresFor(men))}>
            Make it {figuresFor(men)}
          </button>
        </p>
      )}
      {open && (
        <div className="row unit-more">
          <Pick label="Side" value={unit.side} options={ARMY_SIDES} onChange={(side) => onChange(turned(unit, side))} />
          <TextField
            label="Battalions"
            placeholder="2, or 20+15"
            value={split ?? battalions.join("+")}
            onChange={setBattalions}
          />
          {(Object.keys(WORDS) as (keyof typeof WORDS)[]).map((field) => (
            <TextField
              key={field}
              label={WORDS[field]}
              value={unit[field]}
              onChange={(text) => change({ [field]: text })}
            />
          ))}
          {unit.extra.length > 0 && (
            <p className="aside">Also kept: {unit.extra.map((pair) => pair.join(": ")).join("; ")}</p>
          )}
        </div>
      )}
    </fieldset>
  );
}
