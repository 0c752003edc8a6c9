import { sumOf } from "../../base/numbers.ts";
import { counted } from "../../base/words.ts";
import { bannersOf } from "../../engine/banners.ts";
import { theSide } from "../../engine/scenario.ts";
import type { Aftermath } from "../../fight/aftermath.ts";
import type { Fight } from "../../fight/fight.ts";
import { losePieces } from "../../fight/losses.ts";
import { addPieces } from "../../fight/pieces.ts";
import { pieces, points } from "../../fight/troops.ts";
import { alertBoth, announce, type Day } from "../day/day.ts";
import { strongest } from "../forces.ts";
import { inCommand } from "../generals/command.ts";
import { sameSpot, traitsOf } from "../map/map.ts";
import type { Engagement, Force } from "../state.ts";
import { creditBattle } from "../war/tracks.ts";
import { retireOrSurrender } from "./retreat.ts";

/** Lays a fight before both sides. Each is at every fight, so one count serves for their ids. */
export function openFight(day: Day, fight: Fight, engagement: Omit<Engagement, "fight">): void {
  const { counts, fights, engagements } = day.state;
  counts[fight.kind === "field" || engagement.about === "relief" ? "battles" : "assaults"] += 1;
  const id = `fight-${counts.battles + counts.assaults}`;
  fights.push({
    ...fight,
    id,
    banners: bannersOf(day.scenario),
    ...(day.scenario.generals && {
      seats: Object.fromEntries(day.sides.map((side) => [side, inCommand(day, side, engagement.forces)])),
    }),
    ...traitsOf(day.scenario, day.atlas.place(fight.place)),
  });
  engagements.push({ ...engagement, spot: sameSpot(engagement.spot), fight: id });
}

/** What follows from any fight, at walls or in the open. */
export function reckon(day: Day, fight: Fight, forces: readonly Force[], aftermath: Aftermath): void {
  day.state.prisoners.push(...aftermath.commandersTaken);
  alertBoth(
    day,
    `${fight.title} ${aftermath.drawn ? "was drawn" : `went to ${theSide(aftermath.winner, day.scenario)}`}.`,
  );
  if (aftermath.drawn) return;
  const victors = forces.filter(({ side }) => side === aftermath.winner);
  const raw = victors.flatMap(({ troops }) => troops.units.filter(({ grade }) => grade === "raw"));
  for (const unit of raw) unit.grade = "trained";
  if (raw.length > 0)
    announce(day, "recruits", `Victory makes trained soldiers of ${counted(raw.length, "raw unit")}.`, {
      weight: "minor",
    });
}

function takePieces(day: Day, beaten: readonly Force[], victors: readonly Force[]): void {
  const left = Math.floor(sumOf(beaten, ({ troops }) => pieces(troops)) / day.book.contact.piecesLeft);
  if (left === 0 || victors.length === 0) return;
  const { troops, name } = strongest(victors);
  let owed = left;
  for (const force of beaten) {
    const lost = losePieces(force.troops, owed);
    addPieces(troops, lost);
    owed -= pieces(lost);
  }
  announce(day, "defeat", `${name} takes ${counted(left, "piece")} left on the field.`);
}

/**
 * §campaign.defeat
 * After a battle in the open: the tracks, the guns and the retreat. A garrison goes back within its walls.
 */
export function quitTheField(
  day: Day,
  fight: Fight,
  forces: readonly Force[],
  { winner, loser, drawn }: Aftermath,
): void {
  const { state, book } = day;
  const beaten = forces.filter(({ side, inside }) => side === loser && !inside);
  const victors = forces.filter(({ side, troops }) => side === winner && points(troops) > 0);
  if (!drawn) {
    takePieces(day, beaten, victors);
    creditBattle(
      day,
      winner,
      sumOf(fight.parties, ({ side, troops }) => (side === loser ? points(troops) : 0)),
    );
  }
  for (const force of beaten.filter(({ troops }) => points(troops) > 0)) {
    force.shakenUntil = state.date + book.contact.shakenDays;
    if (force.stance === "attack") force.stance = "stand";
    retireOrSurrender(day, force, victors, "defeat", "falls back");
  }
  for (const force of victors) force.confronting = false;
}
