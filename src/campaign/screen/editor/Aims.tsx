import { type ReactNode, useState } from "react";
import { spelledOut } from "../../../base/words.ts";
import { booksWith } from "../../../catalogue/books.ts";
import { WEATHERS } from "../../../table/weather.ts";
import type { EditorProps } from "../../../web/screen.ts";
import type { CampaignScenario } from "../../scenario.ts";
import { commandersIn } from "../../scenario-checks.ts";
import { capitalOf } from "../../sides.ts";
import { aimsOf } from "../../war/aims.ts";
import { aimInWords } from "../../war/sentences.ts";
import type { Aim, Condition, Effect, WarEvent } from "../../war/vocabulary.ts";
import { ContingentForm, RECRUITS } from "./ContingentForm.tsx";
import { freshId } from "./redraft.ts";
import { Sentence, Sentences } from "./Sentence.tsx";

const CONDITIONS: Readonly<Record<Condition["is"], string>> = {
  holds: "{side} {not|hold|do not hold} {walls|the town of|the walls of} {place}",
  friendly: "{place} {not|is|is not} safe for {side}",
  besieged: "{place} {not|is|is not} besieged",
  owns: "{side} own {not|at least|fewer than} {#atLeast} {what:places;fortresses} in {in?the whole map}",
  ahead: "{side} {not|own|do not own} more fortresses, or as many and more places",
  troops:
    "{side} have {not|at least|fewer than} {#atLeast} points in {in?the whole map}, {all|free to fight|of any kind}",
  present: "{commander} {not|is|is not} in {in}",
  taken: "{commander} {not|is|is not} a prisoner",
  track: "{track} is {not|at least|under} {#atLeast}",
  date: "{date} {not|has|has not} come",
  weather: `the weather {not|is|is not} {weather:${WEATHERS.join(";")}}`,
  happened: "{event} {not|has|has not} happened, {#daysAgo?0} days ago or more",
  rolled: "today's roll for {event}, plus {#plus?0}, {not|is|is not} at least {#atLeast}",
  any: "{not|one|none} of these is so:",
};

const EFFECTS: Readonly<Record<Effect["do"], string>> = {
  shift: '{track} changes by {#by}, because {"why?of what}',
  arrive: "a force of {side} comes {bySea|by land|by sea} to {place}, or the nearest friendly place",
  invade: "a force of {side} comes to {place}, whoever holds it",
  recall: "{side} lose all their {kind?no troops} and {commander?no commander} to another war",
  lose: "{side} lose {#points} points in {in?the whole map}",
  give: "{place} goes over to {side}",
};

function freshConditions(war: CampaignScenario): Record<string, Condition> {
  const [side, other] = war.sides;
  const [place, commander = "", track, event] = [
    capitalOf(war, other),
    commandersIn(war)[0],
    war.tracks[0]?.id,
    war.events[0]?.id,
  ];
  return {
    "a side holds a place": { is: "holds", side, place },
    "a side owns so many places": { is: "owns", side, atLeast: 2, what: "fortresses" },
    "a side is ahead": { is: "ahead", side },
    "a side has so many troops": { is: "troops", side, atLeast: 10 },
    "a place is safe": { is: "friendly", side, place },
    "a place is besieged": { is: "besieged", place },
    ...(commander && {
      "a commander is somewhere": { is: "present", commander, in: place },
      "a commander is taken": { is: "taken", commander },
    }),
    ...(track && { "a track stands high or low": { is: "track", track, atLeast: 1 } }),
    "a date has come": { is: "date", date: war.start },
    "the weather": { is: "weather", weather: "snow" },
    ...(event && {
      "an event has happened": { is: "happened", event },
      "an event's roll": { is: "rolled", event, atLeast: 7 },
    }),
    "one of several things": { is: "any", of: [{ is: "holds", side, place }] },
  };
}

function freshEffects(war: CampaignScenario): Record<string, Effect> {
  const [side] = war.sides;
  const [place, track] = [capitalOf(war, side), war.tracks[0]?.id];
  return {
    "a force arrives": { do: "arrive", side, place, force: RECRUITS },
    "a force invades": { do: "invade", side, place, force: RECRUITS },
    "troops are recalled": { do: "recall", side, kind: war.kinds[0]?.id ?? "horse" },
    "troops are lost": { do: "lose", side, points: 2 },
    "a place changes sides": { do: "give", side, place },
    ...(track && { "a track moves": { do: "shift", track, by: 1 } }),
  };
}

