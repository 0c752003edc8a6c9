import { capitalised } from "../base/words.ts";
import type { Battle } from "../battle/scenario.ts";
import { type Bundle, gameOf } from "../catalogue/saves.ts";
import { systemNamed } from "../catalogue/systems.ts";
import type { Result } from "../engine/game.ts";
import { logFor } from "../engine/log.ts";
import { luckInWords, luckOf } from "../engine/luck.ts";
import { resultOf } from "../engine/play.ts";
import type { Save } from "../engine/save.ts";
import { DRAW, opponentOf, type Side, theSide, UMPIRE } from "../engine/scenario.ts";
import { battleStory } from "./battle/story.ts";
import { campaignStory } from "./campaign/story.ts";
import type { Report, Story } from "./report.ts";
import { siegeStory } from "./siege.ts";

/** What holding the field is worth, beside each per cent of an army broken. */
const VICTORY = 25;
const MUCH_THE_SAME = 10;

function againstHistory({ scenario }: Save, { broken }: Story, result: Result | null): string[] {
  const { history, sides } = scenario as Battle;
  if (!history || !broken || !result) return [];
  const scoreOf = (side: Side, winner: string, lost: Readonly<Record<Side, number>>): number =>
    (lost[opponentOf(sides, side)] ?? 0) -
    (lost[side] ?? 0) +
    (winner === DRAW ? 0 : winner === side ? VICTORY : -VICTORY);
  const lead = scoreOf(sides[0], result.winner, broken) - scoreOf(sides[0], history.winner, history.broken);
  const losses = (lost: Readonly<Record<Side, number>>): string =>
    sides.map((side) => `${lost[side] ? `${lost[side]}%` : "none"} of ${theSide(side, scenario)}`).join(" and ");
  const verdict =
    Math.abs(lead) < MUCH_THE_SAME
      ? "Both sides did much as they did on the day."
      : `${capitalised(theSide(sides[lead > 0 ? 0 : 1], scenario))} did better than history, by a score of ${Math.abs(lead)}.`;
  const won = history.winner === DRAW ? "was drawn" : `went to ${theSide(history.winner, scenario)}`;
  return [
    `The real battle ${won}, and by our estimate broke ${losses(history.broken)}. Here, counting units and not men, it was ${losses(broken)}. ${verdict}`,
  ];
}

/** The whole story of a game, secrets and all. */
export function reportOf({ save, tables }: Pick<Bundle, "save"> & Partial<Bundle>): Report {
  const { scenario, title, journal } = save;
  const game = gameOf(save);
  const result = resultOf(game, save);
  const tellers = { campaign: campaignStory, siege: siegeStory, battle: battleStory, storm: battleStory };
  const story = tellers[systemNamed(scenario.system).family](save as never, result);
  const log = logFor(journal, UMPIRE);
  const verdict = !result
    ? "Not yet decided"
    : result.winner === DRAW
      ? "A draw"
      : `A victory for ${theSide(result.winner, scenario)}`;
  return {
    ...story,
    title,
    subtitle: `${verdict}. ${game.title}${save.table ? ", with figures" : ""}.`,
    reckoning: [
      ...againstHistory(save, story, result),
      ...scenario.sides.flatMap((side) => {
        const luck = luckOf(log, side);
        return luck.dice > 0
          ? `${capitalised(theSide(side, scenario))} had ${luckInWords(luck).replace(/^./, (first) => first.toLowerCase())}`
          : [];
      }),
    ],
    annexes: [...(tables?.values() ?? [])].map((table) => reportOf({ save: table })),
  };
}
