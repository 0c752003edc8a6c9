import { capitalised } from "../../../base/words.ts";
import "../campaign.css";
import "./club.css";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo, useState } from "react";
import { Link, useParams } from "wouter";
import { longDate } from "../../../base/calendar.ts";
import { refuse } from "../../../base/rule-error.ts";
import type { LogLine } from "../../../engine/log.ts";
import { UMPIRE } from "../../../engine/scenario.ts";
import type { Snapshot } from "../../../engine/snapshot.ts";
import { desk } from "../../../web/desk.ts";
import { Loading, Problem, Sheet, useTitle } from "../../../web/parts/Sheet.tsx";
import { Slider } from "../../../web/parts/Slider.tsx";
import type { CampaignTypes, CampaignView } from "../../news/view.ts";
import { ThreeMaps } from "./ThreeMaps.tsx";

/** A slider that is being dragged asks for a position only when it pauses this long. */
const PAUSE_MS = 40;

interface Story {
  readonly id: string;
  readonly ending: Snapshot<CampaignTypes>;
  readonly log: readonly LogLine[];
}

function Retrospect({ id, ending, log }: Story): ReactNode {
  const stops = useMemo(
    () => [0, ...log.filter(({ when }, at) => when !== log[at + 1]?.when).map(({ number }) => number)],
    [log],
  );
  const [stop, setStop] = useState(0);
  useTitle(ending.title);
  const {
    data: shown,
    error,
    refetch,
  } = useQuery({
    queryKey: ["afterwards", id, stop],
    queryFn: async ({ signal }) => {
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      signal.throwIfAborted();
      return { stop, view: (await desk.replay(id, UMPIRE, stops[stop] ?? 0)) as CampaignView };
    },
    placeholderData: keepPreviousData,
  });

  if (!shown)
    return error ? (
      <Problem>
        {error.message}{" "}
        <button type="button" onClick={() => refetch()}>
          Try again
        </button>
      </Problem>
    ) : (
      <Loading />
    );
  const { view } = shown;
  const lines = log.slice(stops[shown.stop - 1] ?? 0, stops[shown.stop]).filter(({ weight }) => weight !== "minor");
  const last = stops.length - 1;
  return (
    <main className="afterwards">
      <header>
        <h1>{ending.title}</h1>
        <Link to={`/game/${id}`}>Back to the game</Link>
      </header>
      <Slider label="Day of the campaign" value={stop} last={last} spoken={longDate(view.date)} onChange={setStop} />
      <p role="status">
        <b>{longDate(view.date)}.</b>{" "}
        {view.tracks.map(({ name, value }) => `${capitalised(name)}: ${value}.`).join(" ")}
      </p>
      <ThreeMaps truth={view} books={ending.books} />
      <section aria-label="What had just happened">
        <h2>{lines[0]?.when ?? (shown.stop === 0 ? "The opening position" : "A quiet day")}</h2>
        {lines.map(({ number, text }) => (
          <p key={number}>{text}</p>
        ))}
      </section>
    </main>
  );
}

/** A finished campaign, with what was so beside what each side thought. */
export default function AfterwardsPage(): ReactNode {
  const { id = "" } = useParams<{ id: string }>();
  const { data: story, error } = useQuery({
    queryKey: ["story", id],
    queryFn: async (): Promise<Story> => {
      const [ending, log] = await Promise.all([desk.look(id, UMPIRE), desk.log(id, UMPIRE)]);
      if (ending.system !== "campaign") refuse("This game is not a campaign.");
      return { id, ending: ending as Snapshot<CampaignTypes>, log };
    },
  });
  if (!error) return story ? <Retrospect key={story.id} {...story} /> : <Loading />;
  return (
    <Sheet title="Truth and belief" lead="This opens to every seat when a campaign is over.">
      <Problem>{error.message}</Problem>
      <Link to={`/game/${id}`}>Back to the game</Link>
    </Sheet>
  );
}
