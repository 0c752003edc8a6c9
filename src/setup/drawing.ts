import { tag } from "../base/markup.ts";
import { capitalised } from "../base/words.ts";
import { type Instruction, measured } from "./instructions.ts";
import { type Layout, roleName, type Station } from "./layout.ts";
import { GOES } from "./retreats.ts";
import { type Role, TITLES } from "./situations.ts";
import { type Frame, HALO, INK, line, text } from "./svg.ts";

// The sheet is drawn in its own units, and the table is scaled to fit between the margins.
const SHEET = 720;
const MARGIN = { side: 96, end: 96 };
const TALLEST = 640;
const LEADING = 21;

/** Each party has its own hatching as well as its own colour, so the sheet prints in black and white. */
const HATCHING: Readonly<Record<Role, { colour: string; path: string }>> = {
  garrison: { colour: "#9b2d20", path: "M0 12L12 0" },
  besieger: { colour: "#27477a", path: "M0 0L12 12" },
  outsider: { colour: "#3d6436", path: "M5 6h2" },
};

/** Lengths marked off one after another, beside the table. */
function measuresDown(stops: readonly number[], x: number, anchor: "start" | "end", { y }: Frame): string[] {
  const sorted = [...new Set(stops.map((stop) => Math.round(stop * 4) / 4))].sort((a, b) => a - b);
  return sorted.flatMap((stop, at) => {
    const next = sorted[at + 1];
    const tick = line(`M${x - 5} ${y(stop)}h10`);
    if (next === undefined) return [tick];
    const label = text(x + (anchor === "end" ? -8 : 8), y((stop + next) / 2) + 6, measured(next - stop), {
      "text-anchor": anchor,
    });
    return [tick, line(`M${x} ${y(stop)}V${y(next)}`), label];
  });
}

function measuresAcross(stops: readonly number[], y: number, { x }: Frame): string[] {
  return stops.flatMap((stop, at) => {
    const next = stops[at + 1];
    const tick = line(`M${x(stop)} ${y - 5}v10`);
    if (next === undefined) return [tick];
    return [tick, line(`M${x(stop)} ${y}H${x(next)}`), text(x((stop + next) / 2), y + 6, measured(next - stop), HALO)];
  });
}

function fortPlan({ fort, table }: Layout, { x, y, scale }: Frame): string[] {
  if (!fort) return [];
  const [left, top, right, bottom] = [x(fort.left), y(fort.top), x(fort.right), y(fort.bottom)];
  const bastion = Math.min(right - left, bottom - top) / 5;
  const gate = Math.min(3 * scale, (right - left) / 3);
  const corners = [left, right - bastion].flatMap((x) => [top, bottom - bastion].map((y) => ({ x, y })));
  return [
    line(
      `M${x(table.width / 2) + gate / 2} ${bottom - 2}H${right - 2}V${top + 2}H${left + 2}V${bottom - 2}H${x(table.width / 2) - gate / 2}`,
      { "stroke-width": 4 },
    ),
    ...corners.map((corner) => tag("rect", { ...corner, width: bastion, height: bastion, fill: INK })),
  ];
}

function zonePlan({ role, zone }: Station, { x, y }: Frame): string {
  const d = `M${zone.map(([across, down]) => `${x(across)} ${y(down)}`).join("L")}Z`;
  return line(d, { fill: `url(#${role})`, stroke: HATCHING[role].colour, "stroke-width": 2 });
}

function zoneLabel({ role, front }: Station, at: number, { site, table, fort }: Layout, { x, y }: Frame): string {
  const { top, bottom } = (role === "garrison" && fort) || front;
  const name = `${at + 1}. ${capitalised(roleName(role, site.situation))}`;
  return text(x(table.width / 2), y((top + bottom) / 2) + 7, name, {
    ...HALO,
    "font-size": 21,
    "font-weight": "bold",
    fill: HATCHING[role].colour,
  });
}

