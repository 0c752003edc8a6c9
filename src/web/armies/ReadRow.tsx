import { type ReactNode, useState } from "react";
import type { Unit } from "../../armies/army.ts";
import { figuresFor, offRatio } from "../../armies/ratio.ts";
import { EXPORT_TITLES } from "../../armies/reading/columns.ts";
import { type Entry, placeName, ROLES, ROW_KINDS, type Role, type RowKind } from "../../armies/reading/entry.ts";
import type { Table } from "../../armies/reading/proposal.ts";
import { resized } from "../../armies/resizing.ts";
import { capitalised, counted, grouped } from "../../base/words.ts";
import { TROOPS } from "../../battles/cls/rules/troops.ts";
import { Pick } from "../parts/fields.tsx";
import { UnitFields } from "./UnitFields.tsx";

const ROLE_NAMES: Readonly<Record<Role, string>> = {
  ...EXPORT_TITLES,
  name: "Unit's name",
  officers: "More men, added",
  bases: "Bases",
  parts: "Number of parts",
  "men-each": "Men in each part",
  "figures-each": "Figures in each part",
  other: "Kept, not used",
};

export function ReadColumns({ table, onRole }: { table: Table; onRole(column: string, role: Role): void }): ReactNode {
  return (
    <ul className="plain read-columns" aria-label="Columns">
      {table.columns.map(({ key, title, role, values, why }, n) =>
        values.length === 0 && !why && role !== "name" ? null : (
          <li key={key} className={why ? "doubt" : undefined}>
            <Pick
              label={title || `Column ${n + 1}`}
              value={role}
              options={ROLES}
              nameOf={(each) => ROLE_NAMES[each]}
              onChange={(to) => onRole(key, to)}
            />
            <div className="aside read-sample">{values.slice(0, 3).join(", ")}</div>
            {why && (
              <p>
                {why}{" "}
                <button type="button" className="quiet" onClick={() => onRole(key, role)}>
                  That is right
                </button>
              </p>
            )}
          </li>
        ),
      )}
    </ul>
  );
}

interface Props {
  readonly entry: Entry;
  readonly unit: Unit | undefined;
  readonly doubts: readonly string[];
  /** Its table's columns, if it is the first row of one. */
  readonly children: ReactNode;
  onKind(kind: RowKind): void;
  onUnit(unit: Unit): void;
}

function strengthInWords({ men, figures }: Pick<Entry, "men" | "figures">): string {
  return [men !== null && `${grouped(men)} men`, figures !== null && counted(figures, "figure")]
    .filter(Boolean)
    .join(", ");
}

/** One row of a list as it was written, what it is taken to be, and the unit that it makes. */
export function ReadRow({ entry, unit, doubts, children, onKind, onUnit }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const { kind, line, text, why } = entry;
  const due = unit?.men && offRatio(unit.men, unit.figures) ? figuresFor(unit.men) : null;
  const stated = kind === "heading" || kind === "total" ? strengthInWords(entry) : "";
  return (
    <li className={`read-row read-${kind}`}>
      <div className="read-original">
        <span className="aside">{line}</span>
        <span>{text.replaceAll("\t", " │ ").slice(0, 240)}</span>
      </div>
      <Pick
        label={`${capitalised(placeName(entry))} is`}
        hideLabel
        value={kind}
        options={ROW_KINDS}
        nameOf={(each) => (each === "header" ? "Titles" : capitalised(each))}
        onChange={onKind}
      />
      {unit ? (
        <button type="button" className="read-result" aria-expanded={open} onClick={() => setOpen(!open)}>
          <span>
            <b>{unit.name}</b> {strengthInWords(unit)}
            <span className="aside">
              {[capitalised(unit.side), TROOPS[unit.troops].title, unit.group].filter(Boolean).join(" · ")}
            </span>
          </span>
          <u>{open ? "Done" : "Edit"}</u>
        </button>
      ) : (
        <div className="read-result">
          {kind === "heading" && <b>{entry.name}</b>} {stated && `${stated}, as a check`}
          {kind === "unit" && `${entry.name}: waiting for your answer`}
          {kind === "ignored" && entry.partOf && `Part of ${entry.partOf}`}
        </div>
      )}
      {doubts.map((doubt) =>
        doubt.includes("at 1:20, but") && (open || !due) ? null : (
          <p key={doubt} className="doubt">
            {doubt}{" "}
            {doubt === why && (
              <button type="button" className="quiet" onClick={() => onKind(kind)}>
                That is right
              </button>
            )}
            {unit && due && doubt.includes("at 1:20, but") && (
              <button type="button" onClick={() => onUnit(resized(unit, due))}>
                Make it {due}
              </button>
            )}
          </p>
        ),
      )}
      {unit && open && <UnitFields unit={unit} onChange={onUnit} />}
      {children}
    </li>
  );
}
