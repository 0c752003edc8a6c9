import { capitalised, counted, listed, noSuch, percent } from "../base/words.ts";
import type { Choice } from "../engine/game.ts";
import { SPECTATOR, theSide, UMPIRE } from "../engine/scenario.ts";
import { clashOf, type Fight } from "../fight/fight.ts";
import { cheapestLosses, lossesInWords, lossesRefusal } from "../fight/losses.ts";
import { attackerChance } from "../fight/quick-battle.ts";
import { fightChoices, fightPrompt, fightRefusal, isFightAction } from "../settling/settling.ts";
import { askFirst, chanceInFight, metOutside, siegeFight } from "../siege/conduct.ts";
import type { CampaignBooks } from "./book.ts";
import { isPutOff } from "./contact/pinning.ts";
import { commands, postRefusal } from "./generals/checks.ts";
import type { CampaignView } from "./news/view.ts";
import { type CampaignAction, isOrder, isPostAction, isUmpireAction } from "./orders/actions.ts";
import { isToSettle } from "./orders/business.ts";
import { orderRefusal, siegeAt } from "./orders/order-checks.ts";
import { umpireRefusal } from "./orders/umpire.ts";
import type { Decision, Force } from "./state.ts";

// A side deals with one thing at a time: losses first, then a question, then a fight, then the calendar.

const TAKE_A_SEAT = "To act for a side, take its seat.";

export type Business =
  | { readonly kind: "losses"; readonly force: Force }
  | { readonly kind: "decision"; readonly decision: Decision }
  | { readonly kind: "fight"; readonly fight: Fight }
  | { readonly kind: "orders" | "none" };

export function businessOf(view: CampaignView): Business {
  const { seat, side, forces, decisions, fights, awaiting } = view;
  const force = forces.find((each) => each.troops.owed > 0 && commands(view, each));
  if (force) return { kind: "losses", force };
  const decision = decisions.find((each) => each.side === side || each.options.some(({ umpire }) => umpire));
  if (decision) return { kind: "decision", decision };
  const fight = fights.find((each) => (seat === UMPIRE ? !isPutOff(each) : isToSettle(each, seat)));
  if (fight) return { kind: "fight", fight };
  return { kind: awaiting.includes(seat) ? "orders" : "none" };
}

const REPLIES: Readonly<Record<string, string>> = {
  attack: "they attack",
  stand: "they stand or are caught",
  sortie: "they attack with a sortie",
  assault: "they assault the walls",
  meet: "the garrison comes out to meet you",
};

/** The enemy chooses in secret, so an option's odds are given for each answer of his that brings on a fight. */
function prospectsFor(
  view: CampaignView,
  decision: Decision,
  { id, fight }: Decision["options"][number],
  books: CampaignBooks,
): string[] {
  const { siege, lines } = (decision.kind === "siege" && siegeAt(view, decision.spot.at)) || {};
  if (siege?.question && lines && fight) {
    const chance = percent(chanceInFight(siege.question, fight, lines, books));
    if (fight !== "storm" && fight !== "breach") return [chance];
    const met = attackerChance(clashOf(metOutside(siegeFight("", fight, lines, view.weather)), books), books.fight);
    return [`${chance} if they keep to the walls`, `${percent(met)} if ${REPLIES.meet}`];
  }
  return (decision.prospects ?? [])
    .filter(({ option }) => option === id)
    .map(({ reply, chance }) => `${chance === null ? "unknown" : percent(chance)} if ${REPLIES[reply]}`);
}

/** A few answers, such as the rating of an argument, are the umpire's alone. */
function optionsFor({ seat }: CampaignView, { options }: Decision): Decision["options"] {
  return options.filter(({ umpire = false }) => umpire === (seat === UMPIRE));
}

function answers(view: CampaignView, decision: Decision, books: CampaignBooks): Choice<CampaignAction>[] {
  return optionsFor(view, decision).map((option) => {
    const { id, label, note } = option;
    const prospects = prospectsFor(view, decision, option, books);
    const odds = prospects.length > 0 ? ` To win a quick battle: ${prospects.join("; ")}.` : "";
    return {
      action: { type: "answer", decision: decision.id, option: id },
      label,
      note: note + odds,
      ...askFirst(id, note),
    };
  });
}

