import { clamp, range } from "../../../base/numbers.ts";
import type { Look } from "../../../battle/sheet.ts";
import { MM_TO_AN_INCH } from "../measures.ts";
import type { Entry, Muster } from "../muster.ts";

// A piece is one rectangle, folded like a T upside down: half the base, the backs, the fronts, and the other half.
// Every length here is in millimetres of paper.

/** The height of the figures' strip at full size, which suits 15mm figures and lets four bases of 4″ × 2″ share a page. */
const USUAL_STRIP = 21.5;
const GAP = 1.5;

export interface Room {
  readonly width: number;
  readonly height: number;
}

export interface Piece extends Room {
  readonly army: number;
  readonly entry: Entry;
  readonly name: string;
  readonly look: Look;
  readonly figures: number | undefined;
  /** It has the colours and the hit boxes, where a unit is in several pieces. */
  readonly leads: boolean;
  readonly depth: number;
  readonly strip: number;
}

export type Laid = Piece & { readonly x: number; readonly y: number };

function piecesOf(entry: Entry, army: number, times: number, room: Room): Piece[] {
  const strip = USUAL_STRIP * clamp(times, 0.6, 1.6);
  const { unit, stand, figures, commander } = entry;
  const [wide, deep] = [stand.width * times * MM_TO_AN_INCH, stand.depth * times * MM_TO_AN_INCH];
  // A base that is larger than the paper is cut in equal parts, which stand together.
  const [files, ranks] = [Math.ceil(wide / room.width), Math.ceil(deep / (room.height - 2 * strip))];
  const parts = files * ranks;
  const sized = (width: number, depth: number): Pick<Piece, "army" | "strip" | "width" | "depth" | "height"> => ({
    army,
    strip,
    width,
    depth,
    height: depth + 2 * strip,
  });
  const own = range(parts).map((at) => ({
    ...sized(wide / files, deep / ranks),
    entry,
    name: parts > 1 ? `${unit.name} (${at + 1} of ${parts})` : unit.name,
    look: stand,
    figures: figures && Math.ceil((figures - at) / parts),
    leads: at === 0,
  }));
  if (!commander) return own;
  const token = sized(times * MM_TO_AN_INCH, times * MM_TO_AN_INCH);
  return [...own, { ...token, entry, name: commander, look: { figures: "commander" }, figures: 1, leads: false }];
}

/** Both armies on as few pages as rows will allow: the tallest first, each in the first row that has room. */
export function pagesOf({ armies, ground }: Pick<Muster, "armies" | "ground">, room: Room): Laid[][] {
  const pieces = armies.flatMap(({ entries }, army) =>
    entries.flatMap((each) => piecesOf(each, army, ground.times, room)),
  );
  const pages: Laid[][] = [];
  const rows: { page: Laid[]; x: number; y: number }[] = [];
  const footOf = (page: readonly Laid[]): number => Math.max(0, ...page.map(({ y, height }) => y + height + GAP));
  for (const piece of pieces.sort((a, b) => b.height - a.height || b.width - a.width)) {
    let row = rows.find(({ x }) => x + piece.width <= room.width);
    if (!row) {
      const page = pages.find((each) => footOf(each) + piece.height <= room.height) ?? [];
      if (page.length === 0) pages.push(page);
      row = { page, x: 0, y: footOf(page) };
      rows.push(row);
    }
    row.page.push({ ...piece, x: row.x, y: row.y });
    row.x += piece.width + GAP;
  }
  return pages;
}
