// Writes data/storm-standing.json, by which a veteran judges a storm. `npm run bake:standing` takes twenty minutes.
// A veteran's first thoughts play a drilled officer, and a network learns from each turn what the next one is worth.
import { writeFileSync } from "node:fs";
import { range, sumOf } from "../src/base/numbers.ts";
import { chanceBy, excitementOf, type Neuron } from "../src/battles/storm/bot/standing.ts";
import { seededRandom } from "../src/dice/seeded.ts";
import { type Lesson, lessons } from "./storm-lessons.ts";

const GAMES = 40_000;
const NEURONS = 32;
const ROUNDS = 16;
const RATE = 0.003;
/** Weights that nothing keeps up dwindle, so that an odd position gets no wild answer. */
const DECAY = 0.002;
/** How far a turn is judged by what came of it in the end, and not by the next turn's worth. */
const TRUST = 0.6;

function nudge(network: readonly Neuron[], signs: readonly number[], step: number): void {
  for (const neuron of network) {
    const excitement = excitementOf(neuron, signs);
    if (excitement === 0) continue;
    const { weights, worth } = neuron;
    for (let at = 0; at < signs.length; at++) weights[at] += step * worth * signs[at];
    neuron.worth += step * excitement;
  }
}

/** What follows a turn on which the veteran strayed says nothing of what that turn was worth. */
function learn(network: readonly Neuron[], { turns, carried }: Lesson, rate: number, trust: number): void {
  for (const { weights } of network) for (let at = 1; at < weights.length; at++) weights[at] *= 1 - rate * DECAY;
  let worth = carried;
  for (const { signs, strayed } of turns.toReversed()) {
    const guess = chanceBy(network, signs);
    if (!strayed) nudge(network, signs, rate * (worth - guess));
    worth = strayed ? guess : trust * worth + (1 - trust) * guess;
  }
}

const random = seededRandom("standing");
const played = lessons(GAMES);

// The network learns from signs brought to one scale. The first sign is always 1, and takes up the difference.
const seen = played.flatMap(({ turns }) => turns.map(({ signs }) => signs));
const scales = seen[0].map((_, at) => {
  const mean = sumOf(seen, (signs) => signs[at]) / seen.length;
  const variance = sumOf(seen, (signs) => (signs[at] - mean) * (signs[at] - mean)) / seen.length;
  return at === 0 ? { mean: 0, spread: 1 } : { mean, spread: Math.sqrt(variance) + 0.1 };
});
const scaled = (signs: readonly number[]): number[] =>
  scales.map(({ mean, spread }, at) => (signs[at] - mean) / spread);
const games = played.map(({ turns, carried }) => ({
  turns: turns.map(({ signs, strayed }) => ({ signs: scaled(signs), strayed })),
  carried,
}));

/** For signs as they come, and in thousandths. */
function unscaled({ weights, worth }: Neuron): Neuron {
  const own = scales.map(({ spread }, at) => weights[at] / spread);
  own[0] -= sumOf(range(own.length), (at) => own[at] * scales[at].mean);
  return { weights: own.map((weight) => Math.round(weight * 1000)), worth: Math.round(worth * 1000) };
}

const network = range(NEURONS).map((at) => ({
  weights: scales.map(() => random.between(-100, 100) / 1000),
  worth: at % 2 ? 0.3 : -0.3,
}));
for (const round of range(ROUNDS))
  for (const _game of games) learn(network, random.pick(games), RATE * (1 - round / ROUNDS), round === 0 ? 1 : TRUST);
const lines = network.map((neuron) => JSON.stringify(unscaled(neuron)));
writeFileSync("data/storm-standing.json", `[\n${lines.join(",\n")}\n]\n`);
