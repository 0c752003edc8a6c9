import { isoDate } from "../../base/calendar.ts";
import { twinOf } from "../../base/json.ts";
import { rememberedOf } from "../../base/memo.ts";
import { range } from "../../base/numbers.ts";
import type { Random } from "../../dice/seeded.ts";
import { seededDice } from "../../dice/seeded.ts";
import type { Setting } from "../../engine/game.ts";
import { untold } from "../../engine/game.ts";
import type { FightBook } from "../../fight/book.ts";
import type { Muster } from "../../fight/troops.ts";
import { siegeSystemNamed } from "../../sieges/index.ts";
import type { CampaignBooks } from "../book.ts";
import { afieldAt, dayOf, forcesOf, garrisonOf } from "../day/day.ts";
import type { Spot } from "../map/map.ts";
import { spotAt } from "../map/map.ts";
import { capitalsLost } from "../map/places.ts";
import { raise } from "../marching/muster.ts";
import { file, reportOn, sightOf } from "../news/news.ts";
import type { CampaignTypes, CampaignView } from "../news/view.ts";
import { emptyState } from "../opening.ts";
import type { CampaignScenario } from "../scenario.ts";
import { enemyOf, staffOf } from "../sides.ts";
import type { CampaignState, Report } from "../state.ts";
import type { Condition } from "../war/vocabulary.ts";
import type { Council } from "./appraisal.ts";
import { ARMY } from "./appraisal.ts";
import { usualLine } from "./prospects.ts";

// A whole campaign that fits one seat's view, for a veteran to rehearse in. Nothing in it comes from the true one.

/** Miles a day that an enemy who is out of sight may have wandered, and the most that he is supposed to have. */
const WANDERS = { daily: 10, most: 70 };

const NEVER: Condition = { is: "any", of: [] };

/** A guess holds no events and names none of the enemy's commanders, so it cannot judge an aim that turns on them. */
function isGuessed(test: Condition): boolean {
  return test.is === "any" ? test.of.every(isGuessed) : !["present", "happened", "rolled"].includes(test.is);
}

/** The war as a view shows it: its map and aims, with no events, recruits or reinforcements, and quick battles. */
export function warKnownFrom(view: CampaignView, books: CampaignBooks): Setting<CampaignTypes> {
  const { sides, banners, calendar, kinds, areas, landmarks, siegeSystems, tracks, map } = view;
  const aims = view.aims.map((aim) =>
    (aim.when?.every(isGuessed) ?? true) ? aim : { ...aim, when: [...(aim.when ?? []), NEVER] },
  );
  const scenario = {
    ...{ id: "guess", system: "campaign", title: "A guess", sides, banners, calendar },
    ...{ start: isoDate(view.date), end: isoDate(view.ends), places: map.places, roads: map.roads },
    ...{
      landmarks,
      siegeSystems,
      kinds,
      areas,
      tracks,
      aims,
      circumstances: {},
      regions: {},
      recruiting: {},
      shipping: {},
    },
    ...{ forces: [], arrivals: [], seasons: [], events: [] },
  } as unknown as CampaignScenario;
  return { scenario, books: { ...books, fight: quickly(books.fight) } };
}

const quickly = rememberedOf((fight: FightBook): FightBook => ({ ...fight, battles: "quick" }));

function musterFor(council: Council, report: Report, random: Random): Muster & { name: string } {
  const scale = report.source === "seen" ? 1 : random.pick(council.books.campaign.news.scale);
  const strength = Math.max(1, Math.round(report.points / scale));
  const { highlanders, trained } = usualLine(council, strength);
  const units = range(Math.ceil(strength / 2)).map((at): Muster["units"][number] => ({
    name: "Foot",
    size: 2 * at + 1 < strength ? "R" : "S",
    arm: 2 * at < highlanders ? "highland" : "foot",
    grade: 2 * at < highlanders + trained ? "trained" : "raw",
  }));
  const isArmy = !report.inside && strength >= ARMY;
  const commanders = isArmy ? [{ name: report.name, grade: "C" as const }] : [];
  return { name: report.name, units, commanders, light: isArmy ? Math.ceil(strength / 6) : 0, heavy: 0 };
}

/** Where he was, if he is there still; or else some place that he could have reached unseen. */
function spotFor({ view, atlas, books }: Council, { spot, date, gone, inside }: Report, random: Random): Spot {
  const miles = Math.min(WANDERS.most, WANDERS.daily * (view.date - date - 1));
  if (inside || (miles <= 0 && !gone)) return spot;
  const isUnseen = (place: string): boolean =>
    view.forces.every((own) => atlas.milesTo(own.spot, place) > sightOf(own, books.campaign));
  const places = atlas.within(spot.toward ?? spot.at, Math.max(miles, 2 * WANDERS.daily)).filter(isUnseen);
  return places.length > 0 ? spotAt(random.pick(places)) : spot;
}

export function guessedState(council: Council, war: Setting<CampaignTypes>, random: Random): CampaignState {
  const { view, side, enemies } = council;
  const state = Object.assign(emptyState(war), twinOf({ places: view.places, daysRunning: view.daysRunning }), {
    phase: "morning",
    weather: view.weather,
    prisoners: [...view.prisoners],
    tracks: Object.fromEntries(view.tracks.map(({ id, value }) => [id, value])),
  });
  const day = dayOf(state, { ...war, dice: seededDice(""), tell: untold });
  const enemy = enemyOf(view, side);
  for (const report of [...enemies, ...view.reports.filter(({ inside }) => inside)]) {
    const force = raise(day, enemy, musterFor(council, report, random), report.spot.at);
    Object.assign(force, { spot: spotFor(council, report, random), inside: report.inside, movedOn: view.date - 1 });
    staffOf(state, side).reports.push({ report: { ...report }, force: force.id, near: true });
  }
  // Ids that are issued from now on must not repeat those of the real forces.
  staffOf(state, side).issued = { forces: 1e6, units: 1e6, reports: 1e6 };
  state.forces.push(...twinOf(view.forces));
  for (const force of forcesOf(day, side)) file(day, reportOn(day, force, "seen"), force.id, enemy);
  for (const staff of Object.values(state.staffs)) staff.places = twinOf(state.places);
  for (const { summoned, lines, siege } of view.sieges) {
    const [besieger] = afieldAt(day, spotAt(lines.place), lines.besieger.side);
    const garrison = garrisonOf(day, lines.place);
    // A siege with secrets is supposed to begin afresh.
    if (besieger) besieger.order = { type: "besiege" };
    if (besieger && garrison && !siegeSystemNamed(siege.system).seenBy)
      state.sieges.push(twinOf({ besieger: besieger.id, garrison: garrison.id, summoned, siege, lines }));
  }
  state.capitalsLost = capitalsLost(day);
  return state;
}
