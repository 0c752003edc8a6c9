import { dayAndMonth, longDate, shortDate } from "../../base/calendar.ts";
import { copy } from "../../base/json.ts";
import { bestBy, sumOf } from "../../base/numbers.ts";
import { sure } from "../../base/rule-error.ts";
import { capitalised, counted, listed } from "../../base/words.ts";
import { type Spot, spotAt, spotInWords } from "../../campaign/map/map.ts";
import type { CampaignTypes } from "../../campaign/news/view.ts";
import type { CampaignState, Force } from "../../campaign/state.ts";
import { bannerOf } from "../../engine/banners.ts";
import type { Result } from "../../engine/game.ts";
import type { Save } from "../../engine/save.ts";
import { type Side, seatsFor, theSide } from "../../engine/scenario.ts";
import { points } from "../../fight/troops.ts";
import { opened, past } from "../prose.ts";
import { ALWAYS, type Passage, type Sentence, type Story, said, type Table } from "../report.ts";
import { partyInWords } from "../siege.ts";
import { walk } from "../walk.ts";
import { type Dated, type Episode, episodesIn, inBrief, inFull, weightOf } from "./episodes.ts";
import { mapPlate } from "./plate.ts";

type Campaign = Save<CampaignTypes>;

/** The campaign as a day ended. */
interface Evening extends Pick<CampaignState, "date" | "forces" | "places"> {
  readonly besieged: readonly string[];
  /** Each side's reports of the enemy, as its chief had them. */
  readonly beliefs: Readonly<Record<Side, CampaignState["staffs"][string]["reports"]>>;
}

const TRACK_DAYS = 18;
/** What a general believed so long before a battle is what brought him to it. */
const WARNING_DAYS = 6;

function eveningsOf(save: Campaign): { evenings: Evening[]; lines: Dated[] } {
  const { scenario } = save;
  const evenings: Evening[] = [];
  const told: Dated[] = [];
  const noted = (state: CampaignState, date: number): Evening =>
    copy({
      ...{ date, forces: state.forces, places: state.places, besieged: state.sieges.map(({ lines }) => lines.place) },
      beliefs: Object.fromEntries(
        scenario.sides.map((side) => [side, state.staffs[sure(seatsFor(side, scenario)[0])]?.reports ?? []]),
      ),
    });
  let today: number | undefined;
  for (const { state, lines } of walk(save)) {
    const date = today ?? state.date;
    if (today === undefined || state.date !== date) evenings.push(noted(state, today === undefined ? date - 1 : date));
    told.push(...lines.map((line) => ({ ...line, date })));
    today = state.date;
  }
  return { evenings: [...evenings, noted(save.position.state, save.position.state.date)], lines: told };
}

const strengthOf = ({ forces }: Evening, side: Side): number =>
  sumOf(forces, (force) => (force.side === side ? points(force.troops) : 0));

function mainArmy({ forces }: Evening, side: Side): Force | undefined {
  return bestBy(
    forces.filter((force) => force.side === side && !force.inside),
    ({ troops }) => points(troops),
  );
}

function beliefsOn(evening: Evening, { scenario }: Campaign): Table | undefined {
  const rows = scenario.sides.flatMap((side, at) => {
    const enemy = mainArmy(evening, sure(scenario.sides[1 - at]));
    if (!enemy) return [];
    const report = evening.beliefs[side]?.findLast(
      ({ force, report }) => force === enemy.id || report.name === enemy.name,
    )?.report;
    const age =
      report && evening.date - report.date > 0 ? `, by news ${counted(evening.date - report.date, "day")} old` : "";
    const belief = report ? `${counted(report.points, "point")} ${spotInWords(report.spot)}${age}` : "Nothing";
    const truth = `${counted(points(enemy.troops), "point")} ${spotInWords(enemy.spot)}`;
    return belief === truth ? [] : [[`${capitalised(theSide(side, scenario))}, of ${enemy.name}`, belief, truth]];
  });
  return rows.length > 0
    ? {
        title: `Belief and truth, as the armies drew together on ${dayAndMonth(evening.date)}`,
        rows: [["", "Believed", "The truth"], ...rows],
      }
    : undefined;
}

