import type { ReactNode } from "react";
import { CALENDARS } from "../../../base/calendar.ts";
import { capitalised } from "../../../base/words.ts";
import { formOf } from "../../../catalogue/fields.ts";
import { type Banner, bannerOf, FLAGS, HATS } from "../../../engine/banners.ts";
import type { Side } from "../../../engine/scenario.ts";
import { scenarioSchema, seatName, theSide } from "../../../engine/scenario.ts";
import { idFrom } from "../../../web/editor/names.ts";
import { Form } from "../../../web/parts/Form.tsx";
import { Pick, TextField } from "../../../web/parts/fields.tsx";
import type { EditorProps } from "../../../web/screen.ts";
import type { CampaignScenario, Landmarks } from "../../scenario.ts";
import { contingentsIn } from "../../scenario-checks.ts";
import { capitalOf } from "../../sides.ts";
import { FlagIcon } from "../Flag.tsx";
import { DateField, PlacePick } from "./fields.tsx";
import { Sentences } from "./Sentence.tsx";

const WORDS = formOf(scenarioSchema.pick({ summary: true, briefing: true }), {
  briefing: "Briefing, which both teams read",
});
const SEATS = { capitals: "capital", refuges: "refuge" } as const;

function SideForm({ scenario, onChange, side }: EditorProps<CampaignScenario> & { side: Side }): ReactNode {
  const banner = bannerOf(side, scenario);
  const own = scenario.banners?.[side];
  const change = (part: NonNullable<typeof own>): void =>
    onChange({ ...scenario, banners: { ...scenario.banners, [side]: { ...own, ...part } } }, `${side} banner`);
  const dress = (part: Partial<Banner["uniform"]>): void => change({ uniform: { ...own?.uniform, ...part } });
  const paint = (label: string, value: string, set: (colour: string) => void): ReactNode => (
    <label>
      <span>{label}</span>
      <input type="color" value={value} onChange={({ target }) => set(target.value)} />
    </label>
  );
  return (
    <fieldset className="row">
      <legend>
        <FlagIcon banner={banner} text="" /> The {scenario.sides[0] === side ? "first" : "second"} side
      </legend>
      <TextField label="Its name, as in “the Allies”" value={banner.name} onChange={(name) => change({ name })} />
      <TextField
        label="Its adjective, as in “Allied”"
        value={banner.adjective}
        onChange={(adjective) => change({ adjective })}
      />
      <Pick label="Device" value={banner.flag} options={FLAGS} onChange={(flag) => change({ flag })} />
      {paint("Colour", banner.colour, (colour) => change({ colour }))}
      {paint("Coats", banner.uniform.coat, (coat) => dress({ coat }))}
      {paint("Facings", banner.uniform.facings, (facings) => dress({ facings }))}
      <Pick label="Hats" value={banner.uniform.hat} options={HATS} onChange={(hat) => dress({ hat })} />
    </fieldset>
  );
}

/** The sides, the dates, the words for the players, and the places and people that the rules speak of. */
export function Particulars({ scenario, onChange }: EditorProps<CampaignScenario>): ReactNode {
  const { landmarks, places } = scenario;
  const change = (part: Partial<CampaignScenario>): void => onChange({ ...scenario, ...part });
  const unseated = contingentsIn(scenario)
    .flatMap(({ side, commanders }) =>
      commanders.map(({ name }) => [`a seat for ${name}`, { seat: idFrom(name), side, commander: name }] as const),
    )
    .filter(([, { commander }]) => !scenario.generals?.some((each) => each.commander === commander));
  const mark = (part: Partial<Landmarks>): void => change({ landmarks: { ...landmarks, ...part } });
  return (
    <>
      {scenario.sides.map((side) => (
        <SideForm key={side} {...{ scenario, onChange, side }} />
      ))}
      <div className="row">
        <Pick
          label="Calendar"
          value={scenario.calendar}
          options={CALENDARS}
          onChange={(calendar) => change({ calendar })}
        />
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
      <h3>Generals</h3>
      <p className="aside">A side with generals is played by them, the most senior first, in place of one team.</p>
      <Sentences
        noun="general"
        items={scenario.generals}
        fresh={Object.fromEntries(unseated)}
        onChange={(all) =>
          change({
            generals: all.length > 0 ? all.map(({ seat, side, commander }) => ({ seat, side, commander })) : undefined,
          })
        }
      >
        {({ commander, side }) => (
          <p>
            {capitalised(commander)}, for {theSide(side, scenario)}
          </p>
        )}
      </Sentences>
    </>
  );
}
