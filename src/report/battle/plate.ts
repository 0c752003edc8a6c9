import { type Attributes, tag } from "../../base/markup.ts";
import { clamp } from "../../base/numbers.ts";
import type { BattleTypes } from "../../battle/define.ts";
import type { Structure } from "../../battle/sheet.ts";
import { battleNamed } from "../../battles/index.ts";
import { apart, type Box, between, boxAround, holds, type Point } from "../../chart/sheet.ts";
import { bannerOf } from "../../engine/banners.ts";
import type { Save } from "../../engine/save.ts";
import { along, INCH } from "../../table/measure.ts";
import { cornersOf, frontOf, nearestPoint, type Rect, touches } from "../../table/rect.ts";
import { shortened } from "../../table/short-names.ts";
import {
  arrow,
  EARTH,
  FIRE,
  faint,
  INK,
  type Name,
  named,
  PAPER,
  path,
  plate,
  scaleBar,
  smoke,
  swords,
  through,
  WIDTH,
} from "../burin.ts";
import { groundOf, middleOf } from "./ground.ts";
import { isTroops, type Piece, type Turn } from "./turns.ts";

// The table as a plan of the period, on which foot is a solid block and horse is halved from corner to corner.

type Placed = Piece & { readonly rect: Rect };

const LEAST_INCHES = 34;

/** In inches: the whole table, or the part of it where things happened. */
function windowOn({ width, depth }: BattleTypes["scenario"]["table"], actors: readonly Point[]): Box {
  const seen = actors.length > 0 ? boxAround(actors, 6) : { x: 0, y: 0, width, height: depth };
  const across = clamp(Math.max(seen.width, seen.height * 1.25, LEAST_INCHES), 0, width) + 2;
  const down = Math.min(Math.max(seen.height, across * 0.5), depth) + 2;
  return {
    x: clamp(seen.x + (seen.width - across) / 2, -1, width + 1 - across),
    y: clamp(seen.y + (seen.height - down) / 2, -1, depth + 1 - down),
    width: across,
    height: down,
  };
}

/** A block is shallower than its stand, and lies along the stand's front. */
function drawnAs({ rect, figures }: Placed): Rect {
  if (figures === "commander") return { ...rect, width: 60, depth: 60 };
  const depth = Math.min(rect.depth, figures === "horse" ? 140 : 100);
  return { ...rect, ...along(rect, rect.facing, (rect.depth - depth) / 2), depth };
}

function block({ figures, gone, worn, rect }: Placed, [x, y]: Point, inch: number, colour: string): string {
  const [half, back] = [((rect.width / INCH) * inch) / 2 - 1, ((rect.depth / INCH) * inch) / 2 - 0.5];
  const [front, fill] = [-back, gone ? PAPER : colour];
  const outline = `M${-half} ${front}H${half}V${back}H${-half}Z`;
  // Losses are taken off the flanks.
  const left = half * (1 - worn * 0.6);
  const body = {
    commander: path("M0 7V-12l12 4l-12 4", { fill, "stroke-width": 1.3, transform: `rotate(${-rect.facing})` }),
    gun: path("M0 -11V7M-7 -4V6M7 -4V6M-7 1H7", {
      stroke: gone ? EARTH : colour,
      "stroke-width": 3,
      "stroke-linecap": "round",
    }),
    horse: path(outline, { fill: PAPER }) + path(`M${-half} ${front}H${half}L${-half} ${back}Z`, { fill }),
    foot:
      path(outline, { fill: PAPER }) +
      path(`M${-left} ${front}H${left}V${back}H${-left}Z`, { fill, stroke: "none" }) +
      path(`${outline}M0 ${front}v-7l6 2l-6 2`),
  };
  const kind =
    figures === "commander" || figures === "horse"
      ? figures
      : figures === "foot" || figures === "highlanders"
        ? "foot"
        : "gun";
  const reach = kind === "gun" ? 9 : half;
  const cross = gone
    ? path(`M${-reach} ${front - 3}L${reach} ${back + 3}M${reach} ${front - 3}L${-reach} ${back + 3}`, {
        stroke: colour,
        "stroke-width": 2,
      })
    : "";
  return tag(
    "g",
    { transform: `translate(${x.toFixed(1)} ${y.toFixed(1)}) rotate(${rect.facing})` },
    body[kind] + cross,
  );
}

function work({ kind, width, depth, facing }: Structure, [x, y]: Point, inch: number, ruined: boolean): string {
  const transform = `translate(${x.toFixed(1)} ${y.toFixed(1)}) rotate(${kind === "flag" ? 0 : facing})`;
  if (kind === "flag") return path("M0 4V-24l17 5l-17 6", { fill: PAPER, "stroke-width": 1.5, transform });
  const fills: Record<string, string> = { gate: "#8c5a2b", building: "#d8b4a2", trench: EARTH };
  const open = ruined || kind === "breach";
  const look: Attributes = open
    ? { fill: PAPER, "stroke-dasharray": "2 3" }
    : { fill: fills[String(kind)] ?? "#d6cdb8", "stroke-width": 1.4 };
  return tag("rect", {
    x: (-width * inch) / 2,
    y: (-depth * inch) / 2,
    width: width * inch,
    height: depth * inch,
    stroke: INK,
    transform,
    ...look,
  });
}

