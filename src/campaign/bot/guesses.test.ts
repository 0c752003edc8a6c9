import { expect, test } from "vitest";
import { range } from "../../base/numbers.ts";
import { seededRandom } from "../../dice/seeded.ts";
import { playOn, startingFrom } from "../../engine/playout.ts";
import { points } from "../../fight/troops.ts";
import { army, campaign, PRINCE } from "../campaign.testing.ts";
import { campaignGame } from "../index.ts";
import { councilOf, drawnGeneral } from "./general.ts";
import { guessedState, warKnownFrom } from "./guesses.ts";

const [J, G] = ["jacobite", "government"];

/** Twenty guesses at the Government's forces, by a Jacobite whose one report is changed so. */
function guesses(change) {
  const table = campaign([army(J, "Kendal", 12, PRINCE), army(G, "Lancaster", 10), army(G, "Bristol", 30)]);
  const { view, books } = table.look(J);
  const report = view.reports.find(({ spot }) => spot.at === "Lancaster");
  const known = { ...view, reports: [{ ...report, source: "seen", points: 10, date: view.date, ...change(view) }] };
  const council = councilOf(known, books, { level: "veteran", nerve: 1, plan: "dash for the capital" });
  const states = range(20).map((at) => guessedState(council, warKnownFrom(known, books), seededRandom(`${at}`)));
  for (const { forces } of states) expect(forces.filter(({ side }) => side === J)).toEqual(view.forces);
  const theirs = states.flatMap(({ forces }) => forces.filter(({ side }) => side === G));
  return {
    places: new Set(theirs.map(({ spot }) => spot.at)),
    strengths: new Set(theirs.map(({ troops }) => points(troops))),
  };
}

test("an enemy in sight is guessed as he is, and one who is unreported is not guessed at all", () => {
  expect(guesses(() => ({}))).toEqual({ places: new Set(["Lancaster"]), strengths: new Set([10]) });
});

test("an old tale may be wrong in its numbers, and the enemy may have gone anywhere that is out of sight", () => {
  const { places, strengths } = guesses(({ date }) => ({ source: "news", date: date - 7 }));
  expect([places.size > 3, strengths.size > 2, places.has("Kendal")]).toEqual([true, true, false]);
});

test("a guess keeps its tracks moving, and is not won for want of a commander whom it does not name", () => {
  const aims = [{ winner: J, when: [{ is: "present", commander: "Ligonier", in: "Bristol", not: true }] }];
  const forces = [army(J, "Kendal", 12, PRINCE), army(G, "Bristol", 10, { commanders: [{ name: "Ligonier" }] })];
  const { view, books } = campaign(forces, { aims }).look(J);
  const war = warKnownFrom(view, books);
  const council = councilOf(view, books, { level: "veteran", nerve: 1, plan: "dash for the capital" });
  const state = guessedState(council, war, seededRandom("1"));
  state.tracks.cause += 1;
  expect(campaignGame.view(state, J, war).tracks[0].value).toBe(view.tracks[0].value + 1);
  const bots = { [J]: drawnGeneral("drilled"), [G]: drawnGeneral("drilled") };
  playOn(campaignGame, war, "1", bots, startingFrom(state), ({ date }) => date > view.date + 1);
  expect(state.result).toBeNull();
});