function marchesBetween(from: Evening, to: Evening, sides: readonly Side[]): Sentence[] {
  return sides.flatMap((side) => {
    const army = mainArmy(to, side);
    const start = from.forces.find(({ id }) => id === army?.id)?.spot.at;
    return army && start && start !== army.spot.at && army.spot.toward === null && from.date < to.date
      ? said(`${army.name} had marched from ${start} to ${army.spot.at}.`)
      : [];
  });
}

function headingOf({ kind, place, lines }: Episode): string {
  const battle = lines
    .map(({ text }) => /^The (battle|skirmish|action) .*?(?= (goes|is) )/.exec(text)?.[0])
    .find(Boolean);
  return (
    battle ??
    (place
      ? `${kind === "siege" ? "The siege of" : kind === "battle" ? "The fight at" : "News from"} ${place}`
      : "News")
  );
}

function numbered(heading: string, earlier: number): string {
  const ordinal = ["", "second ", "third ", "fourth "][earlier] ?? "next ";
  return heading.replace(/^The /, `The ${ordinal}`);
}

function billOf(side: Side, evenings: readonly Evening[], { scenario, position: { state } }: Campaign): Table {
  const [first, last] = [sure(evenings[0]), sure(evenings.at(-1))];
  const all = new Map(
    evenings
      .toReversed()
      .flatMap(({ forces }) =>
        forces.flatMap((force) =>
          force.side === side ? force.troops.units.map((unit) => [unit.id, unit] as const) : [],
        ),
      ),
  );
  const left = new Set(last.forces.flatMap(({ troops }) => troops.units.map(({ id }) => id)));
  const lost = [...all.values()].filter(({ id }) => !left.has(id)).map(({ name }) => name);
  const armies = ({ forces }: Evening): string =>
    forces
      .filter((force) => force.side === side && !force.inside)
      .map((force) => `${capitalised(force.name)}, ${spotInWords(force.spot)}: ${partyInWords(force)}.`)
      .join(" ") || "None.";
  const garrisons = last.forces
    .filter((force) => force.side === side && force.inside)
    .map(({ spot, troops }) => `${counted(points(troops), "point")} in ${spot.at}`);
  const leaders = new Set(
    evenings.flatMap(({ forces }) =>
      forces.flatMap((force) => (force.side === side ? force.troops.commanders.map(({ name }) => name) : [])),
    ),
  );
  return {
    title: `${capitalised(theSide(side, scenario))}: ${strengthOf(first, side)} points at the start, ${strengthOf(last, side)} at the end`,
    rows: [
      ["", "Troops"],
      ["In the field at the start", armies(first)],
      ["In the field at the end", armies(last)],
      ["In garrison at the end", listed(garrisons)],
      [`${counted(lost.length, "unit")} lost, taken or gone home`, listed([...new Set(lost)])],
      ["Commanders taken", listed(state.prisoners.filter((name) => leaders.has(name)))],
    ].filter(([, troops]) => troops),
  };
}

/** Those that people wrote. A bot's are only returns of its strength. */
function lettersOf({ scenario, players, position: { state } }: Campaign): NonNullable<Story["letters"]> {
  const who = (seat: string): string =>
    scenario.generals?.some((general) => general.seat === seat) ? theSide(seat, scenario) : seat;
  const fates = { riding: "still on the road", delivered: "", taken: "taken by the enemy", lost: "lost on the road" };
  return (state.letters ?? [])
    .filter(
      ({ order, copyOf, from, safe }) =>
        (!order && copyOf === undefined && players[from] === "person") || (safe === "forged" && !order),
    )
    .map(({ from, to, place, date, fate, safe, text }) => ({
      heading: [
        `${capitalised(who(from))} to ${who(to)}`,
        `${place}, ${dayAndMonth(date)}`,
        safe === "forged" && "forged",
        fates[fate],
      ]
        .filter(Boolean)
        .join("; "),
      text,
    }));
}