export function fieldPlate({ scenario, books }: Save<BattleTypes>, turn: Turn, opening: readonly Piece[]): string {
  const { before, after, deeds, falls } = turn;
  const fell = ({ id }: Piece): boolean => falls.some(({ piece }) => piece.id === id);
  const shown = after
    .filter((piece): piece is Placed => piece.rect !== undefined && (!piece.gone || fell(piece)))
    .map((piece) => ({ ...piece, rect: drawnAs(piece) }));
  const placed = ({ id }: Piece): Placed | undefined => shown.find((piece) => piece.id === id);
  const close = deeds.filter(({ act }) => act !== "fire");
  const actors = [
    ...(close.length > 0 ? close : deeds).flatMap(({ by, to }) => [by, to]),
    ...falls.map(({ piece }) => piece),
  ].flatMap((piece) => placed(piece) ?? []);
  const key = battleNamed(scenario.system).sheet(books).structures?.key ?? "";
  const works = ((scenario as Record<string, unknown>)[key] ?? []) as Structure[];
  const starts = before.filter(
    (piece): piece is Placed =>
      piece.rect !== undefined && close.some(({ act, by }) => act === "charge" && by.id === piece.id),
  );
  const scene = [...actors, ...starts].flatMap(({ rect }) =>
    cornersOf(rect).map(({ x, y }): Point => [x / INCH, y / INCH]),
  );
  const window = windowOn(scenario.table, scene.length > 0 ? [...scene, ...works.map(({ at }) => at)] : []);
  const inch = WIDTH / window.width;
  const height = window.height * inch;
  const at = ([x, y]: Point): Point => [(x - window.x) * inch, (y - window.y) * inch];
  const on = ({ x, y }: { x: number; y: number }): Point => at([x / INCH, y / INCH]);
  const colourOf = ({ side }: Piece): string => bannerOf(side, scenario).colour;

  const isRuined = ({ id }: Structure): boolean =>
    opening.some((piece) => piece.id === id) && !after.some((piece) => piece.id === id);
  const isOpening = ({ kind }: Structure): number => Number(kind === "gate" || kind === "breach");
  const marches = shown.filter(isTroops).flatMap((piece) => {
    const from = before.find(({ id }) => id === piece.id)?.rect;
    const [start, end] = [on(from ?? piece.rect), on(piece.rect)];
    const length = apart(start, end);
    const isCharge = deeds.some(({ act, by }) => act === "charge" && by.id === piece.id);
    return length > 2 * inch
      ? arrow([start, between(start, end, 1 - (0.6 * inch + 4) / length)], colourOf(piece), isCharge ? 5 : 1.5)
      : [];
  });
  const pairs = (acts: readonly string[]): [Placed, Placed][] =>
    deeds.flatMap(({ act, by, to }) =>
      acts.includes(act) && placed(by) && placed(to) ? [[placed(by), placed(to)] as [Placed, Placed]] : [],
    );
  const volleys = pairs(["fire"]).map(([by, to]) => {
    const [from, mark] = [on(frontOf(by.rect)), on(nearestPoint(to.rect, by.rect))];
    const puff = between(from, mark, Math.min(0.5, 13 / (apart(from, mark) || 1)));
    return (
      path(through([from, mark]), { stroke: FIRE, "stroke-dasharray": "1.5 4", "stroke-width": 1.3 }) + smoke(puff)
    );
  });
  const clashes = pairs(["blow", "charge"]).flatMap(([by, to]) =>
    touches(by.rect, to.rect) ? swords(on(nearestPoint(to.rect, by.rect)), 0.8) : [],
  );

  const obstacles = shown.map(({ rect }) => boxAround(cornersOf(rect).map(on), 0));
  const rank = (piece: Placed): number => (actors.includes(piece) ? 0 : isTroops(piece) ? 1 : 2);
  const inSight = (point: Point): boolean => holds({ x: 0, y: 0, width: WIDTH, height }, point);
  const names: Name[] = [
    ...shown
      .filter(({ rect }) => inSight(on(rect)))
      .sort((a, b) => rank(a) - rank(b))
      .map((piece) => ({
        at: on(piece.rect),
        words: shortened(
          piece.name,
          isTroops(piece) ? Math.max(11, Math.round(((piece.rect.width / INCH) * inch) / 6)) : 13,
        ),
        best: [180, 0].map((way) =>
          on(along(piece.rect, piece.rect.facing + way, piece.rect.depth / 2 + ((way ? 11 : 17) * INCH) / inch)),
        ),
        clearance: (Math.min(piece.rect.depth, piece.rect.width) / INCH / 2) * inch + 5,
        style: {
          fill: colourOf(piece),
          "font-size": inch < 15 ? 13 : 16,
          ...(!isTroops(piece) && { "font-style": "italic" }),
        },
      })),
    ...scenario.terrain.flatMap(({ name, points }) =>
      name && inSight(middleOf(points.map(at)))
        ? {
            at: middleOf(points.map(at)),
            words: name,
            best: [middleOf(points.map(at))],
            clearance: 2,
            style: { "font-style": "italic", ...faint(0.75) },
          }
        : [],
    ),
  ];
  return plate(
    height,
    [
      groundOf(scenario.terrain, at, inch),
      ...works
        .toSorted((a, b) => isOpening(a) - isOpening(b))
        .map((each) => work(each, at(each.at), inch, isRuined(each))),
      ...marches,
      ...shown
        .toSorted((a, b) => Number(b.gone) - Number(a.gone))
        .map((piece) => block({ ...piece, gone: piece.gone || fell(piece) }, on(piece.rect), inch, colourOf(piece))),
      ...volleys,
      ...new Set(clashes),
      named(names, obstacles, height),
      scaleBar(6 * inch, "Six inches", height),
    ].join(""),
  );
}
