import { expect, test } from "vitest";
import { jacobite, redcoat, skirmish } from "../geometry/skirmish.testing.ts";
import { onehourAdapter } from "./adapter.ts";

/** Drags units by so many inches, and answers with what the table would show and send. */
function drag({ table, unit }, ids, [right, down], onto = null) {
  const adapter = onehourAdapter(table.look("jacobite").view, table.save.books);
  const places = ids
    .map(unit)
    .map(({ id, x, y, facing }) => ({ unit: id, x: x + right * 100, y: y + down * 100, facing }));
  const stand = adapter.stands.find(({ id }) => id === onto) ?? null;
  const proposal = adapter.propose({ places, lead: places[0], pivot: false, pointer: places[0], onto: stand });
  return { ...proposal, refusal: adapter.refusal(proposal.actions[0]) };
}

const enemy = redcoat("b", "infantry", 20, 22);

test("a drag tells how near it ends, and that it costs the volley", () => {
  const { label } = drag(skirmish([jacobite("a", "infantry", 20, 30), enemy]), ["a"], [0, -2]);
  expect(label).toBe("Move 2″, to 4″ from b, and give up this turn's volley");
});

test("a column moves in whatever order lets it", () => {
  const game = skirmish([jacobite("a", "infantry", 20, 30), jacobite("c", "infantry", 20, 32)]);
  expect(drag(game, ["a", "c"], [0, 3])).toMatchObject({
    refusal: null,
    actions: [{ places: [{ unit: "c" }, { unit: "a" }] }],
  });
});

test("a drop on an enemy is a charge, shown flush and with the odds of the named rule", () => {
  const charge = drag(skirmish([jacobite("a", "highlanders", 21, 30), enemy]), ["a"], [-1, -8], "b");
  expect(charge).toMatchObject({ label: "Charge b: wins 99%", places: [{ x: 2000, y: 2400 }], refusal: null });
});

test("a crooked drag out of a melee goes straight back", () => {
  const game = skirmish([jacobite("a", "cavalry", 20, 30), enemy], {}, { "onehour.strike": 1 });
  game.charge("a", "b").endTurn().endTurn();
  expect(drag(game, ["a"], [1, 5])).toMatchObject({ places: [{ x: 2000, y: 2900 }], refusal: null });
});
