import { z } from "zod";
import { refuse, sure } from "../base/rule-error.ts";
import { capitalised } from "../base/words.ts";
import type { Side } from "../engine/scenario.ts";
import { INCH } from "../table/measure.ts";
import { SLACK } from "../table/rect.ts";
import type { Spot } from "../table/terrain.ts";
import type { TableExit } from "../table/zones.ts";
import { box, type ListedZone } from "../table/zones.ts";
import type { SetupBook } from "./book.ts";
import { type Bounds, groundBeyond, groundWithin } from "./outlines.ts";
import { EDGES, type Exit, exitsOf, GOES } from "./retreats.ts";
import { type Arrangement, arrangementOf, attackersIn, type Role, SITUATIONS, type Situation } from "./situations.ts";

const LONGEST_TABLE = 240;
const tableSide = z.number().min(12).max(LONGEST_TABLE);
const fortSide = z.number().min(2).max(96);

/** What a layout depends on. Lengths are in inches; the table's depth runs from the fort's end to the far one. */
export const siteSchema = z.strictObject({
  situation: z.enum(SITUATIONS),
  table: z.strictObject({ width: tableSide, depth: tableSide }).default({ width: 48, depth: 48 }),
  fort: z.strictObject({ width: fortSide, depth: fortSide }).default({ width: 18, depth: 18 }),
  /** The place is too large for a table, so one front of it runs from edge to edge. */
  oneFront: z.boolean().default(false),
  /** The longest range of any unit of the garrison. */
  range: z.number().min(0).max(120).default(18),
  /** The garrison has more units than its fort will hold. */
  crowded: z.boolean().default(false),
  /** The edge that the besieger picks for retreats from an assault. */
  exit: z.enum(EDGES).default("bottom"),
});
export type Site = z.infer<typeof siteSchema>;

export interface Station {
  readonly role: Role;
  /** Everywhere that the party may deploy. */
  readonly zone: Spot[];
  /** The plain part of the zone, without its flanks or corners: the place to draw a line up, and to measure to. */
  readonly front: Bounds;
  readonly facing: number;
  readonly exits: readonly Exit[];
}

export interface Layout {
  readonly site: Site;
  readonly arrangement: Arrangement;
  /** The table to play on: the one asked for, made larger if the zones need it. */
  readonly table: Site["table"];
  readonly fort: Bounds | null;
  /** In the order of deployment. */
  readonly stations: readonly Station[];
}

// A target at exactly a weapon's range is within it, and the table lets a unit overhang its zone a little.
const HAIR = (SLACK + 1) / INCH;

function outline({ left, top, right, bottom }: Bounds): Spot[] {
  return box(left, top, right, bottom);
}

function strip(width: number, top: number, bottom: number): Pick<Station, "zone" | "front"> {
  const front = { left: 0, top, right: width, bottom };
  return { zone: outline(front), front };
}

function garrisonGround(
  site: Site,
  { garrisonZone }: Arrangement,
  fort: Bounds | null,
  width: number,
  book: SetupBook,
): Pick<Station, "zone" | "front"> {
  if (!fort) return strip(width, 0, garrisonZone === "usual" ? book.usual : book.edge);
  if (site.oneFront) return strip(width, 0, fort.bottom + (garrisonZone === "near" ? book.near : 0));
  if (garrisonZone === "near") {
    const front = { ...fort, top: Math.max(0, fort.top - book.near), bottom: fort.bottom + book.near };
    return { zone: groundWithin(fort, book.near, width), front };
  }
  if (garrisonZone === "inside") {
    const front = { ...fort, bottom: fort.bottom + (site.crowded ? book.byTheGate : 0) };
    return { zone: outline(front), front };
  }
  if (fort.bottom <= book.usual) return strip(width, 0, book.usual);
  const { left, right, bottom } = fort;
  const depth = book.usual;
  const zone: Spot[] = [
    [0, 0],
    [width, 0],
    [width, depth],
    [right, depth],
    [right, bottom],
    [left, bottom],
    [left, depth],
    [0, depth],
  ];
  return { zone, front: { ...fort, top: 0 } };
}

