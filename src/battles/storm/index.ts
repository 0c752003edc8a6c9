import { defineBattle } from "../../battle/define.ts";
import { seatName } from "../../engine/scenario.ts";
import { stormBots } from "./bot/bots.ts";
import { troops } from "./edits.ts";
import { setUp } from "./geometry/deploying.ts";
import { sequence } from "./phases.ts";
import type { Board } from "./real/board.ts";
import { real } from "./real/index.ts";
import { stormFaults, stormScenarioSchema } from "./scenario.ts";
import { stormSet } from "./set.ts";
import { sheet } from "./sheet.ts";
import { stormStaging } from "./staging.ts";
import { type StormTypes, stormActionSchema, stormStateSchema } from "./state.ts";

export const storm = defineBattle<StormTypes, typeof stormSet, Board>({
  set: stormSet,
  title: "Storming the walls",
  rulesName: "the storm rules",
  rolls: [
    ...["orders", "shoot", "strike", "break", "gate", "petard", "bombard", "magazine"].map((rule) => `storm.${rule}`),
    ...["ladder-contest", "batter", "crew-gun", "escalade", "calibre", "palisade"].map((rule) => `works.${rule}`),
  ],
  scenarioSchema: stormScenarioSchema,
  scenarioFaults: ({ scenario, books }) => stormFaults(scenario, books.storm),
  stateSchema: stormStateSchema,
  actionSchema: stormActionSchema,
  setUp: ({ scenario, books }) => setUp(scenario, books),
  sequence,
  moment: ({ turn, active }, { scenario }) =>
    turn === 0 ? "Deployment" : `Turn ${turn}, ${seatName(active, scenario)}`,
  view(state, seat, { scenario }) {
    const { sides, banners, kind, garrison, table, terrain, works, turns, weather } = scenario;
    return { seat, state, site: { sides, banners, kind, garrison, table, terrain, works, turns, weather } };
  },
  result: ({ result }) => result,
  lossesIn: "units",
  lost: ({ units }, side) => units.filter((unit) => unit.side === side && unit.removed).length,
  troops,
  real,
  story: { "storm.shoot": "fire", "storm.strike": "blow", "storm.charge": "charge", "storm.ladders": "charge" },
  sheet,
  bots: stormBots,
  staging: stormStaging,
});
