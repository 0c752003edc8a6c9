import fc from "fast-check";
import { range } from "../src/base/numbers.ts";
import { ideasFor } from "../src/battles/storm/bot/ideas.ts";
import { type Officer, STAND, type Wish } from "../src/battles/storm/bot/judgement.ts";
import { decide, doctrineOf, readyIn } from "../src/battles/storm/bot/officer.ts";
import { carryThrough } from "../src/battles/storm/bot/plan.ts";
import { signsOf } from "../src/battles/storm/bot/signs.ts";
import { chanceOfCarrying } from "../src/battles/storm/bot/standing.ts";
import { takeAction } from "../src/battles/storm/decisions.ts";
import { fieldInPlay } from "../src/battles/storm/geometry/tabletop.ts";
import { storm } from "../src/battles/storm/index.ts";
import type { StormTypes } from "../src/battles/storm/state.ts";
import { tick } from "../src/battles/storm/turn.ts";
import { booksWith } from "../src/catalogue/books.ts";
import { anyFight, SHAPES } from "../src/catalogue/fights.testing.ts";
import { startSave } from "../src/catalogue/saves.ts";
import { staged } from "../src/catalogue/tables.ts";
import { type Random, seededDice, seededRandom } from "../src/dice/seeded.ts";
import { botSeedsOf, mindOf } from "../src/engine/bot.ts";
import { type Setting, untold } from "../src/engine/game.ts";
import { playOn, startingFrom } from "../src/engine/playout.ts";

/** One game, as the veteran saw it when each of his turns opened. */
export interface Lesson {
  readonly turns: readonly { readonly signs: readonly number[]; readonly strayed: boolean }[];
  readonly carried: number;
}

export const STORMS = "fort-augustus fort-george fort-william carlisle-escalade carlisle-breach blair edinburgh-sally";
/** Per cent of his turns on which a veteran strays, so that the network meets what a rehearsal may lead to. */
const WAYWARDNESS = [0, 15, 30, 50];

function strayWishes(officer: Officer, random: Random, halts: boolean): Map<string, Wish> {
  const strays = readyIn(officer).filter(() => halts || random.between(0, 2) === 0);
  return new Map(strays.map((unit) => [unit.id, halts ? STAND : random.pick([STAND, ...ideasFor(officer, unit)])]));
}

function lessonIn(setting: Setting<StormTypes>, seed: string): Lesson {
  const { scenario, books } = setting;
  const random = seededRandom(`lesson ${seed}`);
  const from = startingFrom<StormTypes>(storm.game.setUp(setting));
  const drilled = Object.fromEntries(scenario.sides.map((side) => [side, storm.bots.drilled]));
  playOn(storm.game, setting, seed, drilled, from, ({ turn }) => turn > 0);
  const { state } = from;
  // Some games open with losses strewn about, to show what a casualty is worth by itself.
  const worn = random.pick([0, 0, 20, 50]);
  for (const unit of state.units) if (random.between(1, 100) <= worn) unit.casualties = random.between(1, 2);
  const field = fieldInPlay(scenario, state, { books, dice: seededDice(seed), tell: untold });
  const doctrine = doctrineOf(field, mindOf(books, botSeedsOf(seed, field.attacker, 0)).nature, false);
  const [veteran, waywardness] = [random.pick(scenario.sides), random.pick(WAYWARDNESS)];
  const turns = [];
  while (!state.result) {
    const { active } = state;
    const officer = { field, doctrine, looksAhead: active === veteran };
    const [strayed, halts] = [active === veteran && random.between(1, 100) <= waywardness, random.between(0, 4) === 0];
    if (active === veteran) turns.push({ signs: signsOf(officer), strayed });
    while (!state.result && state.active === active) {
      if (state.phase === "melee") tick(field);
      else if (strayed) carryThrough(field, { doctrine, wishes: strayWishes(officer, random, halts) });
      else takeAction(field, decide(officer).action);
    }
  }
  return { turns, carried: chanceOfCarrying({ field, doctrine }) };
}

/** One in four is a storm or a sally such as a campaign raises, so that more is learnt than the scenarios. */
export function lessons(count: number): Lesson[] {
  const printed = STORMS.split(" ").map((scenario) => startSave({ scenario }, ""));
  const raised = SHAPES.filter(([kind]) => kind !== "field")
    .flatMap((shape, seed) => [4, 12].flatMap((most) => fc.sample(anyFight(shape, most), { seed, numRuns: 30 })))
    .map((fight) => staged(fight, "storm", booksWith()));
  const random = seededRandom("lessons");
  return range(count).map((at) => lessonIn(random.pick(at % 4 ? printed : raised), `lesson ${at}`));
}
