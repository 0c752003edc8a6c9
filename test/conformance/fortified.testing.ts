import { scenarioFrom } from "../../src/catalogue/scenarios.ts";

// Standard scenarios with every option switched on and every kind of work laid out.

const OPTIONS = { "ladder-contests": "on", "gate-battering": "on", escalade: "on" };

export function fortifiedStorm(id, damage) {
  const scenario = scenarioFrom(id);
  const foot = Math.max(...scenario.works.map(({ at }) => at[1]));
  const section = (kind, x, below) => ({ id: `${kind}-${x}`, kind, at: [x, foot + below], width: 8, depth: 2 });
  const dressed = (work, at) => ({
    ...work,
    ...(at % 3 === 2 && { ditch: 2 }),
    ...(at % 2 === 1 && { fenders: true }),
  });
  const loaded = (unit, at) => ({ ...unit, sappers: at % 3, ...(at % 4 === 3 && { carries: "fascines" }) });
  return {
    ...scenario,
    rulings: { ...OPTIONS, "structure-damage": damage },
    works: [
      ...scenario.works.map(dressed),
      section("palisade", 14, 8),
      section("palisade", 22, 8),
      section("inner-palisade", 36, 7),
    ],
    units: scenario.units.map(loaded),
  };
}

export function fortifiedBattle() {
  const scenario = scenarioFrom("pitched-battle");
  return {
    ...scenario,
    rulings: { "hasty-positions": "on" },
    works: [
      { id: "camp", kind: "camp", at: [36, 2.5], width: 8, depth: 5 },
      { id: "baggage", kind: "camp", side: "jacobite", at: [38, 33.5], width: 8, depth: 5 },
      { id: "redoubt", kind: "redoubt", at: [15, 7], width: 5, depth: 4 },
      { id: "trenches", kind: "trenches", at: [23, 7], facing: 180, width: 9, depth: 3 },
      { id: "stakes", kind: "stakes", at: [27, 9.5], width: 12, depth: 1 },
    ],
    units: scenario.units.map((unit, at) => ({ ...unit, pavises: at % 6 === 2, outpost: at % 7 === 3 })),
  };
}
