import { points } from "../../fight/troops.ts";
import { confide, type Day, foesOf, garrisonOf, holdingOf, siegeOf } from "../day/day.ts";
import { isAfield, wallsOf } from "../forces.ts";
import { spreadNews } from "../news/news.ts";
import type { Camp } from "../scenario.ts";
import { callOutMilitia } from "../sieges/militia.ts";
import type { Force } from "../state.ts";
import { publish, shiftCause } from "../upkeep/cause.ts";
import { spotAt } from "./map.ts";

/** The answers given in a lifted siege bind nobody any longer. */
export function forgetSiege({ state }: Day, place: string): void {
  if (state.lifted) state.lifted = state.lifted.filter((each) => each.place !== place);
}

/** Walls change hands, and the Cause gives back whatever their capture once added to it. */
export function handOverWalls(day: Day, place: string, side: Camp): void {
  const holding = holdingOf(day, place);
  const { credit } = holding;
  if (holding.walls !== side) forgetSiege(day, place);
  Object.assign(holding, { holder: side, walls: side });
  if (credit === 0 || side === "jacobite") return;
  holding.credit = 0;
  shiftCause(day, -credit, `${place} is the Government's again`);
  publish(day, place);
}

/** A force takes the place where it stands, as far as no enemy prevents it. */
export function claim(day: Day, force: Force): void {
  const { side, spot } = force;
  const holding = holdingOf(day, spot.at);
  if (spot.toward !== null || (holding.holder === side && holding.walls === side)) return;
  if (!isAfield(force) || force.passage || foesOf(day, force).length > 0) return;
  const castle = wallsOf(day.atlas.place(spot.at), holding) === "castle";
  // Those who have only come down from the castle cannot take its town.
  if (castle && force.cameFrom === null && holding.walls === side) return;
  if (holding.walls !== side && !garrisonOf(day, spot.at)) callOutMilitia(day, spot.at);
  const held = (garrisonOf(day, spot.at)?.side ?? side) !== side;
  if (held && (!castle || holding.holder === side)) return;
  confide(day, side, "places", `${force.name} takes possession of ${held ? "the town of " : ""}${spot.at}.`, "minor");
  if (held) holding.holder = side;
  else handOverWalls(day, spot.at, side);
  Object.assign(day.state.staffs[side].places[spot.at] ?? {}, holding);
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

export function mendBreaches(day: Day): void {
  for (const { name, fortress } of day.scenario.places) {
    const holding = fortress && holdingOf(day, name);
    if (!holding || holding.mends === null || day.state.date < holding.mends || siegeOf(day, name)) continue;
    holding.mends = null;
    confide(day, holding.walls, "places", `The breach at ${name} is mended.`);
    publish(day, name);
  }
}
