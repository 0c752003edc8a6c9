import type { Draft, DraftUnit, Look, Section, Sheet } from "../../battle/sheet.ts";
import type { Books } from "../../catalogue/books.ts";
import { type SystemSheet, sheetFor } from "../../catalogue/sheets.ts";
import { type Banner, bannerOf } from "../../engine/banners.ts";
import type { Side } from "../../engine/scenario.ts";
import type { Footprint, Rect } from "../../table/rect.ts";
import { postedIn, standsOf, zoneFor } from "../editor/draft.ts";
import type { Tape } from "./measures.ts";

/** What a kit is made from. */
export interface Subject {
  readonly battle: Draft;
  readonly books: Books;
  /** The state that its game opens with. */
  readonly opening: unknown;
  /** What the war that it belongs to has to say of the table. */
  readonly notes?: readonly Section[];
}

export type Entry = ReturnType<Sheet["line"]> & {
  /** The same on the map, the roster, its label and its base. */
  readonly number: number;
  readonly unit: DraftUnit;
  /** In line, on open ground. */
  readonly stand: Look & Footprint;
  readonly start: Rect;
  /** The number of the zone that its player places it in, if he does. */
  readonly zone: number | null;
};

export interface Army {
  readonly side: Side;
  readonly banner: Banner;
  readonly entries: readonly Entry[];
}

export interface Muster extends Subject {
  readonly sheet: SystemSheet;
  readonly armies: readonly Army[];
  /** For the book's lengths, and for the scenario's: a switch may have its table measured again for other figures. */
  readonly rules: Tape;
  readonly ground: Tape;
}

export function musterOf(subject: Subject, tape: Tape): Muster {
  const { battle, books, opening } = subject;
  const sheet = sheetFor(battle.system, books);
  const starts = standsOf(battle, sheet, postedIn(battle, opening));
  const { table = battle.table } = opening as Partial<Draft>;
  const entries = battle.sides
    .flatMap((side) => battle.units.filter((unit) => unit.side === side))
    .map((unit, at): Entry => {
      const zone = unit.fixed ? undefined : zoneFor(unit, battle);
      return {
        ...sheet.line(unit, battle),
        number: at + 1,
        unit,
        stand: sheet.stand({ ...unit, at: undefined, formation: undefined }, battle),
        start: starts[battle.units.indexOf(unit)] as Rect,
        zone: zone ? battle.deployment.indexOf(zone) + 1 : null,
      };
    });
  return {
    ...subject,
    sheet,
    armies: battle.sides.map((side) => ({
      side,
      banner: bannerOf(side, battle),
      entries: entries.filter(({ unit }) => unit.side === side),
    })),
    rules: tape,
    ground: { ...tape, times: (tape.times * table.width) / battle.table.width },
  };
}
