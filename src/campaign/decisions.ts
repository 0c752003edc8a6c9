import { capitalised, counted, listed, noSuch, percent } from "../base/words.ts";
import type { Choice } from "../engine/game.ts";
import { SPECTATOR, theSide, UMPIRE } from "../engine/scenario.ts";
import { attackerChance, clashOf, type Fight } from "../fight/fight.ts";
import { cheapestLosses, lossesInWords, lossesRefusal } from "../fight/losses.ts";
import { fightChoices, fightPrompt, fightRefusal, isFightAction, sidesToSettle } from "../settling/settling.ts";
import { askFirst, chanceInFight, metOutside, siegeFight } from "../siege/conduct.ts";
import type { CampaignBooks } from "./book.ts";
import type { CampaignView } from "./news/view.ts";
import { type CampaignAction, isOrder, isUmpireAction } from "./orders/actions.ts";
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

export function businessOf({ seat, forces, decisions, fights, awaiting }: CampaignView): Business {
  const force = forces.find(({ troops, side }) => troops.owed > 0 && side === seat);
  if (force) return { kind: "losses", force };
  const decision = decisions.find(({ side, options }) => side === seat || options.some(({ umpire }) => umpire));
  if (decision) return { kind: "decision", decision };
  const fight = fights.find((each) => seat === UMPIRE || sidesToSettle(each).includes(seat));
  if (fight) return { kind: "fight", fight };
  return { kind: awaiting.some((side) => side === seat) ? "orders" : "none" };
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
      return `${view.stops.at(-1) ?? ""} Give your orders, then advance.`.trim();
    default:
      if (view.seat === SPECTATOR) return "The armies are on the move.";
      return `Waiting for ${view.seat === UMPIRE ? listed(view.awaiting.map((seat) => theSide(seat, view))) || "nobody" : "the enemy"}.`;
  }
}

function recallRefusal({ seat, morning, awaiting }: CampaignView): string | null {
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
      return fightChoices(business.fight, view.seat, books);
    case "orders":
      return [
        { action: { type: "advance" }, label: "Advance", note: "Let the days run until there is something to decide." },
        { action: { type: "wait" }, label: "One day" },
      ];
    default: {
      if (recallRefusal(view) === null) {
        const note = "The day waits until you advance again. The enemy is not told.";
        return [{ action: { type: "recall" }, label: "Amend orders", note, minor: true }];
      }
      const note = "Orders stand, garrisons hold, and an outnumbered force withdraws.";
      return view.seat === UMPIRE && view.awaiting.length > 0
        ? [{ action: { type: "advance" }, label: "Go on without them", note }]
        : [];
    }
  }
}

export function refusal(view: CampaignView, action: CampaignAction, books: CampaignBooks): string | null {
  const { seat } = view;
  if (isUmpireAction(action)) return umpireRefusal(view, action, books);
  if (isFightAction(action))
    return fightRefusal(
      view.fights.find(({ id }) => id === action.fight),
      seat,
      action,
    );
  if (action.type === "advance" || action.type === "wait")
    return view.awaiting.length > 0 ? null : "It is the enemy that the game is waiting for.";
  if (action.type === "recall") return recallRefusal(view);
  if (seat === UMPIRE && action.type !== "answer") return TAKE_A_SEAT;
  if (isOrder(action)) return orderRefusal(view, action, books);
  if (action.type === "lose") {
    const force = view.forces.find(({ id }) => id === action.force);
    return force ? lossesRefusal(force.troops, action.units) : `You have no force "${action.force.slice(0, 60)}".`;
  }
  const { decision, option } = action as CampaignAction & { type: "answer" };
  const asked = view.decisions.find(({ id }) => id === decision);
  if (!asked) return "There is no such question to answer.";
  const known = optionsFor(view, asked).map(({ id }) => id);
  if (known.length === 0) return TAKE_A_SEAT;
  return known.includes(option) ? null : noSuch("answer", option, known);
}
