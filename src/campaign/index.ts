import { longDate, parseDate } from "../base/calendar.ts";
import { sure } from "../base/rule-error.ts";
import type { Game } from "../engine/game.ts";
import type { Side } from "../engine/scenario.ts";
import { type Seat, UMPIRE } from "../engine/scenario.ts";
import { cheapestLosses, lossesInWords, payLosses } from "../fight/losses.ts";
import { JOINT_FIGHTS } from "../settling/joint.ts";
import { FIGHT_ROLLS, isFightAction, sidesToSettle } from "../settling/settling.ts";
import { SIEGE_SYSTEMS } from "../sieges/index.ts";
import { OWN_ROLLS } from "./book.ts";
import { answerContact } from "./contact/contact.ts";
import { settle } from "./contact/outcomes.ts";
import { runDay } from "./day/calendar.ts";
import { type Day, dayOf, forceById, siegeOf } from "./day/day.ts";
import { choices, prompt, refusal } from "./decisions.ts";
import { strength } from "./forces.ts";
import { strikeOffTheDestroyed } from "./marching/muster.ts";
import { type CampaignTypes, decisionsIn, isDue, viewOf } from "./news/view.ts";
import { openingState } from "./opening.ts";
import { type CampaignAction, campaignActionSchema, isOrder, isUmpireAction } from "./orders/actions.ts";
import { anyAction } from "./orders/any-action.ts";
import { campaignEdits } from "./orders/edits.ts";
import { giveOrder } from "./orders/orders.ts";
import { checkEdited } from "./orders/soundness.ts";
import { intervene } from "./orders/umpire.ts";
import { campaignScenarioSchema } from "./scenario.ts";
import { campaignFaults } from "./scenario-checks.ts";
import { staffOf } from "./sides.ts";
import { decideFate } from "./sieges/capture.ts";
import { answerSummons } from "./sieges/forts.ts";
import { answerSiege, followUp } from "./sieges/sieges.ts";
import { campaignStateSchema, type Decision, type Force } from "./state.ts";

const ROLLS = "weather arrivals sluggard forced-march shipping escape joining news recruits desertion events";

function answer(day: Day, decision: Decision, option: string, words?: string): void {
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

function chooseLosses(day: Day, force: Force, units: readonly string[]): void {
  const text = `The losses of ${force.name} fall on ${lossesInWords(force.troops, units)}.`;
  day.tell(text, { rule: "fight.losses", to: [force.side], weight: "minor" });
  payLosses(force.troops, units);
  // A siege's fight may have been waiting for this. In the morning there is none, and orders must stay unseen.
  if (day.state.phase === "morning") return;
  for (const investment of day.state.sieges) {
    if (investment.besieger === force.id || investment.garrison === force.id) followUp(day, investment);
  }
}

/** Whatever a side has left unanswered goes by default. What that brings up in turn is put to it afresh. */
function goOn(day: Day, side: Side, oneDay: boolean): void {
  const { state } = day;
  const asked = decisionsIn(state).filter((decision) => decision.side === side);
  const fights = state.fights.filter((fight) => !fight.table && sidesToSettle(fight).includes(side));
  for (const force of state.forces) {
    if (force.side === side && force.troops.owed > 0) chooseLosses(day, force, cheapestLosses(force.troops));
  }
  for (const decision of asked) answer(day, decision, sure(decision.options[0]).id);
  for (const { id } of fights) settle(day, side, { type: "defer", fight: id });
  Object.assign(staffOf(state, side), { ready: true, oneDay });
}

function apply(day: Day, seat: Seat, action: CampaignAction): void {
  if (isOrder(action)) giveOrder(day, action);
  else if (isFightAction(action)) settle(day, seat, action);
  else if (isUmpireAction(action)) intervene(day, action);
  else if (action.type === "lose") chooseLosses(day, sure(forceById(day, action.force)), action.units);
  else if (action.type === "answer")
    answer(day, sure(decisionsIn(day.state).find(({ id }) => id === action.decision)), action.option, action.words);
  else if (action.type === "recall") staffOf(day.state, seat).ready = false;
  else {
    const late = day.sides.filter((side) => (seat === UMPIRE || seat === side) && isDue(day.state, side));
    for (const side of late) goOn(day, side, action.type === "wait");
  }
}

export const campaignGame: Game<CampaignTypes> = {
  system: "campaign",
  title: "Campaign",
  secretive: true,
  rolls: [
    ...[...ROLLS.split(" "), ...OWN_ROLLS].map((rule) => `campaign.${rule}`),
    ...new Set(SIEGE_SYSTEMS.flatMap(({ rolls }) => rolls)),
    ...FIGHT_ROLLS,
  ],
  scenarioSchema: campaignScenarioSchema,
  scenarioFaults: ({ scenario, books }) => campaignFaults(scenario, books.campaign),
  stateSchema: campaignStateSchema,
  actionSchema: campaignActionSchema,
  edits: campaignEdits,
  checkEdited,
  setUp: openingState,
  moment: ({ date }) => longDate(date),
  due: (state) => state.sides.filter((side) => isDue(state, side)),
  tick: (state, step) => runDay(dayOf(state, step)),
  apply: (state, seat, action, step) => apply(dayOf(state, step), seat, action),
  result: ({ result }) => result,
  measure: (state, { scenario }) => ({
    length: state.date - parseDate(scenario.start, scenario.calendar) + 1,
    lengthIn: "days",
    losses: Object.fromEntries(
      state.sides.map((side) => [
        side,
        staffOf(state, side).mustered - strength(state.forces.filter((force) => force.side === side)),
      ]),
    ),
    lossesIn: "points",
  }),
  view: viewOf,
  prompt,
  choices,
  refusal,
  anyAction,
  joint: JOINT_FIGHTS,
  unseen: (action) => isOrder(action) || action.type === "recall",
};
