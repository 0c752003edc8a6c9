import type { ReactNode } from "react";
import { dayAndMonth } from "../../base/calendar.ts";
import { range } from "../../base/numbers.ts";
import { counted, spelledOut } from "../../base/words.ts";
import type { Controller } from "./controller.ts";

/** The Cause and the weather. The date is in the bar above. */
export function Almanac({ controller: { view, books } }: { controller: Controller }): ReactNode {
  const { triumph, finalDraw, finalWin, londonDays } = books.campaign.cause;
  return (
    <div className="almanac">
      <p className="cause">
        <span>
          The Cause <strong>{view.cause}</strong>
        </span>
        <span className="cause-track" aria-hidden="true">
          {range(triumph).map((step) => (
            <i
              key={step}
              className={`${step < view.cause ? "won" : ""} ${[finalDraw, finalWin].includes(step + 1) ? "mark" : ""}`}
            />
          ))}
        </span>
        <small>of {triumph}</small>
      </p>
      <p>
        Weather: <strong>{spelledOut(view.weather)}</strong>
      </p>
      {view.londonDays > 0 && (
        <p>
          {view.landmarks.capitals.government} held for {view.londonDays} of {counted(londonDays, "day")}
        </p>
      )}
    </div>
  );
}

export function Aims({ controller: { view, books } }: { controller: Controller }): ReactNode {
  const { cause } = books.campaign;
  const { capitals, prince, prizes } = view.landmarks;
  return (
    <details className="fold">
      <summary>How the campaign is won</summary>
      <p>
        The Jacobites win when the Cause reaches {cause.triumph}, or by holding {capitals.government} with{" "}
        {counted(cause.londonPoints, "point")} for {counted(cause.londonDays, "day")}. They lose when it falls to 0, or
        if {prince} is taken. On {dayAndMonth(view.ends)} they need {cause.finalWin} and {capitals.jacobite} to win, and{" "}
        {cause.finalDraw} to draw.
      </p>
      <p>
        A fortress taken from its garrison adds {cause.fortress}
        {prizes.length > 0 && ` (${cause.prize} for ${prizes.join(" or ")})`}, a great victory {cause.battle}, and
        reaching Southern England in strength {cause.south}. A rising that stands still loses {cause.waning} a month.
      </p>
    </details>
  );
}
