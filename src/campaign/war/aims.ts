import { rememberedOf } from "../../base/memo.ts";
import type { Result } from "../../engine/game.ts";
import { DRAW } from "../../engine/scenario.ts";
import { announce, type Day } from "../day/day.ts";
import type { CampaignScenario } from "../scenario.ts";
import { capitalOf, enemyOf } from "../sides.ts";
import { areMet } from "./conditions.ts";
import { figureIn } from "./figures.ts";
import { verdictInWords } from "./sentences.ts";
import { valueInBounds } from "./tracks.ts";
import type { Aim } from "./vocabulary.ts";

const WEEK = 7;

/** The scenario's aims, or else the capitals; and, unless they settle the last day themselves, the count of places. */
export const aimsOf = rememberedOf((scenario: Pick<CampaignScenario, "sides" | "aims" | "landmarks">): Aim[] => {
  const { sides, aims } = scenario;
  if (aims.some(({ lastDay, when = [] }) => lastDay && when.length === 0)) return aims;
  const capitals = sides.map((side): Aim => {
    const place = capitalOf(scenario, enemyOf(scenario, side));
    return { winner: side, when: [{ is: "holds", side, place }], days: WEEK };
  });
  return [
    ...(aims.length > 0 ? aims : capitals),
    ...sides.map((side): Aim => ({ winner: side, lastDay: true, when: [{ is: "ahead", side }] })),
    { winner: DRAW, lastDay: true },
  ];
});

function verdict(day: Day): Result | null {
  const { state, scenario, book } = day;
  const met = aimsOf(scenario).filter(({ when, days, lastDay }, at) => {
    const isTime = !lastDay || state.date >= state.ends;
    if (days === undefined) return isTime && areMet(day, when);
    if (areMet(day, when)) state.daysRunning[at] = (state.daysRunning[at] ?? 0) + 1;
    else if (at in state.daysRunning) delete state.daysRunning[at];
    return isTime && (state.daysRunning[at] ?? 0) >= figureIn(book, days);
  });
  const [aim] = met;
  return aim ? { winner: aim.winner, reason: verdictInWords(aim, scenario, book, state.tracks) } : null;
}

/** §campaign.victory The last business of every day. */
export function judgeTheAims(day: Day): void {
  const { state } = day;
  for (const track of day.scenario.tracks) state.tracks[track.id] = valueInBounds(day, track);
  state.result = verdict(day);
  if (state.result) announce(day, "victory", state.result.reason, { weight: "major" });
}
