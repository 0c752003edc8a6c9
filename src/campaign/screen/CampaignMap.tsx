import { type ReactNode, useMemo } from "react";
import { type Chart, chartOf, pointAt } from "../../chart/chart.ts";
import { type Box, boxAround } from "../../chart/sheet.ts";
import { bannerOf } from "../../engine/banners.ts";
import { KeyEntry } from "../../web/map/MapKey.tsx";
import { PeriodMap } from "../../web/map/PeriodMap.tsx";
import { PlaceSymbol } from "../../web/map/symbols.tsx";
import { businessOf } from "../decisions.ts";
import { isLedBy } from "../forces.ts";
import { type Spot, type CampaignMap as Survey, spotAt } from "../map/map.ts";
import type { CampaignView } from "../news/view.ts";
import { capitalOf } from "../sides.ts";
import type { Controller } from "./controller.ts";
import { Flag, PlaceRing, tintOf } from "./Flag.tsx";
import { overlayOf } from "./overlay.tsx";
import { pickedForce, pickPlace } from "./picking.ts";

/** The map opens on the force in hand and the first side's capital, with this much country around them. */
const OPENING_MILES = { phone: 78, desk: 100 };

export function Legend({ view }: { view: CampaignView }): ReactNode {
  const [first, second] = [bannerOf(view.sides[0], view), bannerOf(view.sides[1], view)];
  const flags = {
    [`${first.adjective} force, in points`]: { banner: first, text: "8" },
    [`${second.adjective} force`]: { banner: second, text: "8" },
    garrison: { banner: second, text: "2", inside: true },
    "enemy, as reported": { banner: second, text: "6?", reported: true },
    "safe passage or parole": { banner: second, text: "2", bound: true },
  };
  return (
    <>
      {Object.entries(flags).map(([meaning, flag]) => (
        <KeyEntry key={meaning} meaning={meaning}>
          <g transform="scale(0.7) translate(-22 -13)">
            <Flag {...flag} />
          </g>
        </KeyEntry>
      ))}
      <KeyEntry meaning="siege">
        <g transform="scale(0.6)">
          <PlaceRing besieger={first} />
        </g>
      </KeyEntry>
      {[first, second].map((banner) => (
        <KeyEntry key={banner.adjective} meaning={`${banner.adjective} place`}>
          <g className={`held-${banner.shape}`} style={tintOf(banner)}>
            <PlaceSymbol walls="open" />
          </g>
        </KeyEntry>
      ))}
    </>
  );
}

/** The first side's headquarters, as far as this view shows them. */
export function centreOf(view: CampaignView): Spot {
  const [first] = view.sides;
  const chief = view.landmarks.headquarters[first] ?? "";
  return view.forces.find((force) => isLedBy(force, chief))?.spot ?? spotAt(capitalOf(view, first));
}

/** Any sheet but Britain's is cut to its war, which can then be shown whole. */
function openingOf({ sheet, towns }: Chart, part: Box): Box {
  return sheet.kind === "britain"
    ? part
    : boxAround(
        [...towns.values()].map(({ at }) => at),
        24,
      );
}

/** Every snapshot brings a fresh copy of the same map, and laying it out again would repaint the ground. */
export function useChart({ places, roads, map }: Survey): Chart {
  const surveyed = JSON.stringify({ places, roads, map: map && { ...map, picture: "" } });
  const picture = map?.picture;
  return useMemo(() => {
    const survey = JSON.parse(surveyed);
    return chartOf({ ...survey, map: picture && { ...survey.map, picture } });
  }, [surveyed, picture]);
}

export function CampaignMap({ controller }: { controller: Controller }): ReactNode {
  const { view, picked, pick } = controller;
  const chart = useChart(view.map);
  const force = pickedForce(controller);
  const report = view.reports.find(({ id }) => id === picked.report);
  const pickedSpots = [
    (picked.march || !(report || picked.place)) && force?.spot,
    report?.spot,
    picked.place && spotAt(picked.place),
  ];
  const business = businessOf(view);
  const urgent =
    business.kind === "decision" ? business.decision.spot : business.kind === "fight" && spotAt(business.fight.place);
  const spots = urgent && !report && !picked.place ? [urgent] : pickedSpots;
  const opening = [spotAt(capitalOf(view, view.sides[0])), force?.spot ?? centreOf(view)].map((spot) =>
    pointAt(chart, spot),
  );
  const pickTown = (place: string): void => pick(controller.live ? pickPlace(controller, place) : { place });
  const pickCounter = (counter: string): void => {
    const own = view.forces.find(({ id }) => counter === `force ${id}`);
    const enemy = view.reports.find(({ id }) => counter === `report ${id}`);
    if (own) pick({ force: own.id });
    else if (enemy?.inside) pickTown(enemy.spot.at);
    else pick({ force: picked.force, report: enemy?.id });
  };
  return (
    <PeriodMap
      chart={chart}
      overlay={overlayOf(chart, controller)}
      opening={openingOf(chart, boxAround(opening, window.innerWidth < 600 ? OPENING_MILES.phone : OPENING_MILES.desk))}
      inSight={spots.flatMap((spot) => (spot ? [pointAt(chart, spot)] : []))}
      legend={<Legend view={view} />}
      onCounter={pickCounter}
      onPlace={pickTown}
      onNothing={() => pick({ force: picked.force })}
    />
  );
}
