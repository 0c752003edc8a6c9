import { clamp, sumOf } from "../../base/numbers.ts";
import { signed } from "../../base/words.ts";
import { type Side, theSide } from "../../engine/scenario.ts";
import { announce, type Day, holdingOf } from "../day/day.ts";
import { figureIn } from "./figures.ts";
import type { Track } from "./particulars.ts";

/** §campaign.tracks A track may overshoot during the day, so that the order of the day's news does not matter. */
export function shiftTrack(day: Day, { id, name, most, clause = "tracks" }: Track, by: number, why?: string): void {
  if (by === 0) return;
  const { tracks } = day.state;
  tracks[id] = (tracks[id] ?? 0) + by;
  const now = clamp(tracks[id], 0, figureIn(day.book, most));
  announce(day, clause, `${why ? `${why}: ` : ""}${name} ${by > 0 ? "rises" : "falls"} to ${now} (${signed(by)}).`);
}

export function valueInBounds({ state, book }: Pick<Day, "state" | "book">, { id, most }: Track): number {
  return clamp(state.tracks[id] ?? 0, 0, figureIn(book, most));
}

function tracksOf({ scenario }: Day, side: Side): Track[] {
  return scenario.tracks.filter((track) => track.side === side);
}

function worthOf({ scenario, book }: Day, { fortress = 0, prize = fortress }: Track, place: string): number {
  return figureIn(book, scenario.landmarks.prizes.includes(place) ? prize : fortress);
}

/** §campaign.cause */
export function creditCapture(day: Day, side: Side, place: string): void {
  const tracks = tracksOf(day, side);
  holdingOf(day, place).credit = sumOf(tracks, (track) => Math.abs(worthOf(day, track, place)));
  for (const track of tracks) shiftTrack(day, track, worthOf(day, track, place), `${place} is won`);
}

export function takeBackCredit(day: Day, loser: Side, place: string): void {
  holdingOf(day, place).credit = 0;
  for (const track of tracksOf(day, loser))
    shiftTrack(day, track, -worthOf(day, track, place), `${place} is lost again`);
}

export function creditBattle(day: Day, winner: Side, pointsBeaten: number): void {
  for (const track of day.scenario.tracks) {
    if (pointsBeaten < figureIn(day.book, track.battlePoints ?? 0)) continue;
    const [won, worth] = [track.side === winner, figureIn(day.book, track.battle ?? 0)];
    const why = `Word spreads that ${theSide(track.side, day.scenario)} have ${won ? "won" : "lost"} a battle`;
    shiftTrack(day, track, won ? worth : -worth, why);
  }
}
