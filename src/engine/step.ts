import { admit } from "../base/gate.ts";
import { copy } from "../base/json.ts";
import { checkNesting } from "../base/read-json.ts";
import { RuleError, refuse, sure } from "../base/rule-error.ts";
import { keyedFaces } from "../dice/seeded.ts";
import { type FaceSource, type Request, recording, type Thrown, ThrownDice } from "../dice/thrown.ts";
import { checkFaces, FacesWanted } from "../dice/typed.ts";
import { makeEdit, tellEdit } from "./edits.ts";
import type { Game, Setting, Step, Telling, Types } from "./game.ts";
import { put, settle } from "./patch.ts";
import type { Deed, GameEvent, Override, Position, Save, Waiting } from "./save.ts";
import { playingSeats, type Seat, SPECTATOR, seatsFor, UMPIRE } from "./scenario.ts";

export function seatsOf(setting: Setting<Types>): Seat[] {
  return [...playingSeats(setting.scenario), UMPIRE, SPECTATOR];
}

/** Who throws this handful by hand, if anybody does. Only the umpire throws dice that a side may not see. */
function handRoller(save: Save, request: Request): Seat | undefined {
  const sides = request.owner === undefined ? playingSeats(save.scenario) : seatsFor(request.owner, save.scenario);
  const allowed = sides.filter((side) => save.players[side] === "person" && (request.audience?.includes(side) ?? true));
  const seats = request.owner === undefined ? [UMPIRE, ...allowed] : [...allowed, UMPIRE];
  return seats.find((seat) => save.typed[seat] === "all" || save.typed[seat]?.includes(request.rule));
}

/** Seeded faces, except where a seat rolls by hand. The seed is drawn on either way, so later dice do not shift. */
function typedOver(seeded: FaceSource, save: Save, answers: Waiting["answers"]): FaceSource {
  let asked = 0;
  return (request) => {
    const drawn = seeded(request);
    if (!handRoller(save, request)) return drawn;
    const answer = answers[asked++];
    if (answer === undefined) throw new FacesWanted(request);
    return answer === null ? drawn : checkFaces(request, answer);
  };
}

/** Refuses a state that the rules cannot work with, before it can wedge a game. */
export function checkState<T extends Types>(game: Game<T>, setting: Setting<T>, given: unknown): T["state"] {
  const state = admit(game.stateSchema, given, "The position");
  try {
    game.moment(state, setting);
    game.due(state, setting);
    for (const seat of seatsOf(setting)) {
      const view = game.view(state, seat, setting);
      game.prompt(view, setting.books);
      game.choices(view, setting.books);
    }
  } catch (error) {
    refuse(
      `The position contradicts itself. ${error instanceof RuleError ? error.message : "Part of it refers to something that is missing."}`,
    );
  }
  return state;
}

const STEPS_REHEARSED = 40;
/** The value goes into the journal, where it lies deeper still. */
const MOST_VALUE_NESTING = 16;

/** Plays a copy on a little way, with dice of its own, since a value that looks well today may break tomorrow. */
function rehearse<T extends Types>(game: Game<T>, setting: Setting<T>, from: Position<T>): void {
  const position = copy(from);
  const { state } = position;
  const faces = keyedFaces("rehearsal", position.draws, () => game.moment(state, setting));
  try {
    for (let steps = 0; steps < STEPS_REHEARSED && !game.result(state, setting); steps++) {
      const [seat] = game.due(state, setting);
      const action = seat && sure(game.choices(game.view(state, seat, setting), setting.books)[0]).action;
      perform(game, setting, position, seat ? { kind: "action", seat, action } : { kind: "tick" }, faces);
    }
    checkState(game, setting, copy(state));
  } catch {
    refuse("The game could not go on from that position.");
  }
}

function overrule<T extends Types>(game: Game<T>, draft: Position<T>, edit: Override, step: Step<T>): void {
  tellEdit(step, edit.note, game.secretive, (held) => {
    if ("edit" in edit) return makeEdit(game.edits, game.view(draft.state, UMPIRE, step), draft.state, edit, held);
    put(draft.state, edit.path, checkNesting(edit.value, "The value", MOST_VALUE_NESTING));
    return { deed: "changes the position", to: [] };
  });
  draft.state = admit(game.stateSchema, draft.state, "The position");
  game.checkEdited?.(draft.state, step);
  checkState(game, step, draft.state);
  rehearse(game, step, draft);
}

/** Carries a deed out on a draft, and returns what was told of it. */
export function perform<T extends Types>(
  game: Game<T>,
  setting: Setting<T>,
  draft: Position<T>,
  deed: Deed,
  faces: FaceSource,
): GameEvent[] {
  const events: GameEvent[] = [];
  const rolls: Thrown[] = [];
  const tell = (text: string, telling: Telling = {}): void => {
    events.push({ when: game.moment(draft.state, setting), text, ...telling, rolls: rolls.splice(0) });
  };
  const step = {
    scenario: setting.scenario,
    books: setting.books,
    dice: new ThrownDice(recording(faces, rolls)),
    tell,
  };
  if (deed.kind === "tick") game.tick(draft.state, step);
  if (deed.kind === "override") overrule(game, draft, deed.override, step);
  if (deed.kind === "action") {
    game.apply(draft.state, deed.seat, deed.action as T["action"], step);
    draft.actions[deed.seat] = (draft.actions[deed.seat] ?? 0) + 1;
  }
  // Every face must reach the journal, even one that the story has no word for.
  if (rolls.length > 0) tell("Nothing comes of it.", { to: [], weight: "minor", rule: rolls[0]?.rule });
  return events;
}

/**
 * One journalled step. If it needs real dice, the game is left as it was and waits for them.
 * The draft is written to, and may serve again for a tick that follows.
 */
export function takeStep<T extends Types>(
  game: Game<T>,
  save: Save<T>,
  deed: Deed,
  answers: Waiting["answers"] = [],
  draft = copy(save.position),
): Save<T> {
  const seeded = keyedFaces(save.seed, draft.draws, () => game.moment(draft.state, save));
  try {
    const told = perform(game, save, draft, deed, typedOver(seeded, save, answers));
    for (const roll of told.flatMap(({ rolls }) => rolls)) if (answers.includes(roll.faces)) roll.typed = true;
    const events = copy(told);
    const { after: position, patches } = settle(save.position, draft, true);
    const entry = { deed, events, patches };
    return { ...save, position, waiting: null, journal: [...save.journal, entry] };
  } catch (error) {
    if (!(error instanceof FacesWanted)) throw error;
    const roller = handRoller(save, error.request);
    if (!roller) throw new RuleError(error.message);
    return { ...save, waiting: { deed, answers, roller, request: copy(error.request) } };
  }
}
