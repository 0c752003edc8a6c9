import { type Calendar, dayAndMonth, parseDate } from "../../base/calendar.ts";
import { capitalised, counted, listed, signed, spelledOut } from "../../base/words.ts";
import type { Sided } from "../../engine/banners.ts";
import { DRAW, theSide } from "../../engine/scenario.ts";
import type { CampaignBook } from "../book.ts";
import { theRegion } from "../map/map.ts";
import { type Figure, figureIn } from "./figures.ts";
import type { Particulars, Track } from "./particulars.ts";
import type { Aim, Condition } from "./vocabulary.ts";

// A war's aims in words, made from the same data that judges them.

type War = Sided & Pick<Particulars, "tracks"> & { readonly calendar: Calendar };

function conditionInWords(test: Condition, war: War, book: CampaignBook): string {
  const either = (so: string, notSo: string): string => (test.not ? notSo : so);
  const side = "side" in test ? theSide(test.side, war) : "";
  const where = "in" in test && test.in ? ` in ${theRegion(test.in)}` : "";
  const least = "atLeast" in test ? figureIn(book, test.atLeast) : 0;
  const amount = (one: string, many?: string): string =>
    `${either("at least", "fewer than")} ${counted(least, one, many)}${where}`;
  const is = either("is", "is not");
  switch (test.is) {
    case "holds":
      return `${side} ${either("hold", "do not hold")} ${test.walls ? "the walls of " : ""}${test.place}`;
    case "friendly":
      return `${test.place} ${is} safe for ${side}`;
    case "besieged":
      return `${test.place} ${is} besieged`;
    case "owns":
      return `${side} own ${amount(test.what === "places" ? "place" : "fortress", test.what)}`;
    case "ahead":
      return `${side} ${either("own", "do not own")} more fortresses, or as many and more places`;
    case "troops":
      return `${side} have ${amount("point")}`;
    case "present":
      return `${test.commander} ${is}${where}`;
    case "taken":
      return `${test.commander} ${is} a prisoner`;
    case "track": {
      const name = war.tracks.find(({ id }) => id === test.track)?.name;
      return `${name} is ${either(`at least ${least}`, least === 1 ? "at 0" : `under ${least}`)}`;
    }
    case "date":
      return `${dayAndMonth(parseDate(test.date, war.calendar))} ${either("has", "has not")} come`;
    case "weather":
      return `the weather ${is} ${spelledOut(test.weather)}`;
    case "happened": {
      const ago = test.daysAgo ? ` ${counted(figureIn(book, test.daysAgo), "day")} ago or more` : "";
      return `“${spelledOut(test.event)}” ${either("has", "has not")} happened${ago}`;
    }
    case "rolled":
      return `the roll for “${spelledOut(test.event)}” ${is} at least ${least - figureIn(book, test.plus ?? 0)}`;
    case "any": {
      const parts = test.of.map((each) => conditionInWords(each, war, book));
      return `${either("either", "it is not so that")} ${listed(parts, "or")}`;
    }
  }
}

function termsInWords({ when = [], days }: Aim, war: War, book: CampaignBook): string {
  const running = days === undefined ? "" : `, for ${counted(figureIn(book, days), "day")} running`;
  return listed(when.map((condition) => conditionInWords(condition, war, book))) + running;
}

function outcomeInWords({ winner }: Aim, war: War): string {
  return winner === DRAW ? "it is a draw" : `${theSide(winner, war)} win`;
}

/** "On the last day the Allies win if they hold Ghent." */
export function aimInWords(aim: Aim, war: War, book: CampaignBook): string {
  const terms = termsInWords(aim, war, book).replaceAll(`${theSide(aim.winner, war)} `, "they ");
  if (!terms) return `Failing all else, ${outcomeInWords(aim, war)}.`;
  return capitalised(`${aim.lastDay ? "on the last day " : ""}${outcomeInWords(aim, war)} if ${terms}.`);
}

export function verdictInWords(aim: Aim, war: War, book: CampaignBook, tracks: Record<string, number>): string {
  if (aim.say)
    return aim.say.replace(/\{([\w-]+)\}/g, (blank, id) => String(Object.hasOwn(tracks, id) ? tracks[id] : blank));
  const terms = termsInWords(aim, war, book);
  const reason = [aim.lastDay && "the campaign closes", terms].filter(Boolean).join(" and ");
  return capitalised(`${reason ? `${reason}: ` : ""}${outcomeInWords(aim, war)}.`);
}

/** What moves a track, apart from events. Empty if nothing else does. */
export function trackInWords(track: Track, prizes: readonly string[], war: War, book: CampaignBook): string {
  const worth = (figure: Figure | undefined, what: string): string[] =>
    figure === undefined ? [] : [`${signed(figureIn(book, figure))} for ${what}`];
  const size = track.battlePoints === undefined ? "" : ` over ${figureIn(book, track.battlePoints)} points or more`;
  const parts = [
    ...worth(track.fortress, "a fortress taken from its garrison"),
    ...worth(prizes.length > 0 ? track.prize : undefined, listed(prizes, "or")),
    ...worth(track.battle, `a victory${size}, and the reverse for such a defeat`),
  ];
  return parts.length > 0 ? capitalised(`${track.name} follows ${theSide(track.side, war)}: ${parts.join("; ")}.`) : "";
}
