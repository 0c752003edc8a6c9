import "../../../web/map/map.css";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { longDate } from "../../../base/calendar.ts";
import { clamp } from "../../../base/numbers.ts";
import { sure } from "../../../base/rule-error.ts";
import { type Chart, chartOf, pointAt } from "../../../chart/chart.ts";
import { type Box, boxAround } from "../../../chart/sheet.ts";
import { theSide } from "../../../engine/scenario.ts";
import type { Snapshot } from "../../../engine/snapshot.ts";
import { Ground } from "../../../web/map/Ground.tsx";
import { Marks, type Overlay } from "../../../web/map/Marks.tsx";
import { download } from "../../../web/parts/files.tsx";
import { Loading, Problem } from "../../../web/parts/Sheet.tsx";
import { useAttempt } from "../../../web/parts/useAttempt.ts";
import type { CampaignTypes, CampaignView } from "../../news/view.ts";
import { overlayOf } from "../overlay.tsx";
import { pngOf, svgOf } from "./picture.ts";

const MARGIN_MILES = 45;
const LEAST_MILES = { width: 240, height: 170 };
const PIXELS = { width: 860, height: 1150, caption: 58 };

/** The country that holds the side's forces, their marches and the enemy's armies. */
function theatreOf(chart: Chart, { forces, reports }: CampaignView, { trails }: Overlay): Box {
  const standing = [...forces, ...reports.filter(({ inside }) => !inside)].map(({ spot }) => pointAt(chart, spot));
  if (standing.length === 0) return chart.sheet;
  const box = boxAround([...standing, ...trails.flatMap(({ line }) => line)], MARGIN_MILES);
  const width = clamp(box.width, LEAST_MILES.width, chart.sheet.width);
  const height = clamp(box.height, LEAST_MILES.height, chart.sheet.height);
  return {
    x: clamp(box.x + (box.width - width) / 2, 0, chart.sheet.width - width),
    y: clamp(box.y + (box.height - height) / 2, 0, chart.sheet.height - height),
    width,
    height,
  };
}

function Plate({ sight: { view, books } }: { sight: Snapshot<CampaignTypes> }): ReactNode {
  const chart = useMemo(() => chartOf(view.map), [view.map]);
  const overlay = overlayOf(chart, { view, books, picked: {} });
  const box = theatreOf(chart, view, overlay);
  const scale = Math.min(PIXELS.width / box.width, PIXELS.height / box.height);
  const [width, depth] = [Math.round(box.width * scale), Math.round(box.height * scale)];
  return (
    <svg width={width} height={depth + PIXELS.caption} viewBox={`0 0 ${width} ${depth + PIXELS.caption}`}>
      <title>{`The map of ${theSide(view.seat, view)}`}</title>
      <g transform={`translate(${-box.x * scale} ${-box.y * scale})`}>
        <g transform={`scale(${scale})`}>
          <Ground chart={chart} />
        </g>
        <Marks chart={chart} scale={scale} overlay={overlay} />
      </g>
      <g className="plate-caption" transform={`translate(${width / 2} ${depth})`}>
        <rect x={-width / 2} width={width} height={PIXELS.caption} />
        <text y="25" fontSize="19">
          As known to {theSide(view.seat, view)} on {longDate(view.date)}
        </text>
        <text y="47" fontSize="14">
          Flags give points. Hollow ones are reports of the enemy, and ? marks hearsay.
        </text>
      </g>
    </svg>
  );
}

interface Files {
  readonly svg: Blob;
  readonly png: Blob | null;
  readonly url: string;
}

/** A side's map as a picture. It is shown as one too, so that a long press copies it where the clipboard is barred. */
export function DispatchMap({ sight, name }: { sight: Snapshot<CampaignTypes>; name: string }): ReactNode {
  const press = useRef<HTMLDivElement>(null);
  const [files, setFiles] = useState<Files | null>(null);
  const [copied, setCopied] = useState(false);
  const { attempt, problem } = useAttempt();
  useEffect(() => {
    attempt(async () => {
      const svg = await svgOf(sure(press.current?.querySelector("svg")));
      const png = await pngOf(svg);
      setFiles({ svg, png, url: URL.createObjectURL(png ?? svg) });
    });
  }, [attempt]);
  useEffect(() => () => void (files && URL.revokeObjectURL(files.url)), [files]);
  const png = files?.png;
  const mayCopy = png && navigator.clipboard?.write !== undefined;
  const copy = async (picture: Blob): Promise<void> =>
    setCopied(await attempt(() => navigator.clipboard.write([new ClipboardItem({ [picture.type]: picture })])));
  return (
    <div className="stack">
      <div ref={press} className="unseen" aria-hidden="true">
        <div className="map">{!files && <Plate sight={sight} />}</div>
      </div>
      {files && (
        <div className="row">
          {mayCopy && (
            <button type="button" onClick={() => copy(png)}>
              {copied ? "Copied" : "Copy the map"}
            </button>
          )}
          {png && (
            <button type="button" onClick={() => download(`${name}.png`, png, png.type)}>
              Save the map
            </button>
          )}
          <button
            type="button"
            className={png ? "quiet" : undefined}
            onClick={() => download(`${name}.svg`, files.svg, files.svg.type)}
          >
            Save as SVG
          </button>
        </div>
      )}
      <Problem>{problem}</Problem>
      {files && <img className="plate" src={files.url} alt={`The map as known to ${theSide(sight.seat, sight)}`} />}
      {files && !mayCopy && (
        <p className="aside">To copy the map, hold a finger on it or click it with the right button.</p>
      )}
      {!files && !problem && <Loading />}
    </div>
  );
}
