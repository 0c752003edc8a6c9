import { capitalised, counted, listed } from "../../base/words.ts";
import { untold } from "../../engine/game.ts";
import type { Side } from "../../engine/scenario.ts";
import { type Fight, lineOf } from "../../fight/fight.ts";
import { needsFormalSiege } from "../../sieges/formal/strength.ts";
import { afieldAt, announce, type Day, foesOf, garrisonOf, siegeOf } from "../day/day.ts";
import { isAfield, isExposed, mayAttack, strength } from "../forces.ts";
import { type Spot, sameSpot, spotInWords } from "../map/map.ts";
import { lookAround } from "../news/news.ts";
import { enemyOf } from "../sides.ts";
import { type Decision, type Force, type Investment, STANCES, type Stance } from "../state.ts";
import { prospectsAt } from "./onsets.ts";
import { isHeld } from "./pinning.ts";
import { retireOrSurrender } from "./retreat.ts";

/** Enemies in the open at one spot. */
export interface Meeting {
  readonly spot: Spot;
  readonly siege: Investment | undefined;
  of(side: Side): Force[];
}

export function meetingAt(day: Day, spot: Spot): Meeting | null {
  const [first, second] = day.sides;
  const seconds = afieldAt(day, spot, second);
  const firsts = seconds.length > 0 ? afieldAt(day, spot, first) : [];
  if (firsts.length === 0) return null;
  const siege = spot.toward === null ? siegeOf(day, spot.at) : undefined;
  return { spot: sameSpot(spot), siege, of: (side) => (side === first ? firsts : seconds) };
}

export function spotsOfContact(day: Day): Spot[] {
  const spots: Spot[] = [];
  for (const force of day.state.forces) {
    if (force.side !== day.sides[0] || !isAfield(force) || foesOf(day, force).length === 0 || isHeld(day, force.spot))
      continue;
    if (!spots.some((spot) => day.atlas.together(spot, force.spot))) spots.push(sameSpot(force.spot));
  }
  return spots;
}

export function namesOf(forces: readonly Force[]): string {
  return listed(forces.map(({ name }) => name));
}

/** A side that is hopelessly outnumbered gives way without a fight. */
export function mustYield(day: Day, forces: readonly Force[], foes: readonly Force[]): boolean {
  return strength(foes) >= day.book.contact.givesWay * strength(forces);
}

export function giveWay(day: Day, forces: readonly Force[], foes: readonly Force[]): void {
  for (const force of forces) retireOrSurrender(day, force, foes, "contact", `gives way before ${namesOf(foes)},`);
}

export function stanceOf({ state }: Day, forces: readonly Force[]): Stance {
  if (forces.some((force) => force.stance === "attack" && mayAttack(force, state.date))) return "attack";
  return forces.every(({ stance }) => stance === "avoid") ? "avoid" : "stand";
}

const OPTIONS: Readonly<Record<string, Decision["options"][number]>> = {
  attack: {
    id: "attack",
    label: "Attack",
    note: "Bring on a battle, unless they slip away. Friends nearby may join either side.",
    fight: "field",
  },
  stand: { id: "stand", label: "Stand", note: "Fight if attacked; otherwise each blocks the other's road." },
  avoid: { id: "avoid", label: "Withdraw", note: "Try to get a day's march away." },
  sortie: { id: "sortie", label: "Attack, with a sortie", note: "The garrison comes out to join in.", fight: "sally" },
  assault: { id: "assault", label: "Assault the walls", note: "Carry the place under the eyes of its relief." },
};

/** The garrison of a besieged place may sortie, and its besieger assault, as far as the siege allows. */
function onsetOpenTo(day: Day, { siege, spot }: Meeting, side: Side): string[] {
  const garrison = garrisonOf(day, spot.at);
  if (!siege || !garrison) return [];
  if (side === garrison.side) return mayAttack(garrison, day.state.date) ? ["sortie"] : [];
  const { kind } = siege.lines;
  return !needsFormalSiege(kind) || (kind === "town" && siege.siege.breached) ? ["assault"] : [];
}

