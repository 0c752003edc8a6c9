import { type ReactNode, useState } from "react";
import { refuse, sure } from "../../../base/rule-error.ts";
import { counted, listed } from "../../../base/words.ts";
import { Stepper } from "../../../web/parts/fields.tsx";
import { OpenFile, shrunk, textOf } from "../../../web/parts/files.tsx";
import { Problem } from "../../../web/parts/Sheet.tsx";
import { useAttempt } from "../../../web/parts/useAttempt.ts";
import type { EditorProps } from "../../../web/screen.ts";
import { readGazetteer } from "../../map/gazetteer.ts";
import { MOST_PICTURE_CHARACTERS } from "../../map/map.ts";
import type { CampaignScenario } from "../../scenario.ts";
import { PlacePick } from "./fields.tsx";
import { withGazetteer, withPicture, withRoadsMeasured, withScale } from "./survey.ts";

type Props = EditorProps<CampaignScenario>;

const USUAL_MILES = 150;
const EXAMPLE =
  "Name, Latitude, Longitude, Region, Owner, Walls, Port\nMinden, 52.29, 8.92, Weser, red, town, no\n\nFrom, To, Miles";

function Scale({ scenario, onChange }: Props): ReactNode {
  const { places } = scenario;
  const [ends, setEnds] = useState<string[]>([]);
  const [miles, setMiles] = useState(50);
  const end = (at: number): (typeof places)[number] => sure(places.find(({ name }) => name === ends[at]) ?? places[at]);
  return (
    <div className="row">
      {["From", "To"].map((label, at) => (
        <PlacePick
          key={label}
          {...{ label, places }}
          value={end(at).name}
          onChange={(name) => setEnds([end(0).name, end(1).name].with(at, name))}
        />
      ))}
      <Stepper label="Miles by road" value={miles} least={1} most={5000} onChange={setMiles} />
      <button
        type="button"
        disabled={end(0) === end(1)}
        onClick={() => onChange(withScale(scenario, end(0), end(1), miles))}
      >
        Set the scale, and measure every road
      </button>
    </div>
  );
}

function Gazetteer({ scenario, onChange }: Props): ReactNode {
  const [text, setText] = useState("");
  const [said, setSaid] = useState("");
  const { attempt, problem } = useAttempt();
  const take = (): void => {
    const read = readGazetteer(text, scenario);
    if (scenario.map && read.places.length > 0)
      refuse("On a picture, places are clicked into position. Only roads can be pasted.");
    const next = withGazetteer(scenario, read);
    onChange(next);
    setText("");
    const unread = read.unread.length > 0 ? ` Not used: ${listed(read.unread)}.` : "";
    setSaid(
      `Read ${counted(read.places.length, "place")} and ${counted(read.roads.length, "road")}. The map now has ${counted(next.roads.length, "road")}, so that every place is reached.${unread}`,
    );
  };
  return (
    <>
      <label>
        <span>Paste places or roads from a spreadsheet</span>
        <textarea
          rows={5}
          wrap="off"
          value={text}
          placeholder={EXAMPLE}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <div className="row">
        <button type="button" disabled={!text.trim()} onClick={() => attempt(take)}>
          Put them on the map
        </button>
        <OpenFile accept=".csv,.tsv,.txt" onFile={(file) => attempt(async () => setText(await textOf(file)))}>
          Open a CSV file
        </OpenFile>
      </div>
      <Problem>{problem}</Problem>
      <p role="status">{said}</p>
    </>
  );
}

/** What the war is drawn on. */
export function MapForm(props: Props): ReactNode {
  const { scenario, onChange } = props;
  const { attempt, problem } = useAttempt();
  const lay = async (file: File): Promise<void> => {
    const { picture, depth } = await shrunk(file, MOST_PICTURE_CHARACTERS);
    if (depth < 0.1 || depth > 9) refuse("That picture is too long and narrow for a map.");
    onChange(withPicture(scenario, { picture, depth, milesAcross: scenario.map?.milesAcross ?? USUAL_MILES }));
  };
  return (
    <>
      <p className="aside">
        {scenario.map
          ? `The picture is ${Math.round(scenario.map.milesAcross)} miles across. Move two places into position, and say how far apart they are.`
          : "The country is drawn from where the places lie, anywhere in the world. Or use a picture of your own."}
      </p>
      <div className="row">
        <OpenFile accept="image/png,image/jpeg,image/webp" onFile={(file) => attempt(() => lay(file))}>
          Use a picture
        </OpenFile>
        {scenario.map && (
          <button type="button" onClick={() => onChange(withPicture(scenario, undefined))}>
            Take the picture away
          </button>
        )}
        <button type="button" onClick={() => onChange(withRoadsMeasured(scenario))}>
          Measure every road again
        </button>
      </div>
      <Problem>{problem}</Problem>
      {scenario.map && <Scale {...props} />}
      <Gazetteer {...props} />
    </>
  );
}
