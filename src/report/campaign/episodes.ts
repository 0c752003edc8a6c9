import { dayAndMonth } from "../../base/calendar.ts";
import { sumOf } from "../../base/numbers.ts";
import { retold } from "../prose.ts";
import { type Sentence, said } from "../report.ts";
import { siegeInWords } from "../siege.ts";
import type { Line } from "../walk.ts";

// A campaign's log sorted into the things that happened: each siege, each battle, and each other piece of news.

export type Dated = Omit<Line, "rolls" | "to"> & { readonly date: number };

export interface Episode {
  readonly kind: "siege" | "battle" | "news";
  readonly place: string | undefined;
  readonly lines: Dated[];
}

const SEQUELS = /^(fight\.|siege\.(spoils|slighting)|campaign\.(defeat|cause|tracks|joining|battle|escape|sieges))/;
const isOfSiege = ({ rule = "" }: Dated): boolean =>
  /^(siege|works)\.|^campaign\.(sieges|relief|militia|small)/.test(rule);

export function episodesIn(lines: readonly Dated[], places: readonly string[]): Episode[] {
  const episodes: Episode[] = [];
  const sieges = new Map<string, Episode>();
  let latest: Episode | undefined;
  // Each general is told the same news in a line of his own.
  const isEcho = ({ text, date }: Dated, at: number): boolean =>
    lines.slice(Math.max(0, at - 30), at).some((other) => other.text === text && other.date === date);
  for (const line of lines.filter(
    (line, at) =>
      line.weight !== "minor" && !/^campaign\.orders|^generals\./.test(line.rule ?? "") && !isEcho(line, at),
  )) {
    const place = line.about?.find((id) => places.includes(id));
    const follows =
      latest?.lines.at(-1)?.date === line.date && SEQUELS.test(line.rule ?? "") && (!place || place === latest.place);
    const siege =
      place !== undefined && isOfSiege(line)
        ? line.rule === "campaign.sieges" && line.weight
          ? null
          : sieges.get(place)
        : undefined;
    const kind =
      place && isOfSiege(line)
        ? "siege"
        : /^campaign\.(contact|battle)|^fight\./.test(line.rule ?? "")
          ? "battle"
          : "news";
    const isAssault = place !== undefined && /^The (assault|sally|relief)/.test(line.text);
    const own = siege ?? (isAssault ? sieges.get(place) : follows && siege !== null ? latest : undefined);
    if (own) own.lines.push(line);
    else if (kind !== "news" || line.weight === "major" || /^campaign\.(events|france)/.test(line.rule ?? "")) {
      const episode: Episode = { kind, place, lines: [line] };
      episodes.push(episode);
      if (kind === "siege" && place) sieges.set(place, episode);
    } else continue;
    latest = own ?? episodes.at(-1);
  }
  const end = ({ lines: own }: Episode): number => own.at(-1)?.number ?? 0;
  // A meeting that came to nothing is not worth the telling.
  return episodes
    .filter((episode) => episode.kind !== "battle" || episode.lines.some(({ weight }) => weight === "major"))
    .sort((a, b) => end(a) - end(b));
}

export function weightOf({ kind, lines }: Episode): number {
  const engaged = sumOf(lines, ({ text }) => sumOf(/(\d+) points? against (\d+)/.exec(text)?.slice(1) ?? [], Number));
  const moved = sumOf(lines, ({ text }) => Number(/\([+−](\d+)\)/.exec(text)?.[1] ?? 0));
  return (
    lines.filter(({ weight }) => weight === "major").length * (kind === "news" ? 1 : 2) + engaged / 5 + moved * 1.5
  );
}

export function inFull({ kind, lines, place }: Episode, forces: readonly string[]): Sentence[] {
  const hasBattle = lines.some(({ rule }) => rule === "campaign.battle");
  const worth = lines.filter(
    ({ rule }) =>
      !(hasBattle && /^campaign\.(contact|joining)/.test(rule ?? "")) &&
      (kind !== "siege" || !/truce|spoils|approach/.test(rule ?? "")),
  );
  return siegeInWords(
    worth.map((line) => ({ ...line, rolls: [] })),
    [...forces, ...(place ? [place] : [])],
  );
}

/** Only how it began and how it ended. */
export function inBrief({ kind, lines, place }: Episode): Sentence[] {
  const great = lines.filter(({ weight, rule }) => weight === "major" && rule !== "siege.breach");
  const [first, last] = [
    great[0],
    great.findLast(({ text }) => text.includes(place ?? "") && !text.startsWith("The assault")),
  ];
  if (kind === "siege" && first && last && first.date < last.date && last.text.startsWith(`${place} `)) {
    const { text } = retold({ ...last, rolls: [], text: last.text.replace(/(\.) .*/, ".") });
    const walls = first.text.includes(`the castle of ${place}`) ? `the castle of ${place}` : place;
    return [said(`${walls}, besieged since ${dayAndMonth(first.date)},${text.slice(place?.length)}`, [first, last])];
  }
  const hasFallen = great.some(({ rule }) => rule === "siege.prisoners");
  const isLong = kind === "siege" && first !== undefined && last !== undefined && first.date < last.date;
  const told = isLong ? [last] : great.filter(({ text }) => !(hasFallen && text.startsWith("The assault")));
  return (told.length > 0 || kind === "battle" ? told : lines.slice(0, 1)).map((line) =>
    retold({ ...line, rolls: [], text: line.text.replace(/(\.) .*|, with \d+ point.*/, ".") }),
  );
}