function answersOpenTo(day: Day, meeting: Meeting, side: Side): string[] {
  const able = meeting.of(side).some((force) => mayAttack(force, day.state.date));
  return able ? [...STANCES, ...onsetOpenTo(day, meeting, side)] : ["stand", "avoid"];
}

function ask(day: Day, meeting: Meeting, side: Side): void {
  const { spot, siege } = meeting;
  const [ours, theirs] = [meeting.of(side), meeting.of(enemyOf(day, side))];
  const daunted = strength(theirs) >= day.book.contact.withdrawsFrom * strength(ours);
  const unanswered = daunted ? "avoid" : stanceOf(day, ours);
  const open = answersOpenTo(day, meeting, side);
  const besieging = siege?.lines.besieger.side === side;
  const lifts = besieging ? " The siege is lifted." : "";
  const parties: Fight["parties"] = [...ours, ...theirs].map(({ side, name, troops }) => ({
    side,
    name,
    troops,
    role: "besieger",
  }));
  day.state.decisions.push({
    id: `contact:${side}:${spot.at}:${spot.toward ?? ""}:${Math.round(spot.miles * 1000)}`,
    kind: siege ? (besieging ? "lines" : "relief") : "contact",
    side,
    spot,
    forces: ours.map(({ id }) => id),
    text: `${capitalised(namesOf(theirs))}, with ${counted(strength(theirs), "point")}, ${theirs.length > 1 ? "face" : "faces"} your ${strength(ours)} ${spotInWords(spot)}. What will you do?`,
    options: [...new Set([unanswered, ...open])].flatMap((id) => {
      const option = OPTIONS[id];
      return option ? [{ ...option, note: option.note + (id === "avoid" ? lifts : "") }] : [];
    }),
    odds: { ours: lineOf(parties, side), theirs: lineOf(parties, enemyOf(day, side)) },
    // These are for a person to read.
    prospects:
      day.tell === untold ? [] : prospectsAt(day, meeting, side, open, answersOpenTo(day, meeting, enemyOf(day, side))),
  });
}

/** Somebody has come up today. */
export function isFresh({ state, sides }: Day, meeting: Meeting): boolean {
  return sides.flatMap(meeting.of).some(({ movedOn }) => movedOn >= state.date);
}

function isLooseOnParole(force: Force): boolean {
  return force.paroleEnds !== null && isExposed(force);
}

/**
 * §campaign.contact
 * Both sides are asked when enemies first meet. On later days of a stand-off their stances speak for them.
 */
export function makeContacts(day: Day): void {
  for (const force of day.state.forces.filter(isLooseOnParole)) {
    const foes = foesOf(day, force);
    if (foes.length > 0) giveWay(day, [force], foes);
  }
  const spots = spotsOfContact(day);
  if (spots.length > 0) lookAround(day);
  for (const spot of spots) {
    for (const side of day.sides) {
      const meeting = meetingAt(day, spot);
      if (meeting && mustYield(day, meeting.of(side), meeting.of(enemyOf(day, side))))
        giveWay(day, meeting.of(side), meeting.of(enemyOf(day, side)));
    }
    const meeting = meetingAt(day, spot);
    if (!meeting || !isFresh(day, meeting)) continue;
    const [firsts, seconds] = [meeting.of(day.sides[0]), meeting.of(day.sides[1])];
    const text = `${namesOf(firsts)} ${firsts.length > 1 ? "meet" : "meets"} ${namesOf(seconds)} ${spotInWords(spot)}.`;
    announce(day, "contact", text, { about: [day.atlas.nearest(spot).name] });
    for (const side of day.sides) ask(day, meeting, side);
  }
}

export function answerContact(day: Day, decision: Decision, option: string): void {
  const stance = STANCES.find((each) => each === option) ?? (option === "sortie" ? "attack" : "stand");
  for (const force of day.state.forces) if (decision.forces.includes(force.id)) force.stance = stance;
  if (option === "sortie" || option === "assault") {
    day.state.onsets.push({ place: decision.spot.at, role: option === "sortie" ? "garrison" : "besieger" });
  }
}
