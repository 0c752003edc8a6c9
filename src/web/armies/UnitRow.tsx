import { type ReactNode, useState } from "react";
import { ARMY_SIDES, type ArmySide, type Unit } from "../../armies/army.ts";
import { likelyType } from "../../armies/guessing.ts";
import { figuresFor, offRatio } from "../../armies/ratio.ts";
import { MOST_COUNTED } from "../../armies/reading/counts.ts";
import { clamp } from "../../base/numbers.ts";
import { TROOP_TYPES, TROOPS } from "../../rules/cls/troops.ts";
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
  /** What the reader doubted about its line. */
  readonly doubts: readonly string[];
  onChange(unit: Unit | null): void;
}

export function UnitRow({ unit, doubts, onChange }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const { name, men, figures, battalions } = unit;
  const change = (part: Partial<Unit>): void => onChange({ ...unit, ...part });
  const setFigures = (to: number): void =>
    change({ figures: to, battalions: [], grenadiers: unit.grenadiers && Math.min(to, unit.grenadiers) });
  const setMen = (to: number | null): void => {
    const follows = men !== null && to !== null && figures === figuresFor(men) && battalions.length === 0;
    change({ men: to, figures: follows ? figuresFor(to) : figures });
  };
  const off = men !== null && offRatio(men, figures);
  return (
    <li>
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
          <button type="button" className="quiet" onClick={() => onChange(null)}>
            Remove
          </button>
        </div>
        {doubts.map((doubt) => (
          <p key={doubt} className="doubt">
            {doubt}
          </p>
        ))}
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
            <Pick
              label="Side"
              value={unit.side}
              options={ARMY_SIDES}
              onChange={(side) => onChange(turned(unit, side))}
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
    </li>
  );
}
