import { bannerOf } from "../../engine/banners.ts";
import { capitalOf } from "../sides.ts";
import "../../web/map/map.css";
import "./campaign.css";
import { type ReactNode, useMemo } from "react";
import { chartOf, pointAt } from "../../chart/chart.ts";
import { points } from "../../fight/troops.ts";
import { Ground } from "../../web/map/Ground.tsx";
import { Marks } from "../../web/map/Marks.tsx";
import { spotAt } from "../map/map.ts";
import type { CampaignScenario } from "../scenario.ts";
import { COUNTER, Flag } from "./Flag.tsx";

const SCALE = 2.4;
const [WIDTH, HEIGHT] = [760, 300];

/** The country about the first side's capital, with the opening forces. */
export default function CampaignPicture({ scenario }: { scenario: CampaignScenario }): ReactNode {
  const chart = useMemo(() => chartOf(scenario), [scenario]);
  const { kind, width, height } = chart.sheet;
  const [x, y] =
    kind === "britain" ? pointAt(chart, spotAt(capitalOf(scenario, scenario.sides[0]))) : [width / 2, height / 2];
  const counters = scenario.forces.map((force, at) => ({
    id: String(at),
    at: pointAt(chart, spotAt(force.place)),
    ...COUNTER,
    face: <Flag banner={bannerOf(force.side, scenario)} text={String(points(force))} inside={force.garrison} />,
  }));
  return (
    <div className="map">
      <svg
        width="100%"
        height="100%"
        viewBox={`${x * SCALE - WIDTH / 2} ${y * SCALE - HEIGHT / 2} ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
      >
        <g transform={`scale(${SCALE})`}>
          <Ground chart={chart} />
        </g>
        <Marks chart={chart} scale={SCALE} overlay={{ counters, trails: [], looks: new Map(), named: [] }} />
      </svg>
    </div>
  );
}
