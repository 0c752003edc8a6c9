import type { ReactNode } from "react";
import { capitalised } from "../../base/words.ts";
import { edited, type Field, formOf } from "../../catalogue/fields.ts";
import { commanderSchema, musterSchema } from "../../fight/troops.ts";
import { SIEGE_SYSTEMS, siegeSystemNamed } from "../../sieges/index.ts";
import { MusterEditor, RECRUIT } from "../../web/fight/MusterEditor.tsx";
import { Form } from "../../web/parts/Form.tsx";
import type { EditorProps } from "../../web/screen.ts";
import { type SiegeScenario, siegeScenarioSchema } from "../alone.ts";
import { circumstancesSchema } from "../siege.ts";
import { WEEK } from "../staged.ts";

type Relief = NonNullable<SiegeScenario["reliefs"]>[number];

const TITLES = new Map(SIEGE_SYSTEMS.map(({ id, title }) => [id, title]));
const NEW_RELIEF = { ...musterSchema.parse({ units: [RECRUIT] }), name: "a relieving column" };
const ARRIVAL = formOf(siegeScenarioSchema.shape.reliefs.unwrap().element.pick({ day: true }), {
  day: "Day of arrival",
});

export function siegeForm({ kind }: SiegeScenario): Field[] {
  const fields = formOf(siegeScenarioSchema, {
    ...{ format: null, id: null, title: null, traits: null, placeId: null, region: null },
    system: {
      description: "Siege system",
      kind: "choice",
      options: [...TITLES.keys()],
      nameOf: (id) => TITLES.get(id) ?? id,
    },
    kind: "Kind of fortress",
    date: "Day of the first summons",
    magazines: { description: "Magazines in its bastions", idle: kind !== "fort" },
  });
  return fields.toSorted((a, b) => Number(a.fallback === "") - Number(b.fallback === ""));
}

export function circumstancesForm(system: string): Field[] {
  const { asks = [] } = siegeSystemNamed(system);
  return formOf(circumstancesSchema, {
    timid: { description: "The governor is timid or cowardly", idle: !asks.includes("timid") },
    popularity: { description: "The governor's popularity", fallback: 0, idle: !asks.includes("popularity") },
    loyalty: { description: "The governor's loyalty", fallback: 0, idle: !asks.includes("loyalty") },
    reinforced: { description: "The garrison has been reinforced", idle: !asks.includes("reinforced") },
    stormsThisYear: {
      description: "Places that the besieger has stormed this year",
      fallback: 0,
      idle: !asks.includes("stormsThisYear"),
    },
  });
}

function Grades({ scenario, onChange }: EditorProps<SiegeScenario>): ReactNode {
  return (["besieger", "garrison"] as const).map((role) => {
    const army = scenario[role];
    const [chief = commanderSchema.parse({ name: "the commander" }), ...others] = army.commanders;
    return (
      <Form
        key={role}
        fields={formOf(commanderSchema.pick({ grade: true }), { grade: `Grade of ${chief.name}` })}
        values={chief}
        onChange={(to) => onChange({ ...scenario, [role]: { ...army, commanders: [to, ...others] } })}
      />
    );
  });
}

/** The system that a siege is played by, whatever that system asks about it, and the reliefs on the road. */
export function Circumstances({ scenario, onChange }: EditorProps<SiegeScenario>): ReactNode {
  const { system, circumstances = {}, reliefs = [] } = scenario;
  const setReliefs = (next: Relief[]): void => onChange({ ...scenario, reliefs: next });
  const change = (to: SiegeScenario, field: string): void =>
    onChange(
      field === "system" ? { ...to, circumstances: edited(circumstances, {}, () => circumstancesForm(to.system)) } : to,
      field,
    );
  return (
    <section className="card stack" aria-label="The siege">
      <h2>The siege</h2>
      <div className="row siege-form">
        <Form fields={siegeForm} values={scenario} onChange={change} />
        {siegeSystemNamed(system).asks?.includes("grades") && <Grades scenario={scenario} onChange={onChange} />}
        <Form
          fields={circumstancesForm(system)}
          values={circumstances}
          onChange={(to) => onChange({ ...scenario, circumstances: to })}
        />
      </div>
      {[...reliefs.entries()].map(([at, relief]) => (
        <details key={at}>
          <summary>
            {capitalised(relief.name)} arrives on day {relief.day}
          </summary>
          <div className="stack">
            <div className="row">
              <Form fields={ARRIVAL} values={relief} onChange={(to) => setReliefs(reliefs.with(at, to))} />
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
