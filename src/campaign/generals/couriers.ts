import { dayAndMonth } from "../../base/calendar.ts";
import { bestBy } from "../../base/numbers.ts";
import { sure } from "../../base/rule-error.ts";
import { type Seat, sideOf, theSide } from "../../engine/scenario.ts";
import type { Weather } from "../../table/weather.ts";
import type { CampaignBook } from "../book.ts";
import { confide, type Day, forceById, holdingOf, report, secretDice, sendReturn } from "../day/day.ts";
import { isAfield, pointsOfArm } from "../forces.ts";
import { isAt, type Spot, spotAt } from "../map/map.ts";
import { quickestRoute } from "../map/routes.ts";
import { file, reportOn } from "../news/news.ts";
import { truthFor } from "../news/view.ts";
import type { OrderAction } from "../orders/actions.ts";
import { orderRefusal } from "../orders/order-checks.ts";
import { giveOrder } from "../orders/orders.ts";
import { enemyOf, staffOf } from "../sides.ts";
import type { Force, Letter, Paper } from "../state.ts";
import { commanderOf, escortOf, everySeat, generalAt, isShutIn, postOf, seatsInPlay, seatsWith } from "./command.ts";
import { learn } from "./knowledge.ts";

/** A second copy goes this many days out of its way to keep off the road of the first. */
const DETOUR = 1;
const RIDING = { level: 60, hill: 60 };

function milesIn(weather: Weather, { couriers }: CampaignBook): number {
  return weather === "snow" ? couriers.inSnow : couriers.miles;
}

/** A letter that comes in one evening is read the next morning. */
export function daysOnRoad(miles: number, weather: Weather, book: CampaignBook): number {
  return Math.max(1, Math.ceil(miles / milesIn(weather, book)));
}

export function roadTo({ atlas }: Day, from: string, goal: Spot, shunned: readonly string[] = []): string[] {
  const end = atlas.nearest(goal).name;
  return quickestRoute(atlas, spotAt(from), [end], RIDING, (place) =>
    place !== end && shunned.includes(place) ? DETOUR : 0,
  );
}

export function keepPaper({ state }: Day, seat: Seat, paper: Paper): void {
  const staff = staffOf(state, seat);
  staff.papers = [...(staff.papers ?? []), paper];
}

function obey(day: Day, letter: Letter, force: Force): void {
  const order = letter.order as OrderAction;
  // A general who has come up since the order was written is not overruled by it.
  if (seatsWith(day, force).length > 0) {
    confide(
      day,
      force,
      "generals.command",
      `Orders of ${dayAndMonth(letter.date)} from ${theSide(letter.from, day.scenario)} are overtaken by events: ${letter.text}`,
    );
    return;
  }
  force.answersTo = letter.from;
  const refusal = orderRefusal(truthFor(day, letter.from), order, day.books);
  if (refusal === null) giveOrder(day, order);
  sendReturn(
    day,
    force,
    refusal === null ? undefined : `your orders of ${dayAndMonth(letter.date)} cannot be obeyed. ${refusal}`,
  );
}

export function deliver(day: Day, letter: Letter): void {
  const { state, scenario } = day;
  const { from, to, text, date, place, map, instruction, enclosed, captor, order } = letter;
  const first = letter.copyOf ?? letter.id;
  const reader = captor ?? to;
  const isTwin = (other: Letter): boolean =>
    other !== letter && (other.copyOf ?? other.id) === first && other.fate === "delivered";
  Object.assign(letter, { fate: captor ? "taken" : "delivered", enclosed: undefined });
  if (!captor && state.letters?.some(isTwin)) return;
  if (order && !captor) {
    obey(day, letter, sure(forceById(day, order.force)));
    return;
  }
  const on = state.phase === "evening" ? state.date + 1 : state.date;
  keepPaper(day, reader, { from, to, text, date, place, map, instruction, how: captor ? "captured" : "received", on });
  const whose = `${theSide(from, scenario)}, dated at ${place} on ${dayAndMonth(date)}`;
  if (captor)
    report(day, reader, "generals.capture", `A courier has been taken, with a letter from ${whose}.`, "major");
  else if (state.phase === "evening") report(day, reader, "generals.letters", `A letter comes from ${whose}.`, "minor");
  else confide(day, reader, "generals.letters", `A letter is handed over by ${theSide(from, scenario)}.`, "minor");
  if (enclosed && !captor) learn(day, reader, enclosed);
  for (const { force, date } of captor ? (enclosed?.friends ?? []) : [])
    file(day, { ...reportOn(day, force, "seen"), date }, force.id, reader);
}