export function prompt(view: CampaignView): string {
  const business = businessOf(view);
  switch (business.kind) {
    case "losses":
      return `${capitalised(business.force.name)} must lose ${counted(business.force.troops.owed, "point")}. From which units?`;
    case "decision":
      return business.decision.text;
    case "fight":
      return fightPrompt(business.fight);
    case "orders":
      return `${view.stops.at(-1) ?? ""} ${view.general ? "Give your orders and write your letters." : "Give your orders, then advance."}`.trim();
    default:
      if (view.general)
        return view.general.taken
          ? "You are a prisoner, until the umpire gives you another command."
          : "Your orders are in.";
      if (view.seat === SPECTATOR) return "The armies are on the move.";
      return `Waiting for ${view.seat === UMPIRE ? listed(view.awaiting.map((seat) => theSide(seat, view))) || "nobody" : "the enemy"}.`;
  }
}

function recallRefusal({ seat, morning, awaiting, general }: CampaignView): string | null {
  if (general?.taken) return "You are a prisoner.";
  if (seat === UMPIRE || seat === SPECTATOR) return TAKE_A_SEAT;
  if (!morning) return "The day has begun, and its orders cannot be called back.";
  return awaiting.length > 0 ? "The day is waiting for you already." : null;
}

export function choices(view: CampaignView, books: CampaignBooks): Choice<CampaignAction>[] {
  const business = businessOf(view);
  switch (business.kind) {
    case "losses": {
      const { id, troops } = business.force;
      const units = cheapestLosses(troops);
      return [
        {
          action: { type: "lose", force: id, units },
          label: "Let the adjutant choose",
          note: lossesInWords(troops, units),
        },
      ];
    }
    case "decision":
      return answers(view, business.decision, books);
    case "fight":
      return fightChoices(business.fight, view.side, books);
    case "orders": {
      const days: Choice<CampaignAction>[] = [
        { action: { type: "advance" }, label: "Advance", note: "Let the days run until there is something to decide." },
        { action: { type: "wait" }, label: "One day" },
      ];
      const week = { action: { type: "week" }, label: "Send in the week" } as const;
      const note = "Nothing but a fight will be put to you before Sunday.";
      return view.general ? [{ ...week, note }, ...days] : [...days, { ...week, minor: true }];
    }
    default: {
      if (recallRefusal(view) === null) {
        const note = "The day waits until you advance again. The enemy is not told.";
        return [{ action: { type: "recall" }, label: "Amend orders", note, minor: true }];
      }
      const note = "Orders stand, garrisons hold, and an outnumbered force withdraws.";
      if (view.seat !== UMPIRE || view.awaiting.length === 0) return [];
      const week = {
        action: { type: "week" },
        label: "Run the week",
        note: "Whoever is late is answered for until Sunday.",
      } as const;
      if (view.generals) return [week, { action: { type: "wait" }, label: "One day" }];
      return [
        { action: { type: "advance" }, label: "Go on without them", note },
        { ...week, minor: true },
      ];
    }
  }
}

export function refusal(view: CampaignView, action: CampaignAction, books: CampaignBooks): string | null {
  const { seat } = view;
  if (isUmpireAction(action)) return umpireRefusal(view, action, books);
  if (isPostAction(action)) return postRefusal(view, action);
  if (isFightAction(action) || action.type === "pin") {
    const fight = view.fights.find(({ id }) => id === action.fight);
    if (view.general && fight && fight.seats?.[view.side] !== seat)
      return "That fight is for another general to settle.";
    if (action.type !== "pin") return fightRefusal(fight, view.side, action);
    if (view.date >= view.ends) return "The campaign ends today, so it cannot go on round this fight.";
    return !fight || fight.result || fight.table?.by === "bots" ? "There is no such fight to pin." : null;
  }
  if (action.type === "advance" || action.type === "wait" || action.type === "week")
    return view.awaiting.length > 0 ? null : "It is the enemy that the game is waiting for.";
  if (action.type === "standing") return seat === UMPIRE ? TAKE_A_SEAT : null;
  if (action.type === "recall") return recallRefusal(view);
  if (seat === UMPIRE && action.type !== "answer") return TAKE_A_SEAT;
  if (isOrder(action)) return orderRefusal(view, action, books);
  if (action.type === "lose") {
    const force = view.forces.find((each) => each.id === action.force && commands(view, each));
    return force ? lossesRefusal(force.troops, action.units) : `You have no force "${action.force.slice(0, 60)}".`;
  }
  const { decision, option } = action as CampaignAction & { type: "answer" };
  const asked = view.decisions.find(({ id }) => id === decision);
  if (!asked) return "There is no such question to answer.";
  const known = optionsFor(view, asked).map(({ id }) => id);
  if (known.length === 0) return TAKE_A_SEAT;
  return known.includes(option) ? null : noSuch("answer", option, known);
}
