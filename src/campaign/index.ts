import { longDate, parseDate } from "../base/calendar.ts";
import { sure } from "../base/rule-error.ts";
import type { Game } from "../engine/game.ts";
import { type Seat, sideOf } from "../engine/scenario.ts";
import { FIGHT_ROLLS, isFightAction } from "../settling/settling.ts";
import { SIEGE_SYSTEMS } from "../sieges/index.ts";
import { OWN_ROLLS } from "./book.ts";
import { settle } from "./contact/outcomes.ts";
import { JOINT, pin } from "./contact/pinning.ts";
import { runDay } from "./day/calendar.ts";
import { type Day, dayOf, forceById } from "./day/day.ts";
import { choices, prompt, refusal } from "./decisions.ts";
import { strength } from "./forces.ts";
import { forcesWith } from "./generals/command.ts";
import { post, writeOrder } from "./generals/letters.ts";
import { type CampaignTypes, viewOf } from "./news/view.ts";
import { openingState } from "./opening.ts";
import { type CampaignAction, campaignActionSchema, isOrder, isPostAction, isUmpireAction } from "./orders/actions.ts";
import { answer, answerUnasked, chooseLosses, giveTheWord } from "./orders/answering.ts";
import { anyAction } from "./orders/any-action.ts";
import { decisionsIn, seatsDue } from "./orders/business.ts";
import { describe } from "./orders/describe.ts";
import { campaignEdits } from "./orders/edits.ts";
import { giveOrder } from "./orders/orders.ts";
import { checkEdited } from "./orders/soundness.ts";
import { intervene } from "./orders/umpire.ts";
import { campaignScenarioSchema } from "./scenario.ts";
import { campaignFaults } from "./scenario-checks.ts";
import { staffOf } from "./sides.ts";
import { campaignStateSchema, type Staff } from "./state.ts";

const ROLLS = "weather arrivals sluggard forced-march shipping escape joining news recruits desertion events";

function carryOut(day: Day, seat: Seat, action: CampaignAction): void {
  const staff = (): Staff => staffOf(day.state, seat);
  if (isOrder(action)) {
    if (forcesWith(day, seat).some(({ id }) => id === action.force)) giveOrder(day, action);
    else writeOrder(day, seat, action);
  } else if (isPostAction(action)) post(day, seat, action);
  else if (isFightAction(action)) settle(day, sideOf(seat, day.scenario), action);
  else if (isUmpireAction(action)) intervene(day, action);
  else if (action.type === "pin") pin(day, action.fight, action.night);
  else if (action.type === "lose") chooseLosses(day, sure(forceById(day, action.force)), action.units);
  else if (action.type === "answer")
    answer(day, sure(decisionsIn(day.state).find(({ id }) => id === action.decision)), action.option, action.words);
  else if (action.type === "recall") Object.assign(staff(), { ready: false, awayUntil: undefined, absent: undefined });
  else if (action.type === "standing") {
    const { type: _type, ...standing } = action;
    staff().standing = standing;
  } else giveTheWord(day, seat, action.type);
}

function isUnseen(action: CampaignAction): boolean {
  return isOrder(action) || ["recall", "standing", "letter", "talk"].includes(action.type);
}

function apply(day: Day, seat: Seat, action: CampaignAction): void {
  carryOut(day, seat, action);
  if (!isUnseen(action)) answerUnasked(day);
}

export const campaignGame: Game<CampaignTypes> = {
  system: "campaign",
  title: "Campaign",
  secretive: true,
  rolls: [
    ...[...ROLLS.split(" "), ...OWN_ROLLS].map((rule) => `campaign.${rule}`),
    ...new Set(SIEGE_SYSTEMS.flatMap(({ rolls }) => rolls)),
    ...FIGHT_ROLLS,
    "generals.capture",
  ],
  scenarioSchema: campaignScenarioSchema,
  scenarioFaults: ({ scenario, books }) => campaignFaults(scenario, books.campaign),
  stateSchema: campaignStateSchema,
  actionSchema: campaignActionSchema,
  edits: campaignEdits,
  checkEdited,
  setUp: openingState,
  moment: ({ date }) => longDate(date),
  due: (state, { scenario }) => seatsDue({ state, scenario }),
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
  describe,
  refusal,
  anyAction,
  joint: JOINT,
  unseen: isUnseen,
  weekly: {
    week: ({ date }) => Math.floor((date + 1) / 7),
    run: { type: "week" },
    isTalk: ({ type }) => type === "letter" || type === "talk",
  },
};
