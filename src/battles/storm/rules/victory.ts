import { capitalised } from "../../../base/words.ts";
import type { Sided } from "../../../engine/banners.ts";
import type { Result } from "../../../engine/game.ts";
import { DRAW, opponentOf, type Side, theSide } from "../../../engine/scenario.ts";
import { pointsOf } from "../../../fight/troops.ts";
import type { WayIn } from "./progress.ts";
import { type Fighter, forcesOf, isEngaged, type Storm, type StormInPlay } from "./storm.ts";
import { isFoot, isPiece } from "./units.ts";
import { isModule } from "./works.ts";

export function lastTurn({ site, book }: Storm): number {
  return site.turns ?? book.turns[site.kind === "sally" ? "sally" : "storm"];
}

/** A side's strength of some kind, and how much of it is gone, in small units. */
export function tollOf({ state }: Storm, side: Side, counts: (unit: Fighter) => boolean): { lost: number; of: number } {
  const toll = { lost: 0, of: 0 };
  for (const unit of state.units) {
    const weight = unit.side !== side || !counts(unit) ? 0 : isPiece(unit) ? 1 : pointsOf(unit);
    toll.of += weight;
    if (unit.removed) toll.lost += weight;
  }
  return toll;
}

/** §storm.flag The attackers who hold the flag, of those that touch it. */
export function flagHolders<U extends Fighter>(storm: Storm<U>, touchesFlag: (unit: U) => boolean): U[] {
  if (!storm.fortress.hasFlag || storm.site.kind === "sally") return [];
  return forcesOf(storm, storm.attacker).filter(
    (unit) => unit.post === null && !isEngaged(storm, unit) && touchesFlag(unit),
  );
}

/** A castle with no flag is held only by holding its modules. */
export function isHeldByModules({ site, fortress }: Storm): boolean {
  return site.kind !== "sally" && !fortress.hasFlag && fortress.works.some(isModule);
}

function defenceBroken(storm: Storm, defender: Side): string | null {
  if (storm.site.kind !== "sally") {
    const foot = tollOf(storm, defender, isFoot);
    return foot.lost === foot.of ? "the garrison has no foot left" : null;
  }
  const guns = tollOf(storm, defender, isPiece);
  if (guns.of > 0 && guns.lost === guns.of) return "every piece in the trenches is destroyed";
  const guard = tollOf(storm, defender, (unit) => !isPiece(unit));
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

function won(site: Sided, winner: Side, why: string): Result {
  return { winner, reason: `${capitalised(why)}: the day goes to ${theSide(winner, site)}.` };
}

/** §storm.victory The result, if losses have decided it. */
export function resultByLosses(storm: Storm): Result | null {
  const { attacker, site } = storm;
  const defender = opponentOf(site.sides, attacker);
  const carried = defenceBroken(storm, defender);
  const foot = tollOf(storm, attacker, isFoot);
  const spent = foot.lost * 2 >= foot.of;
  if (carried && spent) return { winner: DRAW, reason: "Both sides are spent at once: the fight is drawn." };
  if (carried) return won(site, attacker, carried);
  return spent ? won(site, defender, "half the attacking foot is gone") : null;
}

/** The result as the active side's turn ends. It also notes who stands at the flag. */
export function resultAtTurnEnd(storm: StormInPlay): Result | null {
  const { attacker, site, state, fortress } = storm;
  const holders = flagHolders(storm, storm.table.touchesFlag);
  const inModule = (unit: Fighter): boolean => fortress.posts.some((post) => post.id === unit.post && isModule(post));
  if (isHeldByModules(storm) && !forcesOf(storm, site.garrison).some(inModule))
    return won(site, attacker, "the garrison is cleared from every building");
  if (state.active === attacker) {
    state.atFlag = holders.map(({ id }) => id);
    return null;
  }
  const captor = holders.find(({ id }) => state.atFlag.includes(id));
  state.atFlag = [];
  if (captor) {
    state.entered = captor.wayIn ?? state.entered;
    return won(site, attacker, `the flag is taken${state.entered ? ` ${ENTRIES[state.entered]}` : ""}`);
  }
  const held = site.kind === "sally" ? "the trenches are held" : "the place is held";
  return state.turn >= lastTurn(storm) ? won(site, state.active, `${held} for ${state.turn} turns`) : null;
}
