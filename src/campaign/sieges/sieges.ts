import { civilDate, monthsAfter } from "../../base/calendar.ts";
import { twinOf, type Whole } from "../../base/json.ts";
import { sure } from "../../base/rule-error.ts";
import { partyAsItStands, points, strengthInWords } from "../../fight/troops.ts";
import { giveAnswer, metOutside, siegeFight } from "../../siege/conduct.ts";
import { hasFallen, type Lines, withdraw } from "../../siege/siege.ts";
import { fallWithoutTerms } from "../../siege/terms.ts";
import { siegeSystemNamed } from "../../sieges/index.ts";
import { openFight } from "../contact/battles.ts";
import { comesOut } from "../contact/onsets.ts";
import {
  alertBoth,
  announce,
  type Day,
  foesOf,
  forceById,
  garrisonOf,
  holdingOf,
  report,
  siegeOf,
} from "../day/day.ts";
import { mayAttack, wallsOf } from "../forces.ts";
import { seatsWith } from "../generals/command.ts";
import { isAt } from "../map/map.ts";
import { forgetSiege, publish } from "../map/places.ts";
import { staffOf } from "../sides.ts";
import type { Force, Investment } from "../state.ts";
import { capture, linesBetween } from "./capture.ts";
import { manTheWalls } from "./militia.ts";
import { siegeSystemFor } from "./siege-systems.ts";

export interface Facing {
  readonly besieger: Force;
  readonly garrison: Force;
  readonly lines: Lines;
}

/** The live forces of a siege, or null if one of them is no more. */
export function partiesTo(day: Day, investment: Investment): Facing | null {
  const [besieger, garrison] = [forceById(day, investment.besieger), forceById(day, investment.garrison)];
  if (!besieger || !garrison) return null;
  const lines = linesBetween(day, besieger, garrison, investment.lines.place);
  return { besieger, garrison, lines };
}

function linesAsTheyStand({ circumstances, place, traits, noTruce, kind, besieger, garrison }: Lines): Lines {
  return {
    circumstances: circumstances && twinOf(circumstances),
    place,
    traits: traits && twinOf(traits),
    noTruce,
    kind,
    besieger: partyAsItStands(besieger),
    garrison: partyAsItStands(garrison),
  } satisfies Whole<Lines>;
}

/** What a siege's own rules tell a side is told to those of it who are there. */
function inTheLines(day: Day, { besieger, garrison }: Investment): Day {
  if (!day.scenario.generals) return day;
  const forces = [besieger, garrison].flatMap((id) => forceById(day, id) ?? []);
  const present = (side: string): string[] =>
    forces.flatMap((force) => (force.side === side ? seatsWith(day, force) : []));
  return {
    ...day,
    tell: (text, telling) => day.tell(text, telling?.to ? { ...telling, to: telling.to.flatMap(present) } : telling),
  };
}

/** Takes a siege off the map. A breach stays open for a time. */
function closeSiege(day: Day, investment: Investment): void {
  const { place } = investment.lines;
  day.state.sieges = day.state.sieges.filter((each) => each !== investment);
  if (investment.siege.breached) holdingOf(day, place).mends = day.state.date + day.books.siege.town.mendingDays;
  publish(day, place);
  const besieger = forceById(day, investment.besieger);
  if (besieger?.order.type === "besiege") besieger.order = { type: "hold" };
  const garrison = forceById(day, investment.garrison);
  if (garrison?.order.type === "sally") garrison.order = { type: "hold" };
  if (hasFallen(investment.siege.ending)) return;
  alertBoth(day, `The siege of ${place} is lifted.`);
  const { side } = investment.lines.besieger;
  const memory = { place, side, until: monthsAfter(day.state.date, 1), siege: investment.siege };
  day.state.lifted = [...(day.state.lifted ?? []), memory];
}

export function isEngaged({ state }: Day, { besieger, garrison }: Investment): boolean {
  return state.engagements.some(({ forces }) => forces.includes(besieger) || forces.includes(garrison));
}

function openSiegeFight(day: Day, investment: Investment, { besieger, garrison, lines }: Facing): void {
  const kind = investment.siege.fight;
  if (!kind || isEngaged(day, investment)) return;
  const fight = siegeFight("", kind, lines, day.state.weather);
  const met = fight.situation === "assault" && comesOut(day, garrison);
  if (met) announce(day, "relief", `${garrison.name} comes out to meet the assault.`);
  if (garrison.order.type === "sally") garrison.order = { type: "hold" };
  const engagement = { about: "siege" as const, spot: garrison.spot, forces: [besieger.id, garrison.id] };
  openFight(day, met ? metOutside(fight) : fight, engagement);
}

/** Takes up whatever a siege's system has raised, once both parties have chosen their losses. */
export function followUp(day: Day, investment: Investment): void {
  const { siege } = investment;
  const parties = partiesTo(day, investment);
  if (!parties) {
    closeSiege(day, investment);
    return;
  }
  const { besieger, garrison, lines } = parties;
  if (!siege.ending && points(besieger.troops) === 0) withdraw(siege, lines, day);
  if (!siege.ending && points(garrison.troops) === 0) manTheWalls(day, investment);
  if (!siege.ending && points(garrison.troops) === 0) fallWithoutTerms(siege, "stormed", lines, day);
  if (siege.ending?.kind === "stormed") staffOf(day.state, besieger.side).storms.push(civilDate(day.state.date).year);
  if (siege.ending) {
    closeSiege(day, investment);
    if (hasFallen(siege.ending) && points(besieger.troops) > 0) capture(day, besieger, garrison, siege.ending);
    return;
  }
  if (besieger.troops.owed + garrison.troops.owed === 0) openSiegeFight(day, investment, parties);
  investment.lines = linesAsTheyStand(lines);
}

