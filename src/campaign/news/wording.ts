import { dayAndMonth } from "../../base/calendar.ts";
import { counted, grouped } from "../../base/words.ts";
import { spotInWords } from "../map/map.ts";
import type { Force, Intent, Proviso, Report } from "../state.ts";

const NUMBERS = "two three four five six seven eight nine ten".split(" ");

function ageInWords(days: number): string {
  if (days < 2) return days < 1 ? "today" : "yesterday";
  return `${NUMBERS[days - 2] ?? days} days ago`;
}

function roughly(men: number): string {
  const step = men < 1000 ? 50 : men < 3000 ? 100 : 500;
  return grouped(Math.max(step, Math.round(men / step) * step));
}

/** Hearsay is given as a range, a fifth either way. The truth may still lie outside it. */
function menInWords({ men, source, guessed }: Pick<Report, "men" | "source" | "guessed">): string {
  if (guessed) return `perhaps ${roughly(men)} men`;
  return source === "seen" ? `about ${roughly(men)} men` : `${roughly(men * 0.8)}-${roughly(men * 1.2)} men`;
}

/** "at Ath three days ago, 4,000-6,000 men" */
export function reportInWords(report: Report, today: number): string {
  const where = report.inside ? `within the walls of ${report.spot.at}` : spotInWords(report.spot);
  const heading = report.heading === null ? "" : `, making for ${report.heading}`;
  const gone = report.gone ? ", and since gone" : "";
  return `${where} ${ageInWords(today - report.date)}, ${menInWords(report)}${heading}${gone}`;
}

export const INTENT_WORDS: Readonly<Record<Intent, string>> = {
  hold: "",
  besiege: ", to besiege it",
  summon: ", to summon it",
  storm: ", to storm it",
  garrison: ", to garrison it",
};

/** "marching to Mons, to besiege it" */
export function orderInWords({ order, spot, inside, voyage, passage }: Force): string {
  if (voyage) return `at sea, due at ${voyage.to} on ${dayAndMonth(voyage.lands + 1)}`;
  switch (order.type) {
    case "march": {
      const how = passage ? "marching under terms" : order.forced ? "making a forced march" : "marching";
      return `${how} to ${order.route.at(-1)}${INTENT_WORDS[order.intent]}`;
    }
    case "besiege":
      return `besieging ${spot.at}`;
    case "summon":
    case "storm":
      return `to ${order.type} ${spot.at}`;
    case "sally":
      return `to sally from ${spot.at}`;
    case "slight":
      return `slighting ${spot.at}, with ${counted(order.daysLeft, "day")} to go`;
    case "embark":
      return `embarking for ${order.to}`;
    case "hold":
      return inside ? `in garrison at ${spot.at}` : `halted ${spotInWords(spot)}`;
  }
}

export function provisoInWords({ miles, with: than, points, to, stance }: Proviso): string {
  const deed = to === undefined ? "march against him" : `${stance === "avoid" ? "fall back on" : "march to"} ${to}`;
  return `if the enemy comes within ${counted(miles, "mile")} with ${than} than ${counted(points, "point")}, ${deed}`;
}
