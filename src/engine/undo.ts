import { copy, isSame } from "../base/json.ts";
import { RuleError, refuse } from "../base/rule-error.ts";
import { capitalised, counted, listed, spelledOut } from "../base/words.ts";
import type { Game, Types } from "./game.ts";
import { mayKnow, noted } from "./log.ts";
import { revert } from "./patch.ts";
import { act, resultOf, runOn } from "./play.ts";
import type { Deed, JournalEntry, Position, Save } from "./save.ts";
import { playingSeats, type Seat, theSide, UMPIRE } from "./scenario.ts";
import { decidesAlone } from "./trust.ts";

/** Free while nothing has been learnt from the action; past that, only for the umpire or a solo player, and logged. */
export type UndoRight = "free" | "logged" | null;

const MOST_LINES_QUOTED = 3;
export const BATTLE_KEPT = "The battle on the table is kept, and stands as it did before its last move.";

interface Undoing {
  readonly right: UndoRight;
  readonly deed: Deed;
  /** Its place in the journal, or the journal's end if it is still waiting for dice. */
  readonly at: number;
  /** Whether the actions since are taken again, and so stand. */
  readonly sparing: boolean;
}

/** The position after the first so many entries, found from the patches without running any rule. */
export function positionAfter<T extends Types>(save: Save<T>, entries: number): Position<T> {
  const position = copy(save.position);
  for (const entry of save.journal.slice(entries).reverse()) revert(position, entry.patches);
  return position;
}

/** The result of another game, which the host has entered in the umpire's name. */
export function isReport(deed: Deed): deed is Deed & { kind: "action" } {
  return deed.kind === "action" && deed.seat === UMPIRE && deed.why !== undefined;
}

/** Taking back a bot's move would only have it made again. */
export function isByHand(deed: Deed): boolean {
  return deed.kind === "override" || (deed.kind === "action" && !deed.bot && deed.why === undefined);
}

function isBy(deed: Deed, seat: Seat): boolean {
  return isByHand(deed) && (deed.kind === "action" ? deed.seat === seat || deed.agreed === seat : seat === UMPIRE);
}

function bindsBoth(game: Game, deed: Deed): boolean {
  return deed.kind === "action" && (game.joint?.covers(deed.action as Types["action"]) ?? false);
}

function hasNoDice({ events }: JournalEntry): boolean {
  return events.every(({ rolls }) => rolls.length === 0);
}

/** Whether nothing can have been learnt from a seat's own action, or from the ticks that it set going. */
function isQuiet(game: Game, entry: JournalEntry): boolean {
  const { deed } = entry;
  if (!hasNoDice(entry)) return false;
  return !game.secretive || (deed.kind === "action" && (game.unseen?.(deed.action as Types["action"]) ?? false));
}

/** What the other side has done out of sight must not bar an undo, or the button would tell of it. */
export function isHiddenFrom(seat: Seat, game: Game, entry: JournalEntry): boolean {
  const { deed, events } = entry;
  return game.secretive && deed.kind === "action" && hasNoDice(entry) && events.every(({ to }) => !mayKnow(seat, to));
}

/** Whoever sent a fight to the table takes back its result first, and so keeps the battle. */
function lastActOf(game: Game, save: Save, seat: Seat): number {
  const own = save.journal.findLastIndex(({ deed }) => isBy(deed, seat));
  const deed = save.journal[own]?.deed;
  if (!deed || !decidesAlone(save, seat) || (seat === UMPIRE && !bindsBoth(game, deed))) return own;
  return Math.max(
    own,
    save.journal.findLastIndex((entry) => isReport(entry.deed)),
  );
}

function undoingFor(game: Game, save: Save, seat: Seat): Undoing | null {
  const { waiting, journal } = save;
  const otherwise = decidesAlone(save, seat) ? "logged" : null;
  const isOwnAffair = (deed: Deed): boolean => !isReport(deed) && (save.solo || !bindsBoth(game, deed));
  if (waiting && isBy(waiting.deed, seat)) {
    const free = waiting.answers.length === 0 && isOwnAffair(waiting.deed);
    return { right: free ? "free" : otherwise, deed: waiting.deed, at: journal.length, sparing: false };
  }
  const at = lastActOf(game, save, seat);
  const own = journal[at];
  if (!own) return null;
  const { deed } = own;
  const since = journal.slice(at + 1).filter((entry) => entry.deed.kind !== "note");
  const open = !waiting && !resultOf(game, save) && isOwnAffair(deed);
  const harmless = (entry: JournalEntry): boolean =>
    entry.deed.kind === "tick" ? isQuiet(game, entry) : isHiddenFrom(seat, game, entry);
  if (open && isQuiet(game, own) && since.every(harmless)) return { right: "free", deed, at, sparing: true };
  const sparing = open && seat === UMPIRE && since.every((entry) => entry.deed.kind === "action" && hasNoDice(entry));
  return { right: otherwise, deed, at, sparing };
}

