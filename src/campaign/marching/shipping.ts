import { dayAndMonth } from "../../base/calendar.ts";
import type { Side } from "../../engine/scenario.ts";
import { points } from "../../fight/troops.ts";
import { confide, type Day, diceOf, isFriendly, nearestFriendly, report } from "../day/day.ts";
import { spotAt } from "../map/map.ts";
import { spreadNews } from "../news/news.ts";
import type { Force } from "../state.ts";
import { figureIn } from "../war/figures.ts";

function weightOf({ troops }: Force): "minor" | undefined {
  return troops.commanders.length > 0 ? undefined : "minor";
}

export function shippingLeft({ state, scenario, book }: Pick<Day, "state" | "scenario" | "book">, side: Side): number {
  return Math.max(0, figureIn(book, scenario.shipping[side] ?? 0) - (state.shipped[side] ?? 0));
}

/** §campaign.shipping */
export function embark(day: Day, force: Force, to: string): void {
  const { state, book } = day;
  const { side, name, spot, troops } = force;
  force.order = { type: "hold" };
  if (!isFriendly(day, spot.at, side) || points(troops) > shippingLeft(day, side)) {
    report(day, force, "shipping", `${name} cannot take ship at ${spot.at}.`);
    return;
  }
  state.shipped[side] = (state.shipped[side] ?? 0) + points(troops);
  const days =
    book.shipping.days + diceOf(day, force).total({ rule: "campaign.shipping", label: `The voyage to ${to}` });
  Object.assign(force, { inside: false, cameFrom: null, voyage: { to, days, lands: state.date + days } });
  confide(
    day,
    force,
    "shipping",
    `${name} sails from ${spot.at}, and is due at ${to} on ${dayAndMonth(state.date + days + 1)}.`,
    weightOf(force),
  );
}

/** Ships that find their port lost turn back, or make for the nearest that is not. */
export function makePort(day: Day, force: Force): void {
  const { voyage, side, name } = force;
  const { date } = day.state;
  if (!voyage || date < voyage.lands) return;
  const port = voyage.to;
  const sailedFrom = force.spot.at;
  force.spot = spotAt(port);
  if (isFriendly(day, port, side)) {
    Object.assign(force, { voyage: null, movedOn: date });
    report(day, force, "shipping", `${name} lands at ${port}.`, weightOf(force));
    spreadNews(day, force);
    return;
  }
  const to = nearestFriendly(day, sailedFrom, side, true) ?? sailedFrom;
  force.voyage = { to, days: voyage.days, lands: date + voyage.days };
  report(day, force, "shipping", `${name} finds ${port} shut against it, and turns back for ${to}.`);
}