/** §generals.capture Whether the courier is taken, on so low a score, by a force or else by those who hold a place. */
function isTaken(day: Day, letter: Letter, most: number, place: string, by?: Force): boolean {
  const { scenario, atlas } = day;
  if (letter.safe || letter.captor) return false;
  const dice = secretDice(day, `courier of ${letter.from}`);
  const whose = `the courier of ${theSide(letter.from, scenario)}`;
  if (dice.test({ rule: "generals.capture", label: `The escape of ${whose}` }, most + 1)) {
    confide(day, null, "generals.capture", `${whose} gets by at ${place}.`, "minor");
    return false;
  }
  const enemies = seatsInPlay(day, enemyOf(day, sideOf(letter.from, scenario)));
  letter.captor = by ? commanderOf(day, by) : sure(bestBy(enemies, (seat) => -atlas.milesTo(postOf(day, seat), place)));
  letter.route = [];
  confide(day, null, "generals.capture", `${whose} is taken at ${place}.`);
  return true;
}

function crossesLines(day: Day, letter: Letter, force: Force | undefined): boolean {
  if (!force || !isShutIn(day.state, force)) return false;
  const besieger = day.state.sieges.find(({ garrison }) => garrison === force.id)?.besieger;
  return isTaken(day, letter, day.book.couriers.atSiege, force.spot.at, forceById(day, besieger ?? ""));
}

function runGauntlet(day: Day, letter: Letter, from: string, to: string): void {
  const { couriers } = day.book;
  const enemy = enemyOf(day, sideOf(letter.from, day.scenario));
  const passed = day.state.forces.filter(
    (force) =>
      force.side === enemy &&
      isAfield(force) &&
      !isAt(force.spot, from) &&
      day.atlas.milesAlong(force.spot, from, to) !== null,
  );
  for (const force of passed)
    isTaken(day, letter, pointsOfArm(force.troops, "horse") > 0 ? couriers.byHorse : couriers.taken, to, force);
  if (holdingOf(day, to).holder === enemy) isTaken(day, letter, couriers.taken, to);
}

function ride(day: Day, letter: Letter): void {
  const { atlas, state, scenario } = day;
  const outset = letter.date === state.date && letter.at === letter.place;
  if (outset) crossesLines(day, letter, escortOf(day, letter.from));
  letter.miles += milesIn(state.weather, day.book);
  for (;;) {
    const [next] = letter.route;
    if (next !== undefined) {
      const { at } = letter;
      const { miles } = atlas.road(at, next);
      if (letter.miles < miles) return;
      Object.assign(letter, { at: next, route: letter.route.slice(1), miles: letter.miles - miles });
      runGauntlet(day, letter, at, next);
      continue;
    }
    const seat = letter.captor ?? (letter.order ? null : letter.to);
    const reader = seat === null ? forceById(day, sure(letter.order).force) : escortOf(day, seat);
    if (seat === null ? !reader : !everySeat(day).includes(seat)) {
      Object.assign(letter, { fate: letter.captor ? "taken" : "lost", enclosed: undefined });
      return;
    }
    const goal = seat === null ? sure(reader).spot : postOf(day, seat);
    // He follows his reader from wherever he had thought to find him.
    if (atlas.nearest(goal).name !== letter.at) letter.route = roadTo(day, letter.at, goal);
    else if (reader?.voyage || letter.miles < atlas.milesTo(goal, letter.at)) {
      letter.miles = Math.min(letter.miles, milesIn(state.weather, day.book));
      return;
    } else if (!crossesLines(day, letter, seat === null || generalAt(scenario, seat) ? reader : undefined)) {
      deliver(day, letter);
      return;
    }
  }
}

export function rideCouriers(day: Day): void {
  for (const letter of day.state.letters ?? [])
    if (letter.fate === "riding" && (letter.heldUntil ?? 0) <= day.state.date) ride(day, letter);
}
