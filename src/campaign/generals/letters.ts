import { dayAndMonth } from "../../base/calendar.ts";
import { copy } from "../../base/json.ts";
import { sure } from "../../base/rule-error.ts";
import { capitalised, counted } from "../../base/words.ts";
import { type Seat, sideOf, theSide } from "../../engine/scenario.ts";
import { announce, confide, type Day, daysToReach } from "../day/day.ts";
import { isLedBy } from "../forces.ts";
import type { Spot } from "../map/map.ts";
import type { OrderAction, PostAction } from "../orders/actions.ts";
import { carryOut, marchInWords, orderMarch } from "../orders/orders.ts";
import { staffOf } from "../sides.ts";
import type { Letter, Paper } from "../state.ts";
import { escortOf, generalAt, postOf, seatsWith } from "./command.ts";
import { daysOnRoad, deliver, keepPaper, roadTo } from "./couriers.ts";
import { mapOf } from "./knowledge.ts";

type Writing = Pick<Letter, "from" | "to" | "text" | "instruction" | "order" | "safe"> & {
  map?: boolean;
  copies?: number;
};

/** Where a writer supposes a friend to be: where he was last heard of, or else where he was first. */
function believedPost(day: Day, writer: Seat, reader: Seat): Spot {
  const name = generalAt(day.scenario, reader)?.commander ?? "";
  const heard = staffOf(day.state, writer).friends?.filter(({ force }) => isLedBy(force, name));
  const unseen = { scenario: day.scenario, state: { ...day.state, forces: [] } };
  return heard?.sort((a, b) => b.date - a.date)[0]?.force.spot ?? postOf(unseen, reader);
}

/** §generals.letters Sets one courier or two on the road, and answers the writer's own copy. */
function send(day: Day, { map = false, copies = 1, ...writing }: Writing, goal: Spot): Paper {
  const { state, atlas } = day;
  const [start, escort] = [postOf(day, writing.from), escortOf(day, writing.from)];
  const at = atlas.nearest(start).name;
  const words = { ...writing, date: state.date, place: at, map };
  // Any letter says where its writer was.
  const known = map ? mapOf(staffOf(state, writing.from)) : { places: {}, reports: [], friends: [] };
  const enclosed = {
    ...known,
    friends: [...(known.friends ?? []), ...(escort ? [{ force: copy(escort), date: state.date }] : [])],
  };
  const letters = state.letters ?? [];
  const id = letters.length + 1;
  const first: Letter = {
    ...words,
    id,
    fate: "riding",
    at,
    route: roadTo(day, at, goal),
    miles: 0 - atlas.milesTo(start, at),
    ...(!writing.safe && { enclosed }),
  };
  const second = { ...copy(first), id: id + 1, copyOf: id, route: roadTo(day, at, goal, first.route) };
  state.letters = [...letters, first, ...(copies > 1 ? [second] : [])];
  const { order: _order, safe, ...paper } = words;
  return {
    ...paper,
    how: "sent",
    on: safe ? null : state.date + daysOnRoad(atlas.between(start, goal), state.weather, day.book),
  };
}

function companyOf(day: Day, seat: Seat): Seat[] {
  const escort = escortOf(day, seat);
  return escort ? seatsWith(day, escort) : [seat];
}

function write(day: Day, from: Seat, { type: _type, ...writing }: PostAction & { type: "letter" }): void {
  const { scenario, state } = day;
  const { to } = writing;
  const hostile = sideOf(to, scenario) !== sideOf(from, scenario);
  const handed = companyOf(day, from).includes(to);
  const goal = hostile || handed ? postOf(day, to) : believedPost(day, from, to);
  const paper = send(
    day,
    { ...writing, from, ...(hostile && { safe: "drum" }), ...((hostile || handed) && { copies: 1 }) },
    goal,
  );
  keepPaper(day, from, handed ? { ...paper, on: state.date } : paper);
  const due = paper.on === null ? ", under a drum" : handed ? "" : `, to be read about ${dayAndMonth(paper.on)}`;
  confide(
    day,
    from,
    "generals.letters",
    `${theSide(from, scenario)} writes to ${theSide(to, scenario)}${due}.`,
    "minor",
  );
  if (handed) deliver(day, sure(state.letters?.at(-1)));
}

function talk(day: Day, from: Seat, text: string): void {
  const to = companyOf(day, from);
  const said = {
    from,
    to: "",
    text,
    date: day.state.date,
    place: day.atlas.nearest(postOf(day, from)).name,
    map: false,
  };
  for (const seat of to) keepPaper(day, seat, { ...said, how: "spoken", on: said.date });
  announce(day, "generals.knowledge", `${theSide(from, day.scenario)} speaks in council.`, { to, weight: "minor" });
}

/** An order to a force that is elsewhere. The writer's map shows it as given, though it may never arrive. */
export function writeOrder(day: Day, from: Seat, order: OrderAction): void {
  const known = sure(staffOf(day.state, from).friends?.find(({ force }) => force.id === order.force)).force;
  known.answersTo = from;
  if ("stance" in order && order.stance) known.stance = order.stance;
  const deed =
    order.type === "march"
      ? marchInWords(order, orderMarch(day, known, order, from).miles)
      : carryOut(day, known, order);
  const text = `${capitalised(known.name)} ${deed}.`;
  const paper = send(day, { from, to: known.name, text, order }, known.spot);
  keepPaper(day, from, paper);
  const news = `${theSide(from, day.scenario)} sends orders, to arrive about ${dayAndMonth(sure(paper.on))}: ${text}`;
  confide(day, from, "generals.command", news, "minor");
}

/** §generals.umpire It comes tonight, dated as if it had ridden all the way. */
function forge(day: Day, { type: _type, ...writing }: PostAction & { type: "forge-letter" }): string {
  const { from, to } = writing;
  const post = postOf(day, to);
  send(day, { ...writing, safe: "forged" }, post);
  const date = day.state.date + 1 - Math.max(1, daysToReach(day, postOf(day, from), to));
  Object.assign(sure(day.state.letters?.at(-1)), { at: day.atlas.nearest(post).name, route: [], miles: 0, date });
  return `forges a letter from ${theSide(from, day.scenario)} to ${theSide(to, day.scenario)}`;
}

function meddle(day: Day, action: Extract<PostAction, { letter: number }>): string {
  const letter = sure(day.state.letters?.find(({ id }) => id === action.letter));
  const which = `the letter of ${dayAndMonth(letter.date)} from ${theSide(letter.from, day.scenario)}`;
  if (action.type === "lose-letter") {
    Object.assign(letter, { fate: "lost", enclosed: undefined });
    return `loses ${which}`;
  }
  letter.heldUntil = Math.max(letter.heldUntil ?? 0, day.state.date) + action.days;
  return `delays ${which} by ${counted(action.days, "day")}`;
}

export function post(day: Day, seat: Seat, action: PostAction): void {
  if (action.type === "letter") write(day, seat, action);
  else if (action.type === "talk") talk(day, seat, action.text);
  else
    confide(
      day,
      null,
      "generals.umpire",
      `The umpire ${action.type === "forge-letter" ? forge(day, action) : meddle(day, action)}.`,
    );
}
