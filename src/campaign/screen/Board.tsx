import type { ReactNode } from "react";
import { SiegePanel } from "../../siege/screen/SiegePanel.tsx";
import { siegeSystemNamed } from "../../sieges/index.ts";
import { siegeAt } from "../orders/order-checks.ts";
import { Almanac } from "./Almanac.tsx";
import { CampaignMap } from "./CampaignMap.tsx";
import { BorrowedSeat } from "./club/team.tsx";
import type { Controller } from "./controller.ts";
import { PlaceCard, ReportCard } from "./PlaceCard.tsx";

function Popup({ controller }: { controller: Controller }): ReactNode {
  const { view, picked } = controller;
  const report = view.reports.find(({ id }) => id === picked.report);
  if (report) return <ReportCard controller={controller} report={report} />;
  return picked.place && !picked.march && <PlaceCard controller={controller} name={picked.place} />;
}

/** The map, with a leaf over it for each siege. The map stays beneath, so that it keeps its place. */
export function Board({ controller, leaf }: { controller: Controller; leaf: string | null }): ReactNode {
  const { view, books } = controller;
  const open = leaf === null ? undefined : siegeAt(view, leaf);
  return (
    <div className="theatre">
      <BorrowedSeat />
      <div className="theatre-head">
        <Almanac controller={controller} />
        {view.sieges.length > 0 && (
          <div className="theatre-tabs no-print">
            <button type="button" aria-pressed={!open} onClick={() => controller.showSiege(null)}>
              Map
            </button>
            {view.sieges.map(({ lines: { place } }) => (
              <button
                key={place}
                type="button"
                aria-pressed={place === leaf}
                onClick={() => controller.showSiege(place)}
              >
                Siege of {place}
              </button>
            ))}
          </div>
        )}
      </div>
      <div className="theatre-body">
        <div className="theatre-map" inert={open !== undefined}>
          <CampaignMap controller={controller} />
          <Popup controller={controller} />
        </div>
        {open && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which must be possible from the keyboard
          <section className="theatre-leaf" aria-label={`Siege of ${leaf}`} tabIndex={0}>
            <SiegePanel
              system={siegeSystemNamed(open.siege.system)}
              siege={open.siege}
              lines={open.lines}
              summoned={open.summoned}
              books={books}
            />
          </section>
        )}
      </div>
    </div>
  );
}
