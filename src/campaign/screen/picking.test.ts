import { expect, test } from "vitest";
import { sitting } from "../../engine/sitting.testing.ts";
import { pickPlace, stillValid } from "./picking.ts";
import { bondsInWords } from "./words.ts";

const { view, books } = sitting({ scenario: "forty-five" }).look("jacobite");
const army = view.forces.find(({ name }) => name === "the Prince's army");
const holding = (picked) => ({ view, books, picked });

test("a side has its strongest force in hand when the one it picked is gone", () => {
  expect(stillValid(holding({ force: "destroyed" })).force).toBe(army.id);
});

test("a march on a garrisoned town is proposed as a siege, and one on an open town as a halt", () => {
  expect(pickPlace(holding({ force: army.id }), "Carlisle").march.intent).toBe("besiege");
  expect(pickPlace(holding({ force: army.id }), "Kelso").march.intent).toBe("hold");
});

test("picking the town where a force stands proposes no march", () => {
  expect(pickPlace(holding({ force: army.id }), "Edinburgh")).toEqual({ force: army.id, place: "Edinburgh" });
});

test("a proposed march is dropped once orders can no longer be given", () => {
  const picked = pickPlace(holding({ force: army.id }), "Kelso");
  expect(stillValid({ view: { ...view, morning: false }, books, picked }).march).toBeUndefined();
});

test("terms of surrender are spelled out with their dates", () => {
  const passage = { safe: true, safeUntil: view.date + 7, leaving: "Lowlands" };
  expect(bondsInWords({ ...army, passage, paroleEnds: view.date + 61 }, view.date)).toEqual([
    "Under safe passage until 29 September: it cannot fight or be attacked.",
    "Bound to leave the Lowlands.",
    "On parole until 22 November.",
  ]);
});
