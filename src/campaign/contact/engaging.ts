import { sumOf } from "../../base/numbers.ts";
import { sure } from "../../base/rule-error.ts";
import { counted } from "../../base/words.ts";
import { modifiers } from "../../dice/dice.ts";
import type { Side } from "../../engine/scenario.ts";
import { pieces } from "../../fight/troops.ts";
import { alertBoth, announce, confide, type Day, diceOf, foesOf, garrisonOf } from "../day/day.ts";
import { isAfield, isShaken, pointsOfArm, strength, strongest } from "../forces.ts";
import { type Spot, sameSpot, spotInWords } from "../map/map.ts";
import { paceOf, quickestRoute } from "../map/routes.ts";
import { enemyOf } from "../sides.ts";
import { manTheWalls } from "../sieges/militia.ts";
import { fightAtTheWalls } from "../sieges/sieges.ts";
import type { Force } from "../state.ts";
import { openFight } from "./battles.ts";
import { isFresh, type Meeting, meetingAt, namesOf, spotsOfContact, stanceOf } from "./contact.ts";
import { comesOut, type Intentions, onsetAt } from "./onsets.ts";
import { isHeld } from "./pinning.ts";
import { retire } from "./retreat.ts";

// From what each side means to do at a contact, to a battle or the lack of one.

function dailyMiles(day: Day, forces: readonly Force[]): number {
  return Math.min(
    ...forces.map((force) => paceOf(day.scenario, force, { snow: day.state.weather === "snow" }, day.book).level),
  );
}

/** §campaign.escape */
function getsAway(day: Day, force: Force, foes: readonly Force[]): boolean {
  const { contact } = day.book;
  if (isShaken(force, day.state.date) || stanceOf(day, foes) !== "attack") return true;
  const horse = (forces: readonly Force[]): number => sumOf(forces, ({ troops }) => pointsOfArm(troops, "horse"));
  const help = modifiers(
    dailyMiles(day, [force]) > dailyMiles(day, foes) && { by: contact.faster, why: "faster" },
    horse([force]) > horse(foes) && { by: contact.moreHorse, why: "more horse" },
    pieces(force.troops) > 0 && { by: contact.withPieces, why: "dragging pieces" },
  );
  const dice = day.dice.by({ owner: force.side, subject: force.id });
  return dice.test({ rule: "campaign.escape", label: `The escape of ${force.name}`, modifiers: help }, contact.escapes);
}

function slipAway(day: Day, meeting: Meeting, side: Side): void {
  const foes = meeting.of(enemyOf(day, side));
  for (const force of meeting.of(side).filter(({ stance }) => stance === "avoid")) {
    const { name } = force;
    const way = getsAway(day, force, foes) && retire(day, force, foes);
    const text = way ? `${name} slips away ${way}.` : `${name} tries to get away, and cannot.`;
    announce(day, "escape", text);
    if (way) alertBoth(day, text);
  }
}

/** The place from which a force would come up to a spot. */
function approachFrom(day: Day, force: Force, spot: Spot): string {
  const route = quickestRoute(
    day.atlas,
    spot,
    [force.spot.toward === null ? force.spot.at : day.atlas.nearest(force.spot).name],
    { level: 1, hill: 1 },
    () => 0,
  );
  const { at, toward } = force.spot;
  if (spot.toward === null) return route[0] ?? (at === spot.at ? sure(toward) : at);
  const along = day.atlas.milesAlong(force.spot, spot.at, spot.toward);
  return along === null ? sure(route[0]) : along < spot.miles ? spot.at : spot.toward;
}

/** §campaign.joining Friends within a day's march may come to the sound of the guns. */
function callFriends(day: Day, spot: Spot): void {
  const { state, atlas, book } = day;
  for (const force of state.forces) {
    if (!isAfield(force) || force.passage || force.stance === "avoid" || isHeld(day, force.spot)) continue;
    if (atlas.between(force.spot, spot) > dailyMiles(day, [force]) || foesOf(day, force).length > 0) continue;
    if (state.sieges.some(({ besieger }) => besieger === force.id)) continue;
    const roll = { rule: "campaign.joining", label: `${force.name}, to join the battle` };
    if (!diceOf(day, force).test(roll, book.contact.friendsJoin)) {
      confide(day, force, "joining", `${force.name} hears the guns, but cannot come up in time.`);
      continue;
    }
    const cameFrom = approachFrom(day, force, spot);
    Object.assign(force, {
      spot: sameSpot(spot),
      cameFrom,
      confronting: true,
      movedOn: state.date,
      order: { type: "hold" },
    });
    announce(day, "joining", `${force.name} comes up in time for the battle.`);
  }
}

function intentionsAt(day: Day, meeting: Meeting): Intentions {
  const place = meeting.spot.at;
  const garrison = meeting.siege && garrisonOf(day, place);
  const chosen = (role: string): boolean =>
    garrison !== undefined && day.state.onsets.some((onset) => onset.place === place && onset.role === role);
  return {
    attacking: day.sides.filter((side) => stanceOf(day, meeting.of(side)) === "attack"),
    sortie: chosen("garrison") || (garrison !== undefined && comesOut(day, garrison)),
    assault: chosen("besieger"),
  };
}

/** §campaign.battle */
function giveBattle(day: Day, spot: Spot, intentions: Intentions): void {
  callFriends(day, spot);
  const { fight, forces } = sure(onsetAt(day, sure(meetingAt(day, spot)), intentions));
  const attackers = forces.filter(({ side }) => side === fight.attacker);
  const defenders = forces.filter(({ side }) => side === fight.defender);
  const verb = fight.bothAttack ? "close with" : "attack";
  const numbers = `${counted(strength(attackers), "point")} against ${strength(defenders)}`;
  announce(
    day,
    "battle",
    `${namesOf(attackers)} ${attackers.length > 1 ? verb : verb.replace(/^\w+/, "$&s")} ${strongest(defenders).name} ${spotInWords(spot)}: ${numbers}.`,
  );
  openFight(day, fight, { about: fight.situation ? "relief" : "field", spot, forces: forces.map(({ id }) => id) });
}

function standOff(day: Day, meeting: Meeting): void {
  const text = `Neither side attacks ${spotInWords(meeting.spot)}, and each blocks the other's road.`;
  const fresh = isFresh(day, meeting);
  announce(day, "contact", text, { weight: fresh ? undefined : "minor" });
  if (fresh) alertBoth(day, text);
}

export function engage(day: Day): void {
  for (const spot of spotsOfContact(day)) {
    for (const side of day.sides) {
      const meeting = meetingAt(day, spot);
      if (meeting) slipAway(day, meeting, side);
    }
    const meeting = meetingAt(day, spot);
    if (!meeting) continue;
    const intentions = intentionsAt(day, meeting);
    const { siege } = meeting;
    if (siege && intentions.assault) manTheWalls(day, siege);
    if (intentions.attacking.length > 0) giveBattle(day, spot, intentions);
    else if (siege && intentions.assault) siege.siege.fight = siege.siege.breached ? "breach" : "storm";
    else standOff(day, meeting);
  }
  day.state.onsets = [];
  for (const investment of day.state.sieges) fightAtTheWalls(day, investment);
}
