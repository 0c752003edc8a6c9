import { copy, isSame } from "../../base/json.ts";
import { sure } from "../../base/rule-error.ts";
import { capitalised, listed } from "../../base/words.ts";
import { type FaceSource, ThrownDice } from "../../dice/thrown.ts";
import { type Bot, type Bots, randomBot } from "../../engine/bot.ts";
import type { Choice, Game, Setting, Step, Telling } from "../../engine/game.ts";
import { opponentOf, type Seat, type Side, SPECTATOR, theSide } from "../../engine/scenario.ts";
import { Enquiry, THINK_AGAIN, Unanswered } from "./enquiry.ts";
import {
  type Pending,
  type RealAction,
  type RealState,
  type RealTypes,
  type RealView,
  realActionSchema,
  realStateSchema,
} from "./state.ts";
import { type AtTable, type Entry, type RealTable, TEMPERS } from "./table.ts";

// A battle on a real table is an ordinary game. Its board is the screen's state without the positions, so the screen's
// game still says what turn it is, who has won and what was lost.

type Table = RealTable<RealTypes, object>;
type At = AtTable<RealTypes, object>;
type Screen = Game<Omit<RealTypes, "state"> & { state: object }>;

const NO_DICE = new ThrownDice(() => sure<number[]>(null, "no dice while a view is made"));

function looking(board: object, memory: RealState["memory"], { scenario, books }: Setting<RealTypes>): At {
  return { scenario, books, board, dice: NO_DICE, tell() {}, ask: new Enquiry(memory, () => "", null) };
}

function deedOf(table: Table, state: RealState, at: At, by: Pending["by"]): () => void {
  if (!by) return () => table.tick(at);
  const { side, action } = by;
  if (action.type === "do")
    return sure(table.deeds(at, side).find(({ id, unit }) => id === action.deed && unit === action.unit)).run;
  const agenda = table.solo(at, side, action.temper);
  const next = agenda.find(({ id }) => !state.seenTo.includes(id)) ?? sure(agenda.at(-1));
  return () => {
    next.run();
    state.seenTo = next === agenda.at(-1) ? [] : [...state.seenTo, next.id];
  };
}

/** Runs a step from its start, with the answers and the dice that it has had so far. */
function attempt(
  table: Table,
  screen: Screen,
  state: RealState,
  so: Omit<Pending, "question">,
  step: Step<RealTypes>,
): void {
  const before = copy({ board: state.board, memory: state.memory });
  const faces = [...so.faces];
  let [thrown, told, untold] = [0, 0, false];
  const source: FaceSource = (request) => {
    if (thrown === faces.length) {
      faces.push([...(step.dice as ThrownDice).source(request)]);
      untold = true;
    }
    return sure(faces[thrown++]);
  };
  const tell = (text: string, telling?: Telling): void => {
    if (told++ < so.told) return;
    step.tell(text, telling);
    untold = false;
  };
  const ask = new Enquiry(state.memory, () => screen.moment(state.board, step), null);
  const run = deedOf(table, state, { ...step, board: state.board, dice: new ThrownDice(source), tell, ask }, so.by);
  ask.answers = so.answers;
  try {
    run();
    state.pending = null;
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    const { question } = error;
    if (untold) step.tell(question.text, { weight: "minor", about: question.about });
    Object.assign(state, before, { pending: { ...so, faces, told, question } });
  }
}

function correct(at: At, table: Table, seat: Seat, action: RealAction & { type: "correct" }): void {
  const entry = sure(table.roster(at).find(({ id }) => id === action.unit));
  const dial = sure(entry.dials.find(({ id }) => id === action.field));
  const shown = (value: number): string => (dial.most === 1 ? (value ? "yes" : "no") : String(value));
  dial.set(action.value);
  const change = `${dial.label.toLowerCase()}, from ${shown(dial.value)} to ${shown(action.value)}`;
  at.tell(`A correction by ${theSide(seat, at.scenario)} to ${entry.name}: ${change}.`, { about: [entry.id] });
}

function answersTo({ question, by, faces, told }: Pending): Choice<RealAction>[] {
  const answers = question.options.map(
    ({ id, label, note }): Choice<RealAction> => ({
      action: { type: "answer", answer: id },
      label,
      ...(note && { note }),
      ...(id === THINK_AGAIN && { minor: true }),
    }),
  );
  const mayCancel = by?.action.type === "do" && faces.length + told === 0;
  return mayCancel ? [...answers, { action: { type: "cancel" }, label: "Never mind", minor: true }] : answers;
}

