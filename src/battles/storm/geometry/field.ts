import type { TableBook } from "../../../table/book.ts";
import { type Ground, groundOf } from "../../../table/ground.ts";
import { inches } from "../../../table/measure.ts";
import type { Body } from "../../../table/moves.ts";
import type { StormBooks } from "../book.ts";
import { moveOf } from "../options/burdens.ts";
import { postNamed, type Storm, type StormInPlay } from "../rules/storm.ts";
import { attackerOf } from "../scenario.ts";
import type { Site, StormState, StormView, Unit } from "../state.ts";
import { landscapeOf } from "./bridges.ts";
import { type Fortress, fortressOf } from "./fortress.ts";
import type { Work } from "./works.ts";

/** A storm on the screen's table, where everything has a position. */
export interface Field extends Storm<Unit, Work> {
  readonly site: Site;
  readonly state: StormState;
  readonly conventions: TableBook;
  /** Both are surveyed afresh whenever a work is ruined. */
  ground: Ground;
  fortress: Fortress;
}

export type FieldInPlay = Field & Omit<StormInPlay, keyof Storm>;

export function fieldOf({ site, state }: Pick<StormView, "site" | "state">, books: StormBooks): Field {
  return {
    site,
    state,
    book: books.storm,
    conventions: books.table,
    library: books.works,
    ground: groundOf(landscapeOf(site, state.ruins)),
    attacker: attackerOf(site),
    fortress: fortressOf(site, state.ruins),
  };
}

/** What distances to a unit are measured to: it lines the whole of its post. */
export function bodyOf(field: Field, unit: Unit): Body {
  return postNamed(field, unit.post) ?? unit;
}

export function paceOf(field: Field, unit: Unit): number {
  return inches(moveOf(field, unit));
}
