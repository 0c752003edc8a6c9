import { sure } from "../../../base/rule-error.ts";
import { capitalised } from "../../../base/words.ts";
import type { Deed } from "../../../battle/real/table.ts";
import { FACES, type Face } from "../../../table/faces.ts";
import { INCH, inInches } from "../../../table/measure.ts";
import { visibility } from "../options/weather.ts";
import {
  armyOf,
  type Battle,
  enemiesOf,
  frontalOpponent,
  isEngaged,
  opponentsOf,
  type RosterCommander,
  type RosterUnit,
} from "../rules/battle.ts";
import { chargeHome, faceInWords, isGuarded, isTaken, unfitToCharge } from "../rules/charges.ts";
import { faceAttacker, mayDisengage } from "../rules/melee.ts";
import { allowanceOf, chargeReachOf, noteMove } from "../rules/movement.ts";
import { chargeProspect, rallyProspect, volleyProspect } from "../rules/prospects.ts";
import { rally, unfitToRide } from "../rules/rally.ts";
import { isFirer, type Shooting, shoot, unfitToShoot } from "../rules/shooting.ts";
import { type At, battleAt } from "./board.ts";

/** How far it can shoot in this weather, in words. */
export function rangeInWords({ book, terms, state }: Battle, { type }: Shooting): string {
  const range = Math.min(book.range[type], visibility(terms.weather, state.turn, book) ?? Number.POSITIVE_INFINITY);
  return `${type === "mortars" ? `${book.range.mortarsLeast} to ` : ""}${range}″`;
}

function faceOf(at: At, unit: RosterUnit, target: RosterUnit, faces: readonly Face[]): Face {
  const text = `Which face of ${target.name} do ${unit.name} touch?`;
  const labels = Object.fromEntries(faces.map((face) => [face, capitalised(faceInWords(face))]));
  return at.ask.pick<Face>({ topic: "face", about: [unit, target], text }, labels);
}

export function charge(at: At, unit: RosterUnit, order?: string): void {
  const battle = battleAt(at);
  const open = (target: RosterUnit): Face[] => FACES.filter((face) => !isTaken(battle, target, face));
  const contact = (target: RosterUnit): Parameters<typeof chargeHome>[1] => ({
    unit,
    target,
    face: faceOf(at, unit, target, open(target)),
  });
  const target = at.ask.aim(
    {
      topic: "charge",
      about: [unit],
      text: `${order ?? `Whom do ${unit.name} charge?`} They go ${inInches(chargeReachOf(battle, unit))}, straight ahead.`,
      verb: "Charge",
      ...(order && { none: "They cannot" }),
      prospect: (enemy) =>
        isGuarded(battle, enemy)
          ? "Guns with foot touching them cannot be charged."
          : chargeProspect(battle, contact(enemy)).note,
    },
    enemiesOf(battle, unit.side).filter((enemy) => open(enemy).length > 0),
  );
  if (target && !isGuarded(battle, target)) chargeHome(battle, contact(target), at);
}

export function turnOn(at: At, unit: RosterUnit): void {
  const battle = battleAt(at);
  const opponents = opponentsOf(battle, unit);
  const enemy = sure(
    at.ask.who({ topic: "turn", about: [unit], text: `Whom do ${unit.name} turn to face?` }, opponents),
  );
  at.ask.forget(unit);
  const others = opponents
    .filter((other) => other !== enemy)
    .map((other) => ({ unit: other, target: unit, face: faceOf(at, other, unit, ["left", "right", "rear"]) }));
  faceAttacker(battle, [{ unit, target: enemy, face: "front" }, ...others], at);
}

/** The distance matters only where units dig in as they go. */
export function moved(at: At, unit: RosterUnit): void {
  const battle = battleAt(at);
  const most = allowanceOf(battle, unit);
  const measured = battle.book.fieldWorks.hastyPositions !== "off" && most > 0 && !isEngaged(battle, unit);
  const labels = { pivot: "Only pivoted", half: `Up to ${inInches(most / 2)}`, full: "Further" };
  const how = measured
    ? at.ask.pick({ topic: "distance", about: [unit], text: `How far have ${unit.name} gone?` }, labels)
    : "full";
  const words = `${capitalised(unit.name)} ${most > 0 && how !== "pivot" ? "move" : "pivot"}.`;
  const tell: At["tell"] = (text, telling) => at.tell(telling?.rule === "onehour.move" ? words : text, telling);
  noteMove(battle, unit, { pivot: 0, half: most / 2, full: most }[how], { tell });
  at.ask.forget(unit);
}

