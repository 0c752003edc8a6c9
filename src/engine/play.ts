import { admit } from "../base/gate.ts";
import { copy } from "../base/json.ts";
import { refuse } from "../base/rule-error.ts";
import { noSuch } from "../base/words.ts";
import { checkFaces } from "../dice/typed.ts";
import type { Move, Player } from "./bot.ts";
import type { Game, Result, Setting, Types } from "./game.ts";
import { type Deed, hasOnePerson, type Override, type Position, type Save, type Typed } from "./save.ts";
import { FORMAT, playingSeats, type Seat, SPECTATOR, sideOf, theSide, UMPIRE } from "./scenario.ts";
import { seatsOf, takeStep } from "./step.ts";

/** More ticks than any game needs between two decisions. Past it the rules are going round in a circle. */
const MOST_TICKS = 20_000;

export interface Opening<T extends Types> extends Setting<T> {
  readonly seed: string;
  readonly title?: string;
  /** A seat that is not named is played as its side is, or else by a person. */
  readonly players?: Readonly<Record<string, Player>>;
  readonly typed?: Readonly<Record<Seat, Typed>>;
  readonly umpired?: boolean;
  /** False for a club's game in which a bot has a side from the start. */
  readonly solo?: boolean;
  readonly typedForbidden?: boolean;
  readonly table?: Save["table"];
}

export function checkSeat(setting: Setting<Types>, seat: Seat, seats: readonly Seat[] = seatsOf(setting)): void {
  if (!seats.includes(seat)) refuse(noSuch("seat", seat, seats));
}

export function openingPosition<T extends Types>(game: Game<T>, setting: Setting<T>): Position<T> {
  return { state: copy(game.setUp(setting)), draws: { moment: "", counts: {} }, actions: {} };
}

export function begin<T extends Types>(game: Game<T>, opening: Opening<T>): Save<T> {
  const { scenario, books, seed, title = scenario.title, players = {}, typed = {}, umpired = true } = opening;
  for (const side of Object.keys(players))
    checkSeat(opening, side, [...new Set([...scenario.sides, ...playingSeats(scenario)])]);
  for (const seat of Object.keys(typed)) checkSeat(opening, seat);
  const seated = Object.fromEntries(
    playingSeats(scenario).map((seat) => [seat, players[seat] ?? players[sideOf(seat, scenario)] ?? "person"]),
  );
  return runOn(game, {
    product: "chamade",
    format: FORMAT,
    title,
    seed,
    scenario,
    books,
    players: seated,
    solo: (opening.solo ?? true) && hasOnePerson(seated),
    ...(opening.typedForbidden && { typedForbidden: true }),
    ...(opening.table && { table: opening.table }),
    typed,
    umpired,
    commands: {},
    position: openingPosition(game, opening),
    waiting: null,
    journal: [],
  });
}

export function resultOf<T extends Types>(game: Game<T>, save: Save<T>): Result | null {
  return game.result(save.position.state, save);
}

/** The seats that the game is waiting for, whether for a decision or for dice. */
export function dueIn<T extends Types>(game: Game<T>, save: Save<T>): readonly Seat[] {
  if (save.waiting) return [save.waiting.roller];
  return resultOf(game, save) ? [] : game.due(save.position.state, save);
}

/** Ticks until somebody is needed or the game is over. */
export function runOn<T extends Types>(game: Game<T>, from: Save<T>): Save<T> {
  let save = from;
  let draft: Position<T> | undefined;
  for (let ticks = 0; !resultOf(game, save) && dueIn(game, save).length === 0; ticks++) {
    if (ticks > MOST_TICKS) throw new Error(`${game.title} runs on without asking anybody anything.`);
    draft ??= copy(save.position);
    save = takeStep(game, save, { kind: "tick" }, [], draft);
  }
  return save;
}

export function refusalOf<T extends Types>(
  game: Game<T>,
  save: Save<T>,
  seat: Seat,
  action: T["action"],
): string | null {
  if (seat === SPECTATOR) return "A spectator cannot act.";
  if (resultOf(game, save)) return "The game is over.";
  if (save.waiting) return `The game is waiting for ${theSide(save.waiting.roller, save.scenario)} to roll.`;
  return game.refusal(game.view(save.position.state, seat, save), action, save.books);
}

/** The action, checked and legal. */
export function admitted<T extends Types>(game: Game<T>, save: Save<T>, seat: Seat, given: unknown): T["action"] {
  checkSeat(save, seat);
  const action = copy(admit(game.actionSchema, given, "The action"));
  const reason = refusalOf(game, save, seat, action);
  return reason === null ? action : refuse(reason);
}

/** Carries an action out, asking nobody's agreement. A person's goes through `actOrPropose`. */
export function act<T extends Types>(
  game: Game<T>,
  save: Save<T>,
  seat: Seat,
  given: unknown,
  marks: Pick<Deed & { kind: "action" }, "why" | "bot" | "agreed"> = {},
): Save<T> {
  const action = admitted(game, save, seat, given);
  return runOn(game, takeStep(game, save, { kind: "action", seat, action, ...marks }));
}

/** Plays a bot's moves for as long as they stay legal and its side is due. */
export function followPlan<T extends Types>(
  game: Game<T>,
  from: Save<T>,
  seat: Seat,
  moves: readonly Move<T["action"]>[],
): Save<T> {
  let save = from;
  for (const [at, move] of moves.entries()) {
    const action = save.solo ? move.action : (game.joint?.forBot(move.action) ?? move.action);
    if (at > 0 && (!dueIn(game, save).includes(seat) || refusalOf(game, save, seat, action) !== null)) break;
    save = act(game, save, seat, action, { bot: true, ...(move.why !== undefined && { why: move.why }) });
  }
  return save;
}

/** Gives the faces that the game is waiting for. Null leaves this handful to the seed. */
export function giveFaces<T extends Types>(
  game: Game<T>,
  save: Save<T>,
  seat: Seat,
  faces: readonly number[] | null,
): Save<T> {
  const { deed, answers, roller, request } = save.waiting ?? refuse("No dice are wanted now.");
  if (seat !== roller && seat !== UMPIRE) refuse(`Those dice are for ${theSide(roller, save.scenario)} to roll.`);
  if (faces && save.typedForbidden && seat !== UMPIRE) refuse("The umpire has forbidden typed dice in this game.");
  return runOn(game, takeStep(game, save, deed, [...answers, faces && checkFaces(request, faces)]));
}

export function override<T extends Types>(game: Game<T>, save: Save<T>, seat: Seat, edit: Override): Save<T> {
  if (seat !== UMPIRE) refuse("Only the umpire can change the position.");
  if (save.waiting && "edit" in edit) refuse("Finish the roll in hand before making an edit.");
  const edited = takeStep(game, save, { kind: "override", override: edit });
  try {
    return runOn(game, edited);
  } catch (error) {
    return refuse(`The game could not go on from that position. ${(error as Error).message}`);
  }
}
