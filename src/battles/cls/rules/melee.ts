import { sumOf } from "../../../base/numbers.ts";
import { counted } from "../../../base/words.ts";
import { bonusOf, type Modifier, modifiers } from "../../../dice/dice.ts";
import { compass } from "../../../table/measure.ts";
import type { ClsBook } from "../book.ts";
import { coverOf, rateOf } from "../geometry/going.ts";
import { marchOf } from "../geometry/intent.ts";
import { moveWholly } from "../geometry/movement.ts";
import { type ClsState, citing, type Field, type Melee, type Playing, type Unit } from "../state.ts";
import { type Occasion, testUnit } from "./nerve.ts";
import { giveWay, removeIfSpent } from "./retreat.ts";
import { diceOf, isBody, isClan, isColumn, isEngaged, named, traitsOf, unitIn, vulnerabilityOf } from "./units.ts";

function pairOf(melee: Melee, field: Field): [Unit, Unit] {
  return [unitIn(field, melee.attacker), unitIn(field, melee.defender)];
}

/** The house modifiers for how a unit stands, which count both before the melee and in it. */
function footingOf(unit: Unit, foe: Unit, melee: Melee, field: Field, { morale }: ClsBook): Modifier[] {
  const defends = unit.id === melee.defender;
  const square = unit.formation === "square";
  return modifiers(
    defends && melee.face !== "front" && !square && { by: morale.flanked, why: "flank or rear" },
    square && traitsOf(foe).arm === "horse" && { by: morale.squareAgainstHorse, why: "square against horse" },
    defends && coverOf(unit, foe, field) !== "none" && { by: morale.inCover, why: "in cover" },
  );
}

function incrementOf(unit: Unit, foe: Unit, melee: Melee, { melee: { increment } }: ClsBook): number {
  const { arm, highland } = traitsOf(unit);
  const charged = unit.deed === "charges" && melee.stage !== "locked";
  if (!charged || (unit.id === melee.defender && melee.face !== "front")) return 0;
  if (arm === "horse") return foe.formation === "square" ? 0 : increment.horse;
  if (unit.troops === "grenadiers") return increment.grenadiers;
  return highland ? increment.highlanders : 0;
}

function meleeModifiers(unit: Unit, foe: Unit, melee: Melee, field: Field, book: ClsBook): Modifier[] {
  const weight = (each: Unit): number => each.figures * (traitsOf(each).arm === "horse" ? book.melee.horseCounts : 1);
  return modifiers(
    { by: incrementOf(unit, foe, melee, book), why: "charge" },
    weight(unit) >= 2 * weight(foe) && { by: book.melee.numbers, why: "twice their number" },
    traitsOf(unit).militiaInMelee && { by: book.melee.militia, why: "militia" },
    isColumn(unit) && { by: book.morale.inColumn, why: "in column" },
    ...footingOf(unit, foe, melee, field, book),
  );
}

/** Tests a unit in a melee, and sends it back if it fails. */
function holds(unit: Unit, foe: Unit, melee: Melee, occasion: Occasion, field: Field, play: Playing): boolean {
  const { retreat } = testUnit(unit, occasion, field, play);
  const away = unit.id === melee.attacker ? compass(unit.facing + 180) : foe.facing;
  if (retreat) giveWay(unit, retreat, away, field, play);
  return retreat === null;
}

function standsTo(unit: Unit, foe: Unit, melee: Melee, field: Field, play: Playing): boolean {
  const occasion = {
    label: "before melee",
    chargedByHighlanders: isClan(foe) && foe.deed === "charges",
    meleeInColumn: isColumn(unit),
    others: footingOf(unit, foe, melee, field, play.books.cls),
  };
  if (!holds(unit, foe, melee, occasion, field, play)) return false;
  const deed = unit.id === melee.attacker ? "press home" : "stand to meet the charge";
  play.tell(`${named(unit)} ${deed}.`, citing("cls.tests", [unit], "minor"));
  return true;
}

