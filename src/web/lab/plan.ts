import { z } from "zod";
import { valueAt } from "../../base/json.ts";
import { ALL_PAGES } from "../../catalogue/books.ts";
import { systemNamed } from "../../catalogue/systems.ts";
import { entriesOf, type Listing } from "../../engine/book.ts";
import { BOT_LEVELS } from "../../engine/bot.ts";
import type { Scenario } from "../../engine/scenario.ts";
import { isSiege, type Question, sweepValues } from "../../study/questions.ts";
import { stored } from "../parts/stored.ts";
import { screenFor } from "../screen.ts";

const planSchema = z.object({
  kind: z.enum(["fairness", "printed", "versus", "sweep", "systems"]),
  bots: z.tuple([z.enum(BOT_LEVELS), z.enum(BOT_LEVELS)]),
  games: z.int(),
  seed: z.int(),
  /** The entries that the second variant changes, by their dotted names. */
  changes: z.record(z.string(), z.unknown()),
  swept: z.string(),
  values: z.string(),
});
export type Plan = z.infer<typeof planSchema>;

/** The lab's form, which outlives a reload. */
export const labPlan = stored<Plan>("lab", planSchema, {
  kind: "fairness",
  bots: ["drilled", "drilled"],
  games: 500,
  seed: 1,
  changes: {},
  swept: "",
  values: "",
});

export interface Dial extends Listing {
  readonly name: string;
  readonly value: unknown;
}

/** The rule sets that bear on a scenario. Any of them may come into a campaign, or a siege's fights. */
function setsFor({ system }: Scenario): readonly string[] {
  const own = screenFor(system)?.ruleSets ?? [];
  const { family } = systemNamed(system);
  return [
    ...new Set([
      ...own,
      ...(family === "campaign" || family === "siege"
        ? ["siege", "works", "fight", ...Object.keys(ALL_PAGES)]
        : ["table", "works"]),
    ]),
  ];
}

/** The numbers, switches and tables that bear on a scenario, at their present values. */
export function dialsFor(scenario: Scenario, books: object): Dial[] {
  const sets = setsFor(scenario).filter((set) => set !== "campaign" || !isSiege(scenario));
  return sets.flatMap((set) =>
    entriesOf(ALL_PAGES)
      .filter(({ path }) => path[0] === set)
      .map((listing) => ({ ...listing, name: listing.path.join("."), value: valueAt(books, listing.path) })),
  );
}

export function sweptDial({ swept }: Plan, dials: readonly Dial[]): Dial | undefined {
  const figures = dials.filter(({ entry }) => entry.kind === "figure");
  return figures.find(({ name }) => name === swept) ?? figures[0];
}

/** Unless others are typed: the present value, with two either side. */
export function usualValues({ value, entry }: Dial): string {
  const step = Math.max(1, Math.round(Math.abs(Number(value)) / 6));
  return [-2, -1, 0, 1, 2]
    .map((steps) => Number(value) + steps * step)
    .filter((each) => entry.schema.safeParse(each).success)
    .join(", ");
}

export function questionOf(plan: Plan, dials: readonly Dial[]): Question {
  const dial = sweptDial(plan, dials);
  if (plan.kind === "sweep" && dial)
    return { kind: "sweep", entry: dial.name, values: sweepValues(plan.values || usualValues(dial)) };
  if (plan.kind !== "versus") return { kind: plan.kind === "sweep" ? "fairness" : plan.kind };
  const house = Object.entries(plan.changes).filter(([name]) => dials.some((each) => each.name === name));
  return { kind: "versus", changes: [{ house: Object.fromEntries(house) }] };
}
