import type { ReactNode } from "react";
import { siegeAt } from "../../rules/campaign/order-checks.ts";
import { siegeSystemNamed } from "../../rules/campaign/siege-systems.ts";
import { BorrowedSeat } from "../club/team.tsx";
import { SiegePanel } from "../siege/SiegePanel.tsx";
import { Almanac } from "./Almanac.tsx";
import { CampaignMap } from "./CampaignMap.tsx";
import { PlaceCard, ReportCard } from "./PlaceCard.tsx";
import type { Tent } from "./tent.ts";

function Popup({ tent }: { tent: Tent }): ReactNode {
  const { view, picked } = tent;
  const report = view.reports.find(({ id }) => id === picked.report);
  if (report) return <ReportCard tent={tent} report={report} />;
  return picked.place && !picked.march && <PlaceCard tent={tent} name={picked.place} />;
}

/** The map, with a leaf over it for each siege. The map stays beneath, so that it keeps its place. */
export function Board({ tent, leaf }: { tent: Tent; leaf: string | null }): ReactNode {
  const { view, books } = tent;
  const open = leaf === null ? undefined : siegeAt(view, leaf);
  return (
    <div className="theatre">
      <BorrowedSeat />
      <div className="theatre-head">
        <Almanac tent={tent} />
        {view.sieges.length > 0 && (
          <div className="theatre-tabs no-print">
            <button type="button" aria-pressed={!open} onClick={() => tent.showSiege(null)}>
              Map
            </button>
            {view.sieges.map(({ lines: { place } }) => (
              <button key={place} type="button" aria-pressed={place === leaf} onClick={() => tent.showSiege(place)}>
                Siege of {place}
              </button>
            ))}
          </div>
        )}
      </div>
      <div className="theatre-body">
        <div className="theatre-map" inert={open !== undefined}>
          <CampaignMap tent={tent} />
          <Popup tent={tent} />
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
