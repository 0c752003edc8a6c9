import type { Request } from "../dice/thrown.ts";
import type { Player } from "./bot.ts";
import type { Choice, Game, Result, Types } from "./game.ts";
import { entriesUpTo, type LogLine, logFor } from "./log.ts";
import { checkSeat, dueIn, resultOf } from "./play.ts";
import type { Save, Typed } from "./save.ts";
import { type Seat, type Side, theSide, UMPIRE } from "./scenario.ts";
import { mayRewind, positionAfter, type UndoRight, undoRight } from "./undo.ts";

const RECENT_LINES = 120;

/** Everything that one seat is shown. Nothing else about a game in progress is sent to a side. */
export interface Snapshot<T extends Types = Types> {
  readonly title: string;
  readonly system: string;
  readonly scenario: string;
  readonly briefing: string;
  readonly seat: Seat;
  readonly sides: readonly [Side, Side];
  readonly players: Readonly<Record<Side, Player>>;
  readonly umpired: boolean;
  /** Whether the sides still have secrets from each other. */
  readonly secret: boolean;
  readonly books: T["books"];
  readonly moment: string;
  readonly view: T["view"];
  readonly due: readonly Seat[];
  readonly prompt: string;
  readonly choices: readonly Choice<T["action"]>[];
  /** Whether the game has stopped for anybody's real dice. */
  readonly rolling: boolean;
  /** The real dice that this seat is asked to throw. */
  readonly wanted: Omit<Request, "audience" | "subject"> | null;
  readonly typed: Typed;
  readonly result: Result | null;
  /** The last lines of the log. */
  readonly log: readonly LogLine[];
  readonly undo: UndoRight;
  readonly mayRewind: boolean;
  /** The number that this seat's next command must carry. */
  readonly next: number;
}

function hasSecrets(game: Game, save: Save): boolean {
  return game.secretive && !resultOf(game, save);
}

function wantedOf({ waiting }: Save, seat: Seat): Snapshot["wanted"] {
  if (!waiting || (seat !== waiting.roller && seat !== UMPIRE)) return null;
  const { audience: _audience, subject: _subject, ...request } = waiting.request;
  return request;
}

export function snapshotOf<T extends Types>(game: Game<T>, save: Save<T>, seat: Seat): Snapshot<T> {
  checkSeat(save, seat);
  const { scenario, books, position, waiting } = save;
  const view = game.view(position.state, seat, save);
  const result = resultOf(game, save);
  const secret = hasSecrets(game, save);
  const due = dueIn(game, save);
  const wanted = wantedOf(save, seat);
  const rolling = waiting && (wanted?.label ?? `Waiting for ${theSide(waiting.roller)} to roll.`);
  return {
    title: save.title,
    system: game.system,
    scenario: scenario.id,
    briefing: scenario.briefing,
    seat,
    sides: scenario.sides,
    players: save.players,
    umpired: save.umpired,
    secret,
    books,
    moment: game.moment(position.state, save),
    view,
    // While a side has its own decision to make, it is not told whether the enemy has one too.
    due: secret && due.includes(seat) && seat !== UMPIRE ? [seat] : due,
    prompt: result?.reason ?? rolling ?? game.prompt(view, books),
    choices: result || waiting ? [] : game.choices(view, books),
    rolling: waiting !== null,
    wanted,
    typed: save.typed[seat] ?? [],
    result,
    log: logFor(save.journal, seat, RECENT_LINES),
    undo: undoRight(game, save, seat),
    mayRewind: mayRewind(save, seat),
    next: (save.commands[seat] ?? 0) + 1,
  };
}

/** The seat's view as it stood just after a line of its log: one frame of the replay. */
export function viewAtLine<T extends Types>(game: Game<T>, save: Save<T>, seat: Seat, line: number): T["view"] {
  checkSeat(save, seat);
  return game.view(positionAfter(save, entriesUpTo(save.journal, seat, line)).state, seat, save);
}
