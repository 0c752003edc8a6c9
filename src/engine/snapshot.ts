import type { Request } from "../dice/thrown.ts";
import { type Banner, bannersOf, type General } from "./banners.ts";
import type { Player } from "./bot.ts";
import type { Choice, Game, Result, Types } from "./game.ts";
import { entriesUpTo, type LogLine, logFor } from "./log.ts";
import { checkSeat, dueIn, resultOf } from "./play.ts";
import { pollsFor, type ShownPoll } from "./polls.ts";
import { concerns, proposalChoices, proposalFor, proposalPrompt, type ShownProposal, seatAsked } from "./proposals.ts";
import type { Save, Typed } from "./save.ts";
import { type Seat, type Side, theSide, UMPIRE } from "./scenario.ts";
import { decidesAlone } from "./trust.ts";
import { positionAfter, type UndoRight, undoFor } from "./undo.ts";

const RECENT_LINES = 120;
const OWN_PROPOSAL = { undo: "free", undoes: "This takes back your proposal." } as const;

/** Everything that one seat is shown. Nothing else about a game in progress is sent to a side. */
export interface Snapshot<T extends Types = Types> {
  readonly title: string;
  readonly system: string;
  /** `real` for a battle that is played with figures. */
  readonly table?: Save["table"];
  readonly scenario: string;
  readonly briefing: string;
  readonly seat: Seat;
  readonly sides: readonly [Side, Side];
  readonly banners: Readonly<Record<Side, Banner>>;
  readonly generals?: readonly General[];
  /** By side, or by general where a side has them. */
  readonly players: Readonly<Record<Seat, Player>>;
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
  /** Without anybody's agreement. Any other side may propose it. */
  readonly mayRewind: boolean;
  /** Names the decision before this seat. Its next command must carry this number. */
  readonly next: number;
  /** What an undo would take back, in words. */
  readonly undoes: string | null;
  /** What one side has asked the other to agree to. The answers are the `choices`. */
  readonly proposal: ShownProposal | null;
  /** Whether a bot agrees to whatever its opponent proposes. */
  readonly solo: boolean;
  readonly typedForbidden: boolean;
  readonly deadline?: Omit<NonNullable<Save["deadline"]>, "week">;
  /** The votes that this seat has called. */
  readonly polls?: readonly ShownPoll[];
  /** For the umpire. */
  readonly since?: Save["since"];
}

function hasSecrets(game: Game, save: Save): boolean {
  return game.secretive && !resultOf(game, save);
}

function wantedOf({ waiting }: Save, seat: Seat): Snapshot["wanted"] {
  if (!waiting || (seat !== waiting.roller && seat !== UMPIRE)) return null;
  const { audience: _audience, subject: _subject, ...request } = waiting.request;
  return request;
}

/** The seats that are waited for. A proposal comes before anything else. */
export function dueNow(game: Game, save: Save): readonly Seat[] {
  const { proposal } = save;
  const due = dueIn(game, save);
  return proposal ? [seatAsked(save, proposal), ...due.filter((seat) => !concerns(save, proposal, seat))] : due;
}

/** While a side has its own decision to make, it is not told whether the enemy has one too. A general never is. */
function dueAsKnown(game: Game, save: Save, seat: Seat): readonly Seat[] {
  const due = dueNow(game, save);
  if (seat === UMPIRE || !hasSecrets(game, save)) return due;
  return due.includes(seat) ? [seat] : save.scenario.generals ? [] : due;
}

/** What is put to a seat. */
export function askedOf<T extends Types>(
  game: Game<T>,
  save: Save<T>,
  seat: Seat,
  view = game.view(save.position.state, seat, save),
): Pick<Snapshot<T>, "prompt" | "choices" | "proposal"> {
  const { books, waiting } = save;
  const proposal = proposalFor(game, save, seat);
  if (proposal)
    return {
      prompt: proposalPrompt(proposal, seat, save.scenario),
      choices: proposalChoices(proposal, seat),
      proposal,
    };
  const rolling =
    waiting && (wantedOf(save, seat)?.label ?? `Waiting for ${theSide(waiting.roller, save.scenario)} to roll.`);
  const halt = resultOf(game, save)?.reason ?? rolling;
  return {
    prompt: halt ?? game.prompt(view, books),
    choices: halt === null ? game.choices(view, books) : [],
    proposal,
  };
}

export function snapshotOf<T extends Types>(game: Game<T>, save: Save<T>, seat: Seat): Snapshot<T> {
  checkSeat(save, seat);
  const { scenario, books, position, waiting } = save;
  const view = game.view(position.state, seat, save);
  const result = resultOf(game, save);
  const secret = hasSecrets(game, save);
  const { week: _week, ...deadline } = save.deadline ?? { week: 0 };
  const { prompt, choices, proposal } = askedOf(game, save, seat, view);
  const { undo, undoes } = proposal?.by === seat ? OWN_PROPOSAL : undoFor(game, save, seat);
  return {
    title: save.title,
    system: game.system,
    ...(save.table && { table: save.table }),
    scenario: scenario.id,
    briefing: scenario.briefing,
    seat,
    sides: scenario.sides,
    banners: bannersOf(scenario),
    ...(scenario.generals && { generals: scenario.generals }),
    players: save.players,
    umpired: save.umpired,
    secret,
    books,
    moment: game.moment(position.state, save),
    view,
    due: dueAsKnown(game, save, seat),
    prompt,
    choices,
    rolling: waiting !== null,
    wanted: wantedOf(save, seat),
    typed: save.typed[seat] ?? [],
    result,
    log: logFor(save.journal, seat, RECENT_LINES),
    undo,
    mayRewind: decidesAlone(save, seat),
    next: (save.commands[seat] ?? 0) + 1,
    undoes,
    proposal,
    solo: save.solo,
    typedForbidden: save.typedForbidden ?? false,
    ...("at" in deadline && { deadline }),
    ...pollsFor(save, seat),
    ...(seat === UMPIRE && save.since && { since: save.since }),
  };
}

/** The seat's view as it stood just after a line of its log: one frame of the replay. */
export function viewAtLine<T extends Types>(game: Game<T>, save: Save<T>, seat: Seat, line: number): T["view"] {
  checkSeat(save, seat);
  return game.view(positionAfter(save, entriesUpTo(save.journal, seat, line)).state, seat, save);
}