export function testBeforeMelees(stage: Melee["stage"], field: Field, play: Playing): void {
  for (const melee of field.melees.filter((each) => each.stage === stage)) {
    if (!field.melees.includes(melee)) continue;
    const [attacker, defender] = pairOf(melee, field);
    if (stage === "breakthrough" || standsTo(attacker, defender, melee, field, play)) {
      standsTo(defender, attacker, melee, field, play);
    }
  }
}

/** Takes points in melee, and answers the figures that fell. */
function wound(unit: Unit, points: number, book: ClsBook): number {
  const before = unit.figures;
  unit.wounds += points;
  while (unit.figures > 0 && unit.wounds >= vulnerabilityOf(unit, book)) {
    unit.wounds -= vulnerabilityOf(unit, book);
    unit.figures--;
  }
  return before - unit.figures;
}

function fightRound(melee: Melee, field: Field, play: Playing): void {
  const { cls } = play.books;
  const [attacker, defender] = pairOf(melee, field);
  const thrownBy = (unit: Unit, foe: Unit): { unit: Unit; foe: Unit; score: number; double: boolean } => {
    const roll = {
      rule: "cls.melee",
      label: `${named(unit)}: melee`,
      dice: 2,
      modifiers: meleeModifiers(unit, foe, melee, field, cls),
    };
    const faces = diceOf(unit, play.dice).faces(roll);
    return { unit, foe, score: sumOf(faces, (face) => face) + bonusOf(roll), double: faces[0] === faces[1] };
  };
  const throws = [thrownBy(attacker, defender), thrownBy(defender, attacker)] as const;
  const [winner, loser] = throws[0].score >= throws[1].score ? throws : [throws[1], throws[0]];
  const fallen = wound(loser.unit, winner.score - loser.score, cls);
  const text =
    winner.score === loser.score
      ? `${named(attacker)} and ${defender.name} trade blows, ${winner.score} all.`
      : `${named(winner.unit)} beat ${loser.unit.name} by ${winner.score} to ${loser.score}: ${counted(fallen, "figure falls", "figures fall")}.`;
  play.tell(text, citing("cls.melee", [winner.unit, loser.unit], fallen > 0 ? undefined : "minor"));
  if (removeIfSpent(loser.unit, field, play)) return;
  for (const { unit, foe } of [winner, loser].filter(({ double }) => double)) {
    if (!holds(foe, unit, melee, { label: "the enemy threw a double" }, field, play)) return;
    play.tell(`${named(foe)} fight on.`, citing("cls.tests", [foe], "minor"));
  }
}

export function fightMelees(melees: readonly Melee[], field: Field, play: Playing): void {
  for (const melee of melees) {
    for (let round = 0; round < play.books.cls.melee.rounds && field.melees.includes(melee); round++) {
      fightRound(melee, field, play);
    }
  }
}

/** Chargers that came to grips this turn, and have nobody left before them, go on. */
export function breakThrough(field: Field & Pick<ClsState, "orders">, play: Playing): void {
  const { cls } = play.books;
  const free = field.units.filter((unit) => {
    const order = field.orders[unit.id];
    const reined = order?.kind === "charge" && order.reinIn;
    return isBody(unit) && unit.deed === "charges" && unit.struck && !isEngaged(field, unit) && !reined;
  });
  for (const unit of free) play.tell(`${named(unit)} sweep on.`, citing("cls.breakthrough", [unit], "minor"));
  const marches = free.map((unit) =>
    marchOf(unit, unit.facing, Math.round(rateOf(unit, "charge", field, cls) * cls.move.breakthrough)),
  );
  moveWholly(marches, field, play, "breakthrough");
  testBeforeMelees("breakthrough", field, play);
  fightMelees(
    field.melees.filter(({ stage }) => stage === "breakthrough"),
    field,
    play,
  );
}
