import { sumOf } from "../../../base/numbers.ts";
import { counted } from "../../../base/words.ts";
import { bonusOf, type Modifier, modifiers } from "../../../dice/dice.ts";
import type { ClsBook } from "../book.ts";
import type { Battle, Melee, RosterUnit } from "./battle.ts";
import { citing } from "./battle.ts";
import { incrementOf } from "./charges.ts";
import { removeIfSpent } from "./effectiveness.ts";
import { grenadiersOf } from "./figures.ts";
import type { Occasion } from "./morale.ts";
import { testUnit } from "./morale.ts";
import { rateOf } from "./movement.ts";
import { giveWay } from "./retreat.ts";
import type { Umpiring } from "./survey.ts";
import { diceOf, isBody, isClan, isColumn, isEngaged, named, traitsOf, unitIn } from "./units.ts";

function pairOf(melee: Melee, battle: Battle): [RosterUnit, RosterUnit] {
  return [unitIn(battle, melee.attacker), unitIn(battle, melee.defender)];
}

/** The house modifiers for how a unit stands, which count both before the melee and in it. */
function footingOf(
  unit: RosterUnit,
  foe: RosterUnit,
  melee: Melee,
  battle: Battle,
  { books, survey }: Umpiring,
): Modifier[] {
  const { morale } = books.cls;
  const defends = unit.id === melee.defender;
  const square = unit.formation === "square";
  return modifiers(
    defends && melee.face !== "front" && !square && { by: morale.flanked, why: "flank or rear" },
    square && traitsOf(foe).arm === "horse" && { by: morale.squareAgainstHorse, why: "square against horse" },
    defends && survey.cover(battle, unit, foe) !== "none" && { by: morale.inCover, why: "in cover" },
  );
}

function meleeModifiers(unit: RosterUnit, foe: RosterUnit, melee: Melee, battle: Battle, play: Umpiring): Modifier[] {
  const book = play.books.cls;
  const weight = (each: RosterUnit): number =>
    each.figures * (traitsOf(each).arm === "horse" ? book.melee.horseCounts : 1);
  return modifiers(
    { by: incrementOf(unit, foe, melee, book), why: "charge" },
    weight(unit) >= 2 * weight(foe) && { by: book.melee.numbers, why: "twice their number" },
    traitsOf(unit).militiaInMelee && { by: book.melee.militia, why: "militia" },
    isColumn(unit) && { by: book.morale.inColumn, why: "in column" },
    ...footingOf(unit, foe, melee, battle, play),
  );
}

/** Tests a unit in a melee, and sends it back if it fails. */
function holds(
  unit: RosterUnit,
  foe: RosterUnit,
  melee: Melee,
  occasion: Occasion,
  battle: Battle,
  play: Umpiring,
): boolean {
  const { retreat } = testUnit(unit, occasion, battle, play);
  const away = unit.id === melee.attacker ? "back" : foe;
  if (retreat) giveWay(unit, retreat, away, battle, play);
  return retreat === null;
}

function standsTo(unit: RosterUnit, foe: RosterUnit, melee: Melee, battle: Battle, play: Umpiring): boolean {
  const occasion = {
    label: "before melee",
    chargedByHighlanders: isClan(foe) && foe.deed === "charges",
    meleeInColumn: isColumn(unit),
    others: footingOf(unit, foe, melee, battle, play),
  };
  if (!holds(unit, foe, melee, occasion, battle, play)) return false;
  const deed = unit.id === melee.attacker ? "press home" : "stand to meet the charge";
  play.tell(`${named(unit)} ${deed}.`, citing("cls.tests", [unit], "minor"));
  return true;
}

export function testBeforeMelees(stage: Melee["stage"], battle: Battle, play: Umpiring): void {
  for (const melee of battle.melees.filter((each) => each.stage === stage)) {
    if (!battle.melees.includes(melee)) continue;
    const [attacker, defender] = pairOf(melee, battle);
    if (stage === "breakthrough" || standsTo(attacker, defender, melee, battle, play)) {
      standsTo(defender, attacker, melee, battle, play);
    }
  }
}

/** §cls.vulnerability The points that it takes to kill the next figure. */
function vulnerabilityOf(unit: RosterUnit, { melee: { vulnerability } }: ClsBook): number {
  const { arm, highland } = traitsOf(unit);
  if (unit.troops === "lifeguard") return vulnerability.lifeguard;
  if (arm === "horse") return vulnerability.horse;
  const onlyGrenadiersLeft = unit.figures > 1 && grenadiersOf(unit) === unit.figures - 1;
  if (unit.troops === "grenadiers" || onlyGrenadiersLeft) return vulnerability.grenadier;
  return highland && (unit.strength - unit.figures) % 3 === 2 ? vulnerability.claymore : vulnerability.common;
}

/** Takes points in melee, and answers the figures that fell. */
function wound(unit: RosterUnit, points: number, book: ClsBook): number {
  const before = unit.figures;
  unit.wounds += points;
  while (unit.figures > 0 && unit.wounds >= vulnerabilityOf(unit, book)) {
    unit.wounds -= vulnerabilityOf(unit, book);
    unit.figures--;
  }
  return before - unit.figures;
}

/** §cls.melee */
function fightRound(melee: Melee, battle: Battle, play: Umpiring): void {
  const { cls } = play.books;
  const [attacker, defender] = pairOf(melee, battle);
  const thrownBy = (
    unit: RosterUnit,
    foe: RosterUnit,
  ): { unit: RosterUnit; foe: RosterUnit; score: number; double: boolean } => {
    const roll = {
      rule: "cls.melee",
      label: `${named(unit)}: melee`,
      dice: 2,
      modifiers: meleeModifiers(unit, foe, melee, battle, play),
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
  if (removeIfSpent(loser.unit, battle, play)) return;
  for (const { unit, foe } of [winner, loser].filter(({ double }) => double)) {
    if (!holds(foe, unit, melee, { label: "the enemy threw a double" }, battle, play)) return;
    play.tell(`${named(foe)} fight on.`, citing("cls.tests", [foe], "minor"));
  }
}

export function fightMelees(melees: readonly Melee[], battle: Battle, play: Umpiring): void {
  for (const melee of melees) {
    for (let round = 0; round < play.books.cls.melee.rounds && battle.melees.includes(melee); round++) {
      fightRound(melee, battle, play);
    }
  }
}

type Orders = Readonly<Record<string, { readonly kind: string; readonly reinIn?: boolean | undefined }>>;

/** §cls.breakthrough Chargers that came to grips this turn, and have nobody left before them, go on. */
export function breakThrough(battle: Battle & { readonly orders: Orders }, play: Umpiring): void {
  const { cls } = play.books;
  const free = battle.units.filter((unit) => {
    const order = battle.orders[unit.id];
    const reined = order?.kind === "charge" && order.reinIn;
    return isBody(unit) && unit.deed === "charges" && unit.struck && !isEngaged(battle, unit) && !reined;
  });
  for (const unit of free) play.tell(`${named(unit)} sweep on.`, citing("cls.breakthrough", [unit], "minor"));
  const lengthFor = (unit: RosterUnit): number =>
    Math.round(rateOf(unit, "charge", battle, cls) * cls.move.breakthrough);
  play.survey.sweepOn(
    battle,
    free.map((unit) => ({ unit, length: lengthFor(unit) })),
    play,
  );
  testBeforeMelees("breakthrough", battle, play);
  fightMelees(
    battle.melees.filter(({ stage }) => stage === "breakthrough"),
    battle,
    play,
  );
}
