import type { Side } from "../../engine/scenario.ts";
import { theSide } from "../../engine/scenario.ts";
import { points } from "../../fight/troops.ts";
import { alertBoth, announce, confide, type Day, foesOf, garrisonOf, holdingOf, siegeOf } from "../day/day.ts";
import { isAfield, wallsOf } from "../forces.ts";
import { seatsWith } from "../generals/command.ts";
import { spreadNews } from "../news/news.ts";
import { capitalOf, staffOf } from "../sides.ts";
import { callOutMilitia } from "../sieges/militia.ts";
import type { Force } from "../state.ts";
import { takeBackCredit } from "../war/tracks.ts";
import { spotAt } from "./map.ts";

/** §siege.starting-again The answers given in a lifted siege bind nobody any longer. */
export function forgetSiege({ state }: Day, place: string): void {
  if (state.lifted) state.lifted = state.lifted.filter((each) => each.place !== place);
}

/** Everybody learns how a place now stands. */
export function publish(day: Day, place: string): void {
  const { common, staffs } = day.state;
  const { holder, walls, slighted, mends, credit } = holdingOf(day, place);
  for (const known of [common, ...Object.values(staffs).map(({ places }) => places)]) {
    Object.assign(known[place] ?? {}, { holder, walls, slighted, mends, credit });
  }
  for (const { seen } of Object.values(staffs)) if (seen) seen[place] = day.state.date;
}

/** Walls change hands, and the loser's tracks give back whatever their capture once added. */
export function handOverWalls(day: Day, place: string, side: Side): void {
  const holding = holdingOf(day, place);
  const { credit, walls: before } = holding;
  Object.assign(holding, { holder: side, walls: side });
  if (before === side) return;
  forgetSiege(day, place);
  if (credit === 0) return;
  takeBackCredit(day, before, place);
  publish(day, place);
}

export function capitalsLost(day: Day): Side[] {
  return day.sides.filter((side) => holdingOf(day, capitalOf(day.scenario, side)).holder !== side);
}

/** The fall of a capital cannot be hidden. */
export function watchTheCapitals(day: Day): void {
  const { state, scenario } = day;
  const lost = capitalsLost(day);
  for (const side of day.sides.filter((each) => lost.includes(each) !== state.capitalsLost.includes(each))) {
    const capital = capitalOf(scenario, side);
    const holder = theSide(holdingOf(day, capital).holder, scenario);
    const news = `${capital} is ${lost.includes(side) ? "in the hands of" : "regained by"} ${holder}.`;
    announce(day, "places", news, { weight: "major", about: [capital] });
    alertBoth(day, news);
    publish(day, capital);
  }
  state.capitalsLost = lost;
}

/** §campaign.places A force takes the place where it stands, as far as no enemy prevents it. */
export function claim(day: Day, force: Force): void {
  const { side, spot } = force;
  if (spot.toward !== null) return;
  const holding = holdingOf(day, spot.at);
  if (holding.holder === side && holding.walls === side) return;
  if (!isAfield(force) || force.passage || foesOf(day, force).length > 0) return;
  const castle = wallsOf(day.atlas.place(spot.at), holding) === "castle";
  // Those who have only come down from the castle cannot take its town.
  if (castle && force.cameFrom === null && holding.walls === side) return;
  if (holding.walls !== side && !garrisonOf(day, spot.at)) callOutMilitia(day, spot.at);
  const held = (garrisonOf(day, spot.at)?.side ?? side) !== side;
  if (held && (!castle || holding.holder === side)) return;
  confide(day, force, "places", `${force.name} takes possession of ${held ? "the town of " : ""}${spot.at}.`, "minor");
  if (held) holding.holder = side;
  else handOverWalls(day, spot.at, side);
  for (const seat of seatsWith(day, force)) Object.assign(staffOf(day.state, seat).places[spot.at] ?? {}, holding);
}

/** A force comes off a road into a place. */
export function enter(day: Day, force: Force, place: string): void {
  force.spot = spotAt(place);
  claim(day, force);
  spreadNews(day, force);
}

/** Whether a force could go within the walls where it stands. */
export function canShelter(day: Day, force: Force): boolean {
  const { at, toward } = force.spot;
  const holding = holdingOf(day, at);
  const kind = wallsOf(day.atlas.place(at), holding);
  if (toward !== null || !kind || holding.walls !== force.side || force.passage || siegeOf(day, at)) return false;
  const garrison = garrisonOf(day, at);
  if (garrison && (garrison.paroleEnds === null) !== (force.paroleEnds === null)) return false;
  return points(force.troops) + (garrison ? points(garrison.troops) : 0) <= day.book.shelter[kind];
}

/** §siege.mending */
export function mendBreaches(day: Day): void {
  for (const { name, fortress } of day.scenario.places) {
    const holding = fortress && holdingOf(day, name);
    if (!holding || holding.mends === null || day.state.date < holding.mends || siegeOf(day, name)) continue;
    holding.mends = null;
    confide(day, holding.walls, "places", `The breach at ${name} is mended.`);
    publish(day, name);
  }
}
