import type { z } from "zod";
import type { Dice } from "../../../dice/dice.ts";
import type { Telling } from "../../../engine/game.ts";
import { opponentOf, type Side } from "../../../engine/scenario.ts";
import type { FightKind } from "../../../fight/fight.ts";
import type { WorksBook } from "../../../works/book.ts";
import type { StormBook } from "../book.ts";
import type { Shot } from "./aiming.ts";
import type { Bout, Support } from "./melee.ts";
import type { fighterSchema, Progress, WayIn } from "./progress.ts";
import { isPiece } from "./units.ts";
import type { Defences, PostFacts, Structure } from "./works.ts";

// What the rules may look at. None of it has a position, so they serve a real table as well as the screen.

export type Fighter = z.infer<typeof fighterSchema> & {
  readonly id: string;
  readonly name: string;
  readonly side: Side;
  readonly regiment?: string | undefined;
};

export interface Storm<U extends Fighter = Fighter, W extends Structure = Structure> {
  readonly site: {
    readonly sides: readonly [Side, Side];
    readonly kind: FightKind;
    readonly garrison: Side;
    readonly turns?: number | undefined;
  };
  readonly state: Progress & { units: U[] };
  readonly book: StormBook;
  /** The fortification library, for the options. */
  readonly library: WorksBook;
  readonly attacker: Side;
  readonly fortress: Defences<W>;
}

/** What the dice may leave to be measured or moved. A table is only ever handed its own units and works. */
export interface Tabletop {
  nearestFriend(unit: Fighter): Fighter | undefined;
  unitsWithin(work: Structure, inches: number): Fighter[];
  unitsOn(bridge: Structure): Fighter[];
  supports(bouts: readonly Bout[]): Support[];
  touchesFlag(unit: Fighter): boolean;
  /** At the nearest enemy that a tower's battery bears on. */
  batteryShot(tower: PostFacts): Shot | undefined;
  /** False if the unit cannot get clear. */
  retire(unit: Fighter, from: Fighter | Structure): boolean;
  seat(unit: Fighter, post: PostFacts): void;
  /** Brings `fortress` up to date with the ruins. */
  survey(): void;
  /** Adds the gap to the ruins. False if it leaves the post's holder nowhere to stand. */
  openGap(post: PostFacts, inches: number): boolean;
  barricade(unit: Fighter, inches: number): void;
}

/** Its state is the draft. */
export interface StormInPlay extends Storm {
  readonly dice: Dice;
  readonly table: Tabletop;
  tell(text: string, telling: Telling): void;
}

export function diceOf({ dice, site }: StormInPlay, unit: Fighter): Dice {
  return dice.by({ owner: unit.side, opponent: opponentOf(site.sides, unit.side), subject: unit.id });
}

export function unitNamed<U extends Fighter>({ state }: Storm<U>, id: string): U | undefined {
  return state.units.find((unit) => unit.id === id && !unit.removed);
}

export function forcesOf<U extends Fighter>({ state }: Storm<U>, side: Side): U[] {
  return state.units.filter((unit) => unit.side === side && !unit.removed);
}

export function enemiesOf<U extends Fighter>({ state }: Storm<U>, { side }: Pick<Fighter, "side">): U[] {
  return state.units.filter((unit) => unit.side !== side && !unit.removed);
}

export function postNamed<P extends PostFacts>(
  { fortress }: { fortress: { posts: readonly P[] } },
  id: string | null,
): P | undefined {
  return id === null ? undefined : fortress.posts.find((post) => post.id === id);
}

export function holderOf<U extends Fighter>({ state }: Storm<U>, post: { readonly id: string }): U | undefined {
  return state.units.find((unit) => unit.post === post.id && !unit.removed);
}

export function isEngaged({ state }: Storm, { id }: Fighter): boolean {
  return state.contacts.some(({ charger, target }) => charger === id || target === id);
}

export function disengage({ state }: Storm, { id }: Fighter): void {
  state.contacts = state.contacts.filter(({ charger, target }) => charger !== id && target !== id);
}

export function isFortGun({ site }: Storm, unit: Fighter): boolean {
  return isPiece(unit) && unit.side === site.garrison && !unit.relief;
}

export function noteEntry({ site, state }: Storm, unit: Fighter, way: WayIn): void {
  if (unit.side === site.garrison) return;
  unit.wayIn ??= way;
  state.entered ??= way;
}

export function ruin({ state, table }: StormInPlay, work: Structure, by: Progress["ruins"][number]["by"]): void {
  state.ruins.push({ work: work.id, by });
  table.survey();
}
