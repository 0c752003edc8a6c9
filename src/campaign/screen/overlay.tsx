import { capitalised, counted } from "../../base/words.ts";
import { type Chart, pointAt, routeLine, type Town } from "../../chart/chart.ts";
import { bannerOf } from "../../engine/banners.ts";
import { theSide } from "../../engine/scenario.ts";
import { points, strengthInWords } from "../../fight/troops.ts";
import type { Counter, Overlay, Trail } from "../../web/map/Marks.tsx";
import type { TownLook } from "../../web/map/TownMark.tsx";
import { wallsOf } from "../forces.ts";
import { routeFor } from "../map/itinerary.ts";
import { spotAt } from "../map/map.ts";
import type { CampaignView } from "../news/view.ts";
import { orderInWords, reportInWords } from "../news/wording.ts";
import { siegeAt } from "../orders/order-checks.ts";
import { enemyOf } from "../sides.ts";
import type { Force, Letter, Report } from "../state.ts";
import { COUNTER, Flag, PlaceRing, SMALL_COUNTER, tintOf } from "./Flag.tsx";
import { pickedForce, type Situation } from "./picking.ts";
import { holderInWords, readerOf } from "./words.ts";

const FADING_DAYS = 14;
const FAINTEST = 0.55;

export function forceFlag(
  view: CampaignView,
  { side, troops, inside, passage, paroleEnds }: Force,
): Parameters<typeof Flag>[0] {
  return {
    banner: bannerOf(side, view),
    text: String(points(troops)),
    inside,
    bound: passage !== null || paroleEnds !== null,
  };
}

export function reportFlag(
  view: CampaignView,
  { side, points, source, inside, safe }: Report,
): Parameters<typeof Flag>[0] {
  return {
    banner: bannerOf(enemyOf(view, side), view),
    text: `${points}${source === "news" ? "?" : ""}`,
    inside,
    reported: true,
    bound: safe,
  };
}

export function sized(inside: boolean): { width: number; height: number; transform: string } {
  const size = inside ? SMALL_COUNTER : COUNTER;
  return { ...size, transform: `scale(${(size.width - 2) / COUNTER.width})` };
}

function forceCounter(chart: Chart, view: CampaignView, force: Force, picked: boolean): Counter {
  const { transform, ...size } = sized(force.inside);
  const age = force.inside ? 0 : view.date - (view.general?.heard[force.id] ?? view.date);
  const face = (
    <g transform={transform}>
      <title>{`${capitalised(force.name)}: ${strengthInWords(force.troops)}, ${orderInWords(force)}`}</title>
      <Flag {...forceFlag(view, force)} picked={picked} />
      {age > 0 && (
        <text className="flag-age" x="22" y="37">
          {counted(age, "day")}
        </text>
      )}
    </g>
  );
  return {
    id: `force ${force.id}`,
    at: pointAt(chart, force.spot),
    ...size,
    height: size.height + (age > 0 ? 12 : 0),
    face,
  };
}

function courierCounter(
  chart: Chart,
  view: CampaignView,
  { id, from, to, at, route: [next], miles }: Omit<Letter, "enclosed">,
): Counter {
  const face = (
    <g className="courier" style={tintOf(bannerOf(from, view))}>
      <title>{`A letter from ${theSide(from, view)} to ${readerOf(to, view)}`}</title>
      <path d="M1,1H17V12H1ZM1,1L9,8L17,1" />
    </g>
  );
  const spot = next && miles > 0 ? { at, toward: next, miles } : spotAt(at);
  return { id: `letter ${id}`, at: pointAt(chart, spot), width: 18, height: 13, face };
}

function reportCounter(chart: Chart, view: CampaignView, report: Report, picked: boolean): Counter {
  const today = view.date;
  const { transform, width, height } = sized(report.inside);
  const age = today - report.date;
  const aged = age > 0 && !report.inside;
  // A garrison is likely to be where it was, however old the report.
  const staleness = report.gone ? 1 : Math.min(report.inside ? 0.4 : 1, age / FADING_DAYS);
  const opacity = picked ? 1 : 1 - staleness * (1 - FAINTEST);
  const face = (
    <g transform={transform}>
      <title>{`${capitalised(report.name)}: ${reportInWords(report, today)}`}</title>
      <g opacity={opacity}>
        <Flag {...reportFlag(view, report)} picked={picked} />
      </g>
      {aged && (
        <text className="flag-age" x="22" y="37">
          {report.gone ? "gone" : age === 1 ? "1 day" : `${age} days`}
        </text>
      )}
    </g>
  );
  return {
    id: `report ${report.id}`,
    minor: report.inside && !picked,
    at: pointAt(chart, report.spot),
    width,
    height: height + (aged ? 12 : 0),
    face,
  };
}

function lookOf(view: CampaignView, town: Town, picked: boolean): TownLook {
  const holding = view.places[town.name];
  if (!holding) return { className: "", title: town.name };
  const walled = wallsOf(town, holding) !== null;
  const lower = walled && holding.holder !== holding.walls ? bannerOf(holding.holder, view) : undefined;
  const held = bannerOf(walled ? holding.walls : holding.holder, view);
  const besieger = siegeAt(view, town.name)?.lines.besieger.side;
  return {
    style: tintOf(held),
    className: `held-${held.shape} ${holding.slighted ? "slighted" : ""}`,
    title: `${town.name}. ${holderInWords(holding, view)}.`,
    behind: (
      <>
        {picked && <circle className="place-picked" r="13" />}
        <PlaceRing town={lower} besieger={besieger ? bannerOf(besieger, view) : undefined} />
      </>
    ),
  };
}

function trailsOf(chart: Chart, controller: Situation): Trail[] {
  const { view, books, picked } = controller;
  const force = pickedForce(controller);
  const ordered = view.forces.flatMap(({ id, side, spot, order, voyage }): Trail[] => {
    const banner = bannerOf(side, view);
    const style = tintOf(banner);
    const className = `camp-${banner.shape} ${id === picked.force && !picked.march ? "" : "trail-faint"}`;
    if (order.type === "march") return [{ id, style, className, line: routeLine(chart, spot, order.route) }];
    const port = voyage?.to ?? (order.type === "embark" ? order.to : null);
    if (port === null) return [];
    return [
      { id, style, className: `${className} trail-sea`, line: [pointAt(chart, spot), pointAt(chart, spotAt(port))] },
    ];
  });
  if (!force || !picked.march) return ordered;
  const line = routeLine(chart, force.spot, routeFor(view, force, picked.march, books).route);
  const banner = bannerOf(force.side, view);
  return [
    ...ordered,
    { id: "proposed", style: tintOf(banner), className: `camp-${banner.shape} trail-proposed`, line },
  ];
}

/** What a seat's view puts on the map. */
export function overlayOf(chart: Chart, controller: Situation): Overlay {
  const { view, picked } = controller;
  return {
    counters: [
      ...view.forces.map((force) => forceCounter(chart, view, force, force.id === picked.force)),
      ...view.reports.map((report) => reportCounter(chart, view, report, report.id === picked.report)),
      ...(view.beliefs ? (view.letters ?? []) : []).flatMap((letter) =>
        letter.fate === "riding" ? courierCounter(chart, view, letter) : [],
      ),
    ],
    trails: trailsOf(chart, controller),
    looks: new Map([...chart.towns].map(([name, town]) => [name, lookOf(view, town, name === picked.place)])),
    named: [...Object.values(view.landmarks.capitals), ...view.forces.map(({ spot }) => spot.at), picked.place ?? ""],
  };
}