interface ConditionsProps {
  readonly war: CampaignScenario;
  readonly when: readonly Condition[] | undefined;
  readonly inner?: boolean;
  onChange(when: Condition[]): void;
}

export function Conditions({ war, when, inner, onChange }: ConditionsProps): ReactNode {
  const fresh = Object.entries(freshConditions(war)).filter(([, { is }]) => !inner || is !== "any");
  return (
    <Sentences noun="condition" items={when} fresh={Object.fromEntries(fresh)} onChange={onChange}>
      {(test, change) => (
        <>
          <Sentence war={war} words={`${inner ? "" : "if "}${CONDITIONS[test.is]}`} values={test} onChange={change} />
          {test.is === "any" && (
            <Conditions
              inner
              war={war}
              when={test.of}
              onChange={(of) => change({ ...test, of: of as typeof test.of })}
            />
          )}
        </>
      )}
    </Sentences>
  );
}

export function Aims({ scenario: war, onChange }: EditorProps<CampaignScenario>): ReactNode {
  const [side, other] = war.sides;
  const fresh: Aim = { winner: side, when: [{ is: "holds", side, place: capitalOf(war, other) }], days: 7 };
  const usual = aimsOf(war).slice(war.aims.length);
  return (
    <>
      <p className="aside">They are judged each evening, and the first that is met ends the war.</p>
      <Sentences
        noun="aim"
        items={war.aims}
        fresh={{ "an aim": fresh }}
        onChange={(aims) => onChange({ ...war, aims }, "aims")}
      >
        {(aim, change) => (
          <>
            <Sentence
              war={war}
              words="Victory goes to {winner} {lastDay|at once|on the last day}, after {#days?1} days running,"
              values={aim}
              onChange={change}
            />
            <Conditions war={war} when={aim.when} onChange={(when) => change({ ...aim, when })} />
            <Sentence war={war} words='The verdict reads {"say?in its own words}' values={aim} onChange={change} />
          </>
        )}
      </Sentences>
      {usual.length > 0 && (
        <p className="aside">
          Then, as usual: {usual.map((aim) => aimInWords(aim, war, booksWith().campaign)).join(" ")}
        </p>
      )}
    </>
  );
}

const EVENT = `From {date}, {every:=on any day;week=on Sundays;month=on the first of a month}, it happens
{repeat:=once;each-time=each time it comes true;always=whenever it can}`;
const ROLL = "if {#roll.dice?1} dice and {roll.track?nothing} make at least {#roll.atLeast?0}";

function EventForm({
  war,
  event,
  onChange,
}: {
  war: CampaignScenario;
  event: WarEvent;
  onChange(to: WarEvent): void;
}): ReactNode {
  const [unwritten] = useState(!event.say && !event.effects && !event.when && !event.roll);
  const rolled = ({ roll, ...rest }: WarEvent): void => {
    const { label = spelledOut(rest.id), ...dice } = roll ?? {};
    onChange(Object.keys(dice).length > 0 ? { ...rest, roll: { label, ...dice } } : rest);
  };
  return (
    <details open={unwritten}>
      <summary>
        <b>{spelledOut(event.id)}</b> {event.say}
      </summary>
      <Sentence war={war} words={EVENT} values={event} onChange={onChange} />
      <Conditions war={war} when={event.when} onChange={(when) => onChange({ ...event, when })} />
      <Sentence war={war} words={ROLL} values={event} onChange={rolled} />
      <Sentence war={war} words='Tell {to?everybody}: {"say?nothing}' values={event} onChange={onChange} />
      <Sentences
        noun="effect"
        items={event.effects}
        fresh={freshEffects(war)}
        onChange={(effects) => onChange({ ...event, effects })}
      >
        {(effect, change) => (
          <>
            <Sentence war={war} words={`Then ${EFFECTS[effect.do]}`} values={effect} onChange={change} />
            {"force" in effect && (
              <div className="stack">
                <ContingentForm contingent={effect.force} onChange={(force) => change({ ...effect, force })} />
              </div>
            )}
          </>
        )}
      </Sentences>
    </details>
  );
}

export function Events({ scenario: war, onChange }: EditorProps<CampaignScenario>): ReactNode {
  const id = freshId("event", war.events);
  return (
    <Sentences
      noun="event"
      items={war.events}
      fresh={{ "an event": { id, date: war.start } }}
      onChange={(events) => onChange({ ...war, events }, "events")}
    >
      {(event, change) => <EventForm war={war} event={event} onChange={change} />}
    </Sentences>
  );
}
