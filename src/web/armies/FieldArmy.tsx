// biome-ignore-all lint/suspicious/noArrayIndexKey: units may share a name, and nothing here is reordered
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { stringify } from "yaml";
import type { Army, Unit } from "../../armies/army.ts";
import { evenMatch } from "../../armies/built-in.ts";
import { levyOf, musterOf } from "../../armies/campaign-points.ts";
import { BATTLE_SYSTEMS, type BattleSystem, fielded } from "../../armies/fielding.ts";
import { counted, spelledOut } from "../../base/words.ts";
import type { Books } from "../../catalogue/books.ts";
import { strengthInWords } from "../../fight/troops.ts";
import { withTitle } from "../editor/names.ts";
import { shelve } from "../editor/shelf.ts";
import { Pick, Tick } from "../parts/fields.tsx";
import { download } from "../parts/files.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { outcomeOf } from "./outcome.ts";
import { useBooks } from "./store.ts";
import { useSelection } from "./useSelection.tsx";

const TARGETS = { ...BATTLE_SYSTEMS, campaign: "Campaign points" };
type Target = keyof typeof TARGETS;

interface Conversion {
  readonly summary: string;
  /** As a scenario file holds it. */
  readonly file: { readonly units: readonly { readonly name: string }[] };
  readonly remarks: readonly string[];
}

function converted(units: readonly Unit[], target: Target, books: Books): Conversion {
  if (target === "campaign") {
    const muster = musterOf(units, books);
    return { summary: strengthInWords(muster), file: muster, remarks: levyOf(units, books).remarks };
  }
  const { remarks, ...file } = fielded(units, target, books);
  return { summary: `${counted(file.units.length, "unit")} on the table`, file, remarks };
}

function described(unit: object): string {
  const said = Object.entries(unit).flatMap(([field, value]) => {
    if (["name", "side", "colour"].includes(field) || !value) return [];
    if (field === "size") return value === "S" ? "small" : "regular";
    return value === true ? field : typeof value === "number" ? `${value} ${field}` : spelledOut(value);
  });
  return said.join(", ");
}

/** Converts an army, or part of one, and opens a battle with it on the table. */
export function FieldArmy({ army }: { army: Army }): ReactNode {
  const [, go] = useLocation();
  const books = useBooks();
  const [target, setTarget] = useState<Target>("cls");
  const [opposed, setOpposed] = useState(true);
  const [chosen, boxes] = useSelection(army.units);
  const { attempt, problem } = useAttempt();
  const { value, problem: refusal } = outcomeOf(() => converted(chosen, target, books));
  const empty = !value || chosen.length === 0;

  const open = async (system: BattleSystem): Promise<void> => {
    const [{ blankDraft, withUnits }, { sheetFor }] = await Promise.all([
      import("../editor/draft.ts"),
      import("../../catalogue/sheets.ts"),
    ]);
    const sheet = sheetFor(system, books);
    const { units } = fielded([...chosen, ...(opposed ? evenMatch(chosen) : [])], system, books);
    go(`/new/${shelve(withUnits(withTitle(blankDraft(sheet), `${army.name.slice(0, 100)} in battle`), sheet, units))}`);
  };
  return (
    <div className="army-halves">
      <section className="card">{boxes}</section>
      <section className="card stack">
        <Pick
          label="Convert to"
          value={target}
          options={Object.keys(TARGETS) as Target[]}
          nameOf={(each) => TARGETS[each]}
          onChange={setTarget}
        />
        {target !== "campaign" && evenMatch(chosen).length > 0 && (
          <Tick label="Give it an enemy of about its own strength" value={opposed} onChange={setOpposed} />
        )}
        <div className="row">
          {" "}
          {target !== "campaign" && (
            <button type="button" className="primary" disabled={empty} onClick={() => attempt(() => open(target))}>
              Field it in a new battle
            </button>
          )}
          <button
            type="button"
            disabled={empty}
            onClick={() => download(`${army.name}-${target}.yaml`, stringify(value?.file))}
          >
            Save for a scenario file
          </button>
        </div>
        <Problem>{refusal ?? problem}</Problem>
        {value && (
          <div>
            <p>
              <b>{value.summary}</b>
            </p>
            {value.remarks.length > 0 && <p className="aside">{value.remarks.join(" ")}</p>}
            <ul className="plain">
              {value.file.units.map((unit, at) => (
                <li key={at}>
                  {unit.name} <span className="aside">{described(unit)}</span>
                </li>
              ))}
            </ul>
          </div>
        )}
      </section>
    </div>
  );
}
