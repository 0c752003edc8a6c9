import { weekday } from "../../base/calendar.ts";
import type { Seat } from "../../engine/scenario.ts";
import { playingSeats } from "../../engine/scenario.ts";
import { makeContacts } from "../contact/contact.ts";
import { engage } from "../contact/engaging.ts";
import { isHeld, isPinned } from "../contact/pinning.ts";
import { everySeat } from "../generals/command.ts";
import { rideCouriers } from "../generals/couriers.ts";
import { confer, keepInTouch } from "../generals/knowledge.ts";
import { spotAt } from "../map/map.ts";
import { claim, mendBreaches, watchTheCapitals } from "../map/places.ts";
import { marchEveryone } from "../marching/marching.ts";
import { strikeOffTheDestroyed } from "../marching/muster.ts";
import { keepTerms } from "../marching/passage.ts";
import { embark, makePort } from "../marching/shipping.ts";
import { deliverNews, lookAround, spreadNews } from "../news/news.ts";
import { answerUnasked } from "../orders/answering.ts";
import { isPressed } from "../orders/business.ts";
import { heedProvisos } from "../orders/provisos.ts";
import { staffOf } from "../sides.ts";
import { moveAgainstFort } from "../sieges/forts.ts";
import { standDown } from "../sieges/militia.ts";
import { followUp, laySiege, liftAbandonedSieges, passSiegeDay } from "../sieges/sieges.ts";
import type { CampaignState } from "../state.ts";
import { raiseRecruits, receiveArrivals } from "../upkeep/reinforcements.ts";
import { rollWeather, slightWalls, sufferDesertion } from "../upkeep/upkeep.ts";
import { judgeTheAims } from "../war/aims.ts";
import { runEvents } from "../war/events.ts";
import { A_DAY_HAS_PASSED, alert, alertBoth, type Day } from "./day.ts";

// A day, in the order of the rulebook.

function isSunday({ state }: Day): boolean {
  return weekday(state.date) === "Sunday";
}

function dawn(day: Day, first: boolean): void {
  const { state } = day;
  if (first || isSunday(day)) {
    rollWeather(day);
    state.shipped = {};
    alertBoth(day, first ? "The campaign opens." : "It is Sunday, and the week's orders are due.");
  }
  // The war cannot end with a fight unfought.
  if (state.date >= state.ends) for (const fight of state.fights) delete fight.pinned;
  for (const seat of everySeat(day)) {
    const staff = staffOf(state, seat);
    if (staff.awayUntil !== undefined && staff.awayUntil <= state.date)
      Object.assign(staff, { awayUntil: undefined, absent: undefined });
    if (staff.oneDay && staff.stops.length === 0) alert(day, seat, A_DAY_HAS_PASSED);
    staff.ready = staff.stops.length === 0 || staff.awayUntil !== undefined;
  }
}

function marches(day: Day): void {
  for (const staff of Object.values(day.state.staffs)) staff.stops = [];
  // Those who part today take away what they know of each other's orders.
  if (day.scenario.generals) confer(day);
  liftAbandonedSieges(day);
  for (const force of day.state.forces) {
    if (force.order.type === "embark") embark(day, force, force.order.to);
    else makePort(day, force);
  }
  marchEveryone(day);
  for (const force of day.state.forces) slightWalls(day, force);
}

function sieges(day: Day): void {
  const { state } = day;
  liftAbandonedSieges(day);
  for (const investment of state.sieges)
    if (!isHeld(day, spotAt(investment.lines.place)))
      (investment.siege.fight ? followUp : passSiegeDay)(day, investment);
  for (const force of state.forces.filter(({ spot }) => !isHeld(day, spot))) {
    const { type } = force.order;
    if (type === "besiege" && !state.sieges.some(({ besieger }) => besieger === force.id)) laySiege(day, force);
    if (type === "summon" || type === "storm") moveAgainstFort(day, force, type);
  }
  strikeOffTheDestroyed(day);
}

function upkeep(day: Day): void {
  const sunday = isSunday(day);
  for (const force of [...day.state.forces]) standDown(day, force);
  for (const force of [...day.state.forces]) {
    keepTerms(day, force);
    claim(day, force);
    if (sunday && !isPinned(day.state, force)) sufferDesertion(day, force);
  }
  mendBreaches(day);
  receiveArrivals(day);
  raiseRecruits(day);
  strikeOffTheDestroyed(day);
  runEvents(day);
}

function reports(day: Day): void {
  if (isSunday(day)) for (const force of day.state.forces) if (!force.voyage) spreadNews(day, force);
  deliverNews(day);
  lookAround(day);
  keepInTouch(day, weekday(day.state.date + 2) === "Sunday");
  rideCouriers(day);
  if (day.scenario.generals) confer(day);
  for (const force of day.state.forces) if (force.provisos) heedProvisos(day, force);
  for (const investment of day.state.sieges) followUp(day, investment);
}

function evening(day: Day): void {
  upkeep(day);
  reports(day);
  watchTheCapitals(day);
  judgeTheAims(day);
  if (day.state.result) return;
  day.state.date += 1;
  dawn(day, false);
}

type Phase = CampaignState["phase"];

const PARTS: Readonly<Record<Phase, readonly [work: (day: Day) => void, next: Phase]>> = {
  opening: [(day) => dawn(day, true), "morning"],
  morning: [marches, "contacts"],
  contacts: [makeContacts, "battles"],
  battles: [engage, "sieges"],
  sieges: [sieges, "evening"],
  evening: [evening, "morning"],
};

/** §campaign.day Runs on to the next morning, or until somebody must decide something. */
export function runDay(day: Day): void {
  const { state } = day;
  const isWanted = (seat: Seat): boolean => isPressed(day, seat);
  do {
    const [work, next] = PARTS[state.phase];
    work(day);
    state.phase = next;
    answerUnasked(day);
  } while (state.phase !== "morning" && !playingSeats(day.scenario).some(isWanted));
}
