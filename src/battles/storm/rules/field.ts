import { capitalised } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import type { Play, Telling } from "../../../engine/game.ts";
import { opponentOf, type Side } from "../../../engine/scenario.ts";
import type { TableBook } from "../../../table/book.ts";
import { type Ground, groundOf } from "../../../table/ground.ts";
import type { Body } from "../../../table/moves.ts";
import type { WorksBook } from "../../../works/book.ts";
import type { StormBook, StormBooks } from "../book.ts";
import { landscapeOf } from "../options/bridges.ts";
import { attackerOf } from "../scenario.ts";
import type { Site, StormState, StormView, Unit, WayIn } from "../state.ts";
import { type Fortress, fortressOf, type Post } from "./fortress.ts";
import { isPiece } from "./troops.ts";

/** Everything that a rule may look at. */
export interface Field {
  readonly site: Site;
  readonly state: StormState;
  readonly book: StormBook;
  readonly conventions: TableBook;
  /** The fortification library, for the options. */
  readonly library: WorksBook;
  readonly attacker: Side;
  /** Both are surveyed afresh whenever a work is ruined. */
  ground: Ground;
  fortress: Fortress;
}

/** A field that is being played on: its state is the draft. */
export interface FieldInPlay extends Field {
  readonly dice: Dice;
  tell(text: string, telling: Telling): void;
}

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

export function fieldInPlay(site: Site, state: StormState, { books, dice, tell }: Play<StormBooks>): FieldInPlay {
  const told = (text: string, telling: Telling): void => tell(capitalised(text), telling);
  return Object.assign(fieldOf({ site, state }, books), { dice, tell: told });
}

export function diceOf({ dice, site }: FieldInPlay, unit: Unit): Dice {
  return dice.by({ owner: unit.side, opponent: opponentOf(site.sides, unit.side), subject: unit.id });
}

export function unitNamed({ state }: Field, id: string): Unit | undefined {
  return state.units.find((unit) => unit.id === id && !unit.removed);
}

export function forcesOf({ state }: Field, side: Side): Unit[] {
  return state.units.filter((unit) => unit.side === side && !unit.removed);
}

export function enemiesOf({ state }: Field, { side }: Pick<Unit, "side">): Unit[] {
  return state.units.filter((unit) => unit.side !== side && !unit.removed);
}

export function postNamed({ fortress }: Field, id: string | null): Post | undefined {
  return id === null ? undefined : fortress.posts.find((post) => post.id === id);
}

export function holderOf({ state }: Field, post: { readonly id: string }): Unit | undefined {
  return state.units.find((unit) => unit.post === post.id && !unit.removed);
}

/** What distances to a unit are measured to: it lines the whole of its post. */
export function bodyOf(field: Field, unit: Unit): Body {
  return postNamed(field, unit.post) ?? unit;
}

export function isEngaged({ state }: Field, { id }: Unit): boolean {
  return state.contacts.some(({ charger, target }) => charger === id || target === id);
}

export function disengage({ state }: Field, { id }: Unit): void {
  state.contacts = state.contacts.filter(({ charger, target }) => charger !== id && target !== id);
}

export function isFortGun({ site }: Field, unit: Unit): boolean {
  return isPiece(unit) && unit.side === site.garrison && !unit.relief;
}

export function ruin(field: Field, work: { readonly id: string }, by: StormState["ruins"][number]["by"]): void {
  field.state.ruins.push({ work: work.id, by });
  field.fortress = fortressOf(field.site, field.state.ruins);
  field.ground = groundOf(landscapeOf(field.site, field.state.ruins));
}

export function noteEntry({ site, state }: Field, unit: Unit, way: WayIn): void {
  if (unit.side === site.garrison) return;
  unit.wayIn ??= way;
  state.entered ??= way;
}
