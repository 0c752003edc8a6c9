import { sure } from "../base/rule-error.ts";
import { keyedFaces } from "../dice/seeded.ts";
import { ThrownDice } from "../dice/thrown.ts";
import { type Bot, botSeedsOf, mindOf } from "./bot.ts";
import type { Game, Result, Setting, Types } from "./game.ts";
import { untold } from "./game.ts";
import type { Position } from "./save.ts";
import { type Side, sideOf } from "./scenario.ts";

/** More steps than any game takes. Past it the bots are going round in a circle. */
export const MOST_STEPS = 200_000;

export interface Playout<T extends Types> extends Result {
  readonly state: T["state"];
  readonly steps: number;
}

interface Plan<T extends Types> {
  readonly seat: Side;
  readonly moves: ReturnType<Bot<T>>;
  made: number;
}

export function startingFrom<T extends Types>(state: T["state"]): Position<T> {
  return { state, draws: { moment: "", counts: {} }, actions: {} };
}

/** A whole game between bots, in place and with no journal. It ends as the journalled game on the same seed does.
 * Given a position it plays on from that, and writes to it. */
export function playOut<T extends Types>(
  game: Game<T>,
  setting: Setting<T>,
  seed: string,
  bots: Readonly<Record<Side, Bot<T>>>,
  from = startingFrom<T>(game.setUp(setting)),
): Playout<T> {
  const steps = playOn(game, setting, seed, bots, from);
  const { winner, reason } = sure(game.result(from.state, setting));
  return { state: from.state, steps, winner, reason };
}

/** Plays to the end, or until enough has been seen, and answers the steps taken. */
export function playOn<T extends Types>(
  game: Game<T>,
  setting: Setting<T>,
  seed: string,
  bots: Readonly<Record<Side, Bot<T>>>,
  { state, draws, actions }: Position<T>,
  isEnough?: (state: T["state"]) => boolean,
): number {
  const { scenario, books } = setting;
  const dice = new ThrownDice(keyedFaces(seed, draws, () => game.moment(state, setting), false));
  const step = { scenario, books, dice, tell: untold };
  let plan = null as Plan<T> | null;

  for (let steps = 0; steps < MOST_STEPS; steps++) {
    if (game.result(state, setting) || isEnough?.(state)) return steps;
    const due = game.due(state, setting);
    if (due.length === 0) {
      game.tick(state, step);
      continue;
    }
    if (plan && !due.includes(plan.seat)) plan = null;
    const seat: Side = plan?.seat ?? sure(due[0]);
    const view = game.view(state, seat, setting);
    const taken = actions[seat] ?? 0;
    if (!plan) {
      const side = sideOf(seat, scenario);
      const bot = sure(bots[seat] ?? bots[side], "a bot for each seat");
      plan = { seat, moves: bot(view, mindOf(books, botSeedsOf(seed, seat, taken, side))), made: 0 };
    }
    const { action } = sure(plan.moves[plan.made], "a move from the bot");
    const refusal = game.refusal(view, action, books);
    if (refusal === null) {
      game.apply(state, seat, action, step);
      actions[seat] = taken + 1;
    } else if (plan.made === 0) throw new Error(`The ${seat} bot tried ${JSON.stringify(action)}. ${refusal}`);
    if (refusal !== null || ++plan.made === plan.moves.length) plan = null;
  }
  throw new Error(`${scenario.title} did not end on seed ${seed}.`);
}
