import { copy } from "../../base/json.ts";
import { sure } from "../../base/rule-error.ts";
import type { Seat } from "../../engine/scenario.ts";
import { asNoted, type Day, report, sendReturn } from "../day/day.ts";
import { spotInWords } from "../map/map.ts";
import { file } from "../news/news.ts";
import { staffOf } from "../sides.ts";
import type { Friend, Knowledge, Staff } from "../state.ts";
import { chiefOf, commanderOf, escortOf, everySeat, forcesWith, generalAt, seatsWith } from "./command.ts";
import { fileFriend } from "./friends.ts";

// A general knows what he has seen and what has reached him.

/** So much of a map as its owner has added to what all began with. */
export function mapOf({ places, seen = {}, reports, friends }: Staff): Knowledge {
  return copy({
    places: Object.fromEntries(Object.keys(seen).map((name) => [name, sure(places[name])])),
    seen,
    reports,
    friends,
  });
}

/** §generals.knowledge */
export function learn(day: Day, seat: Seat, { places, seen = {}, reports, friends = [] }: Knowledge): void {
  const staff = staffOf(day.state, seat);
  for (const [name, date] of Object.entries(seen)) {
    if (date <= (staff.seen?.[name] ?? 0)) continue;
    staff.places[name] = asNoted(sure(places[name]));
    staff.seen = { ...staff.seen, [name]: date };
  }
  for (const { report, force } of reports) {
    const isKnown = (own: (typeof reports)[number]): boolean =>
      own.force === force && own.report.date >= report.date && (force !== null || own.report.name === report.name);
    if (!staff.reports.some(isKnown)) file(day, copy(report), force, seat);
  }
  for (const friend of friends) fileFriend(staff, friend);
}

/** Generals note the forces that they are with, and those who are together lay their maps side by side. */
export function confer(day: Day): void {
  const { state, scenario } = day;
  const generals = everySeat(day).filter((seat) => generalAt(scenario, seat));
  for (const seat of generals) {
    const staff = staffOf(state, seat);
    const present = forcesWith(day, seat);
    const isEmptyPost = ({ force }: Friend): boolean =>
      present.some(({ spot }) => day.atlas.together(spot, force.spot)) &&
      !state.forces.some(({ id }) => id === force.id);
    staff.friends = staff.friends?.filter((friend) => !isEmptyPost(friend));
    for (const force of present) {
      force.answersTo = commanderOf(day, force);
      fileFriend(staff, { force, date: state.date });
    }
  }
  for (const seat of generals) {
    const escort = escortOf(day, seat);
    for (const other of escort ? seatsWith(day, escort) : [])
      if (other !== seat) learn(day, seat, staffOf(state, other));
  }
}

/** Each evening. Headquarters knows of new troops at once, and a force with no general sends in its state weekly. */
export function keepInTouch(day: Day, weekly: boolean): void {
  const { state, scenario } = day;
  if (!scenario.generals) return;
  for (const force of state.forces.filter(({ side }) => chiefOf(day, side) !== side)) {
    if (force.answersTo === undefined) {
      force.answersTo = commanderOf(day, force);
      fileFriend(staffOf(state, chiefOf(day, force.side)), { force, date: state.date });
    } else if (weekly && seatsWith(day, force).length === 0) sendReturn(day, force);
  }
  const arrived = state.returns?.filter(({ arrives }) => arrives <= state.date) ?? [];
  state.returns = state.returns?.filter((each) => !arrived.includes(each));
  for (const { seat, text, ...friend } of arrived) {
    fileFriend(staffOf(state, seat), friend);
    if (text)
      report(
        day,
        seat,
        "generals.knowledge",
        `A rider comes from ${spotInWords(friend.force.spot).replace(/^at /, "")}: ${text}`,
        "minor",
      );
  }
  confer(day);
}
