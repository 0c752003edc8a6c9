import { describe, expect, test } from "vitest";
import { openYaml } from "../base/yaml.ts";
import { seededRandom } from "../dice/seeded.ts";
import { groundOf } from "../table/ground.ts";
import { placedUnit } from "../table/units.ts";
import { zonesOf } from "../table/zones.ts";
import { drawUp, placeRefusal } from "./deployment.ts";
import { deploymentPhase } from "./deployment-phase.ts";
import { playedBy } from "./phases.ts";
import { battleFaults, battleSchema } from "./scenario.ts";

const SIZE = { width: 4, depth: 2 };
const schema = battleSchema.superRefine((battle, context) => {
  for (const { path, message } of battleFaults(battle, { size: () => SIZE, barred: () => ["lake"] }))
    context.addIssue({ code: "custom", path: [...path], message });
});
const FILE = `id: moor
system: any
title: The moor
terrain:
  - {kind: lake, points: [[20, 24], [28, 24], [28, 30], [20, 30]]}
deployment:
  - {side: government, zone: [[0, 0], [48, 0], [48, 8], [0, 8]]}
  - {side: jacobite, zone: [[0, 24], [48, 24], [48, 36], [0, 36]]}
  - {side: government, party: relief, name: the relief, zone: [[0, 10], [6, 10], [6, 22], [0, 22]]}
units:
  - {name: Barrell's, side: government}
  - {name: Munro's, side: government, at: [10, 4], facing: 180}
  - {name: Picket, side: government, at: [24, 16], fixed: true}
  - {name: Camerons, side: jacobite}
  - {name: Cobham's, side: government, party: relief}
`;
const read = (text) => openYaml(text, "moor.yaml").as(schema);

function opening(text = FILE) {
  const battle = read(text);
  const state = { deploying: zonesOf(battle), units: battle.units.map((unit, at) => placedUnit(unit, at, SIZE)) };
  const siting = { ground: groundOf(battle), barred: () => ["lake"] };
  drawUp(state, siting);
  const game = playedBy({
    phases: {
      deployment: deploymentPhase({ on: (field) => field, siting: () => siting }),
      battle: { due: () => battle.sides, takes: [] },
    },
    phaseOf: ({ deploying }) => (deploying.length > 0 ? "deployment" : "battle"),
    scene: () => ({ progress: state, site: battle }),
    fieldOf: () => state,
    draftOf: () => state,
  });
  const told = [];
  const apply = (action) => game.apply(state, "", action, { scenario: battle, tell: (text) => told.push(text) });
  return { state, siting, game, told, apply };
}
const place = (unit, x, y) => ({ unit, x: x * 100, y: y * 100, facing: 180 });
const deploy = (...places) => ({ type: "deploy", places });

describe("deployment", () => {
  test("units are drawn up legally, facing inwards, and listed places are kept", () => {
    const { state, siting } = opening();
    const [barrell, munro, picket, camerons, cobham] = state.units;
    expect(barrell).toMatchObject({ x: 2400, y: 700, facing: 180 });
    expect([munro.x, picket.y, camerons.facing, cobham.facing]).toEqual([1000, 1600, 0, 90]);
    expect(placeRefusal(camerons, state.deploying[1], state.units, siting)).toBeNull();
  });

  test("three parties deploy in order", () => {
    const { game, told, apply } = opening();
    for (const side of ["government", "jacobite", "government"]) {
      expect(game.refusal({ seat: side }, { type: "deployed" })).toBeNull();
      apply({ type: "deployed" });
    }
    expect(told.at(-1)).toBe("The line is drawn up for the relief.");
    expect(game.refusal({ seat: "government" }, { type: "deployed" })).toBe("Deployment is over.");
  });

  test.each([
    ["jacobite", place("u4", 10, 30), "It is for the Government to deploy."],
    ["government", place("u1", 30, 7.5), "Barrell's must stand wholly inside the deployment zone."],
    ["government", place("u1", 12, 4), "Barrell's cannot stand on Munro's."],
    ["government", place("u3", 30, 4), "Picket must stay where it is."],
    ["government", place("u5", 30, 4), "Cobham's is not deploying now."],
    ["government", place("u9", 30, 4), "There is no such unit on the table."],
  ])("%s is refused %j", (seat, where, reason) => {
    const { game } = opening();
    expect(game.refusal({ seat: seat }, deploy(where))).toBe(reason);
  });

  test("two units may change places in one action", () => {
    const { state, game, apply } = opening();
    const swap = deploy(place("u1", 10, 4), place("u2", 24, 7));
    expect(game.refusal({ seat: "government" }, swap)).toBeNull();
    apply(swap);
    expect(state.units.slice(0, 2).map(({ x }) => x)).toEqual([1000, 2400]);
  });

  test("random deployment is legal and comes to an end", () => {
    const { state, game, apply } = opening();
    const random = seededRandom("moor");
    for (let actions = 0; actions < 100 && state.deploying[0]; actions++) {
      const action = game.anyAction({}, {}, random);
      expect(game.refusal({ seat: state.deploying[0].side }, action)).toBeNull();
      apply(action);
    }
    expect(state.deploying).toEqual([]);
  });

  test("a zone with no room says so", () => {
    expect(() => opening(FILE.replace("[6, 10], [6, 22]", "[1, 10], [1, 22]"))).toThrow("no room for Cobham's");
  });
});

test.each([
  ["kind: lake", "kind: loch", /line 5: terrain\[0\].kind must be woods, /],
  ["[28, 24], [28, 30]", "[28, 30], [28, 24]", /line 5: terrain\[0\].points: The outline of the lake crosses itself/],
  ["kind: lake", "kind: lake, width: 2", /line 5: terrain\[0\].width: .*takes no width/],
  ["at: [10, 4]", "at: [24, 27]", /line 12: units\[1\].at: .*Munro's cannot stand on the lake/],
  ["at: [10, 4]", "at: [1, 4]", /line 12: .*the table's edge/],
  ["at: [10, 4]", "at: [23, 16]", /line 13: .*Picket cannot stand on Munro's/],
  ["facing: 180", "facing: south", /line 12: units\[1\].facing must be a number/],
  [
    "Camerons, side: jacobite",
    "Camerons, side: french",
    /line 14: units\[3\].side: The side of Camerons must be jacobite or government/,
  ],
  ["government, party: relief}", "government, party: reserve}", /line 15: .*Cobham's must have a place/],
  ["name: Camerons", "id: u1, name: Camerons", /line 14: units\[3\].id: Camerons needs an id that no other unit has/],
])("a file with %s changed to %s gets its line, field and expectation", (good, bad, message) => {
  expect(() => read(FILE.replace(good, bad))).toThrow(message);
});
