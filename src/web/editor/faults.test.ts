import { expect, test } from "vitest";
import { copy } from "../../base/json.ts";
import { scenarioFrom } from "../../catalogue/scenarios.ts";
import { faultsIn } from "./faults.ts";

test("a fault in a form is told in words, and not as a path in a file", () => {
  const [siege, battle] = ["carlisle", "falkirk"].map((id) => copy(scenarioFrom(id)));
  expect([faultsIn(siege), faultsIn(battle)]).toEqual([[], []]);
  siege.besieger.units[1].name = "";
  battle.units[2].name = "";
  expect(faultsIn(siege)).toEqual([{ message: "Besieger: unit 2: name cannot be blank.", mark: null }]);
  expect(faultsIn(battle)).toEqual([{ message: "Name cannot be blank.", mark: { list: "units", index: 2 } }]);
});

test("an empty side is told what to do about it", () => {
  const battle = scenarioFrom("falkirk");
  const units = battle.units.filter(({ side }) => side !== "jacobite");
  expect(faultsIn({ ...battle, units }).map(({ message }) => message)).toContain("Add at least one Jacobite unit.");
});
