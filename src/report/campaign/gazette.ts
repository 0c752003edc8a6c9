import { dayAndMonth, longDate } from "../../base/calendar.ts";
import { range } from "../../base/numbers.ts";
import { capitalised } from "../../base/words.ts";
import { spotAt } from "../../campaign/map/map.ts";
import type { CampaignView } from "../../campaign/news/view.ts";
import type { LogLine } from "../../engine/log.ts";
import { ALWAYS, type Passage, type Report, said } from "../report.ts";
import { episodesIn, inFull } from "./episodes.ts";
import { mapPlate } from "./plate.ts";

const WEEK = 7;

/** The passage that is the umpire's to write. */
function editorialOf({ date }: Pick<CampaignView, "date">): string {
  return `editorial-${date}`;
}

/** The news of the last week. It is given the spectator's view and log alone, so it can betray nothing. */
export function gazetteOf(title: string, view: CampaignView, log: readonly LogLine[]): Report {
  const dates = new Map(range(WEEK + 1).map((ago) => [longDate(view.date - ago), view.date - ago]));
  const lines = log.flatMap((line) =>
    dates.has(line.when) && line.rule ? { ...line, date: dates.get(line.when) as number } : [],
  );
  const episodes = episodesIn(
    lines,
    view.map.places.map(({ name }) => name),
  );
  const besieged = view.sieges.map((siege) => siege.lines.place);
  const state = [
    ...(episodes.length === 0 ? [said("No action is reported this week.")] : []),
    ...view.sieges.map(({ lines: { place, besieger } }) => said(`${place} is besieged by ${besieger.name}.`)),
    ...view.tracks.map(({ name, value }) => said(`${name} stands at ${value}.`)),
  ];
  const battles = episodes.flatMap(({ kind, place }) => (kind === "battle" && place ? spotAt(place) : []));
  const plain = { weight: ALWAYS, brief: [] };
  const passages: Passage[] = [
    { ...plain, id: editorialOf(view), when: "", heading: "From the umpire", sentences: [] },
    {
      ...{ ...plain, id: `state-${view.date}`, when: "", heading: "The state of the war", sentences: state },
      plate: {
        caption: "Who holds what, as all the world knows it. A ring marks a siege, and swords a battle.",
        draw: () => mapPlate({ view: { ...view, besieged }, armies: [], battles, focus: [] }),
      },
    },
    ...episodes.map((episode) => ({
      ...{ ...plain, id: `news-${episode.lines[0]?.number}`, sentences: inFull(episode, []) },
      heading: episode.place ? `From ${capitalised(episode.place)}` : "Advices",
      when: dayAndMonth(episode.lines.at(-1)?.date ?? view.date),
    })),
  ];
  return {
    title: `${title}: the Gazette`,
    subtitle: `For the week to ${longDate(view.date)}`,
    passages,
    bill: [],
    reckoning: [],
    annexes: [],
  };
}
