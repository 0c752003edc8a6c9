import { copy } from "../base/json.ts";
import { refuse } from "../base/rule-error.ts";
import { capitalised } from "../base/words.ts";
import type { Game, Types } from "./game.ts";
import { entriesUpTo, mayKnow } from "./log.ts";
import { revert } from "./patch.ts";
import { act, runOn } from "./play.ts";
import type { Deed, JournalEntry, Position, Save } from "./save.ts";
import { type Seat, SPECTATOR, theSide, UMPIRE } from "./scenario.ts";

/** Free while nothing has been learnt from the action; past that, only for the umpire or a solo player, and logged. */
export type UndoRight = "free" | "logged" | null;

/** The position after the first so many entries, found from the patches without running any rule. */
export function positionAfter<T extends Types>(save: Save<T>, entries: number): Position<T> {
  const position = copy(save.position);
  for (const entry of save.journal.slice(entries).reverse()) revert(position, entry.patches);
  return position;
}

/** The umpire may go back past dice, and so may a player with only bots to wrong. */
export function mayRewind(save: Save, seat: Seat): boolean {
  if (seat === UMPIRE) return true;
  return (
    seat !== SPECTATOR && save.scenario.sides.every((side) => (save.players[side] === "person") === (side === seat))
  );
}

function isBy(save: Save, deed: Deed, seat: Seat): boolean {
  if (deed.kind !== "action") return deed.kind === "override" && seat === UMPIRE;
  // Taking back a bot's move would only have it made again.
  if (deed.why !== undefined) return false;
  return seat === UMPIRE ? (save.players[deed.seat] ?? "person") === "person" : deed.seat === seat;
}

/** Whether nothing can have been learnt from a seat's own action, or from the ticks that it set going. */
function isQuiet(game: Game, { deed, events }: JournalEntry): boolean {
  if (events.some((event) => event.rolls.length > 0)) return false;
  return !game.secretive || (deed.kind === "action" && (game.unseen?.(deed.action as Types["action"]) ?? false));
}

/** What the other side has done out of sight must not bar an undo, or the button would tell of it. */
function isHiddenFrom(seat: Seat, game: Game, { deed, events }: JournalEntry): boolean {
  return (
    game.secretive &&
    deed.kind === "action" &&
    events.every(({ rolls, to }) => rolls.length === 0 && (seat === UMPIRE || !mayKnow(seat, to)))
  );
}

function lastDeedOf(save: Save, seat: Seat): number {
  return save.journal.findLastIndex(({ deed }) => isBy(save, deed, seat));
}

function abandonsRoll(save: Save, seat: Seat): boolean {
  return save.waiting !== null && isBy(save, save.waiting.deed, seat);
}

export function undoRight(game: Game, save: Save, seat: Seat): UndoRight {
  const otherwise = mayRewind(save, seat) ? "logged" : null;
  if (abandonsRoll(save, seat)) return save.waiting?.answers.length === 0 ? "free" : otherwise;
  const last = lastDeedOf(save, seat);
  if (last < 0) return null;
  const harmless = (entry: JournalEntry, at: number): boolean =>
    entry.deed.kind === "note" ||
    (at === 0 || entry.deed.kind === "tick" ? isQuiet(game, entry) : isHiddenFrom(seat, game, entry));
  return !save.waiting && save.journal.slice(last).every(harmless) ? "free" : otherwise;
}

/** Notes outlive the entries around them, so that one rewind cannot hide another. */
function cutTo<T extends Types>(save: Save<T>, entries: number): Save<T> {
  const notes = save.journal.slice(entries).filter(({ deed }) => deed.kind === "note");
  const journal = [...save.journal.slice(0, entries), ...notes];
  return { ...save, position: positionAfter(save, entries), waiting: null, journal };
}

function loggedCut<T extends Types>(game: Game<T>, from: Save<T>, seat: Seat, entries: number): Save<T> {
  const save = cutTo(from, entries);
  const [was, when] = [game.moment(from.position.state, from), game.moment(save.position.state, save)];
  const text = `${capitalised(theSide(seat))} turned the game back${was === when ? "" : ` from ${was}`}.`;
  const note: JournalEntry = { deed: { kind: "note" }, events: [{ when, text, rolls: [] }], patches: [] };
  return runOn(game, { ...save, journal: [...save.journal, note] });
}

/** Takes back the seat's last action. */
export function undo<T extends Types>(game: Game<T>, save: Save<T>, seat: Seat): Save<T> {
  const right = undoRight(game, save, seat);
  const last = abandonsRoll(save, seat) ? save.journal.length : lastDeedOf(save, seat);
  if (last < 0) refuse("There is nothing to undo.");
  if (right === null) refuse("Dice have been rolled or the enemy has acted since then. Only the umpire can go back.");
  if (right === "logged") return loggedCut(game, save, seat, last);
  const giveAgain = (so: Save<T>, { deed }: JournalEntry): Save<T> =>
    deed.kind === "action" ? act(game, so, deed.seat, deed.action, deed.why) : so;
  return save.journal.slice(last + 1).reduce(giveAgain, runOn(game, cutTo(save, last)));
}

/** Goes back to just after a line of the seat's own log. */
export function rewind<T extends Types>(game: Game<T>, save: Save<T>, seat: Seat, line: number): Save<T> {
  if (!mayRewind(save, seat)) refuse("Only the umpire or a solo player can rewind.");
  return loggedCut(game, save, seat, entriesUpTo(save.journal, seat, line));
}
