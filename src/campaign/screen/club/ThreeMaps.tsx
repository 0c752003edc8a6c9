import { type ReactNode, useState } from "react";
import { pointAt } from "../../../chart/chart.ts";
import { boxAround } from "../../../chart/sheet.ts";
import type { Side } from "../../../engine/scenario.ts";
import { type Seat, seatName, theSide, UMPIRE } from "../../../engine/scenario.ts";
import { PeriodMap } from "../../../web/map/PeriodMap.tsx";
import { Badge } from "../../../web/parts/Badge.tsx";
import type { CampaignBooks } from "../../book.ts";
import type { CampaignView } from "../../news/view.ts";
import { useBroad } from "../breadth.ts";
import { centreOf, Legend, useChart } from "../CampaignMap.tsx";
import { OneOf } from "../controls.tsx";
import { overlayOf } from "../overlay.tsx";

const OPENING_MILES = 100;

interface Props {
  readonly truth: CampaignView;
  readonly books: CampaignBooks;
}

function through(eyes: Seat, truth: CampaignView): CampaignView {
  if (eyes === UMPIRE) return { ...truth, reports: [] };
  const own = ({ side }: { side: Side }): boolean => side === eyes;
  const places = truth.beliefs?.[eyes] ?? truth.places;
  return { ...truth, places, forces: truth.forces.filter(own), reports: truth.reports.filter(own) };
}

/** Every map follows the same headquarters, so that they show the same country. */
function Sheet({ truth, books, eyes }: Props & { eyes: Seat }): ReactNode {
  const chart = useChart(truth.map);
  const centre = pointAt(chart, centreOf(truth));
  return (
    <figure>
      <figcaption>
        <Badge side={eyes} /> {eyes === UMPIRE ? "The truth" : `What ${theSide(eyes, truth)} believed`}
      </figcaption>
      <PeriodMap
        chart={chart}
        overlay={overlayOf(chart, { view: through(eyes, truth), books, picked: {} })}
        opening={boxAround([centre], OPENING_MILES)}
        inSight={[centre]}
        legend={<Legend view={truth} />}
      />
    </figure>
  );
}

/** Side by side where there is room. Otherwise one map keeps its place while the flags on it change. */
export function ThreeMaps(props: Props): ReactNode {
  const broad = useBroad();
  const { sides } = props.truth;
  const [eyes, setEyes] = useState<Seat>(UMPIRE);
  const options = [{ id: UMPIRE, label: "Truth" }, ...sides.map((id) => ({ id, label: seatName(id, props.truth) }))];
  return (
    <>
      {!broad && <OneOf legend="Show" options={options} value={eyes} onChange={setEyes} />}
      <div className="three-maps">
        {broad ? (
          [sides[0], UMPIRE, sides[1]].map((each) => <Sheet key={each} {...props} eyes={each} />)
        ) : (
          <Sheet {...props} eyes={eyes} />
        )}
      </div>
    </>
  );
}
