import { oldStyle, parseDate } from "../../base/calendar.ts";
import { clamp } from "../../base/numbers.ts";
import { capitalised, counted, signed } from "../../base/words.ts";
import type { Result } from "../../engine/game.ts";
import { DRAW } from "../../engine/scenario.ts";
import { alertBoth, announce, type Day, forcesAt, forcesOf, holdingOf, inEngland, regionOf } from "../day/day.ts";
import { isAfield, isLedBy, strength } from "../forces.ts";
import type { Force } from "../state.ts";

export function shiftCause(day: Day, by: number, why: string): void {
  if (by === 0) return;
  day.state.cause += by;
  const now = clamp(day.state.cause, 0, day.book.cause.triumph);
  announce(day, "cause", `${why}: the Cause ${by > 0 ? "rises" : "falls"} to ${now} (${signed(by)}).`);
}

/** Everybody learns how a place now stands. */
export function publish(day: Day, place: string): void {
  const { common, staffs } = day.state;
  const { holder, walls, slighted, mends, credit } = holdingOf(day, place);
  for (const known of [common, staffs.jacobite.places, staffs.government.places]) {
    Object.assign(known[place] ?? {}, { holder, walls, slighted, mends, credit });
  }
}

/** The first of a month, from the first time that the month named comes round. */
export function isMonthlyFrom({ state, scenario }: Day, month: number): boolean {
  const today = oldStyle(state.date);
  if (today.day !== 1) return false;
  const start = oldStyle(parseDate(scenario.start));
  const passed = (today.year - start.year) * 12 + today.month - start.month;
  // A campaign that opens in the half year after that month has it behind it already.
  const wait = (month - start.month + 12) % 12;
  return wait > 6 || passed >= wait;
}

function freeJacobites(day: Day): Force[] {
  return forcesOf(day, "jacobite").filter((force) => !force.passage && force.paroleEnds === null);
}

export function jacobitesInEngland(day: Day): number {
  return strength(freeJacobites(day).filter((force) => inEngland(day, force)));
}

function watchTheSouth(day: Day): void {
  const { state, book, scenario } = day;
  if (state.south === "left") return;
  const { prince } = scenario.landmarks;
  const there = freeJacobites(day).filter((force) => regionOf(day, force) === "Southern England");
  if (state.south === "not-yet" && strength(there) >= book.cause.southPoints) {
    state.south = "entered";
    shiftCause(day, book.cause.south, "A Jacobite army is in Southern England");
  }
  const princeThere = there.some((force) => isLedBy(force, prince));
  if (state.south === "entered" && princeThere) state.south = "prince-there";
  if (state.south === "prince-there" && !princeThere && !state.prisoners.includes(prince)) {
    state.south = "left";
    shiftCause(day, -book.cause.south, `${prince} has turned his back on the south`);
  }
}

function watchTheCapitals(day: Day): void {
  const { state, book } = day;
  const { jacobite: own, government: london } = day.scenario.landmarks.capitals;
  const lost = holdingOf(day, own).holder !== "jacobite";
  if (lost !== state.capitalLost) {
    state.capitalLost = lost;
    const news = lost ? `The Government has the town of ${own}` : `The Jacobites have ${own} again`;
    announce(day, "places", `${news}.`, { weight: "major", about: [own] });
    shiftCause(day, lost ? -book.cause.capital : book.cause.capital, `With ${own} ${lost ? "lost" : "regained"}`);
    alertBoth(day, `${news}.`);
    publish(day, own);
  }
  const { holder } = holdingOf(day, london);
  if (holder !== state.common[london]?.holder) {
    const news = holder === "jacobite" ? `The Jacobites are in ${london}.` : `The Government has ${london} again.`;
    announce(day, "places", news, { weight: "major", about: [london] });
    alertBoth(day, news);
    publish(day, london);
  }
  const present = forcesAt(day, london, "jacobite").filter((force) => force.inside || isAfield(force));
  state.londonDays = holder === "jacobite" && strength(present) >= book.cause.londonPoints ? state.londonDays + 1 : 0;
}

function wane(day: Day): void {
  const { cause } = day.book;
  if (!isMonthlyFrom(day, cause.wanesFromMonth) || jacobitesInEngland(day) >= cause.pointsInEngland) return;
  const castles = day.scenario.places.filter(({ fortress }) => fortress === "castle");
  if (!day.state.capitalLost && castles.every(({ name }) => holdingOf(day, name).walls === "jacobite")) return;
  shiftCause(day, -cause.waning, "Another month has gone with little to show for it");
}

function verdict({ state, book, scenario }: Day): Result | null {
  const { prince, capitals } = scenario.landmarks;
  const { cause } = state;
  if (state.prisoners.includes(prince))
    return { winner: "government", reason: `${capitalised(prince)} is a prisoner, and the rising is over.` };
  if (cause <= 0) return { winner: "government", reason: "The Cause is dead, and the clans go home." };
  if (cause >= book.cause.triumph)
    return { winner: "jacobite", reason: "The Cause carries all before it: the country declares for King James." };
  if (state.londonDays >= book.cause.londonDays) {
    return {
      winner: "jacobite",
      reason: `The Jacobites have held ${capitals.government} for ${counted(state.londonDays, "day")}, and the crown is theirs.`,
    };
  }
  if (state.date < state.ends) return null;
  const closing = `The campaign closes with the Cause at ${cause}`;
  if (cause >= book.cause.finalWin && !state.capitalLost)
    return { winner: "jacobite", reason: `${closing} and the Jacobites masters of ${capitals.jacobite}.` };
  if (cause >= book.cause.finalDraw)
    return { winner: DRAW, reason: `${closing}: the rising is neither won nor put down.` };
  return { winner: "government", reason: `${closing}, and the rising gutters out.` };
}

/** The last business of every day. */
export function weighTheCause(day: Day): void {
  watchTheSouth(day);
  watchTheCapitals(day);
  wane(day);
  day.state.cause = clamp(day.state.cause, 0, day.book.cause.triumph);
  day.state.result = verdict(day);
  if (day.state.result) announce(day, "victory", day.state.result.reason, { weight: "major" });
}
