import { weekday } from "../../base/calendar.ts";
import type { Random } from "../../dice/seeded.ts";
import type { Bot, Move } from "../../engine/bot.ts";
import { cheapestLosses } from "../../fight/losses.ts";
import { points } from "../../fight/troops.ts";
import { reasonToFight } from "../../siege/bot/counsel.ts";
import type { CampaignBooks } from "../book.ts";
import { A_DAY_HAS_PASSED } from "../day/day.ts";
import { businessOf } from "../decisions.ts";
import { isLedBy } from "../forces.ts";
import { commands, forceOf } from "../generals/checks.ts";
import { atlasOf } from "../map/atlas.ts";
import { isAt } from "../map/map.ts";
import type { CampaignTypes, CampaignView } from "../news/view.ts";
import type { CampaignAction, OrderAction } from "../orders/actions.ts";
import { forceRefusal, orderRefusal } from "../orders/order-checks.ts";
import type { Force } from "../state.ts";
import { answerTo } from "./answers.ts";
import { type Character, type Council, habitsOf, PLANS, TEMPERAMENTS, threatTo } from "./appraisal.ts";
import { commandsGiven, instructionTo, obey, reportsDue } from "./correspondence.ts";
import { doctrineOf } from "./doctrine.ts";
import { rashTask, taskFor } from "./generalship.ts";
import { garrisonOrders } from "./siegecraft.ts";
import { orderFor } from "./staffwork.ts";

type Order = Move<OrderAction>;

/** Reports older than this say little of where an army is. */
const TRUSTED_DAYS = 21;
/** With an enemy this near, a general looks at his map every day. */
const WATCHFUL_MILES = 45;

export function councilOf(view: CampaignView, books: CampaignBooks, { level, nerve, plan }: Character): Council {
  const instructed = view.general && instructionTo(view) && forceOf(view, view.seat);
  const armies = view.forces.filter((force) => (!force.inside || force === instructed) && forceRefusal(force) === null);
  const doctrine = doctrineOf(view, view.side, atlasOf(view.map), books.campaign);
  return {
    guarded: doctrine.guarded,
    capital: doctrine.capital,
    enemyCapital: doctrine.enemyCapital,
    occupiers: doctrine.occupiers,
    lead: doctrine.lead,
    worth: doctrine.worth,
    isHomeland: doctrine.isHomeland,
    level,
    nerve,
    habits: habitsOf(level, doctrine.guarded),
    // Only a side that can win on a track can afford to stay at home.
    plan: plan === "hold the homeland" && doctrine.lead === null ? "take the castles first" : plan,
    view,
    books,
    atlas: atlasOf(view.map),
    side: view.side,
    armies: armies.sort((a, b) => points(b.troops) - points(a.troops)),
    enemies: view.reports.filter(
      ({ inside, safe, paroled, date }) => !inside && !safe && !paroled && view.date - date <= TRUSTED_DAYS,
    ),
  };
}

/** A general does not take a junior's force from him, nor give up his own if he has been sent off with it. */
function keepsApart(view: CampaignView, force: Force): boolean {
  if (!view.general || force !== forceOf(view, view.seat)) return view.general?.juniors.includes(force.id) ?? false;
  const sentOff = force.detachedOn !== undefined && view.date - force.detachedOn < 7;
  return sentOff || !["join", "decide", undefined].includes(instructionTo(view)?.instruction?.to);
}

function isCapitalGuard({ guarded, capital }: Council, { troops, spot }: Force): boolean {
  return guarded && troops.commanders.length === 0 && isAt(spot, capital);
}

/** A united army goes by the name of the commander-in-chief, or else of the best general. */
function seniorityOf({ view, side }: Council, force: Force): string {
  if (isLedBy(force, view.landmarks.headquarters[side] ?? "")) return "";
  return force.troops.commanders.map(({ grade }) => grade).sort()[0] ?? "Z";
}

