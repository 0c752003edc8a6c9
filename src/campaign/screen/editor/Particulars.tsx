import type { ReactNode } from "react";
import { capitalised } from "../../../base/words.ts";
import { formOf } from "../../../catalogue/fields.ts";
import { scenarioSchema, seatName } from "../../../engine/scenario.ts";
import { Form } from "../../../web/parts/Form.tsx";
import type { EditorProps } from "../../../web/screen.ts";
import type { CampaignScenario, Landmarks } from "../../scenario.ts";
import { capitalOf } from "../../sides.ts";
import { ContingentForm } from "./ContingentForm.tsx";
import { DateField, PlacePick } from "./fields.tsx";

const WORDS = formOf(scenarioSchema.pick({ summary: true, briefing: true }), {
  briefing: "Briefing, which both teams read",
});
const SEATS = { capitals: "capital", refuges: "refuge" } as const;

/** The dates, the words for the players, and the places and people that the rules speak of. */
export function Particulars({ scenario, onChange }: EditorProps<CampaignScenario>): ReactNode {
  const { landmarks, places } = scenario;
  const change = (part: Partial<CampaignScenario>): void => onChange({ ...scenario, ...part });
  const mark = (part: Partial<Landmarks>): void => change({ landmarks: { ...landmarks, ...part } });
  return (
    <>
      <div className="row">
        <DateField
          calendar={scenario.calendar}
          label="First day"
          value={scenario.start}
          onChange={(start) => change({ start })}
        />
        <DateField
          calendar={scenario.calendar}
          label="Last day"
          value={scenario.end}
          onChange={(end) => change({ end })}
        />
      </div>
      <Form fields={WORDS} values={scenario} onChange={onChange} />
      {(["capitals", "refuges"] as const).map((kind) => (
        <div key={kind} className="row">
          {scenario.sides.map((side) => (
            <PlacePick
              key={side}
              label={`${seatName(side, scenario)} ${SEATS[kind]}`}
              places={places}
              value={landmarks[kind][side] ?? capitalOf(scenario, side)}
              onChange={(place) => mark({ [kind]: { ...landmarks[kind], [side]: place } })}
            />
          ))}
        </div>
      ))}
    </>
  );
}

/** The forces that the scenario's events may bring. */
export function SentByEvents({ scenario, onChange }: EditorProps<CampaignScenario>): ReactNode {
  const { events, places } = scenario;
  return events.flatMap((event, at) =>
    (event.effects ?? []).map((effect, each, effects) => {
      if (!("force" in effect)) return null;
      const change = (part: Partial<Pick<typeof effect, "place" | "force">>): void =>
        onChange({
          ...scenario,
          events: events.with(at, { ...event, effects: effects.with(each, { ...effect, ...part }) }),
        });
      return (
        <details key={`${event.id} ${String(each)}`}>
          <summary>{capitalised(effect.force.name) || "A force"}, if it comes</summary>
          <div className="stack">
            <ContingentForm contingent={effect.force} onChange={(force) => change({ force })}>
              <PlacePick
                label="Comes to"
                places={places}
                value={effect.place}
                onChange={(place) => change({ place })}
              />
            </ContingentForm>
          </div>
        </details>
      );
    }),
  );
}
