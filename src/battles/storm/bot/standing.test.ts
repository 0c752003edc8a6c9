import { expect, test } from "vitest";
import NETWORK from "../../../../data/storm-standing.json";
import { sitting } from "../../../engine/sitting.testing.ts";
import { fieldOf } from "../geometry/field.ts";
import { signsOf } from "./signs.ts";
import { chanceOfCarrying } from "./standing.ts";

function opening(scenario, change = () => {}) {
  const table = sitting({ scenario });
  while (table.state.turn === 0) table.act(table.due[0], { type: "deployed" });
  const view = structuredClone(table.look(table.due[0]).view);
  change(view.state, view.site);
  return { field: fieldOf(view, table.save.books), doctrine: "ladders" };
}

test("the network has been fitted to the signs as they are now", () => {
  const count = signsOf(opening("blair")).length;
  expect(new Set(NETWORK.map(({ weights }) => weights.length))).toEqual(new Set([count]));
});

test.each(["fort-augustus", "carlisle-breach", "blair"])("at %s losses and lost time tell as they should", (id) => {
  const chance = ({ garrison = 0, stormers = 0, turn = 1 }) =>
    chanceOfCarrying(
      opening(id, (state, site) => {
        state.turn = turn;
        for (const unit of state.units) unit.casualties = unit.side === site.garrison ? garrison : stormers;
      }),
    );
  expect(chance({ garrison: 2 })).toBeGreaterThan(chance({}) + 0.1);
  expect(chance({ stormers: 2 })).toBeLessThan(chance({}) - 0.1);
  expect(chance({ turn: 10 })).toBeLessThan(chance({}) - 0.1);
});

test("a building that nothing can ruin leaves the chance a number", () => {
  const hits = { "stone-building": 0, "wooden-building": 0, redoubt: 0 };
  const rules = { rulings: { "structure-damage": "hits" }, house: { "works.structures.hits": hits } };
  const table = sitting({ scenario: "blair", ...rules });
  while (table.state.turn === 0) table.act(table.due[0], { type: "deployed" });
  const field = fieldOf(table.look(table.due[0]).view, table.save.books);
  expect(chanceOfCarrying({ field, doctrine: "ladders" })).toBeGreaterThan(0);
});
