import { sure } from "../../base/rule-error.ts";
import type { Seat } from "../../engine/scenario.ts";
import type { Aftermath } from "../../fight/aftermath.ts";
import type { Fight } from "../../fight/fight.ts";
import { allGo } from "../../fight/retreat.ts";
import { points } from "../../fight/troops.ts";
import { type FightAction, settleFight } from "../../settling/settling.ts";
import { resumeAfterFight } from "../../siege/conduct.ts";
import { fallWithoutTerms } from "../../siege/terms.ts";
import { siegeSystemNamed } from "../../sieges/index.ts";
import { announce, type Day, forceById, siegeOf } from "../day/day.ts";
import { detach, strikeOffTheDestroyed } from "../marching/muster.ts";
import { capture } from "../sieges/capture.ts";
import { countRelief, followUp, isEngaged, liftAbandonedSieges, partiesTo } from "../sieges/sieges.ts";
import type { Engagement, Force } from "../state.ts";
import { quitTheField, reckon } from "./battles.ts";
import { retireOrSurrender } from "./retreat.ts";

// Each kind of fight is carried back to the map here, however it was settled.

type Outcome = (day: Day, fight: Fight, forces: readonly Force[], aftermath: Aftermath) => void;

const afterSiegeFight: Outcome = (day, fight, forces, aftermath) => {
  const investment = sure(siegeOf(day, fight.place), "a siege");
  const { siege } = investment;
  resumeAfterFight(siegeSystemNamed(siege.system), siege, aftermath, sure(partiesTo(day, investment)).lines, day);
  // A garrison that quits the place makes its retreat as the place falls, and not again.
  const gone = forces.filter(({ inside }) => inside && siege.ending?.kind === "evacuated");
  followUp(day, investment);
  if (fight.kind === "field")
    quitTheField(
      day,
      fight,
      forces.filter((force) => !gone.includes(force) && (day.state.forces.includes(force) || force.inside)),
      aftermath,
    );
};

/** §campaign.relief */
const afterRelief: Outcome = (day, fight, forces, aftermath) => {
  const investment = siegeOf(day, fight.place);
  const parties = investment && partiesTo(day, investment);
  quitTheField(day, fight, forces, aftermath);
  if (!investment || !parties || aftermath.winner !== parties.besieger.side) return;
  if (fight.situation === "relief-assault" && !aftermath.drawn)
    fallWithoutTerms(investment.siege, "stormed", parties.lines, day);
  const sharesExit = day.books.setup.garrisonRetreat === "shared-edge";
  const sweptAway = fight.situation === "relief-both" && !aftermath.drawn && sharesExit;
  if ((sweptAway || allGo(parties.garrison.troops, aftermath)) && points(parties.garrison.troops) > 0) {
    investment.siege.ending = { kind: "evacuated" };
    announce(day, "relief", `The garrison is swept away with its relief, and ${fight.place} falls.`, {
      weight: "major",
    });
  }
  countRelief(day, investment);
};

/** An army that the besiegers' side attacks and beats, at a besieged place or on a road from it, is a relief defeated. */
const afterBattle: Outcome = (day, fight, forces, aftermath) => {
  const { at, toward } = sure(forces[0]).spot;
  quitTheField(day, fight, forces, aftermath);
  for (const investment of day.state.sieges) {
    const { place, besieger } = investment.lines;
    const beaten = besieger.side === aftermath.winner && !aftermath.drawn && [at, toward].includes(place);
    if (beaten && !isEngaged(day, investment)) countRelief(day, investment);
  }
};

const afterStorm: Outcome = (day, fight, forces, { winner }) => {
  const [attacker, garrison] = [sure(forces.find(({ inside }) => !inside)), sure(forces.find(({ inside }) => inside))];
  if (points(attacker.troops) === 0 || (winner !== attacker.side && points(garrison.troops) > 0)) {
    announce(day, "forts", `The assault on ${fight.place} is thrown back.`);
    return;
  }
  announce(day, "forts", `${fight.place} is taken by storm, and its garrison with it.`, {
    weight: "major",
    about: [fight.place],
  });
  capture(day, attacker, garrison, { kind: "stormed" });
};

const OUTCOMES: Readonly<Record<Engagement["about"], Outcome>> = {
  field: afterBattle,
  relief: afterRelief,
  siege: afterSiegeFight,
  fort: afterStorm,
};

/** Those of a garrison who choose the open country become a force of their own. If all do, the siege sees to it. */
function partCompany(day: Day, forces: readonly Force[], aftermath: Aftermath): void {
  const garrison = forces.find(({ inside }) => inside);
  const units = garrison?.troops.units.flatMap(({ id }) => (aftermath.away?.includes(id) ? id : [])) ?? [];
  if (!garrison || units.length === 0 || allGo(garrison.troops, aftermath)) return;
  const fugitives = detach(day, garrison, { units });
  fugitives.shakenUntil = day.state.date + day.book.contact.shakenDays;
  fugitives.confronting = false;
  retireOrSurrender(
    day,
    fugitives,
    forces.filter(({ side }) => side !== garrison.side),
    "defeat",
    "gets away",
  );
}

export function settle(day: Day, seat: Seat, action: FightAction): void {
  const { state } = day;
  const fight = sure(state.fights.find(({ id }) => id === action.fight));
  const engagement = sure(state.engagements.find((each) => each.fight === fight.id));
  const forces = engagement.forces.flatMap((id) => forceById(day, id) ?? []);
  const aftermath = settleFight(fight, seat, action, forces, day);
  if (!aftermath) return;
  state.fights = state.fights.filter((each) => each !== fight);
  state.engagements = state.engagements.filter((each) => each !== engagement);
  reckon(day, fight, forces, aftermath);
  partCompany(day, forces, aftermath);
  OUTCOMES[engagement.about](day, fight, forces, aftermath);
  strikeOffTheDestroyed(day);
  if (state.fights.length === 0) liftAbandonedSieges(day);
}
