import { sure } from "../../base/rule-error.ts";
import { type Seat, sideOf, theSide, UMPIRE } from "../../engine/scenario.ts";
import { cheapestLosses, lossesInWords, payLosses } from "../../fight/losses.ts";
import { answerContact, meetingAt } from "../contact/contact.ts";
import { settle } from "../contact/outcomes.ts";
import { pin } from "../contact/pinning.ts";
import { confide, type Day, siegeOf } from "../day/day.ts";
import { strength } from "../forces.ts";
import { commanderOf, seatsWith } from "../generals/command.ts";
import { strikeOffTheDestroyed } from "../marching/muster.ts";
import { enemyOf, staffOf } from "../sides.ts";
import { decideFate } from "../sieges/capture.ts";
import { answerSummons } from "../sieges/forts.ts";
import { answerSiege, followUp } from "../sieges/sieges.ts";
import type { Decision, Force, Staff } from "../state.ts";
import { decisionsIn, isToSettle, seatAsked, seatsDue } from "./business.ts";

const WEEK = 7;
const SUNDAY = 6;

export function answer(day: Day, decision: Decision, option: string, words?: string): void {
  const { state } = day;
  state.decisions = state.decisions.filter(({ id }) => id !== decision.id);
  if (decision.kind === "siege") {
    answerSiege(day, sure(siegeOf(day, decision.spot.at)), option, words);
    strikeOffTheDestroyed(day);
  } else if (decision.kind === "summons") answerSummons(day, decision, option);
  else if (decision.kind !== "captured") answerContact(day, decision, option);
  else
    for (const captor of state.forces.filter(({ id }) => decision.forces.includes(id))) decideFate(day, captor, option);
}

export function chooseLosses(day: Day, force: Force, units: readonly string[]): void {
  const text = `The losses of ${force.name} fall on ${lossesInWords(force.troops, units)}.`;
  day.tell(text, { rule: "fight.losses", to: seatsWith(day, force), weight: "minor" });
  payLosses(force.troops, units);
  // A siege's fight may have been waiting for this. In the morning there is none, and orders must stay unseen.
  if (day.state.phase === "morning") return;
  for (const investment of day.state.sieges) {
    if (investment.besieger === force.id || investment.garrison === force.id) followUp(day, investment);
  }
}

function standingAnswer(day: Day, seat: Seat, decision: Decision): string | undefined {
  const { summons, contact, captured } = staffOf(day.state, seat).standing ?? {};
  const offered = (id: string | undefined): string | undefined => decision.options.find((each) => each.id === id)?.id;
  if (decision.kind === "captured") return offered(captured);
  if (offered("surrender")) return offered(summons);
  const meeting = decision.odds && meetingAt(day, decision.spot);
  if (!contact || !meeting) return undefined;
  const odds = strength(meeting.of(decision.side)) / strength(meeting.of(enemyOf(day, decision.side)));
  return odds * contact.withdraw <= 1 ? "avoid" : (odds >= contact.attack && offered("attack")) || "stand";
}

/** Settles one thing that nobody need be asked about, if there is one. */
function answerOne(day: Day): boolean {
  const { state, scenario } = day;
  const isAway = (seat: Seat): boolean => staffOf(state, seat).awayUntil !== undefined;
  const owing = state.forces.find(
    (force) => force.troops.owed > 0 && (isAway(commanderOf(day, force)) || seatsWith(day, force).length === 0),
  );
  if (owing) {
    chooseLosses(day, owing, cheapestLosses(owing.troops));
    return true;
  }
  for (const decision of decisionsIn(state)) {
    const seat = seatAsked(day, decision);
    const option = standingAnswer(day, seat, decision) ?? (isAway(seat) ? decision.options[0]?.id : undefined);
    if (option === undefined) continue;
    const label = decision.options.find(({ id }) => id === option)?.label;
    confide(
      day,
      seat,
      "generals.standing",
      `${decision.text} It is answered for ${theSide(seat, scenario)}: “${label}.”`,
    );
    answer(day, decision, option);
    return true;
  }
  for (const [seat, { absent }] of Object.entries(state.staffs)) {
    const fight = absent && state.fights.find((each) => !each.table && isToSettle(each, seat));
    if (!fight) continue;
    settle(day, sideOf(seat, scenario), { type: "defer", fight: fight.id });
    return true;
  }
  return false;
}

function hasLeftOrders({ standing, awayUntil }: Staff): boolean {
  return standing !== undefined || awayUntil !== undefined;
}

/** §generals.standing A question with a standing answer, or for a seat that is away, does not stop the clock. */
export function answerUnasked(day: Day): void {
  const { state, scenario } = day;
  const [first, second] = day.sides;
  if (!scenario.generals && !hasLeftOrders(staffOf(state, first)) && !hasLeftOrders(staffOf(state, second))) return;
  while (!state.result && answerOne(day));
}

/** Whatever a seat has left unanswered goes by default. What that brings up in turn is put to it afresh. */
function goOn(day: Day, seat: Seat, oneDay: boolean): void {
  const { state } = day;
  const asked = decisionsIn(state).filter((decision) => seatAsked(day, decision) === seat);
  const fights = state.fights.filter((fight) => !fight.table && isToSettle(fight, seat));
  for (const force of state.forces) {
    if (force.troops.owed > 0 && commanderOf(day, force) === seat)
      chooseLosses(day, force, cheapestLosses(force.troops));
  }
  for (const decision of asked)
    answer(day, decision, standingAnswer(day, seat, decision) ?? sure(decision.options[0]).id);
  for (const { id } of fights) settle(day, sideOf(seat, day.scenario), { type: "defer", fight: id });
  Object.assign(staffOf(state, seat), { ready: true, oneDay });
}

/** §generals.week The umpire's word stands for everybody who is late. His week keeps any fight for the players. */
export function giveTheWord(day: Day, by: Seat, word: "advance" | "wait" | "week"): void {
  const { state, scenario } = day;
  const late = seatsDue(day).filter((seat) => by === UMPIRE || by === seat);
  const sunday = state.date + ((SUNDAY - (state.date % WEEK) + WEEK) % WEEK || WEEK);
  if (word === "week" && by === UMPIRE && state.date < state.ends)
    for (const { id, pinned, result } of state.fights) if (!pinned && !result) pin(day, id, "the next club night");
  for (const seat of late) {
    goOn(day, seat, word === "wait");
    const staff = staffOf(state, seat);
    if (word === "week") staff.awayUntil = sunday;
    if (word === "wait" && by === UMPIRE && scenario.generals)
      Object.assign(staff, { awayUntil: state.date + 1, absent: true });
  }
}
