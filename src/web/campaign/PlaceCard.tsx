import type { ReactNode } from "react";
import { dayAndMonth } from "../../base/calendar.ts";
import { capitalised, counted } from "../../base/words.ts";
import { atlasOf } from "../../rules/campaign/atlas.ts";
import { isAt, theRegion } from "../../rules/campaign/map.ts";
import { siegeAt } from "../../rules/campaign/order-checks.ts";
import type { Report } from "../../rules/campaign/state.ts";
import { reportInWords } from "../../rules/campaign/wording.ts";
import { pieces } from "../../rules/fight/troops.ts";
import { WALLS_IN_WORDS } from "../map/symbols.tsx";
import { pickedForce, pickPlace } from "./picking.ts";
import { ForceRow, ReportRow } from "./rows.tsx";
import type { Tent } from "./tent.ts";
import { holderInWords } from "./words.ts";

interface PlaceProps {
  readonly tent: Tent;
  readonly name: string;
}

export function PlaceFacts({ tent, name }: PlaceProps): ReactNode {
  const { view, books } = tent;
  const { fortress, port, region } = atlasOf(view.map).place(name);
  const holding = view.places[name];
  const facts = [
    `${capitalised(WALLS_IN_WORDS[fortress ?? "open"])}${port ? " and port" : ""} in ${theRegion(region)}`,
    holding && holderInWords(holding),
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
      <ul className="plain tent-rows">
        {view.forces
          .filter(({ spot }) => isAt(spot, name))
          .map((force) => (
            <ForceRow key={force.id} tent={tent} force={force} />
          ))}
        {view.reports
          .filter(({ spot }) => isAt(spot, name))
          .map((report) => (
            <ReportRow key={report.id} tent={tent} report={report} />
          ))}
      </ul>
      {siegeAt(view, name) && (
        <button type="button" onClick={() => tent.showSiege(name)}>
          See the siege
        </button>
      )}
    </div>
  );
}

function Close({ tent }: { tent: Tent }): ReactNode {
  return (
    <button
      type="button"
      className="quiet tent-close"
      aria-label="Close"
      onClick={() => tent.pick({ force: tent.picked.force })}
    >
      ×
    </button>
  );
}

export function PlaceCard({ tent, name }: PlaceProps): ReactNode {
  const { note } = atlasOf(tent.view.map).place(name);
  return (
    <section className="card tent-card popup" aria-label={name}>
      <Close tent={tent} />
      <h2>{name}</h2>
      <PlaceFacts tent={tent} name={name} />
      {note && <p className="aside">{note}.</p>}
    </section>
  );
}

export function ReportCard({ tent, report }: { tent: Tent; report: Report }): ReactNode {
  const { view } = tent;
  const chase = pickPlace(tent, report.heading ?? atlasOf(view.map).nearest(report.spot).name);
  const trust = report.source === "seen" ? "Seen by our own people" : "Hearsay, which may be well out";
  return (
    <section className="card tent-card popup" aria-label="Report">
      <Close tent={tent} />
      <h2>{capitalised(report.name)}</h2>
      <p>{capitalised(reportInWords(report, view.date))}.</p>
      <p className="aside">
        {trust}: {counted(report.points, "point")}.{report.safe && " It is under safe passage, and cannot be attacked."}
        {report.paroled && " It is on parole, and will not fight in the field."}
      </p>
      {tent.live && chase.march && (
        <button type="button" onClick={() => tent.pick(chase)}>
          Send {pickedForce(tent)?.name} to {chase.march.to}…
        </button>
      )}
    </section>
  );
}
