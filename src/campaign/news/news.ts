import { bestBy } from "../../base/numbers.ts";
import { sure } from "../../base/rule-error.ts";
import type { Dice } from "../../dice/dice.ts";
import { untold } from "../../engine/game.ts";
import type { Seat, Side } from "../../engine/scenario.ts";
import { sideOf, theSide } from "../../engine/scenario.ts";
import { men, points } from "../../fight/troops.ts";
import type { CampaignBook } from "../book.ts";
import {
  alert,
  asNoted,
  confide,
  type Day,
  daysToReach,
  forcesOf,
  holdingOf,
  regionOf,
  secretDice,
  siegeOf,
} from "../day/day.ts";
import { chiefOf, everySeat, forcesWith, postOf, seatsInPlay } from "../generals/command.ts";
import { fileFriend } from "../generals/friends.ts";
import { sameSpot, spotInWords } from "../map/map.ts";
import { enemyOf, staffOf } from "../sides.ts";
import { siegeSystemFor } from "../sieges/siege-systems.ts";
import type { Force, Report, Staff } from "../state.ts";
import { figureIn } from "../war/figures.ts";
import { Lookout } from "./lookout.ts";
import { reportInWords } from "./wording.ts";

/** Where a fortress's siege system hides its garrison, the enemy has the scouts' count, or supposes the walls half full. */
function guessAt(day: Day, { inside, spot }: Force): Pick<Report, "points" | "men" | "guessed"> | null {
  const kind = inside ? day.atlas.place(spot.at).fortress : null;
  const system = kind && siegeSystemFor(spot.at, kind, day.scenario.siegeSystems);
  if (!kind || !system?.believedMen) return null;
  const { foot } = day.books.fight.menToAPoint;
  const investment = siegeOf(day, spot.at);
  const men = Math.round((investment && system.believedMen(investment.siege)) ?? (day.book.shelter[kind] * foot) / 2);
  return { points: Math.max(1, Math.round(men / foot)), men, guessed: true };
}

export function reportOn(day: Day, force: Force, source: Report["source"], scale = 1): Report {
  const { state, books } = day;
  const { order, troops } = force;
  const guess = guessAt(day, force);
  return {
    id: "",
    side: enemyOf(day, force.side),
    name: force.name,
    spot: sameSpot(force.spot),
    // Only a force that is on a road shows where it is going.
    heading: order.type === "march" ? force.spot.toward : null,
    inside: force.inside,
    date: state.date,
    source,
    points: guess?.points ?? Math.max(1, Math.round(points(troops) * scale)),
    men: guess?.men ?? Math.round(men(troops, books.fight) * scale),
    safe: force.passage?.safe ?? false,
    paroled: force.paroleEnds !== null || undefined,
    gone: false,
    guessed: guess?.guessed,
  };
}

/** §campaign.news Each Sunday, and whenever a force enters a place, the enemy may hear of it. */
export function spreadNews(day: Day, force: Force): void {
  const { news } = day.book;
  const hearer = enemyOf(day, force.side);
  const dice = secretDice(day, force.id);
  const need = figureIn(day.book, day.scenario.regions[regionOf(day, force)]?.news?.[hearer] ?? news.heard);
  const heard = dice.test({ rule: "campaign.news", label: `News of ${force.name}` }, need);
  if (heard) sendRider(day, force, hearer, dice);
  if (day.tell === untold) return;
  const about = `${force.name} ${spotInWords(force.spot)}`;
  const rider = `A rider sets out to tell ${theSide(hearer, day.scenario)} of ${about}.`;
  confide(day, null, "news", heard ? rider : `No word of ${about} gets out.`, "minor");
}

function sendRider(day: Day, force: Force, hearer: Side, dice: Dice): void {
  const { news } = day.book;
  const scale = news.scale[dice.total({ rule: "campaign.news", label: "How the tale grows" }) - 1];
  const chief = chiefOf(day, hearer);
  const away = (seat: Seat): number => day.atlas.between(force.spot, postOf(day, seat));
  const nearest = day.scenario.generals ? sure(bestBy(seatsInPlay(day, hearer), (seat) => -away(seat))) : chief;
  for (const seat of nearest === chief ? [chief] : [nearest, chief])
    day.state.couriers.push({
      arrives: day.state.date + daysToReach(day, force.spot, seat),
      force: force.id,
      report: reportOn(day, force, "news", scale),
      seat: seat === hearer ? undefined : seat,
    });
}

