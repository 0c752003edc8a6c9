import { valueAt } from "../../base/json.ts";
import { range } from "../../base/numbers.ts";
import type { CampaignState } from "../../campaign/state.ts";
import { type Fields, fieldsOf } from "./fields.ts";
import { LONDON_AIM } from "./rising.ts";

/** The fields in which a format 1 campaign kept what is now in its tracks, events and aims. */
export const OLD_FIELDS = ["cause", "france", "shipped", "south", "capitalLost", "londonDays"];

type Standing = Pick<CampaignState, "sides" | "tracks" | "events" | "daysRunning" | "shipped" | "capitalsLost">;

/** The day of an event was not kept, and nothing turns on it. */
const LONG_AGO = { on: 0 };
const SOUTH = ["not-yet", "entered", "prince-there", "left"];

/** Those fields as rising.ts names them. */
export function standingOf(state: Fields, setting: Fields): Standing {
  const { landings, invades } = fieldsOf(state.france);
  const crossingDays = Number(valueAt(setting, ["books", "campaign", "france", "crossingDays"]));
  const london = String(valueAt(setting, ["scenario", "landmarks", "capitals", "government"]));
  const past = [
    ...range(Number(landings)).map((at) => `french-landing-${at + 1}`),
    ...["south-reached", "prince-in-the-south", "prince-turns-back"].slice(0, SOUTH.indexOf(String(state.south))),
    ...(typeof invades === "number" && invades < Number(state.date) ? ["french-invasion"] : []),
  ];
  return {
    sides: ["jacobite", "government"],
    tracks: { cause: Number(state.cause) },
    events: {
      "capital-lost": { met: state.capitalLost === true },
      "capital-regained": { met: state.capitalLost !== true },
      ...Object.fromEntries(past.map((id) => [id, LONG_AGO])),
      ...(typeof invades === "number" && { "french-resolve": { on: invades - crossingDays } }),
    },
    daysRunning: state.londonDays ? { [LONDON_AIM]: Number(state.londonDays) } : {},
    shipped: state.shipped ? { government: Number(state.shipped) } : {},
    capitalsLost: [
      ...(state.capitalLost ? ["jacobite"] : []),
      ...(valueAt(state, ["common", london, "holder"]) === "jacobite" ? ["government"] : []),
    ],
  };
}
