import { expect, test } from "vitest";
import { scenarioFrom } from "../catalogue/scenarios.ts";
import { standardMap } from "./map/standard-map.ts";

const standard = scenarioFrom("forty-five");
const { places, roads, landmarks, forces } = standard;

test("a scenario without a map holds the standard one", () => {
  expect({ places, roads }).toEqual(standardMap());
});

test.each([
  [{ landmarks: { ...landmarks, prizes: ["Newcastel"] } }, /Did you mean "Newcastle"/],
  [{ landmarks: { ...landmarks, headquarters: { jacobite: "Henry" } } }, /no commander "Henry"/],
  [{ places: places.filter(({ name }) => name !== "Dover") }, /no place "Dover"/],
  [{ places: [...places, { ...places[0], name: "Skye" }] }, /No road leads from Inverness to Skye/],
  [{ places: [...places, places[0]] }, /two places called Inverness/],
  [{ roads: [...roads, roads[0]] }, /two roads between/],
  [{ siegeSystems: { Perth: "siege" } }, /Perth has no walls/],
  [{ forces: [{ ...forces[0], garrison: true }, ...forces.slice(1)] }, /Edinburgh has a garrison already/],
  [{ end: "1745-01-01" }, /days after the first/],
])("an edited scenario is cross-checked (%#)", (change, message) => {
  expect(() => scenarioFrom({ ...standard, ...change })).toThrow(message);
});
