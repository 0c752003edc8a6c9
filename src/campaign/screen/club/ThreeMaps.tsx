import { type ReactNode, useState } from "react";
import { seatName, theSide, UMPIRE } from "../../../engine/scenario.ts";
import { pointAt } from "../../../web/map/chart.ts";
import { PeriodMap } from "../../../web/map/PeriodMap.tsx";
import { boxAround } from "../../../web/map/sheet.ts";
import { Badge } from "../../../web/parts/Badge.tsx";
import type { CampaignBooks } from "../../book.ts";
import { isLedBy } from "../../forces.ts";
import { spotAt } from "../../map/map.ts";
import type { CampaignView } from "../../news/view.ts";
import { CAMPS, type Camp } from "../../scenario.ts";
import { useBroad } from "../breadth.ts";
import { Legend, useChart } from "../CampaignMap.tsx";
import { OneOf } from "../controls.tsx";
import { overlayOf } from "../overlay.tsx";

type Eyes = Camp | typeof UMPIRE;

const EYES: readonly Eyes[] = ["jacobite", UMPIRE, "government"];
const OPENING_MILES = 100;

interface Props {
  readonly truth: CampaignView;
  readonly books: CampaignBooks;
}

function through(eyes: Eyes, truth: CampaignView): CampaignView {
  if (eyes === UMPIRE) return { ...truth, reports: [] };
  const own = ({ side }: { side: Camp }): boolean => side === eyes;
  const places = truth.beliefs?.[eyes] ?? truth.places;
  return { ...truth, places, forces: truth.forces.filter(own), reports: truth.reports.filter(own) };
}

/** Every map follows the Prince, so that they show the same country. */
function Sheet({ truth, books, eyes }: Props & { eyes: Eyes }): ReactNode {
  const chart = useChart(truth.map);
  const { prince, capitals } = truth.landmarks;
  const centre = pointAt(
    chart,
    truth.forces.find((force) => isLedBy(force, prince))?.spot ?? spotAt(capitals.jacobite),
  );
  return (
    <figure>
      <figcaption>
        <Badge side={eyes} /> {eyes === UMPIRE ? "The truth" : `What ${theSide(eyes)} believed`}
      </figcaption>
      <PeriodMap
        chart={chart}
        overlay={overlayOf(chart, { view: through(eyes, truth), books, picked: {} })}
        opening={boxAround([centre], OPENING_MILES)}
        inSight={[centre]}
        legend={<Legend />}
      />
    </figure>
  );
}

/** Side by side where there is room. Otherwise one map keeps its place while the flags on it change. */
export function ThreeMaps(props: Props): ReactNode {
  const broad = useBroad();
  const [eyes, setEyes] = useState<Eyes>(UMPIRE);
  const options = [{ id: UMPIRE as Eyes, label: "Truth" }, ...CAMPS.map((id) => ({ id, label: seatName(id) }))];
  return (
    <>
      {!broad && <OneOf legend="Show" options={options} value={eyes} onChange={setEyes} />}
      <div className="three-maps">
        {broad ? EYES.map((each) => <Sheet key={each} {...props} eyes={each} />) : <Sheet {...props} eyes={eyes} />}
      </div>
    </>
  );
}
