import type { ReactNode } from "react";
import { pointAt } from "../../../chart/chart.ts";
import { boxAround, type Located, type Point } from "../../../chart/sheet.ts";
import { bannerOf } from "../../../engine/banners.ts";
import type { Side } from "../../../engine/scenario.ts";
import { points } from "../../../fight/troops.ts";
import { PeriodMap } from "../../../web/map/PeriodMap.tsx";
import { spotAt } from "../../map/map.ts";
import type { CampaignScenario } from "../../scenario.ts";
import type { Contingent } from "../../war/vocabulary.ts";
import { useChart } from "../CampaignMap.tsx";
import { Flag } from "../Flag.tsx";
import { sized } from "../overlay.tsx";

const OPENING_MILES = 120;

interface Posted extends Contingent {
  readonly side: Side;
  readonly place: string;
  readonly garrison?: boolean;
}

interface Props {
  readonly scenario: CampaignScenario;
  readonly troops: readonly Posted[];
  /** The troops in hand, by their place in the list. */
  readonly picked: number | null;
  readonly place: string | undefined;
  /** The places where something is at fault. */
  readonly blamed: readonly string[];
  onTroops(at: number): void;
  onPlace(name: string): void;
  /** While it is given, a tap anywhere chooses a site. */
  readonly onSite?: (site: Located) => void;
}

export function DraftMap({ scenario, troops, picked, place, blamed, onTroops, onPlace, onSite }: Props): ReactNode {
  const chart = useChart(scenario);
  const siteOf = (point: Point): Located => {
    const { latitude, longitude } = chart.sheet.siteOf(point);
    return { latitude: Number(latitude.toFixed(3)), longitude: Number(longitude.toFixed(3)) };
  };
  const pointFor = (name: string): Point => pointAt(chart, spotAt(name));
  const counters = troops.map((each, at) => {
    const { transform, ...size } = sized(each.garrison ?? false);
    const face = (
      <g transform={transform}>
        <title>{each.name}</title>
        <Flag
          banner={bannerOf(each.side, scenario)}
          text={String(points(each))}
          inside={each.garrison}
          picked={at === picked}
        />
      </g>
    );
    return { id: String(at), at: pointFor(each.place), ...size, face };
  });
  const named = place === undefined ? [] : [place];
  const ringsOf = (title: string): ReactNode => (
    <>
      {blamed.includes(title) && <circle className="place-at-fault" r="22" />}
      {title === place && <circle className="place-picked" r="13" />}
    </>
  );
  const looks = new Map(
    [...blamed, ...named].map((title) => [title, { className: "", title, behind: ringsOf(title) }]),
  );
  return (
    <PeriodMap
      chart={chart}
      overlay={{ counters, trails: [], looks, named: [...looks.keys()] }}
      opening={
        chart.sheet.kind === "britain"
          ? boxAround([pointFor(scenario.landmarks.capitals[scenario.sides[0]] ?? "")], OPENING_MILES)
          : chart.sheet
      }
      inSight={named.map(pointFor)}
      onCounter={(id) => onTroops(Number(id))}
      onPlace={onPlace}
      onPoint={onSite && ((point) => onSite(siteOf(point)))}
    />
  );
}
