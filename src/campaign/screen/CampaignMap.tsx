import { type ReactNode, useMemo } from "react";
import { type Chart, chartOf, pointAt } from "../../web/map/chart.ts";
import { KeyEntry } from "../../web/map/MapKey.tsx";
import { PeriodMap } from "../../web/map/PeriodMap.tsx";
import { boxAround } from "../../web/map/sheet.ts";
import { PlaceSymbol } from "../../web/map/symbols.tsx";
import { businessOf } from "../decisions.ts";
import { isLedBy } from "../forces.ts";
import { type CampaignMap as Survey, spotAt } from "../map/map.ts";
import type { Controller } from "./controller.ts";
import { Flag, PlaceRing } from "./Flag.tsx";
import { overlayOf } from "./overlay.tsx";
import { pickedForce, pickPlace } from "./picking.ts";

/** The map opens on the force in hand and the seat of the rising, with this much country around them. */
const OPENING_MILES = { phone: 78, desk: 100 };

const KEY_FLAGS = {
  "Jacobite force, in points": { side: "jacobite", text: "8" },
  "Government force": { side: "government", text: "8" },
  garrison: { side: "government", text: "2", inside: true },
  "enemy, as reported": { side: "government", text: "6?", reported: true },
  "safe passage or parole": { side: "government", text: "2", bound: true },
} as const;

export function Legend(): ReactNode {
  return (
    <>
      {Object.entries(KEY_FLAGS).map(([meaning, flag]) => (
        <KeyEntry key={meaning} meaning={meaning}>
          <g transform="scale(0.7) translate(-22 -13)">
            <Flag {...flag} />
          </g>
        </KeyEntry>
      ))}
      <KeyEntry meaning="siege">
        <g transform="scale(0.6)">
          <PlaceRing besieger="jacobite" />
        </g>
      </KeyEntry>
      {["jacobite", "government"].map((side) => (
        <KeyEntry key={side} meaning={`${side} place`}>
          <g className={`held-${side}`}>
            <PlaceSymbol walls="open" />
          </g>
        </KeyEntry>
      ))}
    </>
  );
}

/** Every snapshot brings a fresh copy of the same map, and laying it out again would repaint the ground. */
export function useChart({ places, roads }: Survey): Chart {
  const surveyed = JSON.stringify({ places, roads });
  return useMemo(() => chartOf(JSON.parse(surveyed)), [surveyed]);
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
  const seat = spotAt(view.landmarks.capitals.jacobite);
  const chief = force ?? view.forces.find((each) => isLedBy(each, view.landmarks.prince));
  const opening = [seat, chief?.spot ?? seat].map((spot) => pointAt(chart, spot));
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
      opening={boxAround(opening, window.innerWidth < 600 ? OPENING_MILES.phone : OPENING_MILES.desk)}
      inSight={spots.flatMap((spot) => (spot ? [pointAt(chart, spot)] : []))}
      legend={<Legend />}
      onCounter={pickCounter}
      onPlace={pickTown}
      onNothing={() => pick({ force: picked.force })}
    />
  );
}
