import { sure } from "../base/rule-error.ts";
import { capitalised, listed } from "../base/words.ts";
import type { Types } from "../engine/game.ts";
import type { Side } from "../engine/scenario.ts";
import type { SetupBooks } from "../setup/book.ts";
import { howToRetreat } from "../setup/instructions.ts";
import {
  deploymentOf,
  type Layout,
  layoutOf,
  markedExits,
  openLayout,
  type Site,
  siteSchema,
} from "../setup/layout.ts";
import { exitsOf } from "../setup/retreats.ts";
import type { Role } from "../setup/situations.ts";
import type { Spot, Terrain } from "../table/terrain.ts";
import type { ListedUnit } from "../table/units.ts";
import type { FightBooks } from "./book.ts";
import { type Body, type Contingent, contingentsOf } from "./contingents.ts";
import { type Fight, situationAt } from "./fight.ts";
import { groundFor } from "./ground.ts";
import { retreatOf } from "./preview.ts";
import type { Toll } from "./toll.ts";

/** A piece of a fortress: a rectangle, in inches. */
interface Masonry {
  readonly kind: string;
  readonly at: Spot;
  readonly width: number;
  readonly depth: number;
  readonly facing: number;
}

/** A fight as it stands on a table, on the screen or real. */
export interface TablePlan {
  readonly terrain: readonly Terrain[];
  readonly works: readonly Masonry[];
  readonly fight: Fight;
  readonly layout: Layout;
  readonly contingents: readonly Contingent[];
  /** Where regiments fight as companies, the campaign points that so many of them come to. */
  pointsIn?(companies: number): number;
}

/** How one battle system puts a fight on its table, and reads the losses back. */
export interface Staging<T extends Types = Types> {
  /** Whether it fights in the open, or over walls and trenches. */
  readonly ground: "open" | "walls";
  /** What a war may say that a kind of its troops becomes here. A body has it among its `tables`. */
  readonly types: readonly string[];
  planFor(fight: Fight, books: T["books"]): TablePlan;
  /** Its units, and any fields of its own, as a scenario file would list them. */
  listing(plan: TablePlan, books: T["books"]): object;
  tollOf(state: T["state"], plan: TablePlan): Toll;
}

const FOOT = 12;
const WIDEST = 240;

/** Whole feet of table, enough for the largest party to stand in two lines with its flanks free. */
export function widthFor(contingents: readonly Contingent[], frontOf: (body: Body) => number, least: number): number {
  const fronts = contingents.map(({ bodies }) => bodies.reduce((front, body) => front + frontOf(body) + 1, 0));
  return Math.min(WIDEST, Math.max(least, FOOT * Math.ceil(Math.max(...fronts) / 2 / FOOT + 1)));
}

/** A siege's own rules keep a repulsed besieger before the place, so his edge leads only to his lines. */
function withinTheLines(layout: Layout): Layout {
  if (layout.arrangement.besiegerRetreat !== "besieger-edge") return layout;
  return {
    ...layout,
    arrangement: { ...layout.arrangement, besiegerRetreat: "usual" },
    stations: layout.stations.map((each) =>
      each.role === "besieger" ? { ...each, exits: exitsOf(each.role, "usual", "bottom") } : each,
    ),
  };
}

export function layoutFor(fight: Fight, site: Pick<Site, "table"> & Partial<Site>, { setup }: SetupBooks): Layout {
  const situation = situationAt(fight);
  return situation
    ? withinTheLines(layoutOf(siteSchema.parse({ ...site, situation }), setup))
    : openLayout(site.table, setup);
}

/** §fight.staging A battle in the open, on the system's usual table or a wider one. */
export function fieldPlan(
  fight: Fight,
  usual: Site["table"],
  frontOf: (body: Body) => number,
  books: FightBooks,
): TablePlan {
  const contingents = contingentsOf(fight, books);
  const layout = layoutFor(fight, { table: { ...usual, width: widthFor(contingents, frontOf, usual.width) } }, books);
  return { fight, layout, contingents, works: [], terrain: groundFor(fight, layout) };
}

export function contingentIn({ contingents }: Pick<TablePlan, "contingents">, role: Role): Contingent {
  return sure(
    contingents.find((each) => each.role === role),
    `the ${role}`,
  );
}

/** What every system lists of a unit. */
export function listedAs(
  { id, name, regiment }: Pick<Body, "id" | "name" | "regiment">,
  { side, role }: Contingent,
): ListedUnit {
  return { id, name, side, party: role, ...(regiment && { regiment }) };
}

function reserveInWords({ name, reserve }: Contingent): string {
  return reserve.length > 0 ? `${capitalised(name)} keeps ${listed(reserve)} off the table.` : "";
}

/** A party's way off the table, and what a defeat would mean for it on the map. */
function retreatInWords({ role, name, side }: Contingent, { fight, layout }: TablePlan, books: FightBooks): string {
  const station = sure(layout.stations.find((each) => each.role === role));
  const winner = side === fight.attacker ? fight.defender : fight.attacker;
  const fate = retreatOf(role, fight, { winner, away: null }, books);
  return `${capitalised(name)} retreats ${howToRetreat(station, layout)}. If beaten, it ${fate}.`;
}

function briefingOf(plan: TablePlan, books: FightBooks): string {
  const sentences = plan.contingents.flatMap((each) => [retreatInWords(each, plan, books), reserveInWords(each)]);
  return sentences.filter(Boolean).join(" ").slice(0, 8000);
}

/** The part of a scenario that is the same under every system. */
export function battleOf(plan: TablePlan, system: string, books: FightBooks): object {
  const { fight, layout, terrain } = plan;
  const sideOf = (role: Role): Side => contingentIn(plan, role).side;
  return {
    id: `${system}-table`,
    system,
    title: fight.title.slice(0, 120),
    briefing: briefingOf(plan, books),
    sides: [fight.attacker, fight.defender],
    banners: fight.banners,
    weather: fight.weather,
    table: { ...layout.table, exits: markedExits(layout) },
    terrain,
    deployment: deploymentOf(layout, sideOf),
  };
}
