import { civilDate } from "../../base/calendar.ts";
import { clamp } from "../../base/numbers.ts";
import { sure } from "../../base/rule-error.ts";
import { listed, spelledOut } from "../../base/words.ts";
import { modifiers } from "../../dice/dice.ts";
import { losePoints } from "../../fight/losses.ts";
import { points } from "../../fight/troops.ts";
import {
  afieldAt,
  announce,
  confide,
  type Day,
  diceOf,
  foesOf,
  garrisonOf,
  holdingOf,
  isFriendly,
  report,
  siegeOf,
} from "../day/day.ts";
import { strength } from "../forces.ts";
import { publish } from "../map/places.ts";
import type { Force } from "../state.ts";
import { areMet } from "../war/conditions.ts";
import { figureIn } from "../war/figures.ts";
import { isOfKind } from "../war/kinds.ts";
import { isWithin } from "../war/zones.ts";

/** §campaign.weather */
export function rollWeather(day: Day): void {
  const { state, scenario, book } = day;
  const season = scenario.seasons.find(({ months }) => months.includes(civilDate(state.date).month));
  const table = season?.weather ?? scenario.weather ?? book.weather.table;
  const help = modifiers(season?.add !== undefined && { by: figureIn(book, season.add), why: season.name });
  const score = day.dice.total({ rule: "campaign.weather", label: "The week's weather", modifiers: help });
  state.weather = sure(table[clamp(score, 1, table.length) - 1]);
  const words = state.weather === "clear" ? "clear skies" : spelledOut(state.weather);
  announce(day, "weather", `The week brings ${words}.`, { weight: state.weather === "snow" ? undefined : "minor" });
}

/** §campaign.desertion */
export function sufferDesertion(day: Day, force: Force): void {
  const { state, scenario } = day;
  const { desertion } = day.book;
  const { side, spot, troops, name } = force;
  if (!scenario.desertion || force.inside || force.voyage || points(troops) <= Math.max(1, desertion.above)) return;
  const crowded = Math.max(points(troops), strength(afieldAt(day, spot, side))) > desertion.crowd;
  const idle = force.order.type !== "besiege" && state.date - force.movedOn >= desertion.restDays;
  if (idle && !crowded && spot.toward === null && isFriendly(day, spot.at, side)) return;
  const suffered = scenario.desertion.hardships.filter(
    ({ side: whose = side, kind, in: zone, when }) =>
      whose === side &&
      troops.units.some((unit) => kind === undefined || isOfKind(unit, kind)) &&
      isWithin(scenario, day.atlas, spot, zone) &&
      areMet(day, when),
  );
  const hardships = modifiers(
    state.weather === "snow" && { by: -1, why: "snow" },
    crowded && { by: -1, why: "too many mouths" },
    ...suffered.map(({ why }) => ({ by: -1, why })),
  );
  const stays = diceOf(day, force).test(
    { rule: "campaign.desertion", label: `Desertion from ${name}`, modifiers: hardships },
    2,
  );
  if (!stays) losePoints(troops, 1);
  const blame = hardships.length > 0 ? `, what with ${listed(hardships.map(({ why }) => why))}` : "";
  confide(
    day,
    force,
    "desertion",
    stays ? `${name} holds together.` : `${name} loses a point to desertion${blame}.`,
    stays ? "minor" : undefined,
  );
}

/** A day's work with pick and powder. It waits while an enemy is at hand. */
export function slightWalls(day: Day, force: Force): void {
  const { order, spot, side } = force;
  if (order.type !== "slight" || foesOf(day, force).length > 0 || siegeOf(day, spot.at)) return;
  const holding = holdingOf(day, spot.at);
  if (order.daysLeft > 1 && !holding.slighted && holding.walls === side) {
    order.daysLeft -= 1;
    return;
  }
  force.order = { type: "hold" };
  if (holding.slighted || holding.walls !== side) return;
  Object.assign(holding, { slighted: true, mends: null, walls: holding.holder });
  Object.assign(garrisonOf(day, spot.at) ?? {}, { inside: false });
  announce(day, "sieges", `The defences of ${spot.at} are thrown down, and it is an open place.`, { about: [spot.at] });
  report(day, force, "sieges", `${force.name} has finished its work at ${spot.at}.`, "minor");
  publish(day, spot.at);
}
