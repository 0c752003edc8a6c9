import { dayAndMonth, longDate } from "../../../base/calendar.ts";
import { range } from "../../../base/numbers.ts";
import { capitalised, counted, listed, spelledOut } from "../../../base/words.ts";
import type { LogLine } from "../../../engine/log.ts";
import { theSide } from "../../../engine/scenario.ts";
import type { Snapshot } from "../../../engine/snapshot.ts";
import { strengthInWords } from "../../../fight/troops.ts";
import { businessOf } from "../../decisions.ts";
import { marchInHand } from "../../map/itinerary.ts";
import { spotInWords } from "../../map/map.ts";
import type { CampaignTypes } from "../../news/view.ts";
import { orderInWords, reportInWords } from "../../news/wording.ts";
import type { Force } from "../../state.ts";
import { figureIn } from "../../war/figures.ts";
import { bondsInWords } from "../words.ts";

type Sight = Snapshot<CampaignTypes>;

const WEEK = 7;

function forceInWords({ view, books }: Sight, force: Force): string {
  const { name, troops, spot, stance } = force;
  const march = marchInHand(view, force, books);
  const leaders = troops.commanders.length > 0 ? `, under ${listed(troops.commanders.map(({ name }) => name))}` : "";
  const doing = march
    ? `${spotInWords(spot)}, ${orderInWords(force)}, due on ${dayAndMonth(march.arrives)}`
    : orderInWords(force);
  return [
    `${capitalised(name)}: ${strengthInWords(troops)}${leaders}.`,
    `${capitalised(doing)}.`,
    ...(force.inside ? [] : [`On contact: ${stance}.`]),
    ...bondsInWords(force, view.date),
  ].join(" ");
}

function enemyInWords({ view }: Sight): string[] {
  const afield = view.reports.filter(({ inside }) => !inside).sort((a, b) => b.date - a.date);
  const garrisons = view.reports
    .filter(({ inside }) => inside)
    .map(({ spot, points, date }) => `${spot.at} ${points} (${dayAndMonth(date)})`);
  return [
    ...afield.map((report) => `${capitalised(report.name)}: ${reportInWords(report, view.date)}.`),
    ...(garrisons.length > 0 ? [`Garrisons, in points as last known: ${listed(garrisons)}.`] : []),
  ];
}

/** Orders are left out, because some have since been amended and the rest stand beside their forces. */
function weekInWords({ view }: Sight, log: readonly LogLine[]): string[] {
  return range(WEEK + 1).flatMap((day) => {
    const date = view.date - WEEK + day;
    const told = log.filter(
      ({ when, weight, rule }) => when === longDate(date) && weight !== "minor" && rule !== "campaign.orders",
    );
    return told.length > 0 ? [`${dayAndMonth(date)}: ${told.map(({ text }) => text).join(" ")}`] : [];
  });
}

function wantedInWords({ view, prompt, choices, result, rolling }: Sight): string[] {
  if (result) return [`Nothing: the campaign is over. ${result.reason}`];
  if (rolling) return [prompt];
  switch (businessOf(view).kind) {
    case "orders":
      return [...view.stops, "Send your orders. A force that is given none carries on as above."];
    case "none":
      return [view.morning ? "Nothing, but you may amend your orders until the day runs." : "Nothing just now."];
    case "decision":
      return [prompt, ...choices.map(({ label, note }) => (note ? `${label}: ${note.trim()}` : label))];
    default:
      return [prompt];
  }
}

/** A side's week as plain text for a chat. It is given that side's snapshot and log alone, so it can betray nothing. */
export function dispatchOf(sight: Sight, log: readonly LogLine[]): string {
  const { title, seat, view, books } = sight;
  const parts: Record<string, readonly string[]> = {
    "Wanted of you": wantedInWords(sight),
    "The last week": weekInWords(sight, log),
    "Your forces": view.forces
      .toSorted((a, b) => Number(a.inside) - Number(b.inside))
      .map((force) => forceInWords(sight, force)),
    Sieges: view.sieges.map(({ lines }) => `${lines.place} is besieged by ${theSide(lines.besieger.side, view)}.`),
    "Reports of the enemy": enemyInWords(sight),
    Expected: view.expected.map(
      ({ name, points, place, date }) =>
        `${capitalised(name)}: ${counted(points, "point")} at ${place}, from ${dayAndMonth(date)}.`,
    ),
  };
  return [
    `${title}: dispatch to ${theSide(seat, view)}\n${longDate(view.date)}. Weather: ${spelledOut(view.weather)}.${view.tracks.map(({ name, value, most }) => ` ${capitalised(name)}: ${value} of ${figureIn(books.campaign, most)}.`).join("")}`,
    ...Object.entries(parts)
      .filter(([, lines]) => lines.length > 0)
      .map(([heading, lines]) => [heading.toUpperCase(), ...lines.map((line) => `- ${line}`)].join("\n")),
  ].join("\n\n");
}
