import { modifiers } from "../../dice/dice.ts";
import { giveWay, mustYield } from "../contact/contact.ts";
import { isHeld } from "../contact/pinning.ts";
import { enemyAhead, isBarred, moveAlong } from "../contact/retreat.ts";
import { alert, confide, type Day, diceOf, foesOf, garrisonOf, report, siegeOf, sluggardOf } from "../day/day.ts";
import { forcedMarchRefusal, isAfield, isExposed } from "../forces.ts";
import { HAIR } from "../map/atlas.ts";
import { canShelter, claim } from "../map/places.ts";
import type { Pace } from "../map/routes.ts";
import { facing, paceOf, paceOn } from "../map/routes.ts";
import type { Force, Intent } from "../state.ts";
import { loseStragglers, quitWalls, shelter } from "./muster.ts";
import { friendAhead, reachFriends } from "./passage.ts";

/** Everybody marches a part of the day in turn, so that a pursuer gains no ground by being listed first. */
const WATCHES = 6;

/** §campaign.sluggard Halts and sluggishness: whether a force that is under orders to march does so today. */
function setsOff(day: Day, force: Force): boolean {
  const { march } = day.book;
  if (force.marched >= march.daysBeforeHalt) {
    confide(day, force, "marching", `${force.name} halts for a day's rest.`, "minor");
    force.marched = 0;
    return false;
  }
  const sluggard = sluggardOf(day, force);
  // The seventh day's rest is part of a march, and needs no fresh start.
  if (sluggard === undefined || force.underWay || force.passage) return true;
  const help = modifiers({ by: force.dithered, why: "days already lost" });
  const roll = { rule: "campaign.sluggard", label: `${sluggard}, to start`, modifiers: help };
  const starts = diceOf(day, force).test(roll, march.sluggardStarts);
  force.dithered = starts ? 0 : force.dithered + 1;
  if (starts) force.heldBackBy = undefined;
  confide(
    day,
    force,
    "sluggard",
    starts
      ? `${force.name} is at last on the road.`
      : `${sluggard} finds reasons why ${force.name} cannot march today.`,
    "minor",
  );
  return starts;
}

function finishMarch(day: Day, force: Force, intent: Intent): void {
  const { name, spot, troops } = force;
  force.order = { type: intent === "garrison" ? "hold" : intent };
  if (force.passage) return;
  const entering = intent === "garrison" && canShelter(day, force);
  const text = `${name} reaches ${spot.at}${entering ? ", and goes within the walls" : ""}.`;
  report(day, force, "marching", text, troops.commanders.length > 0 ? undefined : "minor");
  if (entering) shelter(day, force);
}

/** A force has come up to the enemy. It goes on only if they all give way. */
function brushAside(day: Day, force: Force, stopped: Set<Force>): boolean {
  const foes = isExposed(force) ? foesOf(day, force) : [];
  if (foes.length === 0) return true;
  force.confronting = true;
  const swept = isAfield(force) && !force.passage && mustYield(day, foes, [force]);
  if (swept) {
    giveWay(day, foes, [force]);
    force.confronting = false;
    claim(day, force);
  }
  if (!swept) stopped.add(force);
  // Troops on parole hold nobody up.
  if (isAfield(force)) for (const foe of foes) stopped.add(foe);
  return swept;
}

function marchOneWatch(day: Day, force: Force, pace: Pace, stopped: Set<Force>): void {
  const { atlas, book } = day;
  const { order } = force;
  if (order.type !== "march") {
    // What is left of the day on which a march ends counts towards getting past the garrison there.
    force.delay = Math.max(0, force.delay - 1 / WATCHES);
    return;
  }
  let time = 1 / WATCHES;
  for (let next = order.route[0]; next !== undefined && time > HAIR / WATCHES; next = order.route[0]) {
    const waited = Math.min(time, force.delay);
    force.delay -= waited;
    time -= waited;
    if (time <= HAIR / WATCHES) return;
    const { at, miles } = facing(atlas, force.spot, next);
    const road = atlas.road(at, next);
    const rate = paceOn(road, pace);
    const met = isExposed(force) ? enemyAhead(day, force, next, time * rate) : null;
    const friend = friendAhead(day, force, next, time * rate);
    const along = met ?? friend ?? Math.min(road.miles, miles + time * rate);
    time -= (along - miles) / rate;
    const entered = moveAlong(day, force, next, along);
    if (friend !== null) {
      reachFriends(day, force);
      return;
    }
    if (entered) order.route.shift();
    const clear = met === null || brushAside(day, force, stopped);
    const underGuns = entered && isExposed(force) && (garrisonOf(day, next)?.side ?? force.side) !== force.side;
    if (underGuns) force.delay = book.march.garrisonDays;
    if (order.route.length === 0) {
      force.delay = Math.max(0, force.delay - time);
      finishMarch(day, force, order.intent);
    } else if (underGuns) {
      confide(day, force, "marching", `${force.name} loses time in skirting the guns of ${next}.`, "minor");
    }
    if (!clear) return;
  }
}

/** §campaign.forced-march */
function straggle(day: Day, force: Force): void {
  const roll = { rule: "campaign.forced-march", label: `The forced march of ${force.name}` };
  if (!diceOf(day, force).test(roll, day.book.march.keepsUp)) loseStragglers(day, force);
  else confide(day, force, "forced-march", `${force.name} keeps up its forced march.`, "minor");
}

/** Whether a force is free to take the first step of its march. A garrison comes out to do so. */
function hasOpenRoad(day: Day, force: Force, next: string): boolean {
  if (force.inside && siegeOf(day, force.spot.at)) return false;
  if (force.inside) quitWalls(force);
  if (!isExposed(force) || !isBarred(force, next, foesOf(day, force))) return true;
  // An army that means to attack needs no telling that the enemy is in its way.
  if (force.stance !== "attack" && force.underWay)
    alert(day, force, `${force.name} finds the road to ${next} blocked.`);
  return false;
}

export function marchEveryone(day: Day): void {
  const { state } = day;
  const marching: Force[] = [];
  for (const force of state.forces) {
    const { order } = force;
    const free = order.type === "march" && !isHeld(day, force.spot) && hasOpenRoad(day, force, order.route[0] ?? "");
    if (!free) {
      force.marched = 0;
      force.underWay = false;
      if (order.type !== "march") force.delay = 0;
      continue;
    }
    if (!setsOff(day, force)) continue;
    order.forced &&= forcedMarchRefusal(force, state.date, day.book) === null;
    force.marched += 1;
    force.underWay = true;
    marching.push(force);
  }
  // Stragglers fall out first, so that a force which melts away gets nowhere and takes nothing.
  for (const force of marching) if (force.order.type === "march" && force.order.forced) straggle(day, force);
  const stopped = new Set(marching.filter((force) => !state.forces.includes(force)));
  const columns = marching.map((force) => {
    const going = { snow: state.weather === "snow", forced: force.order.type === "march" && force.order.forced };
    return { force, pace: paceOf(day.scenario, force, going, day.book) };
  });
  for (let watch = 0; watch < WATCHES; watch++) {
    for (const { force, pace } of columns)
      if (!stopped.has(force) && !isHeld(day, force.spot)) marchOneWatch(day, force, pace, stopped);
  }
}
