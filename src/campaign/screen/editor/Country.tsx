import type { ReactNode } from "react";
import { range } from "../../../base/numbers.ts";
import { capitalised } from "../../../base/words.ts";
import { BATTLES } from "../../../battles/index.ts";
import { type Side, theSide } from "../../../engine/scenario.ts";
import { GROUNDS } from "../../../fight/ground.ts";
import { ARMS, GRADES } from "../../../fight/troops.ts";
import { Tick } from "../../../web/parts/fields.tsx";
import type { EditorProps } from "../../../web/screen.ts";
import type { CampaignScenario } from "../../scenario.ts";
import { namesIn } from "../../scenario-checks.ts";
import { Conditions } from "./Aims.tsx";
import { freshId } from "./redraft.ts";
import { Sentence, Sentences } from "./Sentence.tsx";

// What a war may do without: tracks, kinds of troops, recruits, ships, desertion, seasons and the ways of its regions.

type Props = EditorProps<CampaignScenario>;

const ARM = `{arm:=foot;${ARMS.filter((arm) => arm !== "foot").join(";")}}`;
const TABLES = BATTLES.map(
  ({ id, rulesName, staging }) => `as {tables.${id}:=usual;${staging.types.join(";")}} under ${rulesName}`,
);
const KIND = `{"name} of {side?both sides} are ${ARM}, march {#pace?usual} miles a day, and fight ${TABLES.join(", ")}.`;
const TRACK = `{"name} follows {side}, from {#start} of {#most}. It gains {#fortress?0} for a fortress, {#prize?the same}
for a prize and {#battle?0} for a victory over {#battlePoints?0} points or more.`;
const LEVY = `{#rolls?1} rolls a month in {region}, {ifPresent|in any case|while it has troops there}, for
{grade:=raw;${GRADES.slice(1).join(";")}} ${ARM} of {kind?no special kind}.`;

function Raising({ scenario: war, onChange, side }: Props & { side: Side }): ReactNode {
  const own = war.recruiting[side];
  const region = war.places[0]?.region ?? "";
  return (
    <>
      <Sentence
        war={war}
        words={`${capitalised(theSide(side, war)).replace(/[{}]/g, "")} may ship {#points?no} points a week.`}
        values={{ points: war.shipping[side] }}
        onChange={({ points }) => {
          const { [side]: _own, ...others } = war.shipping;
          onChange({ ...war, shipping: points === undefined ? others : { ...others, [side]: points } });
        }}
      />
      <Sentences
        noun="levy"
        items={own?.levies}
        fresh={{ [`a levy for ${theSide(side, war)}`]: { region } }}
        onChange={(levies) => onChange({ ...war, recruiting: { ...war.recruiting, [side]: { ...own, levies } } })}
      >
        {(levy, change) => <Sentence war={war} words={LEVY} values={levy} onChange={change} />}
      </Sentences>
    </>
  );
}

function Seasons({ scenario: war, onChange }: Props): ReactNode {
  return (
    <Sentences
      noun="season"
      items={war.seasons}
      fresh={{ "a season": { name: "winter", months: [12, 1, 2], add: 1 } }}
      onChange={(seasons) => onChange({ ...war, seasons }, "seasons")}
    >
      {(season, change) => (
        <>
          <Sentence
            war={war}
            words={"In {\"name}, add {#add?0} to the weather's die."}
            values={season}
            onChange={change}
          />
          <div className="row">
            {range(12).map((at) => (
              <Tick
                key={at}
                label={new Date(2001, at).toLocaleString("en-GB", { month: "short" })}
                value={season.months.includes(at + 1)}
                onChange={(on) =>
                  change({
                    ...season,
                    months: on ? [...season.months, at + 1] : season.months.filter((month) => month !== at + 1),
                  })
                }
              />
            ))}
          </div>
        </>
      )}
    </Sentences>
  );
}

function Regions({ scenario: war, onChange }: Props): ReactNode {
  const each = (words: (side: Side) => string): string =>
    war.sides.map((side) => words(side).replace("%", theSide(side, war).replace(/[{}]/g, ""))).join(" ");
  const going = each((side) => `A garrison of % that must leave goes to {withdrawal.${side}?any other region}.`);
  const hearing = each((side) => `News reaches % on {#news.${side}?the usual score}.`);
  return namesIn(war).region.map((region) => (
    <details key={region}>
      <summary>{region}</summary>
      <Sentence
        war={war}
        words={`Its ground is {ground:=as usual;${GROUNDS.join(";")}}. ${going} ${hearing}`}
        values={war.regions[region] ?? {}}
        onChange={(to) => onChange({ ...war, regions: { ...war.regions, [region]: to } })}
      />
    </details>
  ));
}

export function Country(props: Props): ReactNode {
  const { scenario: war, onChange } = props;
  const { tracks, kinds, desertion, sides } = war;
  const track = {
    id: freshId("track", tracks),
    name: "Morale",
    side: sides[0],
    start: 5,
    most: 10,
    fortress: 1,
    battle: 1,
  };
  return (
    <>
      <h3>Tracks</h3>
      <Sentences
        noun="track"
        items={tracks}
        fresh={{ "a track": track }}
        onChange={(to) => onChange({ ...war, tracks: to }, "tracks")}
      >
        {(each, change) => <Sentence war={war} words={TRACK} values={each} onChange={change} />}
      </Sentences>
      <h3>Kinds of troops</h3>
      <Sentences
        noun="kind"
        items={kinds}
        fresh={{ "a kind of troops": { id: freshId("kind", kinds), name: "Light infantry" } }}
        onChange={(to) => onChange({ ...war, kinds: to }, "kinds")}
      >
        {(each, change) => (
          <Sentence
            war={war}
            words={each.name === undefined ? KIND.replace('{"name}', `{"name?${each.id}}`) : KIND}
            values={each}
            onChange={change}
          />
        )}
      </Sentences>
      <h3>Ships and recruits</h3>
      {sides.map((side) => (
        <Raising key={side} {...props} side={side} />
      ))}
      <h3>Desertion</h3>
      <Tick
        label="Large forces in the field lose men each week"
        value={!!desertion}
        onChange={(on) => onChange({ ...war, desertion: on ? { hardships: [] } : undefined })}
      />
      {desertion && (
        <Sentences
          noun="hardship"
          items={desertion.hardships}
          fresh={{ "a hardship": { why: "hunger" } }}
          onChange={(hardships) => onChange({ ...war, desertion: { hardships } }, "hardships")}
        >
          {(each, change) => (
            <>
              <Sentence
                war={war}
                words='It is worse for {kind?all troops} of {side?both sides} in {in?the whole map}, because of {"why}'
                values={each}
                onChange={change}
              />
              <Conditions war={war} when={each.when} onChange={(when) => change({ ...each, when })} />
            </>
          )}
        </Sentences>
      )}
      <h3>Seasons</h3>
      <Seasons {...props} />
      <h3>Regions</h3>
      <Regions {...props} />
    </>
  );
}
