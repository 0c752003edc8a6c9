import { sumOf } from "../../../base/numbers.ts";
import { sure } from "../../../base/rule-error.ts";
import { percent } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import { chanceOf, oddsOf } from "../../../dice/odds.ts";
import type { StormBook } from "../book.ts";
import { clauseFor, optionalKey } from "../options/cannonade.ts";
import type { Shot } from "../rules/aiming.ts";
import { strike } from "../rules/blows.ts";
import { closingShot } from "../rules/charges.ts";
import { effectOf } from "../rules/firing.ts";
import { petard } from "../rules/gates.ts";
import { advantagesOf, boutsOf, meleeAround } from "../rules/melee.ts";
import { movesOrdered } from "../rules/orders.ts";
import type { Fighter } from "../rules/storm.ts";
import { postNamed, type Storm } from "../rules/storm.ts";
import { isAtBridge, markId } from "../rules/targets.ts";
import { isUnsteady, profileOf, saveOf } from "../rules/units.ts";
import { isCurtain } from "../rules/works.ts";
import type { Unit } from "../state.ts";
import type { Field } from "./field.ts";
import { seatOn, standAt } from "./footing.ts";
import { movesIn, type Stage } from "./itinerary.ts";
import { commandOver } from "./orders.ts";
import { supportsIn } from "./tabletop.ts";

// Exact odds for the screen and the bots, from the functions that play throws. The same questions recur, so answers are kept.

const answers = new WeakMap<StormBook, Map<string, unknown>>();
const MOST_REMEMBERED = 20_000;

function remembered<T>(book: StormBook, key: string, work: () => T): T {
  const known = answers.get(book) ?? new Map<string, unknown>();
  answers.set(book, known);
  if (known.size > MOST_REMEMBERED) known.clear();
  if (!known.has(key)) known.set(key, work());
  return known.get(key) as T;
}

/** The chance that a unit gets so many moves in this phase. */
export function chanceOfMoves(field: Field, unit: Unit, moves: number): number {
  if (field.state.phase === "initiative") return Number(moves <= 1);
  const command = commandOver(field, unit);
  if (!command) return 0;
  const { commander, far } = command;
  return remembered(field.book, `order ${commander.rating - far} ${moves}`, () =>
    chanceOf((dice) => movesOrdered(commander.rating, far, dice, field.book) >= moves),
  );
}

export function chanceOfArriving(field: Field, unit: Unit, stages: readonly Stage[]): number {
  return chanceOfMoves(field, unit, movesIn(stages));
}

export function chanceOfPetard({ book }: Field): number {
  return remembered(book, "petard", () => chanceOf((dice) => petard(dice, book) !== "fails"));
}

export interface ShotProspect {
  /** The chance of at least one casualty, and the average number. */
  readonly wounds: number;
  readonly casualties: number;
  readonly disorders: number;
  /** The average damage added to a work, and the chance of ruining it. */
  readonly damage: number;
  readonly ruins: number;
  readonly fires: number;
}

function keyOf(field: Storm, shot: Shot): string {
  const { state, book } = field;
  const { mark, dice, need, close, shaken, longRange, artillery } = shot;
  const save = mark.at !== "gate" && mark.unit ? saveOf(mark.unit, book) : 0;
  const what = mark.at === "unit" ? shot.cover : `${mark.work.kind} ${state.damage[mark.work.id]}`;
  return `${mark.at} ${what} ${save} ${dice} ${need} ${close} ${shaken} ${longRange} ${artillery}${optionalKey(field, shot)}`;
}

export function prospectOfShot(field: Storm, shot: Shot): ShotProspect {
  return remembered(field.book, keyOf(field, shot), () => {
    const { outcomes } = oddsOf((dice) => effectOf(field, shot, dice));
    const mean = (amount: (effect: ReturnType<typeof effectOf>) => number | boolean): number =>
      sumOf(outcomes, ({ result, probability }) => Number(amount(result)) * probability);
    const before = field.state.damage[markId(shot.mark)] ?? 0;
    return {
      wounds: mean(({ casualties }) => casualties > 0),
      casualties: mean(({ casualties }) => casualties),
      disorders: mean(({ disorders }) => disorders),
      damage: mean(({ damage }) => damage - before),
      ruins: mean(({ ruined }) => ruined),
      fires: mean(({ fire = false }) => fire),
    };
  });
}

