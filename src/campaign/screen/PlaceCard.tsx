import type { ReactNode } from "react";
import { dayAndMonth } from "../../base/calendar.ts";
import { capitalised, counted } from "../../base/words.ts";
import { pieces } from "../../fight/troops.ts";
import { WALLS_IN_WORDS } from "../../web/map/symbols.tsx";
import { atlasOf } from "../map/atlas.ts";
import { isAt, theRegion } from "../map/map.ts";
import { reportInWords } from "../news/wording.ts";
import { siegeAt } from "../orders/order-checks.ts";
import type { Report } from "../state.ts";
import type { Controller } from "./controller.ts";
import { pickedForce, pickPlace } from "./picking.ts";
import { ForceRow, ReportRow } from "./rows.tsx";
import { holderInWords } from "./words.ts";

interface PlaceProps {
  readonly controller: Controller;
  readonly name: string;
}

export function PlaceFacts({ controller, name }: PlaceProps): ReactNode {
  const { view, books } = controller;
  const { fortress, port, region } = atlasOf(view.map).place(name);
  const holding = view.places[name];
  const facts = [
    `${capitalised(WALLS_IN_WORDS[fortress ?? "open"])}${port ? " and port" : ""} in ${theRegion(region)}`,
    holding && holderInWords(holding, view),
    fortress &&
      (holding?.slighted
        ? "Its walls are slighted"
        : `Its walls shelter ${counted(books.campaign.shelter[fortress], "point")}`),
    holding?.mends && `The breach will be mended on ${dayAndMonth(holding.mends)}`,
    holding && pieces(holding) > 0 && `Left here: ${counted(pieces(holding), "piece")}`,
  ];
  return (
    <div className="place-facts">
      <p>{facts.filter(Boolean).join(". ")}.</p>
      <ul className="plain campaign-rows">
        {view.forces
          .filter(({ spot }) => isAt(spot, name))
          .map((force) => (
            <ForceRow key={force.id} controller={controller} force={force} />
          ))}
        {view.reports
          .filter(({ spot }) => isAt(spot, name))
          .map((report) => (
            <ReportRow key={report.id} controller={controller} report={report} />
          ))}
      </ul>
      {siegeAt(view, name) && (
        <button type="button" onClick={() => controller.showSiege(name)}>
          See the siege
        </button>
      )}
    </div>
  );
}

function Close({ controller }: { controller: Controller }): ReactNode {
  return (
    <button
      type="button"
      className="quiet campaign-close"
      aria-label="Close"
      onClick={() => controller.pick({ force: controller.picked.force })}
    >
      ×
    </button>
  );
}

export function PlaceCard({ controller, name }: PlaceProps): ReactNode {
  const { note } = atlasOf(controller.view.map).place(name);
  return (
    <section className="card campaign-card popup" aria-label={name}>
      <Close controller={controller} />
      <h2>{name}</h2>
      <PlaceFacts controller={controller} name={name} />
      {note && <p className="aside">{note}.</p>}
    </section>
  );
}

export function ReportCard({ controller, report }: { controller: Controller; report: Report }): ReactNode {
  const { view } = controller;
  const chase = pickPlace(controller, report.heading ?? atlasOf(view.map).nearest(report.spot).name);
  const trust = report.source === "seen" ? "Seen by our own people" : "Hearsay, which may be well out";
  return (
    <section className="card campaign-card popup" aria-label="Report">
      <Close controller={controller} />
      <h2>{capitalised(report.name)}</h2>
      <p>{capitalised(reportInWords(report, view.date))}.</p>
      <p className="aside">
        {trust}: {counted(report.points, "point")}.{report.safe && " It is under safe passage, and cannot be attacked."}
        {report.paroled && " It is on parole, and will not fight in the field."}
      </p>
      {controller.live && chase.march && (
        <button type="button" onClick={() => controller.pick(chase)}>
          Send {pickedForce(controller)?.name} to {chase.march.to}…
        </button>
      )}
    </section>
  );
}
