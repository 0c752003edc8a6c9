import { dayAndMonth } from "../../base/calendar.ts";
import { sure } from "../../base/rule-error.ts";
import { counted, listed } from "../../base/words.ts";
import { untold } from "../../engine/game.ts";
import { theSide } from "../../engine/scenario.ts";
import { addPieces, piecesInWords, type Train } from "../../fight/pieces.ts";
import { strengthInWords } from "../../fight/troops.ts";
import { announce, type Day, forceById, holdingOf } from "../day/day.ts";
import { commanderOf, seatsWith } from "../generals/command.ts";
import { type Itinerary, routeFor } from "../map/itinerary.ts";
import { detach, join, shelter } from "../marching/muster.ts";
import { INTENT_WORDS, orderInWords, provisoInWords } from "../news/wording.ts";
import { staffOf } from "../sides.ts";
import { startSlighting } from "../sieges/capture.ts";
import type { Force } from "../state.ts";
import type { OrderAction } from "./actions.ts";

type March = Omit<OrderAction & { type: "march" }, "type" | "force">;

/** The road is chosen on the side's own reports, just as its screen chose it. */
export function orderMarch(day: Day, force: Force, march: March, by = commanderOf(day, force)): Itinerary {
  const { state, scenario, books } = day;
  const reports = staffOf(state, by).reports.map(({ report }) => report);
  const plan = routeFor(
    { map: scenario, kinds: scenario.kinds, date: state.date, weather: state.weather, reports },
    force,
    march,
    books,
  );
  force.order = {
    type: "march",
    route: [...plan.route],
    forced: march.forced ?? false,
    intent: march.intent ?? "hold",
  };
  return plan;
}

const PIECES = {
  "leave-pieces": { verb: "leaves", taken: -1, left: 1 },
  "spike-pieces": { verb: "spikes", taken: -1, left: 0 },
  "take-pieces": { verb: "takes up", taken: 1, left: -1 },
};

function movePieces(day: Day, force: Force, how: keyof typeof PIECES, train: Train): string {
  const { verb, taken, left } = PIECES[how];
  const { at } = force.spot;
  addPieces(force.troops, train, taken);
  for (const holding of [
    holdingOf(day, at),
    ...seatsWith(day, force).map((seat) => sure(staffOf(day.state, seat).places[at])),
  ])
    addPieces(holding, train, left);
  return `${verb} ${listed(piecesInWords(train))}`;
}

export function marchInWords({ forced, to, intent = "hold" }: March, miles: number): string {
  return `is ordered ${forced ? "by forced marches " : ""}to ${to}${INTENT_WORDS[intent]}: ${counted(miles, "mile")}`;
}

/** Returns what the force does, in words. */
export function carryOut(day: Day, force: Force, action: OrderAction): string {
  switch (action.type) {
    case "march": {
      const { miles, arrives } = orderMarch(day, force, action);
      return `${marchInWords(action, miles)}, due on ${dayAndMonth(arrives)}`;
    }
    case "stance":
      return `will ${action.stance === "stand" ? "stand its ground against" : action.stance} any enemy that it meets`;
    case "provisos":
      force.provisos = action.provisos;
      return action.provisos.length > 0
        ? `has these orders in reserve: ${action.provisos.map(provisoInWords).join("; ")}`
        : "has no orders in reserve";
    case "detach": {
      const child = detach(day, force, action);
      return `detaches ${strengthInWords(child.troops)} as ${child.name}`;
    }
    case "join": {
      const into = sure(forceById(day, action.into));
      join(day, force, into);
      return `joins ${into.name}`;
    }
    case "garrison": {
      const { units } = action;
      const whole = !units || units.length === force.troops.units.length;
      shelter(day, whole ? force : detach(day, force, { ...action, units }));
      return `${whole ? "goes within the walls of" : "puts a garrison into"} ${force.spot.at}`;
    }
    case "leave-pieces":
    case "spike-pieces":
    case "take-pieces":
      return movePieces(day, force, action.type, action);
    case "embark":
      force.order = { type: "embark", to: action.to };
      return `is ${orderInWords(force)}`;
    case "sally":
      force.order = { type: "sally" };
      return `is ordered ${orderInWords(force)}`;
    case "slight":
      if (force.order.type !== "slight") startSlighting(day, force);
      return `is ordered to slight ${force.spot.at}`;
    default:
      force.order = { type: action.type };
      if (action.type !== "hold") force.inside = false;
      return action.type === "hold" ? `is ${orderInWords(force)}` : `is ordered to ${action.type} ${force.spot.at}`;
  }
}

/** §campaign.orders */
export function giveOrder(day: Day, action: OrderAction): void {
  const force = sure(forceById(day, action.force));
  const { name, order, troops } = force;
  const [to, by] = [seatsWith(day, force), commanderOf(day, force)];
  if ("stance" in action && action.stance) force.stance = action.stance;
  const deed = carryOut(day, force, action);
  if (day.tell === untold) return;
  const newRoad = action.type === "march" && (order.type !== "march" || order.route.at(-1) !== action.to);
  const signed = by === force.side ? "" : `By order of ${theSide(by, day.scenario)}, `;
  announce(day, "orders", `${signed}${name} ${deed}.`, {
    to,
    weight: newRoad && troops.commanders.length > 0 ? undefined : "minor",
  });
}