/** A shot's chances in words, the most telling first, and the men that it is aimed at if it is aimed at any. */
export function chancesOfShot(storm: Storm, shot: Shot): { manned: Fighter | undefined; chances: string[] } {
  const { mark } = shot;
  const { wounds, disorders, damage, ruins, fires } = prospectOfShot(storm, shot);
  const optional = clauseFor(storm, shot) !== null;
  // Under the options the work and the men in it are two targets, each with its own place on the table.
  const manned = !optional && mark.at !== "gate" ? mark.unit : undefined;
  const chances = [
    ruins > 0 &&
      `${percent(ruins)} to ${mark.at === "gate" ? "break" : optional && mark.at === "module" && isCurtain(mark.work) ? "breach" : "wreck"}`,
    damage > 0 &&
      (!optional || mark.at !== "gate" || isAtBridge(shot)) &&
      `${damage.toFixed(1)} ${mark.at === "gate" ? "hits" : "damage"}`,
    fires > 0 && `${percent(fires)} to set alight`,
    (manned || wounds > 0) && `${percent(wounds)} to wound`,
    manned && `${percent(disorders)} to disorder`,
  ].filter((words) => typeof words === "string");
  return { manned, chances };
}

export interface MeleeProspect {
  readonly wins: number;
  readonly loses: number;
}

/** The unit where its stages leave it. */
export function arrivedBy(field: Field, unit: Unit, stages: readonly Stage[]): Unit {
  const arrived = { ...unit };
  for (const stage of stages) {
    if (stage.does === "mount") standAt(arrived, seatOn(field, unit, stage.post), postNamed(field, stage.post.id));
    else if (stage.does === "march" || stage.does === "descend") standAt(arrived, stage.place);
  }
  return arrived;
}

/**
 * The first round of the melee that a charge would bring on, with the table as it stands. Closing fire is thrown first,
 * but the break test that it may cause is not.
 */
export function prospectOfCharge(field: Field, unit: Unit, stages: readonly Stage[]): MeleeProspect | null {
  const last = stages.at(-1);
  if (last?.does !== "engage") return null;
  const { book, state } = field;
  const charger = arrivedBy(field, unit, stages);
  const { target, by, ladder } = last;
  const closing = closingShot(field, charger, last);
  const contact = { charger: unit.id, target: target.id, by, ladder, fresh: true, fought: false };
  const units = state.units.map((each) => (each.id === unit.id ? charger : each));
  const then = { ...field, state: { ...state, units, contacts: [...state.contacts, contact] } };
  const bouts = boutsOf(then, meleeAround(then, sure(then.state.contacts.at(-1))));
  const supports = supportsIn(then, bouts);
  const [own, theirs] = [
    advantagesOf(then, bouts, supports, unit.side),
    advantagesOf(then, bouts, supports, target.side),
  ];
  const lead = own.supports + own.building - theirs.supports - theirs.building;
  const strikes = bouts.map((bout) => ({
    ...bout.blows,
    sign: bout.unit.side === unit.side ? 1 : -1,
    charger: bout.unit === charger,
  }));
  const key = `${JSON.stringify(strikes)} ${lead} ${closing && keyOf(field, closing)} ${profileOf(unit, book).stamina - unit.casualties}`;
  const margin = (dice: Dice): number => {
    const checked = dice.cached("closing fire", (inner) => {
      const effect = closing && effectOf(field, closing, inner);
      return (
        effect !== null &&
        isUnsteady({ ...unit, casualties: unit.casualties + effect.casualties, disordered: effect.disorders }, book)
      );
    });
    const caused = strikes.map((blows, at) => {
      const shaken = blows.shaken || (blows.charger && checked);
      return blows.sign * dice.cached(`bout ${at} ${shaken}`, (inner) => strike({ ...blows, shaken }, inner, book));
    });
    return Math.sign(lead + sumOf(caused, (casualties) => casualties));
  };
  return remembered(book, key, () => {
    const { outcomes } = oddsOf(margin);
    const chance = (sign: number): number => outcomes.find(({ result }) => result === sign)?.probability ?? 0;
    return { wins: chance(1), loses: chance(-1) };
  });
}
