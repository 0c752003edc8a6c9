import { parseDate } from "../../base/calendar.ts";
import { bestBy } from "../../base/numbers.ts";
import { sideOf } from "../../engine/scenario.ts";
import { points } from "../../fight/troops.ts";
import { type Day, daysToReach, forcesOf } from "../day/day.ts";
import { chiefOf } from "../generals/command.ts";
import { spotAt } from "../map/map.ts";
import type { UmpireAction } from "../orders/actions.ts";
import { enemyOf, staffOf } from "../sides.ts";
import type { Force, Report } from "../state.ts";
import { hear, reportOn } from "./news.ts";

/**
 * Tells a side of a force that is not there, in such a way that nothing marks the tale out: it is as old as its ride,
 * and it names a real force, whose last report it replaces and whose next replaces it.
 */
export function plantRumour(
  day: Day,
  { side: whom, place, points: told, name }: UmpireAction & { type: "rumour" },
): Report {
  const { state, scenario, books } = day;
  const side = sideOf(whom, scenario);
  const seat = whom === side ? chiefOf(day, side) : whom;
  const spot = spotAt(place);
  // True news is read on the morning after the rider comes in.
  const date = Math.max(parseDate(scenario.start, scenario.calendar), state.date - daysToReach(day, spot, seat) - 1);
  const lostSightOf = ({ id }: Force): boolean =>
    !staffOf(state, seat).reports.some(({ force, report }) => force === id && report.date >= date);
  const likely = forcesOf(day, enemyOf(day, side))
    .filter((force) => (name === undefined ? !force.inside && !force.passage : force.name === name))
    .filter(lostSightOf);
  const subject = bestBy(likely, ({ troops }) => -Math.abs(points(troops) - told));
  const model = subject && reportOn(day, { ...subject, inside: false }, "news", told / points(subject.troops));
  const tale: Report = {
    ...{ id: "", side, spot, date, heading: null, inside: false, source: "news", safe: false, gone: false },
    name: name ?? subject?.name ?? `the ${place} levy`,
    points: told,
    men: model?.men ?? told * books.fight.menToAPoint.foot,
  };
  hear(day, tale, subject?.id ?? null, seat);
  return tale;
}
