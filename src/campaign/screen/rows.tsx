import type { ReactNode } from "react";
import { shortDate } from "../../base/calendar.ts";
import { capitalised } from "../../base/words.ts";
import { marchInHand } from "../map/itinerary.ts";
import { spotInWords } from "../map/map.ts";
import { orderInWords, reportInWords } from "../news/wording.ts";
import type { Force, Report } from "../state.ts";
import type { Controller } from "./controller.ts";
import { FlagIcon } from "./Flag.tsx";
import { forceFlag, reportFlag } from "./overlay.tsx";

/** "Marching to Mons, to besiege it; due 28 Sep" */
export function doingInWords({ view, books }: Controller, force: Force): string {
  const heard = view.general?.heard[force.id];
  if (heard !== undefined)
    return `On ${shortDate(heard)} it was ${force.order.type === "march" ? `${spotInWords(force.spot)}, ` : ""}${orderInWords(force)}`;
  const march = marchInHand(view, force, books);
  return capitalised(orderInWords(force)) + (march ? `; due ${shortDate(march.arrives)}` : "");
}

export function ForceRow({ controller, force }: { controller: Controller; force: Force }): ReactNode {
  const bond = force.passage?.safe ? " (safe passage)" : force.paroleEnds === null ? "" : " (on parole)";
  return (
    <li>
      <button
        type="button"
        aria-pressed={controller.picked.force === force.id}
        onClick={() => controller.point({ force: force.id })}
      >
        <FlagIcon {...forceFlag(controller.view, force)} />
        <span>
          {capitalised(force.name)}
          <small>{doingInWords(controller, force) + bond}</small>
        </span>
      </button>
    </li>
  );
}

export function ReportRow({ controller, report }: { controller: Controller; report: Report }): ReactNode {
  const { view, picked, point } = controller;
  return (
    <li>
      <button
        type="button"
        aria-pressed={picked.report === report.id}
        onClick={() => point({ force: picked.force, report: report.id })}
      >
        <FlagIcon {...reportFlag(view, report)} />
        <span>
          {capitalised(report.name)}
          <small>{capitalised(reportInWords(report, view.date))}</small>
        </span>
      </button>
    </li>
  );
}
