import type { CSSProperties, ReactNode } from "react";
import { clamp } from "../../../base/numbers.ts";
import type { Banner } from "../../../engine/banners.ts";
import { Emblem } from "../Emblem.tsx";
import { drawingId } from "./Drawings.tsx";
import { dressOf, PAINT } from "./dress.ts";
import type { Laid } from "./pieces.ts";
import { ranksOf, STRIP } from "./ranks.ts";

/** About the width of a letter, in ems. */
const LETTER = 0.46;
const SMALLEST = 2;
const BOX = 3.8;

/** Centred, and made smaller and then narrower until it fits. */
function Lettering({ words, y, room, most }: { words: string; y: number; room: number; most: number }): ReactNode {
  const size = clamp(room / (words.length * LETTER), Math.min(SMALLEST, most), most);
  const tight = words.length * LETTER * size >= room * 0.95;
  return (
    <text y={y} dy="0.3em" fontSize={size} textLength={tight ? room : undefined} lengthAdjust="spacingAndGlyphs">
      {words}
    </text>
  );
}

/** The half of the base that its own player reads, with hit boxes where they fit. */
function Rear({ piece: { entry, name, width, depth, leads } }: { piece: Laid }): ReactNode {
  const half = depth / 2;
  const { boxes, kind, number } = entry;
  const boxed = leads && half >= 16 && boxes.length * BOX <= width - 4;
  const lines = half >= 9 && leads;
  return (
    <>
      <Lettering
        words={`${number}. ${name}`}
        y={half * (boxed ? 0.24 : lines ? 0.34 : 0.5)}
        room={width - 3}
        most={Math.min(4.6, half * 0.5)}
      />
      {lines && <Lettering words={kind} y={half * (boxed ? 0.45 : 0.7)} room={width - 3} most={3} />}
      {boxed &&
        boxes.map(({ mark, removes }, at) => (
          <g key={String(at)} transform={`translate(${(at - boxes.length / 2) * BOX} ${half * 0.62})`}>
            <rect className="box" width={BOX} height={BOX} strokeWidth={removes ? 0.6 : 0.15} />
            <text x={BOX / 2} y={BOX * 0.75} fontSize={BOX * 0.75}>
              {mark}
            </text>
          </g>
        ))}
    </>
  );
}

/** The half that faces the enemy. Its edge has the side's colour. */
function Front({ piece: { name, width, depth }, banner }: { piece: Laid; banner: Banner }): ReactNode {
  const half = depth / 2;
  const [edge, emblem] = [Math.min(1.6, half / 8), Math.min(7, half * 0.36)];
  return (
    <>
      <Lettering words={name} y={half * 0.3} room={width - 3} most={Math.min(5.5, half * 0.36)} />
      <rect x={-width / 2} y={half - edge} width={width} height={edge} fill={banner.colour} />
      <g transform={`translate(0 ${half - edge - emblem * 0.55}) scale(${emblem / 20})`}>
        <Emblem banner={banner} />
      </g>
    </>
  );
}

export function FoldUp({ piece, banner }: { piece: Laid; banner: Banner }): ReactNode {
  const { x, y, width, depth, height, strip, army, entry, look } = piece;
  const times = strip / STRIP;
  const posted = ranksOf(piece, width / times);
  // Seen from behind, left is right. Turning that picture upside down makes it the front's reflection in the fold.
  const figures = (back: boolean): ReactNode => (
    <g transform={`translate(${-width / 2} ${back ? -strip : strip}) scale(${times} ${back ? -times : times})`}>
      <rect y={-18} width={width / times} height={18} fill={PAINT.turf} />
      {posted
        .toSorted((a, b) => (back ? a.rise - b.rise : 0))
        .map(({ drawing, x, rise, size }, at) => (
          <use
            key={String(at)}
            href={`#${drawingId(army, drawing, back)}`}
            transform={`translate(${x.toFixed(1)} ${-2 - (back && posted.some((each) => each.rise === 11) && !/ensign|banner/.test(drawing) ? 11 - rise : rise)}) scale(${size})`}
            style={{ "--hair": PAINT.hair[at % 3], "--horse": PAINT.horses[(entry.number + at) % 3] } as CSSProperties}
          />
        ))}
    </g>
  );
  return (
    <g
      className="fold-up"
      data-unit={piece.name}
      transform={`translate(${x + width / 2} ${y + height / 2})`}
      style={dressOf({ ...entry, stand: { ...entry.stand, ...look } }, banner) as CSSProperties}
    >
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn}) translate(0 ${strip})`}>
          <rect className="half-base" x={-width / 2} width={width} height={depth / 2} fill={PAINT.turf} />
          {turn === 0 ? <Front piece={piece} banner={banner} /> : <Rear piece={piece} />}
        </g>
      ))}
      {figures(false)}
      {figures(true)}
      <path className="fold" d={[-strip, 0, strip].map((down) => `M${-width / 2} ${down}h${width}`).join("")} />
      <rect className="cut" x={-width / 2} y={-height / 2} width={width} height={height} />
    </g>
  );
}
