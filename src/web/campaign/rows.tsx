import type { ReactNode } from "react";
import { shortDate } from "../../base/calendar.ts";
import { capitalised } from "../../base/words.ts";
import { marchInHand } from "../../rules/campaign/itinerary.ts";
import type { Force, Report } from "../../rules/campaign/state.ts";
import { orderInWords, reportInWords } from "../../rules/campaign/wording.ts";
import { FlagIcon } from "./Flag.tsx";
import { forceFlag, reportFlag } from "./overlay.tsx";
import type { Tent } from "./tent.ts";

/** "Marching to Carlisle, to besiege it; due 28 Sep" */
export function doingInWords({ view, books }: Tent, force: Force): string {
  const march = marchInHand(view, force, books);
  return capitalised(orderInWords(force)) + (march ? `; due ${shortDate(march.arrives)}` : "");
}

export function ForceRow({ tent, force }: { tent: Tent; force: Force }): ReactNode {
  const bond = force.passage?.safe ? " (safe passage)" : force.paroleEnds === null ? "" : " (on parole)";
  return (
    <li>
      <button
        type="button"
        aria-pressed={tent.picked.force === force.id}
        onClick={() => tent.point({ force: force.id })}
      >
        <FlagIcon {...forceFlag(force)} />
        <span>
          {capitalised(force.name)}
          <small>{doingInWords(tent, force) + bond}</small>
        </span>
      </button>
    </li>
  );
}

export function ReportRow({ tent, report }: { tent: Tent; report: Report }): ReactNode {
  const { view, picked, point } = tent;
  return (
    <li>
      <button
        type="button"
        aria-pressed={picked.report === report.id}
        onClick={() => point({ force: picked.force, report: report.id })}
      >
        <FlagIcon {...reportFlag(report)} />
        <span>
          {capitalised(report.name)}
          <small>{capitalised(reportInWords(report, view.date))}</small>
        </span>
      </button>
    </li>
  );
}
