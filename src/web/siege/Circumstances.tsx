import type { ReactNode } from "react";
import { capitalised } from "../../base/words.ts";
import type { SiegeScenario } from "../../rules/siege/alone.ts";
import { formalSiege } from "../../rules/siege/formal.ts";
import { boxesSiege } from "../../rules/works/boxes-siege.ts";
import { nerveSiege } from "../../rules/works/nerve-siege.ts";
import { WORKS_SIEGES } from "../../rules/works/sieges.ts";
import { WEEK } from "../../rules/works/staged-siege.ts";
import { MusterEditor } from "../fight/MusterEditor.tsx";
import { Pick, Stepper, Tick } from "../parts/fields.tsx";
import type { EditorProps } from "../screen.ts";

type Relief = NonNullable<SiegeScenario["reliefs"]>[number];

const TITLES = new Map([formalSiege, ...WORKS_SIEGES].map(({ id, title }) => [id, title]));
const COMMANDER_GRADES = ["A", "B", "C", "D", "E"] as const;
const NEW_RELIEF: Omit<Relief, "day"> = {
  name: "a relieving column",
  units: [{ name: "New regiment", size: "R", arm: "foot", grade: "trained" }],
  light: 0,
  heavy: 0,
  commanders: [],
};

function Grades({ scenario, onChange }: EditorProps<SiegeScenario>): ReactNode {
  return (["besieger", "garrison"] as const).map((role) => {
    const army = scenario[role];
    const [chief = { name: "the commander", grade: "C" }, ...others] = army.commanders;
    return (
      <Pick
        key={role}
        label={`Grade of ${chief.name}`}
        value={chief.grade}
        options={COMMANDER_GRADES}
        nameOf={String}
        onChange={(grade) =>
          onChange({ ...scenario, [role]: { ...army, commanders: [{ ...chief, grade }, ...others] } })
        }
      />
    );
  });
}

/** The system that a siege is played by, whatever that system asks about it, and the reliefs on the road. */
export function Circumstances({ scenario, onChange }: EditorProps<SiegeScenario>): ReactNode {
  const { system, circumstances = {}, reliefs = [] } = scenario;
  const { timid = false, reinforced = false, stormsThisYear = 0 } = circumstances;
  const set = (changes: typeof circumstances): void =>
    onChange({ ...scenario, circumstances: { ...circumstances, ...changes } });
  const setReliefs = (next: Relief[]): void => onChange({ ...scenario, reliefs: next });
  return (
    <section className="card stack" aria-label="The siege">
      <h2>The siege</h2>
      <Pick
        label="Siege system"
        value={system}
        options={[...TITLES.keys()]}
        nameOf={(id) => TITLES.get(id) ?? id}
        onChange={(id) => onChange({ ...scenario, system: id })}
      />
      {system === nerveSiege.id && (
        <>
          <div className="row">
            <Grades scenario={scenario} onChange={onChange} />
            {(["popularity", "loyalty"] as const).map((trait) => (
              <Stepper
                key={trait}
                label={`The governor's ${trait}`}
                least={-2}
                most={2}
                value={circumstances[trait] ?? 0}
                onChange={(value) => set({ [trait]: value })}
              />
            ))}
          </div>
          <Tick label="The governor is timid or cowardly" value={timid} onChange={(value) => set({ timid: value })} />
          <Tick
            label="The garrison has been reinforced"
            value={reinforced}
            onChange={(value) => set({ reinforced: value })}
          />
        </>
      )}
      {system === boxesSiege.id && (
        <Stepper
          label="Places that the besieger has stormed this year"
          value={stormsThisYear}
          most={100}
          onChange={(value) => set({ stormsThisYear: value })}
        />
      )}
      {[...reliefs.entries()].map(([at, relief]) => (
        <details key={at}>
          <summary>
            {capitalised(relief.name)} arrives on day {relief.day}
          </summary>
          <div className="stack">
            <div className="row">
              <Stepper
                label="Day of arrival"
                least={1}
                value={relief.day}
                onChange={(day) => setReliefs(reliefs.with(at, { ...relief, day }))}
              />
              <button type="button" onClick={() => setReliefs(reliefs.toSpliced(at, 1))}>
                Remove this relief
              </button>
            </div>
            <MusterEditor muster={relief} onChange={(muster) => setReliefs(reliefs.with(at, muster))} />
          </div>
        </details>
      ))}
      <p>
        <button
          type="button"
          onClick={() =>
            setReliefs([...reliefs, { ...NEW_RELIEF, day: Math.max(0, ...reliefs.map(({ day }) => day)) + 2 * WEEK }])
          }
        >
          Add a relief
        </button>
      </p>
    </section>
  );
}