function viewOf(
  table: Table,
  due: readonly Side[],
  state: RealState,
  seat: Seat,
  setting: Setting<RealTypes>,
): RealView {
  const { scenario } = setting;
  const at = looking(table.secrets?.known(state.board, seat) ?? state.board, state.memory, setting);
  const { pending } = state;
  const roster = table.roster(at).map((entry) => ({ ...entry, dials: entry.dials.map(({ set, ...dial }) => dial) }));
  const shown = {
    seat,
    due,
    roster,
    reminders: table.reminders(at),
    asking: pending !== null,
    question: null,
    mayHandOver: false,
    offers: [],
  };
  const [first] = due;
  if (first === undefined) return { ...shown, prompt: "The battle is over." };
  if (!due.includes(seat)) {
    const to = pending ? "look at the table" : table.phase(at, first).to;
    return { ...shown, prompt: `Waiting for ${listed(due.map((side) => theSide(side, scenario)))} to ${to}.` };
  }
  if (pending) {
    const mayHandOver = !state.automata.includes(opponentOf(scenario.sides, seat));
    return {
      ...shown,
      prompt: pending.question.text,
      question: pending.question,
      mayHandOver,
      offers: answersTo(pending),
    };
  }
  const offers = table.deeds(at, seat).map(({ id, unit, label, note }): Choice<RealAction> => {
    const entry = roster.find((each) => each.id === unit);
    return {
      action: { type: "do", deed: id, ...(unit !== undefined && { unit }) },
      label: entry ? `${capitalised(entry.name)}: ${label}` : label,
      ...(note && { note }),
    };
  });
  return { ...shown, prompt: capitalised(table.phase(at, seat).prompt), offers };
}

function refusal(
  { seat, due, roster, offers, prompt, asking, mayHandOver }: RealView,
  action: RealAction,
): string | null {
  if (action.type === "correct") {
    if (seat === SPECTATOR) return "A spectator cannot act.";
    if (asking) return "Answer the question in hand first.";
    const dial = roster.find(({ id }) => id === action.unit)?.dials.find(({ id }) => id === action.field);
    if (!dial) return "The roster has no such figure.";
    return action.value > dial.most ? `${dial.label} can be at most ${dial.most}.` : null;
  }
  if (!due.includes(seat)) return prompt;
  if (action.type === "solo") return asking && !mayHandOver ? "Nobody else can answer it." : null;
  return offers.some((offer) => isSame(offer.action, action)) ? null : "That is not among the choices just now.";
}

/** With nobody to look at the table, as when it plays itself in a test, it answers at random. */
const soloOpponent: Bot<RealTypes> = ({ question, mayHandOver, offers }, { random, nature }) => [
  question && !mayHandOver
    ? { action: random.pick(offers.filter(({ minor }) => !minor)).action }
    : { action: { type: "solo", temper: nature.pick(TEMPERS) } },
];

export interface RealSystem {
  readonly game: Game<RealTypes>;
  readonly bots: Bots<RealTypes>;
  /** Of any board, with or without its positions. */
  roster(board: object, setting: Setting<RealTypes>): Entry[];
}

export function realGame(screen: Screen, table: Table): RealSystem {
  const dueOn = ({ board, pending, holder }: RealState, setting: Setting<RealTypes>): readonly Side[] => {
    if (pending) return [holder];
    return screen.result(board, setting) ? [] : table.due(board, setting.scenario);
  };
  const fresh = { answers: [], faces: [], told: 0 };
  const game: Game<RealTypes> = {
    system: screen.system,
    title: screen.title,
    secretive: table.secrets !== undefined,
    rolls: screen.rolls,
    scenarioSchema: screen.scenarioSchema,
    stateSchema: realStateSchema(table.boardSchema),
    actionSchema: realActionSchema,
    edits: [],
    setUp: (setting) => ({
      board: table.boardSchema.parse(screen.setUp(setting)),
      memory: {},
      pending: null,
      holder: setting.scenario.sides[0],
      automata: [],
      seenTo: [],
    }),
    moment: ({ board }, setting) => screen.moment(board, setting),
    result: ({ board }, setting) => screen.result(board, setting),
    measure: ({ board }, setting) => screen.measure(board, setting),
    due: dueOn,
    tick: (state, step) => attempt(table, screen, state, { by: null, ...fresh }, step),
    apply(state, side, action, step) {
      const { pending } = state;
      if (action.type === "correct")
        correct({ ...looking(state.board, state.memory, step), tell: step.tell }, table, side, action);
      else if (action.type === "cancel") state.pending = null;
      else if (action.type === "answer") {
        const so = sure(pending);
        attempt(table, screen, state, { ...so, answers: [...so.answers, action.answer] }, step);
      } else {
        const solo = action.type === "solo";
        // Secret orders must leave no trace that the other side could see.
        if (solo || !table.secrets?.isUnseen(action.deed)) {
          state.automata = [...state.automata.filter((each) => each !== side), ...(solo ? [side] : [])];
          state.holder = solo ? opponentOf(step.scenario.sides, side) : side;
        }
        if (!pending) attempt(table, screen, state, { by: { side, action }, ...fresh }, step);
      }
    },
    view: (state, seat, setting) => viewOf(table, dueOn(state, setting), state, seat, setting),
    prompt: ({ prompt }) => prompt,
    choices: ({ offers }) => offers,
    refusal,
    unseen: (action) => action.type === "do" && (table.secrets?.isUnseen(action.deed) ?? false),
  };
  return {
    game,
    bots: { random: randomBot(game), rash: soloOpponent, drilled: soloOpponent, veteran: soloOpponent },
    roster: (board, setting) => table.roster(looking(board, {}, setting)),
  };
}
