import { parseDate } from "../../base/calendar.ts";
import type { Side } from "../../engine/scenario.ts";
import { points } from "../../fight/troops.ts";
import { type Day, forcesOf, holdingOf, isFriendly, siegeOf } from "../day/day.ts";
import { isLedBy } from "../forces.ts";
import { enemyOf } from "../sides.ts";
import type { Force } from "../state.ts";
import { figureIn } from "./figures.ts";
import type { Condition } from "./vocabulary.ts";
import { isWithin, liesIn } from "./zones.ts";

/** A fortress counts for whoever has its walls, slighted or not. */
function owned(day: Day, side: Side, what: "places" | "fortresses", zone?: string): number {
  return day.scenario.places.filter((place) => {
    const { holder, walls } = holdingOf(day, place.name);
    const own = what === "places" ? holder === side : place.fortress !== null && walls === side;
    return own && liesIn(day.scenario, place, zone);
  }).length;
}

function isAhead(day: Day, side: Side): boolean {
  const lead = (what: "places" | "fortresses"): number => owned(day, side, what) - owned(day, enemyOf(day, side), what);
  return (lead("fortresses") || lead("places")) > 0;
}

function isFree({ passage, paroleEnds }: Force): boolean {
  return !passage && paroleEnds === null;
}

function isSo(day: Day, test: Condition): boolean {
  const { state, scenario, atlas, book } = day;
  switch (test.is) {
    case "holds":
      return holdingOf(day, test.place)[test.walls ? "walls" : "holder"] === test.side;
    case "friendly":
      return isFriendly(day, test.place, test.side);
    case "besieged":
      return siegeOf(day, test.place) !== undefined;
    case "owns":
      return owned(day, test.side, test.what, test.in) >= figureIn(book, test.atLeast);
    case "ahead":
      return isAhead(day, test.side);
    case "troops": {
      let there = 0;
      for (const force of forcesOf(day, test.side))
        if ((test.all || isFree(force)) && isWithin(scenario, atlas, force.spot, test.in))
          there += points(force.troops);
      return there >= figureIn(book, test.atLeast);
    }
    case "present": {
      const escort = state.forces.find((force) => isLedBy(force, test.commander));
      return !!escort && !escort.voyage && isFree(escort) && isWithin(scenario, atlas, escort.spot, test.in);
    }
    case "taken":
      return state.prisoners.includes(test.commander);
    case "track":
      return Math.max(0, state.tracks[test.track] ?? 0) >= figureIn(book, test.atLeast);
    case "date":
      return state.date >= parseDate(test.date, scenario.calendar);
    case "weather":
      return state.weather === test.weather;
    case "happened": {
      const on = state.events[test.event]?.on;
      return on !== undefined && (!test.daysAgo || state.date - on >= figureIn(book, test.daysAgo));
    }
    case "rolled": {
      const { rolled } = state.events[test.event] ?? {};
      return rolled?.on === state.date && rolled.score + figureIn(book, test.plus ?? 0) >= figureIn(book, test.atLeast);
    }
    case "any":
      return test.of.some((each) => isMet(day, each));
  }
}

function isMet(day: Day, condition: Condition): boolean {
  return isSo(day, condition) !== (condition.not ?? false);
}

export function areMet(day: Day, conditions: readonly Condition[] = []): boolean {
  for (const condition of conditions) if (!isMet(day, condition)) return false;
  return true;
}