function linesFor(seat: Seat, entries: readonly JournalEntry[]): string[] {
  return entries.flatMap(({ deed, events }) =>
    deed.kind === "note" ? [] : events.filter(({ to }) => mayKnow(seat, to)).map(({ text }) => text),
  );
}

/** What is lost by keeping only so many entries, as far as the seat may know. */
export function losses(save: Save, seat: Seat, entries: number): string[] {
  const struck = save.journal.slice(entries);
  const [first, ...rest] = linesFor(seat, struck);
  const acts = playingSeats(save.scenario).flatMap((side) => {
    const count = struck.filter(({ deed }) => isBy(deed, side)).length;
    return count > 0 && mayKnow(seat, [side]) ? `${counted(count, "action")} by ${theSide(side, save.scenario)}` : [];
  });
  const lines = rest.length > 0 ? `${rest.length + 1} lines, from “${first}” to “${rest.at(-1)}”` : `“${first}”`;
  return [
    ...(first === undefined ? [] : [`The log loses ${lines}`]),
    ...(acts.length > 0 ? [`That strikes out ${listed(acts)}.`] : []),
    ...(struck.some(({ deed }) => isReport(deed)) ? [BATTLE_KEPT] : []),
  ];
}

function inWords(save: Save, seat: Seat, { deed, at, sparing }: Undoing): string {
  const lines = linesFor(seat, save.journal.slice(at, at + 1));
  const told = lines.length > MOST_LINES_QUOTED ? [lines[0], "…", lines.at(-1)] : lines;
  const name = deed.kind === "action" ? spelledOut((deed.action as Types["action"]).type) : "change the position";
  const own = isReport(deed) ? "the battle's result" : "your last act";
  const opening = `This takes back ${own}: “${told.join(" ") || `${capitalised(name)}.`}”`;
  if (sparing) return `${opening} Nobody else's orders are touched.`;
  const rolled = save.waiting?.answers.length ? ["The dice typed for the roll in hand go too."] : [];
  return [opening, ...losses(save, seat, at + 1), ...(isReport(deed) ? [BATTLE_KEPT] : []), ...rolled].join(" ");
}

/** Whether the seat may undo, and what would go if it did. */
export function undoFor(game: Game, save: Save, seat: Seat): { undo: UndoRight; undoes: string | null } {
  const undoing = undoingFor(game, save, seat);
  return undoing?.right ? { undo: undoing.right, undoes: inWords(save, seat, undoing) } : { undo: null, undoes: null };
}

/** Notes outlive the entries around them, so that one rewind cannot hide another. */
function cutTo<T extends Types>(save: Save<T>, entries: number): Save<T> {
  const notes = save.journal.slice(entries).filter(({ deed }) => deed.kind === "note");
  const journal = [...save.journal.slice(0, entries), ...notes];
  return { ...save, position: positionAfter(save, entries), waiting: null, journal };
}

/** Keeps only so many entries, and tells everybody. */
export function turnBack<T extends Types>(game: Game<T>, from: Save<T>, seat: Seat, entries: number): Save<T> {
  const save = { ...cutTo(from, entries), rewinds: (from.rewinds ?? 0) + 1 };
  const [was, when] = [game.moment(from.position.state, from), game.moment(save.position.state, save)];
  const text = `${capitalised(theSide(seat, save.scenario))} turned the game back${was === when ? "" : ` from ${was}`}.`;
  return runOn(game, noted(game, save, text));
}

/** Takes out one entry, and takes the later actions again. */
function without<T extends Types>(game: Game<T>, save: Save<T>, at: number): Save<T> {
  const again = (so: Save<T>, { deed }: JournalEntry): Save<T> => {
    if (deed.kind !== "action") return so;
    const { kind: _kind, seat, action, ...marks } = deed;
    return act(game, so, seat, action, marks);
  };
  return save.journal.slice(at + 1).reduce(again, runOn(game, cutTo(save, at)));
}

/** The orders given since must come out word for word as they did. */
function withoutUmpiresAct<T extends Types>(game: Game<T>, from: Save<T>, at: number): Save<T> {
  try {
    const save = without(game, from, at);
    if (!save.waiting && isSame(linesFor(UMPIRE, save.journal.slice(at)), linesFor(UMPIRE, from.journal.slice(at + 1))))
      return noted(game, save, "The umpire took back his last act.");
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
  }
  return refuse("An order given since then depends on it. Rewind instead, and both will go.");
}

/** Takes back the seat's own last act. */
export function undo<T extends Types>(game: Game<T>, save: Save<T>, seat: Seat): Save<T> {
  const { right, at, sparing } = undoingFor(game, save, seat) ?? refuse("There is nothing of yours to undo.");
  if (right === null)
    refuse("That binds both sides, or dice have been rolled or the enemy has acted since. Propose a rewind instead.");
  if (right === "free") return without(game, save, at);
  return sparing ? withoutUmpiresAct(game, save, at) : turnBack(game, save, seat, at);
}