/** A besieger who has other orders, or has been driven off, loses his works. */
export function liftAbandonedSieges(day: Day): void {
  for (const investment of day.state.sieges) {
    const besieger = forceById(day, investment.besieger);
    const present = besieger?.order.type === "besiege" && isAt(besieger.spot, investment.lines.place);
    if (present && forceById(day, investment.garrison)?.inside) continue;
    withdraw(investment.siege, investment.lines, day);
    closeSiege(day, investment);
  }
}

/** An assault in the face of a relief, or the sally that a garrison has been ordered to make, before the day's siege work. */
export function fightAtTheWalls(day: Day, investment: Investment): void {
  const { siege } = investment;
  const parties = partiesTo(day, investment);
  if (!parties) return;
  const { besieger, garrison, lines } = parties;
  const sallies = garrison.order.type === "sally" && !siege.fight;
  if (sallies) garrison.order = { type: "hold" };
  // A besieger who has just been driven off, or is in a battle, is not there to be sallied against.
  const inHisLines = besieger.order.type === "besiege" && !isEngaged(day, investment);
  if (sallies && inHisLines) siegeSystemNamed(siege.system).sally?.(siege, lines, day);
  if (siege.fight) followUp(day, investment);
}

export function answerSiege(day: Day, investment: Investment, option: string, words?: string): void {
  const { siege, lines } = investment;
  const { truce } = siege;
  giveAnswer(
    siegeSystemNamed(siege.system),
    siege,
    option,
    sure(partiesTo(day, investment)).lines,
    inTheLines(day, investment),
    words,
  );
  if (siege.truce && !truce) day.state.truces = [...(day.state.truces ?? []), day.atlas.place(lines.place).region];
  followUp(day, investment);
}

/** The besieger has beaten off a relief. */
export function countRelief(day: Day, investment: Investment): void {
  const { siege } = investment;
  const parties = partiesTo(day, investment);
  if (parties && !siege.ending) siegeSystemNamed(siege.system).afterRelief?.(siege, parties.lines, day);
  followUp(day, investment);
}

export function passSiegeDay(day: Day, investment: Investment): void {
  const parties = partiesTo(day, investment);
  if (parties)
    siegeSystemNamed(investment.siege.system).passDay(investment.siege, parties.lines, inTheLines(day, investment));
  followUp(day, investment);
}

/** The garrison that a force has been told to move against, or undefined if it cannot today. */
export function quarryOf(day: Day, force: Force): Force | undefined {
  const { at } = force.spot;
  if (foesOf(day, force).length > 0) return undefined;
  const garrison = garrisonOf(day, at);
  const hostile = garrison && garrison.side !== force.side;
  if (hostile && !siegeOf(day, at) && mayAttack(force, day.state.date)) return garrison;
  force.order = { type: "hold" };
  const why = hostile ? "cannot move against the garrison of" : "finds no enemy within the walls of";
  report(day, force, "sieges", `${force.name} ${why} ${at}.`, "minor");
  return undefined;
}

/** Troops have joined it, or it is larger than the garrison that the scenario gave its side there. */
function isReinforced({ scenario }: Day, { reinforced, side, spot, troops }: Force): boolean {
  const first = scenario.forces.find((force) => force.garrison && force.place === spot.at && force.side === side);
  return reinforced ?? (first !== undefined && points(troops) > points(first));
}

/** §campaign.sieges */
export function laySiege(day: Day, force: Force): void {
  const { state, books } = day;
  const garrison = quarryOf(day, force);
  if (!garrison) return;
  const lines = linesBetween(day, force, garrison);
  const { place } = lines;
  const holding = holdingOf(day, place);
  const kind = wallsOf(day.atlas.place(place), holding);
  const system = kind && siegeSystemFor(place, kind, day.scenario.siegeSystems);
  const lack = system ? system.refusal(lines, books) : "It is not to be taken that way.";
  if (!system || lack !== null) {
    force.order = { type: "hold" };
    report(day, force, "sieges", `${force.name} cannot besiege ${place}. ${lack}`);
    return;
  }
  const stormsThisYear = staffOf(state, force.side).storms.filter((year) => year === civilDate(state.date).year).length;
  const circumstances = {
    ...lines.circumstances,
    stormsThisYear,
    ...(isReinforced(day, garrison) && { reinforced: true }),
  };
  const earlier = state.lifted?.find(
    (each) => each.place === place && each.side === force.side && state.date <= each.until,
  );
  const siege = system.begin({ ...lines, circumstances }, books, holding.mends !== null, earlier?.siege);
  forgetSiege(day, place);
  // Militia who are on the walls already are not counted twice.
  if (garrison.militia) system.turnOutMilitia?.(books, siege);
  const investment = {
    besieger: force.id,
    garrison: garrison.id,
    summoned: state.date - siege.day,
    siege,
    lines: linesAsTheyStand(lines),
  };
  state.sieges.push(investment);
  state.counts.sieges += 1;
  garrison.order = { type: "hold" };
  const target = kind === "castle" ? `the castle of ${place}` : place;
  const against = system.believedMen ? "" : ` against ${points(garrison.troops)}`;
  const text = `${force.name} lays siege to ${target}, with ${strengthInWords(force.troops)}${against}.`;
  announce(day, "sieges", text, { weight: "major", about: [place] });
  if (earlier)
    day.tell(`${place} was besieged within the month, and the answers given then still stand.`, {
      rule: "siege.starting-again",
    });
  alertBoth(day, `${force.name} has laid siege to ${target}.`);
  followUp(day, investment);
}
