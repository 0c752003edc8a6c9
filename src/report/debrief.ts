import { copy } from "../base/json.ts";
import { sumOf } from "../base/numbers.ts";
import { sure } from "../base/rule-error.ts";
import { botFor, type Moves } from "../catalogue/bot-turns.ts";
import { gameOf } from "../catalogue/saves.ts";
import { type Bot, mindOf } from "../engine/bot.ts";
import type { Described, Types } from "../engine/game.ts";
import { playOut } from "../engine/playout.ts";
import type { Position, Save } from "../engine/save.ts";
import { DRAW, playingSeats, type Seat, sideOf } from "../engine/scenario.ts";
import { positionAfter } from "../engine/undo.ts";
import { inWords } from "./hint.ts";

// A chance is the share of games that a side wins when drilled bots play on from a position, with draws as halves.

/** A share, and how far out it may be nineteen times in twenty. */
export interface Estimate {
  readonly value: number;
  readonly margin: number;
}

export interface Decision {
  /** How many entries of the journal came before it. */
  readonly entries: number;
  readonly when: string;
  readonly did: Described | null;
  readonly veteran: Described | null;
  /** The chance before it; once it was made; had a veteran made it; and once its dice had fallen. */
  readonly before: Estimate;
  readonly after: Estimate;
  readonly instead: Estimate;
  readonly fallen: Estimate;
}

export interface Debrief {
  /** In the order of play. */
  readonly decisions: readonly Decision[];
  /** Games behind each chance. */
  readonly games: number;
}

const SHOWN = 3;
const MOST_WEIGHED = 12;
/** Every decision gets a few games, and then the likeliest get more: [decisions kept, games for each]. */
const ROUNDS = [
  [MOST_WEIGHED, 6],
  [6, 16],
  [SHOWN, 40],
  [SHOWN, 100],
] as const;

/** A seat's run of actions in one turn or day, and where play stood when somebody had next to decide. */
interface Run {
  readonly start: number;
  end: number;
  readonly moves: Moves[number][];
  lines: number;
}

function runsOf({ journal }: Save, seat: Seat): Run[] {
  const runs: Run[] = [];
  let open: Run | undefined;
  for (const [at, { deed, events }] of journal.entries()) {
    const own = deed.kind === "action" && deed.seat === seat;
    if (own && (!open || journal[at - 1]?.deed.kind === "tick")) runs.push({ start: at, end: at, moves: [], lines: 0 });
    open = own ? runs.at(-1) : deed.kind === "action" ? undefined : open;
    if (own) open?.moves.push({ action: deed.action as Types["action"] });
    if (open)
      Object.assign(open, {
        end: at + 1,
        lines: open.lines + sumOf(events, ({ weight }) => (weight === "minor" ? 0.2 : weight ? 3 : 1)),
      });
  }
  return runs;
}

function estimate(scores: readonly number[]): Estimate {
  const { length } = scores;
  const wins = sumOf(scores, (score) => score);
  // Two wins and two losses are added for the margin, which would otherwise be nothing after a run of either.
  const share = (wins + 2) / (length + 4);
  return { value: wins / length, margin: 1.96 * Math.sqrt((share * (1 - share)) / (length + 4)) };
}

/** Yields better and better estimates of the decisions that changed a seat's chances most. */
export function* debrief(save: Save, seat: Seat): Generator<Debrief> {
  const { scenario, books } = save;
  const game = gameOf(save);
  const side = sideOf(seat, scenario);
  const drilled = Object.fromEntries(
    playingSeats(scenario).map((each) => [each, botFor(scenario.system, each, "drilled")]),
  );
  const score = (from: Position, seed: number, script: Moves = []): number => {
    const left = [...script];
    const scripted: Bot = (view, mind) => {
      // With other dice, a move that was made may no longer be open.
      while (left[0] && game.refusal(view, left[0].action, books) !== null) left.shift();
      return left.length > 0 ? left.splice(0, 1) : sure(drilled[seat])(view, mind);
    };
    const { winner } = playOut(game, save, `debrief ${seed}`, { ...drilled, [seat]: scripted }, copy(from));
    return winner === side ? 1 : winner === DRAW ? 0.5 : 0;
  };
  let weighed = runsOf(save, seat)
    .sort((a, b) => b.lines + b.moves.length - a.lines - a.moves.length)
    .slice(0, MOST_WEIGHED)
    .map((run) => ({
      run,
      from: positionAfter(save, run.start),
      to: positionAfter(save, run.end),
      advice: undefined as Moves | undefined,
      scores: { before: [], after: [], instead: [], fallen: [] } as Record<
        "before" | "after" | "instead" | "fallen",
        number[]
      >,
    }));
  const change = ({ scores }: (typeof weighed)[number]): number =>
    Math.abs(estimate(scores.after).value - estimate(scores.before).value) +
    Math.abs(estimate(scores.fallen).value - estimate(scores.after).value) / 2;
  for (const [kept, games] of ROUNDS) {
    weighed = weighed.slice(0, kept);
    for (const { run, from, to, scores } of weighed) {
      for (let seed = scores.before.length; seed < games; seed++) {
        scores.before.push(score(from, seed));
        scores.after.push(score(from, seed, run.moves));
        scores.fallen.push(score(to, seed));
      }
    }
    weighed.sort((a, b) => change(b) - change(a));
    const decisions = weighed.slice(0, SHOWN).map((each): Decision => {
      const { run, from, scores } = each;
      const view = game.view(from.state, seat, save);
      each.advice ??= botFor(
        scenario.system,
        seat,
        "veteran",
      )(view, mindOf(books, { now: "debrief", always: "debrief" }));
      for (let seed = scores.instead.length; seed < games; seed++) scores.instead.push(score(from, seed, each.advice));
      return {
        ...{ entries: run.start, when: game.moment(from.state, save) },
        ...{ did: inWords(game, view, books, run.moves), veteran: inWords(game, view, books, each.advice) },
        ...{ before: estimate(scores.before), after: estimate(scores.after) },
        ...{ instead: estimate(scores.instead), fallen: estimate(scores.fallen) },
      };
    });
    yield { decisions: decisions.sort((a, b) => a.entries - b.entries), games };
  }
}

/** A game of its own that stands as this one did, with new dice to come. */
export function copyAt(save: Save, entries: number, seed: string): Save {
  const { proposal: _proposal, deadline: _deadline, polls: _polls, lastCommands: _last, ...kept } = save;
  const title = `${save.title.replace(/, again$/, "").slice(0, 110)}, again`;
  return {
    ...kept,
    title,
    seed,
    position: positionAfter(save, entries),
    journal: save.journal.slice(0, entries),
    waiting: null,
  };
}
