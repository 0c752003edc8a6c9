import { weekday } from "../../base/calendar.ts";
import { bestBy } from "../../base/numbers.ts";
import type { Move } from "../../engine/bot.ts";
import { points } from "../../fight/troops.ts";
import { forcedMarchRefusal, mayAttack } from "../forces.ts";
import { routeFor } from "../map/itinerary.ts";
import { isAt, spotAt } from "../map/map.ts";
import type { OrderAction } from "../orders/actions.ts";
import { orderRefusal } from "../orders/order-checks.ts";
import type { Force, Report } from "../state.ts";
import { type Council, SUPPORT_MILES, type Task, threatTo } from "./appraisal.ts";
import { isOvermatched } from "./prospects.ts";

// From a force's task to its order: whether to countermand, whether the road is safe, and whether to hurry or sail.

/** How far along a road a general looks, how far to either side of it, and how old a report may be. */
const LOOKOUT = { miles: 90, drilled: SUPPORT_MILES, veteran: 25, days: 10 };
/** A forced march costs a point in six days, so only a short one pays, and only for a force that can spare it. */
const DASH = { days: 3, points: 3 };
/** The mean of a voyage's die, and the days that a voyage must save. */
const SEA = { die: 3.5, saving: 3, clearMiles: 40 };

/** A reported enemy who lies across a route, and is too strong for the force. */
export function perilOn(council: Council, force: Force, route: readonly string[]): Report | undefined {
  const { atlas, enemies, view, level } = council;
  const reach = level === "veteran" ? LOOKOUT.veteran : LOOKOUT.drilled;
  return enemies.find(({ spot, gone, date }) => {
    const away = atlas.between(force.spot, spot);
    if (gone || view.date - date > LOOKOUT.days || away > LOOKOUT.miles) return false;
    const across = route.some((place) => {
      const ours = atlas.milesTo(force.spot, place);
      const theirs = atlas.milesTo(spot, place);
      return theirs < ours && (theirs <= reach || away + theirs <= ours + 1);
    });
    return across && isOvermatched(council, force, spot, SUPPORT_MILES);
  });
}

/** Reports come and go, and an army that turned about for each would get nowhere. It thinks again on Sundays. */
export function keepsToItsMarch(council: Council, force: Force): boolean {
  const { order } = force;
  return order.type === "march" && weekday(council.view.date) !== "Sunday" && !perilOn(council, force, order.route);
}

function maySail({ view, atlas }: Council, { troops, spot }: Force): boolean {
  return spot.toward === null && points(troops) <= view.shipping && atlas.place(spot.at).port;
}

/** The port to sail for, if ships would bring a force to a place in fewer than so many days. */
function passageTo(council: Council, force: Force, place: string, days: number): string | undefined {
  const { view, books, atlas } = council;
  if (!maySail(council, force)) return undefined;
  const { shipping, pace } = books.campaign;
  const time = (port: string): number => shipping.days + SEA.die + atlas.milesTo(spotAt(port), place) / pace.foot;
  const ports = view.map.places.filter(
    ({ name, port }) =>
      port &&
      time(name) < days &&
      orderRefusal(view, { type: "embark", force: force.id, to: name }, books) === null &&
      threatTo(council, spotAt(name), SEA.clearMiles) === 0,
  );
  return bestBy(ports, ({ name }) => -time(name))?.name;
}

function isWorthForcing({ view, books }: Council, force: Force, to: string, days: number): boolean {
  if (days < 2 || points(force.troops) < DASH.points || forcedMarchRefusal(force, view.date, books.campaign) !== null)
    return false;
  const forced = routeFor(view, force, { to, forced: true }, books).days;
  return forced < days && forced <= DASH.days;
}

function marchOrder(council: Council, force: Force, task: Task): Move<OrderAction> | null {
  const { view, books, level, armies, guarded } = council;
  const { place: to, intent = "hold", stance, why } = task;
  const { id, order } = force;
  const bound = order.type === "march" && order.route.at(-1) === to && order.intent === intent;
  const restance = stance === force.stance ? null : { action: { type: "stance", force: id, stance } as const, why };
  const march = (forced: boolean): Move<OrderAction> => ({
    action: { type: "march", force: id, to, intent, stance, forced },
    why,
  });
  if (level === "rash") return bound ? restance : march(false);

  // A drilled general who has come to conquer takes his chance with whoever he meets.
  const bold = level === "drilled" && !guarded && armies[0] === force && mayAttack(force, view.date);
  const wary = stance !== "attack" && !task.pressing && !bold;
  if (order.type === "march" && !(wary && perilOn(council, force, order.route))) {
    if (bound) return restance;
    if (!task.pressing && weekday(view.date) !== "Sunday") return null;
  }
  if (!wary && !task.haste && !maySail(council, force)) return march(false);
  const { route, days } = routeFor(view, force, { to }, books);
  const peril = wary ? perilOn(council, force, route) : undefined;
  const port = passageTo(council, force, to, peril ? Number.POSITIVE_INFINITY : days - SEA.saving);
  if (port) return { action: { type: "embark", force: id, to: port }, why: `${why} The sea was the better road.` };
  if (!peril) return march(!!task.haste && isWorthForcing(council, force, to, days));
  if (order.type === "hold" && force.stance === "avoid") return null;
  return {
    action: { type: "hold", force: id, stance: "avoid" },
    why: `The road to ${to} was barred by ${peril.name}.`,
  };
}

/** The order that sets a force to its task, unless it is about it already. */
export function orderFor(council: Council, force: Force, task: Task): Move<OrderAction> | null {
  const { id, spot, order } = force;
  const { place, intent = "hold", stance, why } = task;
  if (order.type === "embark") return null;
  if (!isAt(spot, place)) return marchOrder(council, force, task);
  if (intent !== order.type && intent !== "garrison") return { action: { type: intent, force: id, stance }, why };
  return stance === force.stance ? null : { action: { type: "stance", force: id, stance }, why };
}
