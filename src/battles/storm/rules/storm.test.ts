import { expect, test } from "vitest";
import { copy } from "../../../base/json.ts";
import { seededDice } from "../../../dice/seeded.ts";
import { charge, jacobite, POSTS, position, redcoat } from "../geometry/position.testing.ts";
import { shotsOf } from "../geometry/shots.ts";
import { fieldInPlay } from "../geometry/tabletop.ts";
import { shotFrom } from "./aiming.ts";
import { fire } from "./firing.ts";
import { firePetard } from "./gates.ts";
import { fight } from "./melee.ts";
import { closeTurn } from "./turn.ts";

const PLACING = ["x", "y", "facing", "width", "depth", "seat", "heart", "flag", "range", "deploying"];
const unplaced = (value) =>
  JSON.parse(JSON.stringify(value, (key, each) => (PLACING.includes(key) ? undefined : each)));

/** The same thing with its positions gone, and its units looked up on another table. */
function carried(value, units) {
  if (value === undefined) return value;
  const lookUp = (_key, each) => (each?.arm && units.find(({ id }) => id === each.id)) || each;
  return JSON.parse(JSON.stringify(unplaced(value)), lookUp);
}

/** Plays a deed on screen, then again with no positions and only the screen's answers. Gives the questions asked. */
function playedBothWays(game, seed, situation, deed) {
  const { site, state } = game.look().view;
  const logs = [[], []];
  const play = (log) => ({ books: game.save.books, dice: seededDice(seed), tell: (text) => log.push(text) });
  const screen = fieldInPlay(site, copy(state), play(logs[0]));
  const real = fieldInPlay(site, unplaced(state), play(logs[1]));
  const given = situation(screen);
  const told = carried(given, real.state.units);
  const answers = [];
  const asked = [];
  real.fortress = unplaced(real.fortress);
  for (const [question, measure] of Object.entries(screen.table)) {
    screen.table[question] = (...about) => {
      const answer = measure(...about);
      asked.push(question);
      answers.push(carried(answer, real.state.units));
      return answer;
    };
    real.table[question] = () => answers.shift();
  }
  deed(screen, given);
  deed(real, told);
  expect(logs[1]).toEqual(logs[0]);
  expect(real.state).toEqual(unplaced(screen.state));
  return asked;
}

test("shots, petards, melees and the turn's end play alike with no positions", () => {
  const game = position([
    jacobite("ladders", [30, 27], { size: "R", commander: "Lochiel" }),
    jacobite("support", [30, 31]),
    jacobite("gun", [22, 34], { arm: "gun" }),
    redcoat("wall", POSTS.south),
    redcoat("bastion", POSTS.southWest),
  ]);
  game.at("orders").do(charge("ladders", "wall"));
  game.set("bastion", { casualties: 2 });
  const named = (storm, id) => storm.state.units.find((unit) => unit.id === id);
  const asked = [..."abcdefghijkl"].flatMap((seed) => [
    ...playedBothWays(
      game,
      seed,
      () => null,
      (storm) => {
        fight(storm, storm.state.contacts[0]);
        closeTurn(storm);
      },
    ),
    ...playedBothWays(
      game,
      seed,
      (field) => field.fortress.shutGates[0],
      (storm, gate) => firePetard(storm, named(storm, "support"), gate),
    ),
    ...playedBothWays(
      game,
      seed,
      (field) => shotsOf(field, named(field, "gun")),
      (storm, shots) => {
        for (const { firer, face, mark, band, cover } of shots)
          fire(storm, shotFrom(storm, { firer, face, mark, band, cover }, 0));
      },
    ),
  ]);
  expect(asked).toEqual(expect.arrayContaining(["supports", "retire", "seat", "survey", "unitsWithin", "touchesFlag"]));
});
