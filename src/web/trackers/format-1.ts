import type { RealAction, RealTypes } from "../../battle/real/state.ts";
import type { Draft, DraftUnit } from "../../battle/sheet.ts";
import type { Values } from "../../catalogue/fields.ts";
import { sheetFor } from "../../catalogue/sheets.ts";
import { USUAL_SIDES } from "../../engine/banners.ts";
import { blankDraft, withUnits } from "../editor/draft.ts";
import type { Tracker } from "./evening.ts";

// Format 1 kept a tracker for each unit. Those of one system open as a game on a real table.

interface Migration {
  /** A side that was not tracked must still have a unit of foot. */
  readonly foot: Values;
  unit(tracker: Tracker, has: (mark: string) => boolean, army: readonly Tracker[]): Values;
  dials(counts: Tracker["counts"], has: (mark: string) => boolean): Record<string, number | boolean | undefined>;
}

const CLS_TROOPS: Readonly<Record<string, readonly [string, string]>> = {
  foot: ["highlanders", "line"],
  militia: ["manchester", "militia"],
  horse: ["hussars", "light-dragoons"],
  "gun-crew": ["french-artillery", "government-artillery"],
};
const CLS_FIGURES: Readonly<Record<string, number>> = { foot: 24, horse: 8 };

const MIGRATIONS: Readonly<Record<string, Migration>> = {
  onehour: {
    foot: { type: "infantry" },
    unit(tracker, has, army) {
      if (tracker.kind === "onehour-commander")
        return { type: army.find(({ variant }) => variant === "chief") === tracker ? "commander" : "sub-commander" };
      return { type: tracker.variant, ...(has("raw or militia") && { grade: "raw" }), size: has("small") ? "S" : "R" };
    },
    dials: ({ hits }, has) => ({ hits, spent: has("rally spent") }),
  },
  storm: {
    foot: { arm: "foot" },
    unit: ({ variant }, has) => ({ arm: variant, size: has("small") ? "S" : "R" }),
    dials: ({ casualties }, has) => ({ casualties, disordered: has("disordered"), gone: has("destroyed") }),
  },
  cls: {
    foot: { troops: "line" },
    unit({ variant, side, counts }, has) {
      const troops = CLS_TROOPS[variant === "foot" && has("militia") ? "militia" : variant];
      const figures = counts.figures || CLS_FIGURES[variant];
      return { troops: troops?.[Number(side !== USUAL_SIDES[0])], ...(figures && { figures }) };
    },
    dials: ({ lost, carried, rallies }, has) => ({
      ...{ lost, carried, "fall-back-1": has("falling back"), rout: has("routing") },
      rallies,
    }),
  },
};

export interface Roster {
  readonly system: string;
  readonly trackers: readonly Tracker[];
}

export function rostersIn(all: readonly Tracker[]): Roster[] {
  return Object.keys(MIGRATIONS)
    .map((system) => ({ system, trackers: all.filter(({ kind }) => kind.startsWith(`${system}-`)) }))
    .filter(({ trackers }) => trackers.length > 0);
}

const marksOf =
  ({ marks }: Tracker) =>
  (mark: string): boolean =>
    marks.includes(mark);

export function battleOf({ system, trackers }: Roster): Draft {
  const { foot, unit } = MIGRATIONS[system] as Migration;
  const sheet = sheetFor(system);
  const units = USUAL_SIDES.flatMap((side) => {
    const army = trackers.filter((tracker) => tracker.side === side);
    const own = army.map((each) => ({ id: `t${each.id}`, name: each.name, side, ...unit(each, marksOf(each), army) }));
    const hasTroops = army.some(({ kind, variant }) =>
      system === "storm" ? variant === "foot" : kind.endsWith("unit"),
    );
    return hasTroops ? own : [...own, { id: `${side}-rest`, name: "Troops not tracked", side, ...foot }];
  });
  const field = { ...blankDraft(sheet), title: "From my trackers", table: { width: 144, depth: 144 } };
  return withUnits(field, sheet, units as DraftUnit[]);
}

/** The next entry to make on a game's roster, until it says what the trackers said. */
export function correctionFor({ system, trackers }: Roster, { roster }: RealTypes["view"]): RealAction | undefined {
  for (const tracker of trackers) {
    const entry = roster.find(({ id }) => id === `t${tracker.id}`);
    if (!entry) continue;
    const wanted = (MIGRATIONS[system] as Migration).dials(tracker.counts, marksOf(tracker));
    // In a storm, casualties past a unit's stamina call for a test, and do not remove it.
    const worn = system !== "storm" && entry.wear && Number(wanted.hits ?? wanted.lost ?? 0) >= entry.wear.limit;
    for (const { id, value, most } of entry.dials) {
      const to = Math.min(most, Number(id === "gone" ? wanted.gone || worn || false : (wanted[id] ?? 0)));
      const isOverruled = id === "fall-back-1" && wanted.rout;
      if (to > value && !isOverruled) return { type: "correct", unit: entry.id, field: id, value: to };
    }
  }
  return undefined;
}
