import { bestBy } from "../../../base/numbers.ts";
import { sure } from "../../../base/rule-error.ts";
import { capitalised } from "../../../base/words.ts";
import { inches } from "../../../table/measure.ts";
import { within } from "../../../table/rect.ts";
import { seesAllRound } from "../../../table/sight.ts";
import { isGuarded } from "../geometry/charge.ts";
import {
  type Field,
  frontalOpponent,
  isEngaged,
  isVisible,
  leaveMelees,
  marginOf,
  onTable,
  opponentsOf,
  type Umpiring,
  unitNamed,
} from "../geometry/field.ts";
import { shelterFromBlows } from "../geometry/shelter.ts";
import { inflict, stakesBehind } from "../geometry/works.ts";
import { blowAtWorks, hasFlanks } from "../options/defences.ts";
import type { Unit } from "../state.ts";
import { type Reckoning, reckonBlow, rollHits, tollInWords } from "./hits.ts";
import { frightHits, type Panic, spreadPanic } from "./panic.ts";

export function blowOn(field: Field, attacker: Unit, target: Unit, flank: boolean): Reckoning {
  const shelters = shelterFromBlows(field, attacker, target);
  const blow = { attacker: attacker.type, target: target.type, flank: flank && hasFlanks(field, target), shelters };
  return blowAtWorks(field, attacker, target, reckonBlow(blow, field.book));
}

/** Whom an engaged unit strikes and how, if it can strike anybody. */
export function blowOf(field: Field, unit: Unit): { target: Unit; blow: Reckoning } | null {
  const target = frontalOpponent(field, unit) ?? bestBy(opponentsOf(field, unit), (enemy) => -marginOf(enemy));
  if (!target || isGuarded(field, target)) return null;
  const flank = field.state.melees.some(({ attacker, face }) => attacker === unit.id && face !== "front");
  return { target, blow: blowOn(field, unit, target, flank) };
}

interface Landed {
  readonly unit: Unit;
  readonly target: Unit;
  readonly hits: number;
}

/** A unit that is struck harder than it strikes is forced back, which matters only with stakes behind it. */
function driveOnStakes(field: Field, landed: readonly Landed[], { tell }: Pick<Umpiring, "tell">): void {
  for (const { unit, target, hits } of landed) {
    const answer = landed.find((blow) => blow.unit === target)?.hits ?? 0;
    const stakes = hits > answer && marginOf(target) > 0 && stakesBehind(field, target, unit);
    if (!stakes) continue;
    target.hits = target.limit;
    tell(`${capitalised(target.name)} are forced back on to ${stakes.name}.`, {
      rule: "works.field-stakes",
      weight: "major",
      about: [target.id, unit.id],
    });
  }
}

/** Every blow is aimed before any lands, and nobody is removed until all have. */
export function fightMelees(field: Field, { dice, tell }: Umpiring): void {
  const fighters = new Set(field.state.melees.flatMap(({ attacker, target }) => [attacker, target]));
  const aims = [...fighters]
    .flatMap((id) => unitNamed(field, id) ?? [])
    .map((unit) => ({ unit, aim: blowOf(field, unit) }));
  const landed: Landed[] = [];
  for (const { unit, aim } of aims) {
    if (!aim) {
      tell(`${capitalised(unit.name)} cannot get at the guarded guns.`, { rule: "onehour.guarded", about: [unit.id] });
      continue;
    }
    const { target, blow } = aim;
    const label = `${capitalised(unit.name)} strike at ${target.name}`;
    const hits = rollHits(blow, label, dice.by({ owner: unit.side, subject: unit.id }));
    landed.push({ unit, target, hits });
    const { taken, spared } = inflict(field, target, hits);
    tell(`${label}: ${tollInWords(taken, target, blow)}.${spared}`, {
      rule: "onehour.strike",
      about: [unit.id, target.id],
    });
  }
  driveOnStakes(field, landed, { tell });
}

function isShakenBy(field: Field, witness: Unit, fallen: Unit): boolean {
  return (
    (witness.side === fallen.side || field.book.panic === "all") &&
    within(witness, fallen, inches(field.book.panicRange)) &&
    isVisible(field, witness, fallen) &&
    seesAllRound(field.ground, witness, fallen)
  );
}

function remove(field: Field, unit: Unit, fate: string, { tell }: Umpiring): void {
  unit.status = "removed";
  if (isEngaged(field, unit)) leaveMelees(field, unit);
  tell(`${capitalised(unit.name)} ${fate}.`, { rule: "onehour.limit", weight: "major", about: [unit.id] });
  for (const { name, joined, id } of field.state.commanders) {
    if (joined === unit.id) tell(`${capitalised(name)} is lost with them.`, { rule: "onehour.rally", about: [id] });
  }
}

export function eliminate(field: Field, umpire: Umpiring): void {
  const present = onTable(field);
  const broken = present.filter((unit) => marginOf(unit) <= 0);
  if (broken.length === 0) return;
  for (const unit of broken) remove(field, unit, "break and run", umpire);
  const unitOf = (id: string): Unit => sure(present.find((unit) => unit.id === id));
  const witnesses = onTable(field).map((unit) => ({
    id: unit.id,
    margin: marginOf(unit),
    frights: broken.filter((fallen) => isShakenBy(field, unit, fallen)).length,
  }));
  const panic: Panic = {
    sees: (witness, fallen) => isShakenBy(field, unitOf(witness), unitOf(fallen)),
    shake({ id, frights }, dice) {
      const unit = unitOf(id);
      const label = `Panic reaches ${unit.name}`;
      const hits = frightHits(frights, label, dice.by({ owner: unit.side, subject: id }));
      unit.hits += hits;
      umpire.tell(`${label}: ${tollInWords(hits, unit)}.`, { rule: "onehour.panic", about: [id] });
      if (marginOf(unit) <= 0) remove(field, unit, "are swept away in the panic", umpire);
      return hits;
    },
  };
  spreadPanic(witnesses, panic, umpire.dice);
}
