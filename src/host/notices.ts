import { capitalised } from "../base/words.ts";
import { gameOf } from "../catalogue/saves.ts";
import { resultOf } from "../engine/play.ts";
import type { Save } from "../engine/save.ts";
import { type Seat, theSide } from "../engine/scenario.ts";
import { dueNow } from "../engine/snapshot.ts";

/** What a change is worth telling a seat, or everybody. It holds the title and the date, which a spectator sees too. */
export function noticeOf(seat: Seat | null, before: Save, after: Save): string | null {
  const game = gameOf(after);
  const [was, now] = [before, after].map((save) => game.moment(save.position.state, save));
  const result = resultOf(game, after);
  if (result) return resultOf(game, before) ? null : `${after.title} is over. ${result.reason}`;
  if (seat === null) {
    const [last, next] = [before, after].map(
      (save) => game.weekly?.week(save.position.state) ?? game.moment(save.position.state, save),
    );
    return last === next ? null : `${after.title} has come to ${now}.`;
  }
  const own = after.deputies?.[seat] ?? seat;
  const isDue = (save: Save): boolean =>
    (save.players[own] ?? "person") === "person" && dueNow(game, save).includes(own);
  if (!isDue(after) || (isDue(before) && was === now)) return null;
  return `${after.title}, ${now}. ${capitalised(theSide(own, after.scenario))}: it is your turn.`;
}