export function fire(at: At, unit: Shooting, order?: string): void {
  const battle = battleAt(at);
  const target = at.ask.aim(
    {
      topic: "target",
      about: [unit],
      text: `${order ?? `At whom do ${unit.name} fire?`} Range ${rangeInWords(battle, unit)}, in the front arc and in sight.`,
      verb: "Fire at",
      ...(order && { none: "They have no target" }),
      prospect: (enemy) => volleyProspect(battle, unit, enemy).note,
    },
    marksFor(battle),
  );
  if (target) shoot(battle, unit, target, at);
  if (firersIn(battle).length === 0) at.board.phase = "melee";
}

function rallyWith(at: At, commander: RosterCommander, needy: readonly RosterUnit[]): void {
  const battle = battleAt(at);
  const text = `Whom does ${commander.name} rally? He rides up to ${battle.book.move.commander}″.`;
  const prospect = (unit: RosterUnit): string => rallyProspect(battle, commander, unit).note;
  rally(
    battle,
    commander,
    sure(at.ask.aim({ topic: "rally", about: [commander], text, verb: "Rally", prospect }, needy)),
    at,
  );
}

function marksFor(battle: Battle): RosterUnit[] {
  return enemiesOf(battle, battle.state.side).filter((enemy) => !isEngaged(battle, enemy));
}

export function firersIn(battle: Battle): Shooting[] {
  if (marksFor(battle).length === 0) return [];
  return armyOf(battle, battle.state.side)
    .filter(isFirer)
    .filter((unit) => !unfitToShoot(battle, unit));
}

export function mayTurn(battle: Battle, unit: RosterUnit): boolean {
  return unit.move === "none" && isEngaged(battle, unit) && !frontalOpponent(battle, unit);
}

export function endOfPhase(at: At): Deed {
  const { board } = at;
  const moving = board.phase === "movement";
  return {
    id: `end ${board.phase}`,
    label: moving ? "End movement" : "End shooting",
    run() {
      board.phase = moving && firersIn(battleAt(at)).length > 0 ? "shooting" : "melee";
    },
  };
}

function movesOf(at: At, battle: Battle, unit: RosterUnit): (Omit<Deed, "unit"> | false)[] {
  const engaged = isEngaged(battle, unit);
  const allowance = allowanceOf(battle, unit);
  const going = { id: "move", run: () => moved(at, unit) };
  return [
    !unfitToCharge(battle, unit) && { id: "charge", label: "Charge", run: () => charge(at, unit) },
    mayTurn(battle, unit) && { id: "face", label: "Turn to face", run: () => turnOn(at, unit) },
    unit.move === "none" &&
      engaged &&
      mayDisengage(battle, unit) && { ...going, label: "Break off", note: "Straight back." },
    unit.move === "none" && !engaged && { ...going, label: allowance >= INCH ? "Have moved" : "Have pivoted" },
  ];
}

export function deedsAt(at: At): Deed[] {
  const battle = battleAt(at);
  const { phase, side, commanders } = battle.state;
  if (phase === "shooting")
    return [
      endOfPhase(at),
      ...firersIn(battle).map((unit) => ({ id: "shoot", unit: unit.id, label: "Fire", run: () => fire(at, unit) })),
    ];
  const army = armyOf(battle, side);
  const needy = army.filter(({ hits }) => hits > 0);
  const inHand = commanders.filter((each) => each.side === side && !unfitToRide(each) && needy.length > 0);
  return [
    endOfPhase(at),
    ...army.flatMap((unit) => movesOf(at, battle, unit).flatMap((deed) => (deed ? { ...deed, unit: unit.id } : []))),
    ...inHand.map((each) => ({
      id: "rally",
      unit: each.id,
      label: "Rally a unit",
      run: () => rallyWith(at, each, needy),
    })),
  ];
}
