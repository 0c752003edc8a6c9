import { sure } from "../../base/rule-error.ts";
import type { Side } from "../../engine/scenario.ts";
import { clashOf, type Fight, partyOf } from "../../fight/fight.ts";
import { attackerChance } from "../../fight/quick-battle.ts";
import { metOutside, siegeFight } from "../../siege/conduct.ts";
import { siegeSystemNamed } from "../../sieges/index.ts";
import { type Day, forceById, garrisonOf } from "../day/day.ts";
import { mayAttack } from "../forces.ts";
import { enemyOf } from "../sides.ts";
import { linesBetween } from "../sieges/capture.ts";
import { withMilitia } from "../sieges/militia.ts";
import type { Decision, Force } from "../state.ts";
import type { Meeting } from "./contact.ts";

// The fight that follows from what each side means to do at a contact. The odds quoted and the battle both come from here.

export interface Intentions {
  readonly attacking: readonly Side[];
  /** At a besieged place: the garrison comes out, and the besieger goes for the walls. */
  readonly sortie: boolean;
  readonly assault: boolean;
}

export interface Onset {
  readonly fight: Fight;
  /** In the order of the fight's parties. */
  readonly forces: readonly Force[];
}

/** A garrison with such orders joins any relief, and meets any assault outside. */
export function comesOut({ state }: Day, garrison: Force): boolean {
  return (garrison.stance === "attack" || garrison.order.type === "sally") && mayAttack(garrison, state.date);
}

function besiegedAt(day: Day, { siege, spot }: Meeting): Force | undefined {
  return siege && garrisonOf(day, spot.at);
}

/** The battle between the forces in the open, or null if none of them attacks. */
export function onsetAt(day: Day, meeting: Meeting, { attacking, sortie, assault }: Intentions): Onset | null {
  const garrison = besiegedAt(day, meeting);
  const relief = garrison !== undefined && attacking.includes(garrison.side);
  const cameUp = attacking.find((side) => meeting.of(side).some(({ confronting }) => confronting));
  const attacker = relief ? garrison.side : (cameUp ?? attacking[0]);
  if (!attacker) return null;
  const place = day.atlas.nearest(meeting.spot);
  const [attackers, defenders] = [meeting.of(attacker), meeting.of(enemyOf(day, attacker))];
  const within = relief && (assault || sortie) ? [garrison] : [];
  const fight: Fight = {
    id: "",
    title: `The battle ${relief ? "for the relief of" : "of"} ${place.name}`,
    kind: relief && assault ? "breach" : "field",
    situation: relief ? `relief-${assault ? (sortie ? "both" : "assault") : sortie ? "sortie" : "only"}` : null,
    place: place.name,
    fortress: relief ? place.fortress : null,
    wallsWhole: !meeting.siege?.siege.breached,
    weather: day.state.weather,
    attacker,
    defender: enemyOf(day, attacker),
    bothAttack: attacking.length > 1 || (relief && assault),
    parties: [
      ...attackers.map((force) => partyOf(force, relief ? "outsider" : "besieger")),
      ...within.map((force) => partyOf(force, "garrison")),
      ...defenders.map((force) => partyOf(force, relief ? "besieger" : "garrison")),
    ],
    deferred: [],
  };
  return { fight, forces: [...attackers, ...within, ...defenders] };
}

/** The assault that a relief looks on at. */
function assaultAt(day: Day, meeting: Meeting, garrison: Force, sortie: boolean): Fight {
  const { siege, besieger } = sure(meeting.siege);
  const lines = linesBetween(day, sure(forceById(day, besieger)), garrison);
  const fight = siegeFight("", siege.breached ? "breach" : "storm", lines, day.state.weather);
  return sortie ? metOutside(fight) : fight;
}

/** A side's chance with each of its options against each of the enemy's, before anybody marches to the guns. */
export function prospectsAt(
  day: Day,
  meeting: Meeting,
  side: Side,
  options: readonly string[],
  replies: readonly string[],
): NonNullable<Decision["prospects"]> {
  const walled = besiegedAt(day, meeting);
  const system = meeting.siege && siegeSystemNamed(meeting.siege.siege.system);
  const ours = walled?.side === side;
  const chanceOf = (option: string, reply: string): number | null | undefined => {
    const answers = [option, reply];
    const assault = answers.includes("assault");
    const attacking = day.sides.filter((each) => ["attack", "sortie"].includes(each === side ? option : reply));
    const sortie = answers.includes("sortie") || reply === "meet" || (ours && comesOut(day, walled));
    const garrison = walled && assault ? withMilitia(day, walled) : walled;
    const onset = onsetAt(day, meeting, { attacking, sortie, assault });
    const fight = onset?.fight ?? (garrison && assault ? assaultAt(day, meeting, garrison, sortie) : null);
    if (!fight) return undefined;
    const inside = fight.situation === null ? undefined : fight.parties.find(({ role }) => role === "garrison");
    if (inside && !ours && system?.believedMen) return null;
    if (inside && garrison) inside.troops = garrison.troops;
    const chance = attackerChance(clashOf(fight, day.books), day.books.fight);
    return fight.attacker === side ? chance : 1 - chance;
  };
  // Whoever withdraws and is caught fights as if he had stood.
  const fought = (answers: readonly string[]): string[] => answers.filter((answer) => answer !== "avoid");
  return fought(options).flatMap((option) =>
    [...fought(replies), ...(option === "assault" && replies.includes("sortie") ? ["meet"] : [])].flatMap((reply) => {
      const chance = chanceOf(option, reply);
      return chance === undefined ? [] : { option, reply, chance };
    }),
  );
}
