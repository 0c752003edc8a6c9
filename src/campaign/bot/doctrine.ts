import { remembered, rememberedOf } from "../../base/memo.ts";
import type { Side } from "../../engine/scenario.ts";
import type { CampaignBook } from "../book.ts";
import type { Atlas } from "../map/atlas.ts";
import type { Place } from "../map/map.ts";
import type { CampaignView } from "../news/view.ts";
import { capitalOf, enemyOf } from "../sides.ts";
import { figureIn } from "../war/figures.ts";
import type { Condition } from "../war/vocabulary.ts";
import { liesIn } from "../war/zones.ts";

/** What a side's aims make of it. */
export interface Doctrine {
  /** The enemy wins by taking its capital, and it has no such hope of his. Any other side takes the war to the enemy. */
  readonly guarded: boolean;
  readonly capital: string;
  readonly enemyCapital: string;
  /** The points that must hold the enemy's capital. Infinite if holding it wins nothing. */
  readonly occupiers: number;
  /** How far a track stands above what would win on the last day. Null if no track would. */
  readonly lead: number | null;
  /** What a place is worth to the aims of a side, in miles that it would march for it. A track does not count. */
  worth(place: string, side: Side): number;
  /** Whether a place is in the area that the side which is not guarded starts from. */
  isHomeland(place: string): boolean;
}

function conditionsFor({ aims }: CampaignView, side: Side, lastDay: boolean): Condition[][] {
  return aims
    .filter((aim) => aim.winner === side && (aim.lastDay ?? false) === lastDay)
    .map(({ when = [] }) => when.filter(({ not }) => !not));
}

function occupiersOf(view: CampaignView, side: Side, book: CampaignBook): number {
  const goal = capitalOf(view, enemyOf(view, side));
  const aim = conditionsFor(view, side, false).find((when) =>
    when.some((test) => test.is === "holds" && test.place === goal),
  );
  if (!aim) return Number.POSITIVE_INFINITY;
  return Math.max(1, ...aim.map((test) => (test.is === "troops" ? figureIn(book, test.atLeast) : 0)));
}

function leadOf(view: CampaignView, test: Creed["lastDay"], book: CampaignBook): number | null {
  const track = view.tracks.find(({ id }) => id === test?.track);
  return test && track ? track.value - figureIn(book, test.atLeast) : null;
}

const WORTH = { named: 150, counted: 100 };

function testsFor(view: CampaignView, side: Side): Condition[] {
  const all = [...conditionsFor(view, side, false), ...conditionsFor(view, side, true)].flat();
  return all.flatMap((test): Condition[] => (test.is === "any" ? test.of : [test]));
}

function worthOf(view: CampaignView, tests: readonly Condition[], place: Place, side: Side): number {
  const worths = tests.map((test) => {
    if (test.is === "holds" && test.side === side) return test.place === place.name ? WORTH.named : 0;
    if (test.is === "ahead") return place.fortress ? WORTH.counted : WORTH.counted / 4;
    if (test.is !== "owns" || test.side !== side || !liesIn(view, place, test.in)) return 0;
    return place.fortress || test.what === "places" ? WORTH.counted : 0;
  });
  return Math.max(0, ...worths);
}

/** All of it that is the same from day to day. */
interface Creed extends Pick<Doctrine, "capital" | "enemyCapital" | "occupiers" | "worth"> {
  readonly threatened: boolean;
  /** The track that would win on the last day. */
  readonly lastDay: (Condition & { is: "track" }) | undefined;
  readonly wanted: readonly string[];
}

function creedOf(view: CampaignView, side: Side, atlas: Atlas, book: CampaignBook): Creed {
  const enemy = enemyOf(view, side);
  const occupiers = occupiersOf(view, side, book);
  const tests = Object.fromEntries(view.sides.map((each) => [each, testsFor(view, each)]));
  const worthTo = remembered((whose: Side) =>
    remembered((place: string) => worthOf(view, tests[whose] ?? [], atlas.place(place), whose)),
  );
  return {
    ...{ capital: capitalOf(view, side), enemyCapital: capitalOf(view, enemy), occupiers },
    worth: (place, whose) => worthTo(whose)(place),
    lastDay: conditionsFor(view, side, true)
      .flat()
      .find((each) => each.is === "track"),
    threatened: !Number.isFinite(occupiers) && Number.isFinite(occupiersOf(view, enemy, book)),
    wanted: view.map.places.flatMap(({ name }) => (worthTo(side)(name) > 0 ? name : [])),
  };
}

/** By a scenario's aims, which each of its views shares, and by book and side. */
const creeds = rememberedOf((_aims: object) => rememberedOf((_book: CampaignBook) => new Map<Side, Creed>()));

export function doctrineOf(view: CampaignView, side: Side, atlas: Atlas, book: CampaignBook): Doctrine {
  const known = creeds(view.aims)(book);
  const creed = known.get(side) ?? creedOf(view, side, atlas, book);
  known.set(side, creed);
  const { capital, enemyCapital, occupiers, worth, threatened, wanted } = creed;
  const enemy = enemyOf(view, side);
  const guarded = threatened && !wanted.some((name) => view.places[name]?.holder === enemy);
  const seat = atlas.place(guarded ? enemyCapital : capital);
  const homeland = Object.keys(view.areas).find((area) => liesIn(view, seat, area));
  return {
    guarded,
    capital,
    enemyCapital,
    occupiers,
    worth,
    lead: leadOf(view, creed.lastDay, book),
    isHomeland: (place) => homeland !== undefined && liesIn(view, atlas.place(place), homeland),
  };
}
