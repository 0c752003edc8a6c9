import { modifiers } from "../../../dice/dice.ts";
import type { ClsBook } from "../book.ts";
import type { Battle, Retreat, RosterUnit } from "./battle.ts";
import { citing, RETREATS } from "./battle.ts";
import { disengage, remove } from "./effectiveness.ts";
import { RETREAT_NAMES, testUnit } from "./morale.ts";
import { rateOf } from "./movement.ts";
import type { Away, Umpiring } from "./survey.ts";
import { mustRally, named, traitsOf } from "./units.ts";

/** One move of a retreat. */
function strideOf(unit: RosterUnit, kind: Retreat, battle: Battle, book: ClsBook): number {
  const mode = traitsOf(unit).arm === "guns" ? "limbered" : kind === "rout" ? "charge" : "line";
  return rateOf(unit, mode, battle, book);
}

/** §cls.edges */
function goBack(unit: RosterUnit, away: Away, distance: number, battle: Battle, play: Umpiring): void {
  if (unit.offTable || distance === 0) return;
  const end = play.survey.retire(battle, unit, away, distance);
  if (end === "trapped") remove(unit, "have no way out and lay down their arms", "cls.retreat", battle, play);
  if (end === "edge") remove(unit, "are driven off the edge of the field for good", "cls.edges", battle, play);
  if (end !== "baseline") return;
  unit.offTable = true;
  play.tell(`${named(unit)} go over their baseline, and may yet return.`, citing("cls.edges", [unit]));
}

/** §cls.retreat */
export function giveWay(unit: RosterUnit, kind: Retreat, away: Away, battle: Battle, play: Umpiring): void {
  const { cls } = play.books;
  const moves = {
    "fall-back-1": cls.retreat.fallBackOne,
    "fall-back-2": cls.retreat.fallBackTwo,
    rout: cls.retreat.rout,
  };
  const was = unit.retreat;
  const worst = was && RETREATS.indexOf(was.kind) > RETREATS.indexOf(kind) ? was.kind : kind;
  unit.retreat = { kind: worst, since: battle.turn, failures: was?.failures ?? 0 };
  unit.deed = "changes";
  disengage(unit, battle);
  const deed = kind === "rout" ? "break and run" : `give ground: ${RETREAT_NAMES[kind]}`;
  play.tell(`${named(unit)} ${deed}.`, citing("cls.retreat", [unit], kind === "rout" ? "major" : undefined));
  goBack(unit, away, moves[kind] * strideOf(unit, kind, battle, cls), battle, play);
}

/** §cls.rally */
function tryToRally(
  unit: RosterUnit,
  retreat: NonNullable<RosterUnit["retreat"]>,
  battle: Battle,
  play: Umpiring,
): void {
  const { cls } = play.books;
  const others = modifiers(retreat.kind === "rout" && { by: cls.retreat.routed, why: "routed" });
  if (testUnit(unit, { label: "rally", others }, battle, play).passed) {
    unit.retreat = null;
    play.tell(`${named(unit)} rally.`, citing("cls.rally", [unit]));
  } else if (++retreat.failures >= cls.retreat.attempts)
    remove(unit, "scatter beyond recall", "cls.rally", battle, play);
  else {
    play.tell(`${named(unit)} will not rally.`, citing("cls.rally", [unit]));
    if (battle.melees.some(({ defender }) => defender === unit.id)) return;
    goBack(unit, "home", strideOf(unit, retreat.kind, battle, cls), battle, play);
  }
}

export function rally(battle: Battle, play: Umpiring): void {
  for (const unit of battle.units) {
    if (unit.removed) continue;
    const { retreat } = unit;
    if (retreat?.kind === "fall-back-1") {
      if (retreat.since < battle.turn || traitsOf(unit).highland) unit.retreat = null;
    } else if (retreat && retreat.since < battle.turn) tryToRally(unit, retreat, battle, play);
    if (!unit.offTable || unit.removed || mustRally(unit) || !play.survey.comeBack(battle, unit)) continue;
    unit.offTable = false;
    play.tell(`${named(unit)} return over their baseline.`, citing("cls.edges", [unit]));
  }
}
