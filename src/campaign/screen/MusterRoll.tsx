import type { ReactNode } from "react";
import { shortDate } from "../../base/calendar.ts";
import { capitalised, counted, listed } from "../../base/words.ts";
import { seatName } from "../../engine/scenario.ts";
import { points } from "../../fight/troops.ts";
import { Aims } from "./Almanac.tsx";
import type { Controller } from "./controller.ts";
import { ForceRow, ReportRow } from "./rows.tsx";

function Roll({ title, open, children }: { title: string; open?: boolean; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <details className="fold" open={open}>
      <summary>
        {title} <small>{children.length}</small>
      </summary>
      <ul className="plain campaign-rows">{children}</ul>
    </details>
  );
}

/** Everything on the map as lists, which is also how it is reached from the keyboard. */
export function MusterRoll({ controller, open }: { controller: Controller; open: boolean }): ReactNode {
  const { view } = controller;
  const forces = view.forces.toSorted(
    (a, b) => Number(a.inside) - Number(b.inside) || points(b.troops) - points(a.troops),
  );
  const reports = view.reports.toSorted((a, b) => b.date - a.date);
  const reported = (inside: boolean): ReactNode[] =>
    reports
      .filter((report) => report.inside === inside)
      .map((report) => <ReportRow key={report.id} controller={controller} report={report} />);
  return (
    <div className="campaign-roll">
      {view.sides.map((side) => (
        <Roll
          key={side}
          title={side === view.side ? (view.general ? "Your side" : "Your forces") : `${seatName(side, view)} forces`}
          open={open}
        >
          {forces
            .filter((force) => force.side === side)
            .map((force) => (
              <ForceRow key={force.id} controller={controller} force={force} />
            ))}
        </Roll>
      ))}
      <Roll title="Reports of the enemy" open={open}>
        {reported(false)}
      </Roll>
      <Roll title="Enemy garrisons">{reported(true)}</Roll>
      <Roll title="Expected">
        {view.expected.map(({ name, place, date, points }) => (
          <li key={`${name} ${date}`}>
            {capitalised(name)}{" "}
            <small>
              {counted(points, "point")} at {place}, from {shortDate(date + 1)}
            </small>
          </li>
        ))}
      </Roll>
      {view.prisoners.length > 0 && <p className="aside">Taken prisoner: {listed(view.prisoners)}.</p>}
      <Aims controller={controller} />
    </div>
  );
}
