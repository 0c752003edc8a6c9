import { expect, test } from "vitest";
import { listRules, odds, RuleError, roll, startGame } from "../index.ts";

test.each([["view"], ["log", 3], ["act"], ["undo"], ["giveDice", "jacobite"], ["giveDice", "jacobite", 6]])(
  "%s refuses a missing or mistyped argument with a RuleError",
  (method, ...given) => {
    expect(() => startGame("edinburgh", { seed: 1 })[method](...given)).toThrow(RuleError);
  },
);

test("a caller may change a rule's listing without changing the next one", () => {
  listRules()[0].example.mine = 1;
  expect(listRules()[0].example).not.toHaveProperty("mine");
});

test("a short word is not a near miss for every other", () => {
  expect(() => odds("campaign.march", { zz: 1 })).toThrow(/zz is not a known field. The fields are/);
});

test("one man is not men", () => {
  expect(roll("works.scouts", { garrison: 1 }, { dice: [3] }).explanation).toContain("1 man.");
});

test("a misspelt rule is refused among those to be rolled by hand", () => {
  expect(() => startGame("edinburgh", { typed: { jacobite: ["siege.brech"] } })).toThrow(/Did you mean "?siege.breach/);
});

test("the scale switch reaches a rule that is run alone", () => {
  const rulings = { scale: "25mm" };
  expect(roll("cls.move", { unit: "highlanders", mode: "line" }, { rulings }).result).toEqual({ inches: 6 });
  expect(odds("cls.artillery", { shot: "canister", range: 12 }, { rulings })).toEqual(
    odds("cls.artillery", { shot: "canister", range: 6 }),
  );
});
