import "./coach.css";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { Link, useLocation, useParams } from "wouter";
import { refuse } from "../../base/rule-error.ts";
import { capitalised } from "../../base/words.ts";
import { gameOf, readSave, writeSave } from "../../catalogue/saves.ts";
import { begin, resultOf } from "../../engine/play.ts";
import type { Save } from "../../engine/save.ts";
import { opponentOf, playingSeats, type Seat, seatsFor, sideOf, theSide } from "../../engine/scenario.ts";
import { freshSeed } from "../../library/seed.ts";
import { copyAt, type Debrief, type Decision, type Estimate } from "../../report/debrief.ts";
import { reportOf } from "../../report/tell.ts";
import { desk } from "../desk.ts";
import { Pick } from "../parts/fields.tsx";
import { Loading, Problem, Sheet } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";
import { fileOf } from "../report/file.ts";
import type { Asked } from "./coach.worker.ts";
import workerUrl from "./coach.worker.ts?thread";

function useDebrief(file: string, seat: Seat): { found?: Debrief; done?: boolean; problem?: string } {
  const [state, setState] = useState<ReturnType<typeof useDebrief>>({});
  useEffect(() => {
    const worker = new Worker(workerUrl, { type: "module" });
    setState({});
    worker.onmessage = ({ data }: MessageEvent<Debrief | null>) =>
      setState((was) => (data ? { found: data } : { ...was, done: true }));
    worker.onerror = ({ message }) =>
      setState((was) => ({ ...was, problem: message ?? "The debrief could not be worked out." }));
    worker.postMessage({ file, seat } satisfies Asked);
    return () => worker.terminate();
  }, [file, seat]);
  return state;
}

const inPoints = (share: number): number => Math.round(100 * share);

function moved(what: string, from: Estimate, to: Estimate): string {
  const by = inPoints(to.value) - inPoints(from.value);
  if (Math.abs(to.value - from.value) <= Math.max(from.margin, to.margin))
    return `${what} made no difference that can be told from chance.`;
  return `${what} ${by > 0 ? "gained" : "cost"} you about ${Math.abs(by)} chances in a hundred.`;
}

function Weighed({ decision, onAgain }: { decision: Decision; onAgain(): void }): ReactNode {
  const { when, did, veteran, before, after, instead, fallen } = decision;
  const rows = {
    "Before it": before,
    "As you played it": after,
    "As a veteran would have": instead,
    "Once the dice had fallen": fallen,
  };
  return (
    <section className="card stack" aria-label={when}>
      <h2>{when}</h2>
      <p>
        <b>You:</b> {did?.label}.
        <br />
        <b>A veteran:</b> {veteran?.label}. <i>{veteran?.note}</i>
      </p>
      <dl className="chances">
        {Object.entries(rows).map(([label, { value, margin }]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <meter value={value} aria-hidden="true" /> {inPoints(value)}% ({inPoints(Math.max(0, value - margin))} to{" "}
              {inPoints(Math.min(1, value + margin))})
            </dd>
          </div>
        ))}
      </dl>
      <p>
        {moved("Your play", before, after)} {moved("The dice", after, fallen)}
      </p>
      <button type="button" onClick={onAgain}>
        Try again from here
      </button>
    </section>
  );
}

function Debriefed({
  id,
  file,
  save,
  reckoning,
}: {
  id: string;
  file: string;
  save: Save;
  reckoning: readonly string[];
}): ReactNode {
  const { scenario, players } = save;
  const seats = playingSeats(scenario);
  const [seat, setSeat] = useState(seats.find((each) => players[each] === "person") ?? seats[0] ?? "");
  const { found, done, problem } = useDebrief(file, seat);
  const [, go] = useLocation();
  const { attempt, problem: refused } = useAttempt();
  const level = Object.values(players).find((player) => player !== "person") ?? "drilled";
  const seated = (own: Seat | undefined): Pick<Save, "players" | "solo" | "umpired" | "typed"> => ({
    players: Object.fromEntries(seats.map((each) => [each, each === own ? "person" : level])),
    ...{ solo: true, umpired: true, typed: {} },
  });
  const play = (made: () => Save): unknown => attempt(async () => go(`/game/${await desk.import(writeSave(made()))}`));
  const other = seatsFor(opponentOf(scenario.sides, sideOf(seat, scenario)), scenario)[0];
  return (
    <Sheet title={`${save.title}: the debrief`} wide>
      <div className="stack">
        <div className="row">
          <Pick
            label="For"
            value={seat}
            options={seats}
            nameOf={(each) => capitalised(theSide(each, scenario))}
            onChange={setSeat}
          />
          <button
            type="button"
            onClick={() =>
              play(() => begin(gameOf(save), { scenario, books: save.books, seed: freshSeed(), ...seated(other) }))
            }
          >
            Swap sides
          </button>
          <Link className="button" to={`/report/${id}`}>
            Read the report
          </Link>
        </div>
        <Problem>{problem ?? refused}</Problem>
        {reckoning.map((text) => (
          <p key={text}>{text}</p>
        ))}
        <p role="status" className="aside">
          {found &&
            `These chances are estimates, each from ${found.games} games that bots played on from that moment. The margin holds 19 times in 20. `}
          {!done && !problem && "The bots are playing it over, and the figures will sharpen."}
        </p>
        <div className="grid debrief">
          {found?.decisions.map((decision) => (
            <Weighed
              key={decision.entries}
              decision={decision}
              onAgain={() => play(() => ({ ...copyAt(save, decision.entries, freshSeed()), ...seated(seat) }))}
            />
          ))}
        </div>
      </div>
    </Sheet>
  );
}

export default function DebriefPage(): ReactNode {
  const { id = "" } = useParams<{ id: string }>();
  const { data, error } = useQuery({
    queryKey: ["debrief", id],
    async queryFn() {
      const file = await fileOf(id);
      const save = readSave(file);
      if (!resultOf(gameOf(save), save)) refuse("The debrief comes when the game is over.");
      if (save.table) refuse("A debrief needs the positions, which a game on your own table does not have.");
      return { file, save, reckoning: reportOf({ save }).reckoning };
    },
  });
  if (data) return <Debriefed id={id} {...data} />;
  return error ? (
    <Sheet title="The debrief">
      <Problem>{error.message}</Problem>
      <Link to={`/game/${id}`}>Back to the game</Link>
    </Sheet>
  ) : (
    <Loading />
  );
}
