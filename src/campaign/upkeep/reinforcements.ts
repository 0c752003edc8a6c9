import { civilDate } from "../../base/calendar.ts";
import { bestBy, range } from "../../base/numbers.ts";
import { sure } from "../../base/rule-error.ts";
import { modifiers } from "../../dice/dice.ts";
import type { Side } from "../../engine/scenario.ts";
import { theSide } from "../../engine/scenario.ts";
import { strengthInWords } from "../../fight/troops.ts";
import {
  afieldAt,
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
import { chiefOf, seatsWith } from "../generals/command.ts";
import { spotAt, theRegion } from "../map/map.ts";
import { join, raise } from "../marching/muster.ts";
import { spreadNews } from "../news/news.ts";
import { staffOf } from "../sides.ts";
import { areMet } from "../war/conditions.ts";
import { figureIn } from "../war/figures.ts";
import type { Levy } from "../war/particulars.ts";
import type { Contingent } from "../war/vocabulary.ts";

export function bringOn(day: Day, side: Side, contingent: Contingent, place: string, rule: string, deed: string): void {
  const force = raise(day, side, contingent, place);
  const weight = contingent.commanders.length > 0 ? "major" : undefined;
  for (const seat of new Set([chiefOf(day, side), ...seatsWith(day, force)]))
    report(day, seat, rule, `${contingent.name} ${deed} at ${place}, with ${strengthInWords(contingent)}.`, weight);
  spreadNews(day, force);
}

/** §campaign.arrivals */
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
function rendezvous(day: Day, side: Side, region: string): string | undefined {
  const friendly = day.scenario.places.filter((place) => place.region === region && isFriendly(day, place.name, side));
  return bestBy(
    friendly,
    ({ name, sympathy }) =>
      strength(afieldAt(day, spotAt(name), side)) * 10 + (side === day.sides[0] ? sympathy : -sympathy),
  )?.name;
}

function recruit(day: Day, side: Side, { region, arm = "foot", grade = "raw", kind, names = [] }: Levy): void {
  const { state, scenario } = day;
  const { recruits } = day.book;
  const { modifiers: helps = [], truce: paysForTruce = false } = scenario.recruiting[side] ?? {};
  const place = rendezvous(day, side, region);
  if (place === undefined) return;
  const truce =
    state.truces?.includes(region) ||
    state.sieges.some(({ siege, lines }) => siege.truce && day.atlas.place(lines.place).region === region);
  const score = day.dice.by({ owner: side, subject: region, audience: [chiefOf(day, side)] }).total({
    rule: "campaign.recruits",
    label: `Recruiting in ${theRegion(region)}`,
    modifiers: modifiers(
      ...helps.map(({ by, why, when }) => areMet(day, when) && { by: figureIn(day.book, by), why }),
      paysForTruce && truce && { by: recruits.truce, why: "the castle truce" },
    ),
  });
  if (score < recruits.small) {
    confide(
      day,
      side,
      "recruits",
      `Nobody in ${theRegion(region)} comes out for ${theSide(side, day.scenario)}.`,
      "minor",
    );
    return;
  }
  const { raised } = staffOf(state, side);
  const number = raised[region] ?? 0;
  raised[region] = number + 1;
  const roll = names.map((each) => (typeof each === "string" ? { name: each, fightsAs: undefined } : each));
  const fightsAs = (roll[number] ?? roll.at(-1))?.fightsAs;
  const unit = {
    ...(fightsAs && { fightsAs }),
    name: roll[number]?.name ?? `${place} volunteers (${number + 1})`,
    size: score >= recruits.regular ? "R" : "S",
    arm,
    grade,
    ...(kind && { kind }),
  } as const;
  const army = afieldAt(day, spotAt(place), side).find(({ passage, paroleEnds }) => !passage && paroleEnds === null);
  const levy = raise(
    day,
    side,
    { name: `the ${place} levy`, units: [unit], light: 0, heavy: 0, commanders: [] },
    place,
  );
  if (army) join(day, Object.assign(levy, { movedOn: army.movedOn }), army);
  report(
    day,
    army ?? side,
    "recruits",
    `Raised at ${place} for ${army?.name ?? theSide(side, day.scenario)}: ${unit.name}, a ${unit.size === "R" ? "regular" : "small"} unit.`,
  );
}

/** §campaign.recruits */
export function raiseRecruits(day: Day): void {
  if (civilDate(day.state.date).day !== 1) return;
  for (const side of day.sides) {
    const present = forcesOf(day, side).flatMap((force) => (force.passage ? [] : regionOf(day, force)));
    for (const levy of day.scenario.recruiting[side]?.levies ?? []) {
      if (levy.ifPresent && !present.includes(levy.region)) continue;
      for (const _roll of range(figureIn(day.book, levy.rolls ?? 1))) recruit(day, side, levy);
    }
  }
  day.state.truces = undefined;
}