/** §setup.zones Sets out the table for a battle at a fortress. The fort, or the way to it, is at the top. */
export function layoutOf(site: Site, book: SetupBook): Layout {
  const arrangement = arrangementOf(site.situation, book);
  const { orientation, fortOnTable, garrisonZone } = arrangement;
  const width = Math.max(site.table.width, fortOnTable ? site.fort.width + 2 * book.gap : 0);
  const [left, top] = site.oneFront ? [0, 0] : [(width - site.fort.width) / 2, book.fortFromEnd];
  const fort = fortOnTable ? { left, top, right: width - left, bottom: top + site.fort.depth } : null;
  const garrison = garrisonGround(site, arrangement, fort, width, book);

  const held = garrison.front.bottom;
  const clear = Math.max(site.range, book.gap);
  const needed = {
    attack: book.gap + book.usual,
    besieger: clear + book.band,
    outsider: 2 * book.gap + book.band + book.edge,
  };
  const depth = Math.max(site.table.depth, Math.ceil(held + needed[orientation]));
  if (depth > LONGEST_TABLE) refuse(`These zones need a table ${depth}″ long, and the limit is ${LONGEST_TABLE}″.`);

  const midway = (held + depth - book.edge) / 2;
  const besieger = {
    attack: strip(width, depth - book.usual, depth),
    besieger: strip(width, held + clear + HAIR, depth),
    outsider: strip(width, midway - book.band / 2, midway + book.band / 2),
  }[orientation];
  // Round a fort, the ground out of range takes in both flanks.
  const reach = clear + HAIR + (garrisonZone === "near" ? book.near : 0);
  const walls = fort && !site.oneFront && (garrisonZone === "near" ? fort : garrison.front);
  const flanks = walls && orientation === "besieger" ? { zone: groundBeyond(walls, reach, width, depth) } : {};

  const grounds = {
    outsider: { ...strip(width, depth - book.edge, depth), facing: 0 },
    garrison: { ...garrison, facing: 180 },
    // A besieger who is not assaulting turns to meet the relief.
    besieger: { ...besieger, ...flanks, facing: orientation === "outsider" && !fort ? 180 : 0 },
  };
  const stations = arrangement.order.map((role) => ({
    role,
    ...grounds[role],
    exits: exitsOf(role, sure(arrangement[`${role}Retreat`]), site.exit),
  }));
  return { site, arrangement, table: { width, depth }, fort, stations };
}

/** A battle with no fortress in the case: the usual strips, and each side retreats the way that it came. */
export function openLayout(table: Site["table"], book: SetupBook): Layout {
  const { arrangement, stations, ...rest } = layoutOf(
    siteSchema.parse({ situation: "resist-investment", table }),
    book,
  );
  return {
    ...rest,
    arrangement: { ...arrangement, garrisonRetreat: "usual", bowsRestricted: false, restricted: null },
    stations: stations.map((station) => ({ ...station, exits: exitsOf(station.role, "usual", "bottom") })),
  };
}

export function roleName(role: Role, situation: Situation): string {
  if (role === "outsider") return "relieving force";
  return attackersIn(situation).besieged ? role : { garrison: "defender", besieger: "attacker" }[role];
}

/** §setup.usual The `deployment` of a battle's scenario. Each party's id is its role. */
export function deploymentOf({ site, stations }: Layout, sideOf: (role: Role) => Side): ListedZone[] {
  return stations.map(({ role, zone, facing }) => ({
    side: sideOf(role),
    party: role,
    name: `the ${roleName(role, site.situation)}`,
    zone,
    facing,
  }));
}

/** The retreat edges, as a battle's scenario marks them on its table. */
export function markedExits({ site, stations }: Layout): TableExit[] {
  return EDGES.flatMap((edge) =>
    stations.flatMap(({ role, exits }) => {
      const ways = exits.flatMap((exit) => (exit.edge === edge ? GOES[exit.means] : []));
      return ways.length > 0
        ? [{ edge, label: `${capitalised(roleName(role, site.situation))} ${ways.join(" or ")}` }]
        : [];
    }),
  );
}