function isFresher({ date, source }: Report, other: Report): boolean {
  return date > other.date || (date === other.date && source === "seen" && other.source === "news");
}

function isAlarming(day: Day, { inside, safe, paroled, spot }: Report, seat: Seat): boolean {
  if (inside || safe || paroled) return false;
  for (const own of forcesWith(day, seat))
    if (!own.voyage && day.atlas.between(own.spot, spot) <= day.book.alarmMiles) return true;
  return false;
}

/** Files a report unless the side has a fresher one, and raises the alarm if it is the first of an enemy close by. */
export function file(day: Day, report: Report, force: string | null, seat: Seat): void {
  const { state } = day;
  const staff = staffOf(state, seat);
  const earlier: Staff["reports"] = [];
  for (const filed of staff.reports) {
    if (force === null || filed.force !== force) continue;
    if (isFresher(filed.report, report)) return;
    earlier.push(filed);
  }
  const last = earlier[0];
  const near = isAlarming(day, report, seat);
  report.id = last?.report.id ?? `report-${seat}-${++staff.issued.reports}`;
  const alarming = near && !earlier.some((each) => each.near);
  if (alarming || (report.source === "news" && day.tell !== untold)) {
    const text = `${report.name} ${report.source === "seen" ? "is seen" : "is reported"} ${reportInWords(report, state.date)}.`;
    confide(day, seat, "news", text, "minor");
    if (alarming) alert(day, seat, text);
  }
  if (earlier.length > 1) staff.reports = staff.reports.filter((each) => each === last || each.force !== force);
  staff.reports[last ? staff.reports.indexOf(last) : staff.reports.length] = { report, force, near };
}

/** A force that is heard of at a place has taken it, unless the hearer has a garrison or an army there. */
function inferHolder(day: Day, { side, spot, safe, paroled }: Report, seat: Seat): void {
  const { places, friends } = staffOf(day.state, seat);
  const known = places[spot.at];
  if (!known || safe || paroled || spot.toward !== null || known.holder !== side) return;
  if (
    (friends?.map(({ force }) => force) ?? forcesOf(day, side)).some((own) => own.spot.at === spot.at) ||
    Object.values(day.scenario.landmarks.capitals).includes(spot.at)
  )
    return;
  known.holder = enemyOf(day, side);
  if (day.atlas.place(spot.at).fortress !== "castle") known.walls = known.holder;
}

/** Hearsay reaches headquarters. */
export function hear(day: Day, report: Report, force: string | null, seat: Seat): void {
  file(day, report, force, seat);
  inferHolder(day, report, seat);
}

export function deliverNews(day: Day): void {
  const { state, book } = day;
  const riding = state.couriers;
  state.couriers = [];
  for (const courier of riding) {
    if (courier.arrives > state.date) state.couriers.push(courier);
    else hear(day, courier.report, courier.force, courier.seat ?? courier.report.side);
  }
  for (const staff of Object.values(state.staffs)) {
    staff.reports = staff.reports.filter(
      ({ report }) => report.inside || state.date - report.date <= book.news.staleDays,
    );
  }
}

export function sightOf({ troops }: Force, { news }: CampaignBook): number {
  for (const { arm } of troops.units) if (arm === "horse") return news.horseSight;
  return news.sight;
}

/** What every seat's forces can see for themselves. */
export function lookAround(day: Day): void {
  const { state, scenario } = day;
  for (const seat of everySeat(day)) {
    const staff = staffOf(state, seat);
    const side = sideOf(seat, scenario);
    const lookout = new Lookout(day.atlas);
    for (const force of forcesWith(day, seat))
      if (!force.voyage && !force.passage?.safe) lookout.post(force.spot, sightOf(force, day.book));
    for (const place of lookout.places) {
      staff.places[place] = asNoted(holdingOf(day, place));
      if (seat !== side) staff.seen = Object.assign(staff.seen ?? {}, { [place]: state.date });
    }
    const seen: (string | null)[] = [];
    for (const force of state.forces) {
      if (force.voyage || (force.side === side && seat === side) || !lookout.sees(force.spot)) continue;
      if (force.side === side) fileFriend(staff, { force, date: state.date });
      else {
        file(day, reportOn(day, force, "seen"), force.id, seat);
        seen.push(force.id);
      }
    }
    for (const { report, force } of staff.reports) {
      if (report.gone || !lookout.sees(report.spot) || seen.includes(force)) continue;
      report.gone = true;
      report.inside = false;
    }
  }
}
