import type { ReactNode } from "react";
import { capitalised } from "../../../base/words.ts";
import { formOf } from "../../../catalogue/fields.ts";
import { scenarioSchema, seatName } from "../../../engine/scenario.ts";
import { Form } from "../../../web/parts/Form.tsx";
import { Pick } from "../../../web/parts/fields.tsx";
import type { EditorProps } from "../../../web/screen.ts";
import { CAMPS, type CampaignScenario, type Landmarks } from "../../scenario.ts";
import { ContingentForm } from "./ContingentForm.tsx";
import { DateField, PlacePick } from "./fields.tsx";

const WORDS = formOf(scenarioSchema.pick({ summary: true, briefing: true }), {
  briefing: "Briefing, which both teams read",
});
const SEATS = { capitals: "capital", refuges: "refuge" } as const;

/** The dates, the words for the players, and the places and people that the rules speak of. */
export function Particulars({ scenario, onChange }: EditorProps<CampaignScenario>): ReactNode {
  const { landmarks, places, forces } = scenario;
  const change = (part: Partial<CampaignScenario>): void => onChange({ ...scenario, ...part });
  const mark = (part: Partial<Landmarks>): void => change({ landmarks: { ...landmarks, ...part } });
  const jacobites = forces.flatMap(({ side, commanders }) => (side === "jacobite" ? commanders : []));
  return (
    <>
      <div className="row">
        <DateField label="First day" value={scenario.start} onChange={(start) => change({ start })} />
        <DateField label="Last day" value={scenario.end} onChange={(end) => change({ end })} />
      </div>
      <Form fields={WORDS} values={scenario} onChange={onChange} />
      {(["capitals", "refuges"] as const).map((kind) => (
        <div key={kind} className="row">
          {CAMPS.map((side) => (
            <PlacePick
              key={side}
              label={`${seatName(side)} ${SEATS[kind]}`}
              places={places}
              value={landmarks[kind][side]}
              onChange={(place) => mark({ [kind]: { ...landmarks[kind], [side]: place } })}
            />
          ))}
        </div>
      ))}
      <Pick
        label="The Prince, whose capture ends the rising"
        value={landmarks.prince}
        options={[...new Set([landmarks.prince, ...jacobites.map(({ name }) => name)])]}
        nameOf={String}
        onChange={(prince) => mark({ prince })}
      />
    </>
  );
}

export function TheFrench({ scenario, onChange }: EditorProps<CampaignScenario>): ReactNode {
  const { france, places } = scenario;
  const change = (part: Partial<typeof france>): void => onChange({ ...scenario, france: { ...france, ...part } });
  return (
    <>
      <h3>The French, if they come</h3>
      <div className="row">
        <PlacePick label="Help lands at" places={places} value={france.port} onChange={(port) => change({ port })} />
        <PlacePick
          label="An invasion at"
          places={places}
          value={france.beach}
          onChange={(beach) => change({ beach })}
        />
      </div>
      {[...france.landings, france.invasion].map((corps, at) => (
        <details key={String(at)}>
          <summary>{capitalised(corps.name) || "A French force"}</summary>
          <div className="stack">
            <ContingentForm
              contingent={corps}
              onChange={(to) =>
                change(at < france.landings.length ? { landings: france.landings.with(at, to) } : { invasion: to })
              }
            />
          </div>
        </details>
      ))}
    </>
  );
}
