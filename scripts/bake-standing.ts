// Writes data/storm-standing.json, by which a veteran judges a storm. `npm run bake:standing` takes twenty minutes.
// A veteran's first thoughts play a drilled officer, and a network learns from each turn what the next one is worth.
import { writeFileSync } from "node:fs";
import { range } from "../src/base/numbers.ts";
import { chanceBy, excitementOf, type Neuron } from "../src/battles/storm/bot/standing.ts";
import { seededRandom } from "../src/dice/seeded.ts";
import { type Lesson, lessons } from "./storm-lessons.ts";

const GAMES = 40_000;
const NEURONS = 24;
const ROUNDS = 20;
const RATE = 0.004;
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
  let worth = carried;
  for (const { signs, strayed } of turns.toReversed()) {
    const guess = chanceBy(network, signs);
    if (!strayed) nudge(network, signs, rate * (worth - guess));
    worth = strayed ? guess : trust * worth + (1 - trust) * guess;
  }
}

const random = seededRandom("standing");
const games = lessons(GAMES);
const network = range(NEURONS).map((at) => ({
  weights: games[0].turns[0].signs.map(() => random.between(-150, 150) / 1000),
  worth: at % 2 ? 0.5 : -0.5,
}));
for (const round of range(ROUNDS))
  for (const _game of games) learn(network, random.pick(games), RATE * (1 - round / ROUNDS), round === 0 ? 1 : TRUST);
const rounded = (_key: string, value: unknown): unknown =>
  typeof value === "number" ? Number(value.toFixed(2)) : value;
writeFileSync(
  "data/storm-standing.json",
  `[\n${network.map((each) => JSON.stringify(each, rounded)).join(",\n")}\n]\n`,
);
