import { isoDate, longDate, parseDate } from "../../base/calendar.ts";
import { range } from "../../base/numbers.ts";
import { refuse, sure } from "../../base/rule-error.ts";
import { capitalised, spelledOut } from "../../base/words.ts";
import { type Blank, type Edit, numberBlank, pickBlank, type Subject } from "../../engine/edits.ts";
import type { Side } from "../../engine/scenario.ts";
import { seatName, theSide } from "../../engine/scenario.ts";
import { forceLabel, troopEdits } from "../../fight/edits.ts";
import type { Weather } from "../../table/weather.ts";
import { WEATHERS } from "../../table/weather.ts";
import { type Day, dayOf, forceById, garrisonOf, holdingOf, siegeOf } from "../day/day.ts";
import { spotInWords } from "../map/map.ts";
import { handOverWalls, publish } from "../map/places.ts";
import { lookAround } from "../news/news.ts";
import type { CampaignTypes, CampaignView } from "../news/view.ts";
import { staffOf } from "../sides.ts";
import type { CampaignState } from "../state.ts";
import { figureIn } from "../war/figures.ts";
import { inTheMorning, moveForce, setTrack } from "./umpire.ts";

const MOST_DAYS_BACK = 28;

function whole(blanks: Record<string, Blank>): Subject[] {
  return [{ id: "", label: "The campaign", blanks }];
}

function placesOf({ map }: CampaignView): { id: string; label: string }[] {
  return map.places.map(({ name }) => ({ id: name, label: name })).sort((a, b) => (a.id < b.id ? -1 : 1));
}

function givePlace(day: Day, place: string, side: Side): void {
  const garrison = garrisonOf(day, place);
  if (siegeOf(day, place)) refuse(`${place} is under siege. Move one of the forces away first.`);
  if (garrison && garrison.side !== side) refuse(`${capitalised(garrison.name)} holds ${place}. Move it out first.`);
  handOverWalls(day, place, side);
  holdingOf(day, place).holder = side;
  publish(day, place);
}

/** The armies stand as they are, so whatever is counted in days moves with the date. Arrivals and paroles keep theirs. */
function setDate(state: CampaignState, date: number): void {
  const by = date - state.date;
  state.date = date;
  for (const force of state.forces) {
    force.movedOn += by;
    if (force.shakenUntil !== null) force.shakenUntil += by;
    if (force.voyage) force.voyage.lands += by;
  }
  for (const siege of state.sieges) siege.summoned += by;
  for (const courier of state.couriers) courier.arrives += by;
  for (const { report } of [...state.couriers, ...Object.values(state.staffs).flatMap(({ reports }) => reports)])
    report.date += by;
}

export const campaignEdits: readonly Edit<CampaignTypes>[] = [
  {
    id: "move",
    label: "Move a force",
    of: "Force",
    refusal: inTheMorning,
    subjects(view) {
      const places = placesOf(view);
      return view.forces.map((force) => ({
        id: force.id,
        label: `${forceLabel(force, view)}, ${spotInWords(force.spot)}`,
        blanks: { place: pickBlank("To", force.spot.at, places) },
      }));
    },
    make(state, id, { place }, step) {
      const day = dayOf(state, step);
      return moveForce(day, sure(forceById(day, id)), String(place));
    },
  },
  ...troopEdits<CampaignTypes>({
    refusal: inTheMorning,
    listed: ({ forces }) => forces,
    drafted: ({ forces }) => new Map(forces.map((force) => [force.id, force])),
    freshUnitId: (state, { side }) => `${side}-${++staffOf(state, side).issued.units}`,
    changed(state, { side }, gained, step) {
      staffOf(state, side).mustered += gained;
      lookAround(dayOf(state, step));
    },
  }),
  {
    id: "give",
    label: "Give a place to a side",
    of: "Place",
    refusal: inTheMorning,
    subjects: (view) =>
      placesOf(view).map(({ id }) => {
        const { holder } = sure(view.places[id]);
        const sides = view.sides.map((side) => ({ id: side, label: seatName(side, view) }));
        return { id, label: `${id} (${seatName(holder, view)})`, blanks: { side: pickBlank("To", holder, sides) } };
      }),
    make(state, place, { side }, step) {
      givePlace(dayOf(state, step), place, String(side));
      return { deed: `gives ${place} to ${theSide(String(side), step.scenario)}` };
    },
  },
  {
    id: "date",
    label: "Set the date",
    refusal: inTheMorning,
    subjects({ date, ends }) {
      const first = date - MOST_DAYS_BACK;
      const days = range(ends - first + 1).map((at) => ({ id: isoDate(first + at), label: longDate(first + at) }));
      return whole({ date: pickBlank("Today is", isoDate(date), days) });
    },
    make(state, _id, { date }, { scenario }) {
      setDate(state, parseDate(String(date), scenario.calendar));
      return { deed: `sets the date to ${longDate(state.date)}` };
    },
  },
  {
    id: "track",
    label: "Set a track",
    of: "Track",
    refusal: ({ tracks }) => (tracks.length > 0 ? null : "This war has no tracks."),
    subjects: ({ tracks }, { campaign }) =>
      tracks.map(({ id, name, value, most }) => ({
        id,
        label: capitalised(name),
        blanks: { value: numberBlank(capitalised(name), value, 0, figureIn(campaign, most)) },
      })),
    make: (state, id, { value }, step) => setTrack(dayOf(state, step), id, Number(value)),
  },
  {
    id: "weather",
    label: "Set the week's weather",
    refusal: inTheMorning,
    subjects: ({ weather }) => whole({ weather: pickBlank("Weather", weather, WEATHERS) }),
    make(state, _id, { weather }) {
      state.weather = weather as Weather;
      return { deed: `sets the week's weather to ${spelledOut(state.weather)}` };
    },
  },
];