/** Joining a stronger force or shedding heavy pieces, which change what there is to give orders to. */
function choreFor(council: Council, force: Force): Order | null {
  const { armies, atlas, view, side } = council;
  const { id, troops, spot } = force;
  const into = armies.find(
    (other) => atlas.together(other.spot, spot) && isCapitalGuard(council, other) === isCapitalGuard(council, force),
  );
  if (into && into !== force && !keepsApart(view, force) && !keepsApart(view, into)) {
    const [part, whole] = seniorityOf(council, force) < seniorityOf(council, into) ? [into, force] : [force, into];
    return { action: { type: "join", force: part.id, into: whole.id }, why: "They were stronger together." };
  }
  if (troops.heavy === 0 || force.order.type === "besiege") return null;
  const type = spot.toward === null && view.places[spot.at]?.holder === side ? "leave-pieces" : "spike-pieces";
  return { action: { type, force: id, heavy: troops.heavy }, why: "Heavy pieces would have halved its pace." };
}

/** Garrisons that may pick their day sally when the odds are those at which they would if they were asked. */
function sallies({ view, books, level }: Council): Order[] {
  return view.sieges.flatMap(({ lines, forces: [force] }): Order[] => {
    const garrison = view.forces.find(({ id, inside, order }) => id === force && inside && order.type === "hold");
    const action = garrison && ({ type: "sally", force: garrison.id } as const);
    if (!action || orderRefusal(view, action, books) !== null) return [];
    const why = reasonToFight({ role: "garrison" }, "sally", { lines, books, level });
    return why ? [{ action, why }] : [];
  });
}

function morningOrder(council: Council, force: Force): Order | null {
  const { view, level } = council;
  if (!commands(view, force)) return null;
  const task = obey(council, force) ?? (level === "rash" ? rashTask : taskFor)(council, force);
  // Orders that must be posted go with the week's letters, unless they cannot wait.
  if (view.general?.byLetter.includes(force.id) && !task?.pressing && weekday(view.date) !== "Sunday") return null;
  return task && orderFor(council, force, task);
}

function morningOrders(council: Council): Move<CampaignAction>[] {
  const { view, books, armies, level } = council;
  const legal = (order: Order | null): order is Order => !!order && orderRefusal(view, order.action, books) === null;
  const chore =
    (view.general && commandsGiven(council).find(legal)) ?? armies.map((force) => choreFor(council, force)).find(legal);
  if (chore) return [chore];
  const watched = armies.slice(0, level === "veteran" ? 4 : 1);
  // On a morning without news he has risen only to watch over those.
  const quiet = !view.general && view.stops.length === 1 && view.stops[0] === A_DAY_HAS_PASSED;
  const orders = (quiet ? watched : armies).map((force) => morningOrder(council, force));
  const watchful = watched.some(({ spot }) => threatTo(council, spot, WATCHFUL_MILES) > 4);
  return [
    ...orders.concat(garrisonOrders(council)).filter(legal),
    ...sallies(council),
    ...reportsDue(council, false),
    { action: { type: watchful ? "wait" : "advance" } },
  ];
}

/** A general of a fixed character. */
export function general(character: Character): Bot<CampaignTypes> {
  return (view, { books }) => {
    const business = businessOf(view);
    if (business.kind === "fight") return [{ action: { type: "defer", fight: business.fight.id } }];
    if (business.kind === "losses") {
      return [{ action: { type: "lose", force: business.force.id, units: cheapestLosses(business.force.troops) } }];
    }
    const council = councilOf(view, books, character);
    if (business.kind !== "decision") return morningOrders(council);
    const { option, why } = answerTo(council, business.decision);
    return [
      ...reportsDue(council, business.decision.odds !== null),
      { action: { type: "answer", decision: business.decision.id, option }, why },
    ];
  };
}

/** A temperament and a plan, drawn in secret once for the game. A veteran knows better than to sit still. */
export function drawCharacter(level: Character["level"], nature: Random): Character {
  return {
    level,
    nerve: nature.pick(TEMPERAMENTS),
    plan: nature.pick(level === "veteran" ? PLANS.slice(0, 2) : PLANS),
  };
}

export function drawnGeneral(level: Character["level"]): Bot<CampaignTypes> {
  return (view, mind) => general(drawCharacter(level, mind.nature))(view, mind);
}
