import { type Modifier, modifiers } from "../../../dice/dice.ts";
import { homeward } from "../../../table/baselines.ts";
import { compass } from "../../../table/measure.ts";
import { within } from "../../../table/rect.ts";
import type { ClsBook } from "../book.ts";
import { citing, type Field, type Playing, type Unit } from "../state.ts";
import { type MoraleTest, type Nerve, testMorale } from "./morale.ts";
import { comeBack, giveWay, goBack, remove, removeIfSpent, strideOf } from "./retreat.ts";
import { diceOf, grenadiersOf, isBody, isPresent, measured, mustRally, named, traitsOf } from "./units.ts";

// Morale as it is tested on the table.

function nerveOf(unit: Unit, field: Field, { morale }: ClsBook): Nerve {
  const friends = field.units.filter(
    (other) => other.side === unit.side && isPresent(other) && within(unit, other, measured(morale.near, field)),
  );
  const near = unit.offTable ? [] : friends;
  const worn = unit.strength - unit.figures >= unit.strength * morale.wornShare;
  return {
    unit: traitsOf(unit).morale,
    grenadiersNear:
      grenadiersOf(unit) > 0 ||
      near.some((other) => (other.troops === "grenadiers" || grenadiersOf(other) > 0) && !mustRally(other)),
    leaderNear: near.some(({ troops }) => troops === "leader"),
    scotsCharging: unit.deed === "charges" && traitsOf(unit).scottish,
    others: modifiers(worn && { by: morale.worn, why: "heavy losses" }),
  };
}

export interface Occasion extends Pick<Nerve, "chargedByHighlanders" | "meleeInColumn"> {
  readonly label: string;
  readonly others?: readonly Modifier[];
}

export function testUnit(unit: Unit, occasion: Occasion, field: Field, { dice, books }: Playing): MoraleTest {
  const nerve = nerveOf(unit, field, books.cls);
  const others = [...(nerve.others ?? []), ...(occasion.others ?? [])];
  return testMorale(
    { ...nerve, ...occasion, others },
    diceOf(unit, dice),
    books.cls,
    `${named(unit)}: ${occasion.label}`,
  );
}

/** CE and morale for the turn's losses by fire. */
export function countLosses(field: Field, play: Playing): void {
  const shot = field.units.filter((unit) => isBody(unit) && unit.shot > 0);
  for (const unit of shot.filter((each) => !removeIfSpent(each, field, play))) {
    if (unit.shot < unit.strength * play.books.cls.morale.shockShare) continue;
    const { retreat } = testUnit(unit, { label: "under fire" }, field, play);
    if (retreat) giveWay(unit, retreat, compass(unit.facing + 180), field, play);
    else play.tell(`${named(unit)} close their ranks under the fire.`, citing("cls.tests", [unit]));
  }
}

function tryToRally(unit: Unit, retreat: NonNullable<Unit["retreat"]>, field: Field, play: Playing): void {
  const { cls } = play.books;
  const others = modifiers(retreat.kind === "rout" && { by: cls.retreat.routed, why: "routed" });
  if (testUnit(unit, { label: "rally", others }, field, play).passed) {
    unit.retreat = null;
    play.tell(`${named(unit)} rally.`, citing("cls.rally", [unit]));
  } else if (++retreat.failures >= cls.retreat.attempts)
    remove(unit, "scatter beyond recall", "cls.rally", field, play);
  else {
    play.tell(`${named(unit)} will not rally.`, citing("cls.rally", [unit]));
    if (field.melees.some(({ defender }) => defender === unit.id)) return;
    goBack(unit, homeward(unit, field), strideOf(unit, retreat.kind, field, cls), field, play);
  }
}

export function rally(field: Field, play: Playing): void {
  for (const unit of field.units) {
    if (unit.removed) continue;
    const { retreat } = unit;
    if (retreat?.kind === "fall-back-1") {
      if (retreat.since < field.turn || traitsOf(unit).highland) unit.retreat = null;
    } else if (retreat && retreat.since < field.turn) tryToRally(unit, retreat, field, play);
    if (unit.offTable && !unit.removed && !mustRally(unit)) comeBack(unit, field, play);
  }
}
