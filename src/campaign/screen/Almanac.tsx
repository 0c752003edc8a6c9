import type { ReactNode } from "react";
import { dayAndMonth } from "../../base/calendar.ts";
import { range } from "../../base/numbers.ts";
import { capitalised, counted, spelledOut } from "../../base/words.ts";
import { bannerOf } from "../../engine/banners.ts";
import { theSide } from "../../engine/scenario.ts";
import type { CampaignView } from "../news/view.ts";
import { figureIn } from "../war/figures.ts";
import { aimInWords, trackInWords } from "../war/sentences.ts";
import type { Controller } from "./controller.ts";
import { tintOf } from "./Flag.tsx";

/** A longer track is shown by its number alone. */
const MOST_STEPS = 30;

function Gauge({ controller, track }: { controller: Controller; track: CampaignView["tracks"][number] }): ReactNode {
  const { view, books } = controller;
  const most = figureIn(books.campaign, track.most);
  const marks = view.aims
    .flatMap(({ lastDay, when = [] }) => (lastDay ? when : []))
    .flatMap((test) => (test.is === "track" && test.track === track.id ? figureIn(books.campaign, test.atLeast) : []));
  return (
    <p className="cause" style={tintOf(bannerOf(track.side, view))}>
      <span>
        {capitalised(track.name)} <strong>{track.value}</strong>
      </span>
      <span className="cause-track" aria-hidden="true">
        {range(most > MOST_STEPS ? 0 : most).map((step) => (
          <i key={step} className={`${step < track.value ? "won" : ""} ${marks.includes(step + 1) ? "mark" : ""}`} />
        ))}
      </span>
      <small>of {most}</small>
    </p>
  );
}

/** The tracks and the weather. The date is in the bar above. */
export function Almanac({ controller }: { controller: Controller }): ReactNode {
  const { view, books } = controller;
  return (
    <div className="almanac">
      {view.tracks.map((track) => (
        <Gauge key={track.id} controller={controller} track={track} />
      ))}
      <p>
        Weather: <strong>{spelledOut(view.weather)}</strong>
      </p>
      {view.aims.map(({ winner, when = [], days = 0 }, at) => {
        const running = view.daysRunning[at] ?? 0;
        const place = when.find((test) => test.is === "holds")?.place;
        return (
          running > 0 && (
            <p key={String(at)}>
              {place ? `${place} held` : `An aim of ${theSide(winner, view)} met`} for {running} of{" "}
              {counted(figureIn(books.campaign, days), "day")}
            </p>
          )
        );
      })}
    </div>
  );
}

export function Aims({ controller: { view, books } }: { controller: Controller }): ReactNode {
  const tracks = view.tracks.map((track) => trackInWords(track, view.landmarks.prizes, view, books.campaign));
  return (
    <details className="fold">
      <summary>How the campaign is won</summary>
      <p>The last day is {dayAndMonth(view.ends)}. The first of these to be met decides.</p>
      <ul>
        {view.aims.map((aim, at) => (
          <li key={String(at)}>{aimInWords(aim, view, books.campaign)}</li>
        ))}
      </ul>
      {tracks.length > 0 && <p>{tracks.join(" ")}</p>}
    </details>
  );
}