export function campaignStory(save: Campaign, result: Result | null): Story {
  const { scenario } = save;
  const { sides, banners, places, roads, map } = scenario;
  const { evenings, lines } = eveningsOf(save);
  const [first, last] = [sure(evenings[0]), sure(evenings.at(-1))];
  const eveningOf = (date: number): Evening => evenings.find((evening) => evening.date >= date) ?? last;
  const plate = (
    evening: Evening,
    focus: readonly Spot[],
    battles: readonly Spot[],
    caption: string,
    since = 0,
  ): Passage["plate"] => ({
    caption,
    draw() {
      const lately = evenings.filter(
        ({ date }) => date <= evening.date && date >= Math.max(since, evening.date - TRACK_DAYS),
      );
      const armies = evening.forces
        .filter(({ inside }) => !inside)
        .map(({ id, side, name, troops }) => ({
          ...{ side, name, points: points(troops) },
          track: lately.flatMap(({ forces }) => forces.find((force) => force.id === id)?.spot ?? []),
        }));
      return mapPlate({ view: { map: { places, roads, map }, sides, banners, ...evening }, armies, battles, focus });
    },
  });
  const opening = sides.flatMap((side) => {
    const army = mainArmy(first, side);
    const chief = army ? ` The largest body in the field was ${army.name}, ${spotInWords(army.spot)}.` : "";
    return said(`${theSide(side, scenario)} had ${counted(strengthOf(first, side), "point")} under arms.${chief}`);
  });
  const episodes = episodesIn(
    lines.filter(({ rule }) => rule !== "campaign.victory"),
    places.map(({ name }) => name),
  );
  const passages = episodes.map((episode, index): Passage => {
    const { kind, place } = episode;
    const [from, to] = [sure(episode.lines[0]), sure(episode.lines.at(-1))];
    const evening = eveningOf(to.date);
    const focus = place ? [spotAt(place)] : [];
    const opener = episodes[index - 1]?.lines.at(-1)?.date === to.date ? "That same day" : `On ${dayAndMonth(to.date)}`;
    const brief = opened(opener, inBrief(episode));
    const lastBattle = episodes.slice(0, index).findLast((other) => other.kind === "battle")?.lines[0]?.date;
    const setOut = eveningOf(Math.max(lastBattle ?? 0, from.date - TRACK_DAYS));
    const ledUp = kind === "battle" ? marchesBetween(setOut, eveningOf(from.date - 1), sides) : [];
    return {
      id: `line-${from.number}`,
      when: from.date === to.date ? dayAndMonth(to.date) : `${dayAndMonth(from.date)} to ${dayAndMonth(to.date)}`,
      heading: numbered(
        headingOf(episode),
        episodes.slice(0, index).filter((other) => headingOf(other) === headingOf(episode)).length,
      ),
      sentences: [
        ...ledUp,
        ...inFull(
          episode,
          evening.forces.map(({ name }) => name),
        ),
      ],
      brief,
      weight: place ? weightOf(episode) : 0,
      plate: plate(
        evening,
        focus,
        kind === "battle" ? focus : [],
        `${place ? `The country about ${place}` : "The seat of war"} on ${dayAndMonth(to.date)}. Flags give each force's points, and arrows its marches.`,
        lastBattle,
      ),
      aside: kind === "battle" ? beliefsOn(eveningOf(from.date - WARNING_DAYS), save) : undefined,
    };
  });
  const ending = [said(past(result?.reason ?? "The campaign was not over."))];
  const weekly = evenings.filter((evening, at) => evening === last || at % 7 === 0);
  return {
    passages: [
      {
        id: "opening",
        when: longDate(first.date + 1),
        heading: "The opening",
        sentences: opening,
        brief: opening,
        weight: ALWAYS,
        plate: plate(first, [], [], "The seat of war at the opening. Flags give each force's points."),
      },
      ...passages,
      {
        id: "ending",
        when: longDate(last.date),
        heading: "The end",
        sentences: ending,
        brief: ending,
        weight: ALWAYS,
        plate: plate(last, [], [], "The seat of war on the last day."),
      },
    ],
    swing: {
      caption: "How the war swung: the points that each side had under arms, week by week.",
      stops: weekly.map(({ date }) => shortDate(date)),
      lines: sides.map((side) => ({
        name: bannerOf(side, scenario).adjective,
        colour: bannerOf(side, scenario).colour,
        values: weekly.map((evening) => strengthOf(evening, side)),
      })),
      most:
        20 *
        Math.ceil(Math.max(1, ...sides.flatMap((side) => weekly.map((evening) => strengthOf(evening, side)))) / 20),
      unit: "",
    },
    bill: sides.map((side) => billOf(side, evenings, save)),
    letters: lettersOf(save),
  };
}
