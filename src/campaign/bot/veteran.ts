import { weekday } from "../../base/calendar.ts";
import { isSame, twinOf } from "../../base/json.ts";
import { remembered } from "../../base/memo.ts";
import { bestBy, sumOf } from "../../base/numbers.ts";
import { seededRandom } from "../../dice/seeded.ts";
import type { Bot, Mind, Move } from "../../engine/bot.ts";
import { improved } from "../../engine/foresight.ts";
import type { Game } from "../../engine/game.ts";
import { playOn, startingFrom } from "../../engine/playout.ts";
import type { Side } from "../../engine/scenario.ts";
import { DRAW } from "../../engine/scenario.ts";
import { points } from "../../fight/troops.ts";
import { businessOf } from "../decisions.ts";
import { commands } from "../generals/checks.ts";
import type { CampaignTypes, CampaignView } from "../news/view.ts";
import type { CampaignAction, OrderAction } from "../orders/actions.ts";
import { isOrder } from "../orders/actions.ts";
import { orderRefusal } from "../orders/order-checks.ts";
import { enemyOf, refugeOf } from "../sides.ts";
import type { CampaignState, Force, Report } from "../state.ts";
import type { Character, Council, Task } from "./appraisal.ts";
import { ARMY, MILES } from "./appraisal.ts";
import { councilOf, drawnGeneral, general } from "./general.ts";
import { placeBeyond } from "./generalship.ts";
import { guessedState, warKnownFrom } from "./guesses.ts";
import { orderFor } from "./staffwork.ts";

// With an enemy army near, a veteran tries his own army's orders out in guesses at the campaign before he gives them.

/** Days to rehearse, and days for which the order that is being tried is left to stand. */
const [HORIZON, HELD] = [12, 3];
/** In steps of a track, or fortresses. */
const WORTH = { victory: 8, point: 0.3, siege: 0.5 };
/** The army's order is the only matter weighed, so the futures alone set the work. */
const DEPTH = { futures: 12, gain: 0.75, effort: 1 };

type Order = Move<OrderAction> | null;

function standingOf({ side, worth, view }: Council, state: CampaignState): number {
  const sign = (owner: Side): number => (owner === side ? 1 : -1);
  const winner = state.result?.winner ?? DRAW;
  return (
    (winner === DRAW ? 0 : WORTH.victory * sign(winner)) +
    sumOf(view.tracks, ({ id, side }) => sign(side) * (state.tracks[id] ?? 0)) +
    sumOf(state.forces, ({ side, troops }) => sign(side) * WORTH.point * points(troops)) +
    sumOf(state.sieges, ({ lines }) => sign(lines.besieger.side) * WORTH.siege) +
    sumOf(Object.entries(state.places), ([name, { walls }]) => (sign(walls) * worth(name, walls)) / 100)
  );
}

function alternatives(council: Council, army: Force, foe: Report): Order[] {
  const { view, atlas, books, side } = council;
  const here = atlas.nearest(army.spot).name;
  const havens = atlas.within(here, MILES.gates * 2).filter((place) => view.places[place]?.holder === side);
  const haven = bestBy(havens, (place) => atlas.milesTo(foe.spot, place));
  const why = "It did best when the next days were rehearsed.";
  const tasks: Task[] = [
    { place: placeBeyond(council, army, foe), stance: "attack", why, pressing: true, haste: true },
    { place: here, stance: "stand", why, pressing: true },
    { place: haven ?? refugeOf(view, side), stance: "avoid", why, pressing: true },
  ];
  const orders = tasks.map((task) => orderFor(council, army, task));
  return [null, ...orders.filter((order) => order && orderRefusal(view, order.action, books) === null)];
}

export function rehearsing(
  game: Game<CampaignTypes>,
  character: Character,
  view: CampaignView,
  mind: Mind<CampaignTypes>,
): readonly Move<CampaignAction>[] {
  const own = general(character);
  const moves = own(view, mind);
  if (businessOf(view).kind !== "orders" || view.fights.length > 0 || !isWord(moves.at(-1))) return moves;
  const council = councilOf(view, mind.books, character);
  const [army] = council.armies;
  const near = council.enemies.filter(({ spot }) => army && council.atlas.between(spot, army.spot) <= MILES.aloof);
  const foe = bestBy(near, (report) => report.points);
  if (!army || !foe || foe.points < ARMY || !commands(view, army)) return moves;
  const isForArmy = (move: Move<CampaignAction>): move is Move<OrderAction> =>
    isOrder(move.action) && move.action.force === army.id && move.action.type !== "join" && !("heavy" in move.action);
  const first = moves.find(isForArmy) ?? null;
  if (!first && weekday(view.date) !== "Sunday") return moves;

  const war = warKnownFrom(view, mind.books);
  const luck = mind.random.between(0, 2 ** 30);
  const guess = remembered((future: number) => guessedState(council, war, seededRandom(`${luck} ${future}`)));
  const outcome = (order: Order, future: number): number => {
    let given = false;
    const ours: Bot<CampaignTypes> = (now, thought) => {
      const usual = own(now, thought);
      if (now.date >= view.date + HELD || !isWord(usual.at(-1))) return usual;
      const rest = usual.filter((move) => !isForArmy(move));
      if (given || !order || orderRefusal(now, order.action, war.books) !== null) return rest;
      given = true;
      return [order, ...rest];
    };
    const state = twinOf(guess(future));
    const bots = { [view.side]: ours, [enemyOf(view, view.side)]: drawnGeneral("drilled") };
    playOn(game, war, `${luck} ${future}`, bots, startingFrom(state), ({ date }) => date >= view.date + HORIZON);
    return standingOf(council, state);
  };
  const others = alternatives(council, army, foe).filter((order) => !isSame(order?.action, first?.action));
  const best = improved<Order>(first, [() => others], { outcome, ...DEPTH });
  return [...(best ? [best] : []), ...moves.filter((move) => move !== first)];
}

/** Whether a move ends the morning's orders. */
function isWord(move: Move<CampaignAction> | undefined): boolean {
  return move?.action.type === "wait" || move?.action.type === "advance";
}