/** An arrow off the table for each party that may leave by an edge, with what that means. */
function exitArrows({ site, table, stations }: Layout, { x, y }: Frame): string[] {
  return (["top", "bottom", "left", "right"] as const).flatMap((edge) => {
    const leaving = stations.filter(({ exits }) => exits.some((exit) => exit.edge === edge));
    return leaving.flatMap(({ role, exits }, at) => {
      const share = (at + 0.5) / leaving.length;
      const { colour } = HATCHING[role];
      const name = capitalised(roleName(role, site.situation));
      const goes = exits.flatMap((exit) => (exit.edge === edge ? [GOES[exit.means]] : [])).join(" or ");
      const arrow = (d: string): string => line(d, { stroke: colour, "stroke-width": 3, "stroke-linejoin": "round" });
      if (edge === "left" || edge === "right") {
        const [from, way, level] = [
          x(edge === "left" ? 0 : table.width),
          edge === "left" ? -1 : 1,
          y(table.depth * (1 - 0.3 * share)),
        ];
        const label = { ...HALO, fill: colour, "text-anchor": edge === "left" ? "start" : "end" };
        return [
          arrow(`M${from - 30 * way} ${level}h${36 * way}m${-9 * way} -7l${9 * way} 7l${-9 * way} 7`),
          text(from - 36 * way, level + 6, `${name} ${goes}`, label),
        ];
      }
      const [from, way, across] = [
        y(edge === "top" ? 0 : table.depth),
        edge === "top" ? -1 : 1,
        x(table.width * share),
      ];
      // Labels spread across the sheet, which may be much wider than a long table.
      const [middle, first] = [
        SHEET / 2 + (share - 0.5) * Math.max(x(table.width) - x(0), 150 * leaving.length),
        edge === "top" ? from - 74 : from + 48,
      ];
      const drop = edge === "top" ? from - 26 : from + 4;
      return [
        arrow(`M${across} ${drop}v${22 * way}m-7 ${-9 * way}l7 ${9 * way}l7 ${-9 * way}`),
        text(middle, first, name, { fill: colour, "font-weight": "bold" }),
        text(middle, first + 19, goes, { fill: colour }),
      ];
    });
  });
}

function wrapped(words: string, most: number): string[] {
  return words.match(new RegExp(`\\S.{0,${most - 1}}(?=\\s|$)`, "g")) ?? [];
}

/** The table as an SVG picture with its measurements. Given instructions, it is a whole sheet with a title. */
export function drawingOf(layout: Layout, instructions: readonly Instruction[] = []): string {
  const { site, table, fort, stations } = layout;
  const scale = Math.min((SHEET - 2 * MARGIN.side) / table.width, TALLEST / table.depth);
  const top = MARGIN.end + (instructions.length > 0 ? 44 : 0);
  const frame: Frame = {
    scale,
    x: (inches) => SHEET / 2 + (inches - table.width / 2) * scale,
    y: (inches) => top + inches * scale,
  };
  const { x, y } = frame;
  const ends = [0, table.depth];
  const stops = [
    ...ends,
    ...(layout.arrangement.garrisonZone === "usual" ? (stations[0]?.zone ?? []).map(([, down]) => down) : []),
    ...[...stations.map(({ front }) => front), ...(fort ? [fort] : [])].flatMap(({ top, bottom }) => [top, bottom]),
  ];
  const start = { "text-anchor": "start", "font-size": 16 };
  let foot = y(table.depth) + MARGIN.end;
  const notes = instructions.flatMap(({ title, text: words }) => {
    const [first, lines] = [foot + LEADING, wrapped(words, 62)];
    foot += lines.length * LEADING + 8;
    return [
      text(16, first, title, { ...start, "font-weight": "bold" }),
      ...lines.map((each, at) => text(186, first + at * LEADING, each, start)),
    ];
  });
  const height = Math.ceil(foot + (notes.length > 0 ? 16 : -16));
  const patterns = stations.map(({ role }) =>
    tag(
      "pattern",
      { id: role, width: 12, height: 12, patternUnits: "userSpaceOnUse" },
      line(HATCHING[role].path, {
        stroke: HATCHING[role].colour,
        opacity: 0.5,
        "stroke-width": role === "outsider" ? 2 : 1,
      }),
    ),
  );
  const parts = [
    tag("title", {}, TITLES[site.situation]),
    tag("defs", {}, patterns.join("")),
    tag("rect", { width: SHEET, height, fill: "#fff" }),
    ...(notes.length > 0 ? [text(SHEET / 2, 36, TITLES[site.situation], { "font-size": 28 })] : []),
    ...stations.map((station) => zonePlan(station, frame)),
    line(`M${x(0)} ${y(0)}H${x(table.width)}V${y(table.depth)}H${x(0)}Z`, { "stroke-width": 3 }),
    ...fortPlan(layout, frame),
    ...stations.map((station, at) => zoneLabel(station, at, layout, frame)),
    ...measuresDown(stops, x(0) - 18, "end", frame),
    ...measuresDown(ends, x(table.width) + 18, "start", frame),
    ...measuresAcross(
      fort && !site.oneFront ? [0, fort.left, fort.right, table.width] : [0, table.width],
      y(0) - 15,
      frame,
    ),
    ...exitArrows(layout, frame),
    ...notes,
  ];
  const sheet = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${SHEET} ${height}`,
    width: SHEET,
    height,
    role: "img",
  };
  return tag(
    "svg",
    { ...sheet, fill: INK, "font-family": "Georgia, serif", "font-size": 17 },
    `\n${parts.join("\n")}\n`,
  );
}
