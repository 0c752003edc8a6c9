import { sumOf } from "../../../base/numbers.ts";
import { capitalised } from "../../../base/words.ts";
import type { Result } from "../../../engine/game.ts";
import { DRAW, opponentOf, type Side, theSide } from "../../../engine/scenario.ts";
import { pointsOf } from "../../../fight/troops.ts";
import { INCH } from "../../../table/measure.ts";
import { distanceTo } from "../../../table/rect.ts";
import type { Unit, WayIn } from "../state.ts";
import { type Field, forcesOf, isEngaged } from "./field.ts";
import { isFoot, isPiece } from "./troops.ts";
import { isModule } from "./works.ts";

/** The radius of the flagstaff's base. */
export const FLAG_BASE = INCH / 2;

export function lastTurn({ site, book }: Field): number {
  return site.turns ?? book.turns[site.kind === "sally" ? "sally" : "storm"];
}

/** A side's strength of some kind, and how much of it is gone, in small units. */
export function tollOf({ state }: Field, side: Side, counts: (unit: Unit) => boolean): { lost: number; of: number } {
  const units = state.units.filter((unit) => unit.side === side && counts(unit));
  const weight = (unit: Unit): number => (isPiece(unit) ? 1 : pointsOf(unit));
  return { lost: sumOf(units, (unit) => (unit.removed ? weight(unit) : 0)), of: sumOf(units, weight) };
}

export function unitsAtFlag(field: Field): Unit[] {
  const { flag } = field.fortress;
  if (!flag || field.site.kind === "sally") return [];
  return forcesOf(field, field.attacker).filter(
    (unit) => unit.post === null && distanceTo(unit, flag) <= FLAG_BASE && !isEngaged(field, unit),
  );
}

/** A castle with no flag is held only by holding its modules. */
export function isHeldByModules({ site, fortress }: Field): boolean {
  return site.kind !== "sally" && !fortress.flag && site.works.some(isModule);
}

function defenceBroken(field: Field, defender: Side): string | null {
  if (field.site.kind !== "sally") {
    const foot = tollOf(field, defender, isFoot);
    return foot.lost === foot.of ? "the garrison has no foot left" : null;
  }
  const guns = tollOf(field, defender, isPiece);
  if (guns.of > 0 && guns.lost === guns.of) return "every piece in the trenches is destroyed";
  const guard = tollOf(field, defender, (unit) => !isPiece(unit));
  return guard.lost * 2 >= guard.of ? "half the trench guard is destroyed" : null;
}

const ENTRIES: Readonly<Record<WayIn, string>> = {
  ladders: "by ladders",
  gunfire: "through a gate broken by gunfire",
  petard: "through a gate blown by petard",
  breach: "through a breach",
  battering: "through a gate that was battered in",
  doors: "from the buildings",
};

function won(winner: Side, why: string): Result {
  return { winner, reason: `${capitalised(why)}: the day goes to ${theSide(winner)}.` };
}

/** The result, if losses have decided it. */
export function resultByLosses(field: Field): Result | null {
  const { attacker, site } = field;
  const defender = opponentOf(site.sides, attacker);
  const carried = defenceBroken(field, defender);
  const foot = tollOf(field, attacker, isFoot);
  const spent = foot.lost * 2 >= foot.of;
  if (carried && spent) return { winner: DRAW, reason: "Both sides are spent at once: the fight is drawn." };
  if (carried) return won(attacker, carried);
  return spent ? won(defender, "half the attacking foot is gone") : null;
}

/** The result as the active side's turn ends. It also notes who stands at the flag. */
export function resultAtTurnEnd(field: Field): Result | null {
  const { attacker, site, state, fortress } = field;
  const holders = unitsAtFlag(field);
  const inModule = (unit: Unit): boolean => fortress.posts.some((post) => post.id === unit.post && isModule(post));
  if (isHeldByModules(field) && !forcesOf(field, site.garrison).some(inModule))
    return won(attacker, "the garrison is cleared from every building");
  if (state.active === attacker) {
    state.atFlag = holders.map(({ id }) => id);
    return null;
  }
  const captor = holders.find(({ id }) => state.atFlag.includes(id));
  state.atFlag = [];
  if (captor) {
    state.entered = captor.wayIn ?? state.entered;
    return won(attacker, `the flag is taken${state.entered ? ` ${ENTRIES[state.entered]}` : ""}`);
  }
  const held = site.kind === "sally" ? "the trenches are held" : "the place is held";
  return state.turn >= lastTurn(field) ? won(state.active, `${held} for ${state.turn} turns`) : null;
}
