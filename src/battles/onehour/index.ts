import { sure } from "../../base/rule-error.ts";
import { defineBattle } from "../../battle/define.ts";
import { seatName } from "../../engine/scenario.ts";
import { onehourBots } from "./bot/bots.ts";
import { troops } from "./edits.ts";
import { planCharge } from "./geometry/charge.ts";
import { setUp, termsOf } from "./geometry/muster.ts";
import { fieldOf } from "./geometry/survey.ts";
import { fieldIn, sequence } from "./phases.ts";
import type { Board } from "./real/board.ts";
import { real } from "./real/index.ts";
import { unitNamed } from "./rules/battle.ts";
import { chargeProspect } from "./rules/prospects.ts";
import { lossesOf, verdict } from "./rules/victory.ts";
import { onehourFaults, onehourScenarioSchema } from "./scenario.ts";
import { onehourSet } from "./set.ts";
import { sheet } from "./sheet.ts";
import { onehourStaging } from "./staging.ts";
import type { OnehourTypes } from "./state.ts";
import { onehourActionSchema, onehourStateSchema } from "./state.ts";

export const onehour = defineBattle<OnehourTypes, typeof onehourSet, Board>({
  set: onehourSet,
  title: "One-Hour battle",
  rulesName: "One-Hour rules",
  rolls: [
    "onehour.shoot",
    "onehour.strike",
    "onehour.rally",
    "onehour.panic",
    "onehour.weather",
    "works.camp",
    "works.hasty",
    "works.dug-in",
  ],
  scenarioSchema: onehourScenarioSchema,
  scenarioFaults: ({ scenario, books }) => onehourFaults(scenario, books.onehour),
  stateSchema: onehourStateSchema,
  actionSchema: onehourActionSchema,
  setUp,
  sequence,
  moment: ({ phase, turn, side }, { scenario }) =>
    phase === "muster" || phase === "deployment" ? "Before the battle" : `Turn ${turn}, ${seatName(side, scenario)}`,
  view: (state, seat, setting) => ({ seat, state, ...termsOf(setting) }),
  result: (state, setting) => (state.phase === "over" ? verdict(fieldIn(state, setting)) : null),
  lossesIn: "units",
  lost: (state, side, setting) => lossesOf(fieldIn(state, setting), side).lost,
  troops,
  real,
  story: {
    "onehour.shoot": "fire",
    "onehour.strike": "blow",
    "onehour.charge": "charge",
    "onehour.panic": "panic",
    "onehour.rally": "rally",
  },
  describe(view, action, books) {
    if (action.type !== "charge") return null;
    const field = fieldOf(view, books);
    const contact = planCharge(field, sure(unitNamed(field, action.unit)), sure(unitNamed(field, action.target)));
    if (typeof contact === "string") return null;
    return { label: `${contact.unit.name}: charge ${contact.target.name}`, note: chargeProspect(field, contact).note };
  },
  sheet,
  bots: onehourBots,
  staging: onehourStaging,
});
