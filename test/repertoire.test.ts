import { expect, test } from "vitest";
import { z } from "zod";
import { army, scenarioWith } from "../src/campaign/campaign.testing.ts";
import { startSave } from "../src/catalogue/saves.ts";
import { scenarioFrom } from "../src/catalogue/scenarios.ts";
import { systemNamed } from "../src/catalogue/systems.ts";
import { playOut } from "../src/engine/playout.ts";
import { box } from "../src/table/zones.ts";
import { fortifiedStorm } from "./conformance/fortified.testing.ts";

// A study can measure only a rule that bots use. Here is every kind of action that they never take, and why.

const [R, D, V] = ["rash", "drilled", "veteran"];

const changed = (id, more, change = () => ({})) => {
  const scenario = scenarioFrom(id);
  return { ...scenario, ...more, units: scenario.units?.map((unit) => ({ ...unit, ...change(unit) })) };
};

const blockades = Object.fromEntries(
  scenarioFrom("forty-five").places.flatMap(({ name, fortress }) => (fortress ? [[name, "seven-steps"]] : [])),
);

const longMarch = {
  id: "long-march",
  system: "cls",
  title: "A long march",
  table: { width: 48, depth: 96 },
  deployment: [{ side: "jacobite", zone: box(0, 84, 48, 96) }],
  units: [
    { name: "Camerons", side: "jacobite", troops: "highlanders", figures: 40 },
    { name: "French guns", side: "jacobite", troops: "french-artillery" },
    { name: "Barrell's", side: "government", troops: "line", figures: 20, at: [24, 4], facing: 180 },
  ],
};

const siegeTrain = [
  army("jacobite", "Carlisle", 2, { heavy: 1 }),
  army("government", "Carlisle", 3, { garrison: true }),
];

const SETTLING = {
  "quick-battle open-table close-table table-result fall-back":
    "A bot defers, so that a person or the `battles` switch says how a fight is settled.",
};

/** For each system: the games that are watched, as a scenario, two levels and a count; and what is never taken. */
const SYSTEMS = {
  onehour: {
    games: [
      ["pitched-battle", [D, R], 2],
      ["pitched-battle", [D, D], 20],
      ["inverurie", [D, D], 1],
    ],
    never: { deploy: "A field army stands as it is drawn up." },
  },
  storm: {
    games: [
      ["fort-augustus", [D, R], 2],
      ["fort-augustus", [D, D], 8],
      ["edinburgh-sally", [V, V], 1],
      [changed("fort-augustus", { rulings: { escalade: "on" } }, () => ({ carries: "fascines" })), [D, D], 1],
      [fortifiedStorm("fort-augustus", "calibre"), [D, D], 10],
    ],
    never: { "move-group": "Each unit is given its own order." },
  },
  cls: {
    games: [
      ["culloden", [D, D], 1],
      ["falkirk-cls", [D, R], 2],
      ["falkirk-cls", [V, D], 1],
      [longMarch, [D, D], 1],
    ],
    never: {
      deploy: "A field army stands as it is drawn up.",
      "detach skirmish": "Bots keep their battalions whole and in close order.",
      road: "Their routes ignore roads.",
    },
  },
  campaign: {
    games: [
      ["forty-five", [D, D], 6],
      ["forty-five-generals", [D, D], 1],
      [{ ...scenarioFrom("forty-five"), siegeSystems: blockades }, [D, R], 3],
      [scenarioWith(siegeTrain, { end: "1745-10-01" }), [D, D], 1],
    ],
    never: {
      ...SETTLING,
      summon: "A siege opens with its summonses.",
      "detach garrison slight take-pieces":
        "A general keeps his army whole, and leaves only the garrison that he must.",
      "provisos standing week recall": "A bot is there every morning, so it needs no orders for its absence.",
      "talk pin": "These are for people's own arrangements.",
      "rumour move-force set-track delay-letter lose-letter forge-letter": "These are the umpire's.",
    },
  },
  siege: {
    games: [
      ["carlisle", [D, D], 5],
      ["stirling", [R, R], 20],
    ],
    never: {
      ...SETTLING,
      wait: "A bot lets the days run on to its next question.",
      withdraw: "With no war around it, a siege that is raised is lost.",
    },
  },
};

/** The fields that make one kind of action into another. */
const TELLING = ["type", "kind", "task", "formation", "intent"];

/** The values of those fields, anywhere in an action or in the JSON schema of one. */
function kindsIn(part, valuesOf) {
  if (typeof part !== "object" || part === null) return [];
  return Object.entries(part).flatMap(([key, value]) => [
    ...(TELLING.includes(key) ? valuesOf(value) : []),
    ...kindsIn(value, valuesOf),
  ]);
}

test.each(Object.entries(SYSTEMS))(
  "%s bots take every kind of action but those listed",
  { tags: ["slow"] },
  (system, { games, never }) => {
    const { game, bots } = systemNamed(system);
    const schema = z.toJSONSchema(game.actionSchema, { io: "input", unrepresentable: "any" });
    const untaken = new Set(kindsIn(schema, (field) => field.enum ?? (field.const ? [field.const] : [])));
    const apply = (state, seat, action, step) => {
      for (const kind of kindsIn(action, (value) => [value])) untaken.delete(kind);
      game.apply(state, seat, action, step);
    };
    for (const [scenario, levels, count] of games) {
      const setting = startSave({ scenario }, "");
      const seated = Object.fromEntries(setting.scenario.sides.map((side, at) => [side, bots[levels[at]]]));
      for (let seed = 0; seed < count; seed++) playOut({ ...game, apply }, setting, `${seed}`, seated);
    }
    expect(untaken).toEqual(new Set(Object.keys(never).flatMap((kinds) => kinds.split(" "))));
  },
);
