import { oldStyle } from "../../base/calendar.ts";
import { bestBy, range } from "../../base/numbers.ts";
import { sure } from "../../base/rule-error.ts";
import { modifiers } from "../../dice/dice.ts";
import { theSide } from "../../engine/scenario.ts";
import { strengthInWords } from "../../fight/troops.ts";
import {
  afieldAt,
  alertBoth,
  announce,
  confide,
  type Day,
  forcesOf,
  isFriendly,
  nearestFriendly,
  regionOf,
  report,
  secretDice,
} from "../day/day.ts";
import { strength } from "../forces.ts";
import { REGIONS, type Region, spotAt, theRegion } from "../map/map.ts";
import { join, raise } from "../marching/muster.ts";
import { file, reportOn, spreadNews } from "../news/news.ts";
import type { Camp, Contingent } from "../scenario.ts";
import { isMonthlyFrom, jacobitesInEngland } from "./cause.ts";

function bringOn(day: Day, side: Camp, contingent: Contingent, place: string, rule: string, deed: string): void {
  const force = raise(day.state, side, contingent, place);
  const weight = contingent.commanders.length > 0 ? "major" : undefined;
  report(day, side, rule, `${contingent.name} ${deed} at ${place}, with ${strengthInWords(contingent)}.`, weight);
  spreadNews(day, force);
}

export function receiveArrivals(day: Day): void {
  const { state, scenario } = day;
  for (const awaited of state.awaited) {
    const arrival = sure(scenario.arrivals[awaited.arrival], "an arrival");
    if (awaited.date === null && state.date >= awaited.promised) {
      const late =
        secretDice(day, `arrival ${awaited.arrival}`).total({
          rule: "campaign.arrivals",
          label: `The delay of ${arrival.name}`,
        }) - 1;
      awaited.date = state.date + late;
      confide(
        day,
        null,
        "arrivals",
        `${arrival.name} will be ${late === 0 ? "on time" : `${late} ${late > 1 ? "days" : "day"} late`}.`,
        "minor",
      );
    }
    if (awaited.date === null || state.date < awaited.date) continue;
    const place = nearestFriendly(day, arrival.place, arrival.side, arrival.bySea);
    if (place === undefined) continue;
    state.awaited = state.awaited.filter((each) => each !== awaited);
    bringOn(day, arrival.side, arrival, place, "arrivals", arrival.bySea ? "lands" : "musters");
  }
}

/** Recruits go to the largest army in the region that stands at a friendly place, or else where their side is best liked. */
function rendezvous(day: Day, side: Camp, region: Region): string | undefined {
  const friendly = day.scenario.places.filter((place) => place.region === region && isFriendly(day, place.name, side));
  return bestBy(
    friendly,
    ({ name, sympathy }) =>
      strength(afieldAt(day, spotAt(name), side)) * 10 + (side === "jacobite" ? sympathy : -sympathy),
  )?.name;
}

function recruit(day: Day, side: Camp, region: Region): void {
  const { state, scenario } = day;
  const { recruits } = day.book;
  const place = rendezvous(day, side, region);
  if (place === undefined) return;
  const truce =
    state.truces?.includes(region) ||
    state.sieges.some(({ siege, lines }) => siege.truce && day.atlas.place(lines.place).region === region);
  const score = day.dice.by({ owner: side, subject: region, audience: [side] }).total({
    rule: "campaign.recruits",
    label: `Recruiting in ${theRegion(region)}`,
    modifiers: modifiers(
      side === "jacobite" && state.cause >= recruits.highCause && { by: 1, why: "the Cause stands high" },
      side === "jacobite" && truce && { by: recruits.truce, why: "the castle truce" },
    ),
  });
  if (score < recruits.small) {
    confide(day, side, "recruits", `Nobody in ${theRegion(region)} comes out for ${theSide(side)}.`, "minor");
    return;
  }
  const { raised } = state.staffs[side];
  const number = raised[region] ?? 0;
  raised[region] = number + 1;
  const highland = region === "Highlands";
  const roll = (scenario.recruits[side][region] ?? []).map((each) =>
    typeof each === "string" ? { name: each, fightsAs: undefined } : each,
  );
  const fightsAs = (roll[number] ?? roll.at(-1))?.fightsAs;
  const unit = {
    ...(fightsAs && { fightsAs }),
    name: roll[number]?.name ?? `${place} volunteers (${number + 1})`,
    size: score >= recruits.regular ? "R" : "S",
    arm: highland ? "highland" : "foot",
    grade: highland && side === "jacobite" ? "trained" : "raw",
  } as const;
  const army = afieldAt(day, spotAt(place), side).find(({ passage, paroleEnds }) => !passage && paroleEnds === null);
  const levy = raise(
    state,
    side,
    { name: `the ${place} levy`, units: [unit], light: 0, heavy: 0, commanders: [] },
    place,
  );
  if (army) join(day, Object.assign(levy, { movedOn: army.movedOn }), army);
  report(
    day,
    side,
    "recruits",
    `Raised at ${place} for ${army?.name ?? theSide(side)}: ${unit.name}, a ${unit.size === "R" ? "regular" : "small"} unit.`,
  );
}

export function raiseRecruits(day: Day): void {
  if (oldStyle(day.state.date).day !== 1) return;
  const present = forcesOf(day, "jacobite")
    .filter(({ passage }) => !passage)
    .map((force) => regionOf(day, force));
  for (const region of REGIONS) {
    const home = region === "Highlands" || region === "Lowlands";
    for (const _roll of range(home ? day.book.recruits.homeRolls : Number(present.includes(region))))
      recruit(day, "jacobite", region);
  }
  for (const region of ["Highlands", "Northern England", "Southern England"] as const)
    recruit(day, "government", region);
  delete day.state.truces;
}

function invade(day: Day): void {
  const { invasion, beach } = day.scenario.france;
  const force = raise(day.state, "jacobite", invasion, beach);
  const text = `The French are ashore by ${beach}, with ${strengthInWords(invasion)}.`;
  // Meeting whoever is on the beach is tomorrow's business.
  force.movedOn += 1;
  announce(day, "france", text, { weight: "major", about: [beach] });
  alertBoth(day, text);
  file(day, reportOn(day, force, "seen"), force.id);
}

export function hearFromFrance(day: Day): void {
  const { state, scenario } = day;
  const { france } = day.book;
  if (state.france.invades === state.date) invade(day);
  if (!isMonthlyFrom(day, france.fromMonth)) return;
  const help = modifiers({ by: state.cause, why: "the Cause" });
  const score = secretDice(day, "France").total({
    rule: "campaign.france",
    label: "The mind of Versailles",
    dice: 2,
    modifiers: help,
  });
  const landing = scenario.france.landings[state.france.landings];
  const lands = landing && score >= france.aid && isFriendly(day, scenario.france.port, "jacobite");
  const guard = strength(forcesOf(day, "government").filter((force) => regionOf(day, force) === "Southern England"));
  const bold = score + (guard >= france.guard ? france.guarded : 0) >= france.invasion;
  const invades = bold && state.france.invades === null && jacobitesInEngland(day) >= france.pointsInEngland;
  const mind = invades ? "resolves to invade" : lands ? "sends help" : "sends nothing but fair words";
  confide(day, null, "france", `France ${mind}.`, invades ? "major" : "minor");
  if (invades) state.france.invades = state.date + france.crossingDays;
  if (!lands) return;
  state.france.landings += 1;
  bringOn(day, "jacobite", landing, scenario.france.port, "france", "lands");
}
