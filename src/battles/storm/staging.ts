import { range, sumOf } from "../../base/numbers.ts";
import type { FightBooks } from "../../fight/book.ts";
import {
  type Allowance,
  type Body,
  type Contingent,
  contingentsOf,
  isGun,
  postings,
  strengthIn,
} from "../../fight/contingents.ts";
import type { Fight, Fortress } from "../../fight/fight.ts";
import { groundFor } from "../../fight/ground.ts";
import { contingentIn, layoutFor, listedAs, type Staging, type TablePlan, widthFor } from "../../fight/staging.ts";
import { ARMS, pointsOf } from "../../fight/troops.ts";
import type { Layout } from "../../setup/layout.ts";
import type { Role } from "../../setup/situations.ts";
import { box } from "../../table/zones.ts";
import type { StormBook, StormBooks } from "./book.ts";
import { fortPlan, type Plan, towerPlan, townPlan, trenchPlan } from "./geometry/plans.ts";
import { companiesOf, pointsLost, stormingParty, trenchGuard } from "./rules/scale.ts";
import { profileOf, type Troop } from "./rules/units.ts";
import type { ListedStormUnit, StormScenario } from "./scenario.ts";
import type { StormTypes } from "./state.ts";

type Books = StormBooks & FightBooks;

const TABLE = { width: 48, depth: 48 };

/** The ground that each standard plan takes, the guns that it mounts, and the units that it holds with ease. */
const PLACES: Readonly<Record<Fortress, { width: number; depth: number; guns: number; holds: number }>> = {
  fort: { width: 18, depth: 18, guns: 4, holds: 9 },
  castle: { width: 18, depth: 18, guns: 4, holds: 9 },
  tower: { width: 27, depth: 13, guns: 1, holds: 3 },
  town: { width: 36, depth: 20, guns: 2, holds: Number.POSITIVE_INFINITY },
};

function asStorm({ arm: own, size, grade, invalids, tables }: Body): Troop {
  const arm = ARMS.find((each) => each === tables?.storm) ?? own;
  return {
    arm: arm === "light" ? "light-gun" : arm === "heavy" ? "gun" : arm === "mortars" ? "mortar" : arm,
    size,
    grade,
    ...(invalids && { invalids }),
  };
}

function kindOf({ kind, wallsWhole }: Fight): StormScenario["kind"] {
  return kind === "field" || (kind === "breach" && wallsWhole) ? "storm" : kind;
}

function allowancesAt(
  fight: Fight,
  fortress: Fortress,
  { storm, fight: { room } }: Books,
): Partial<Record<Role, Allowance>> {
  const garrison = Math.min(strengthIn(fight, "garrison"), fortress === "town" ? room.points : room[fortress]);
  const besieger = strengthIn(fight, "besieger");
  if (fight.kind === "sally")
    return { garrison: { points: garrison }, besieger: { points: trenchGuard(besieger, garrison, storm) } };
  return {
    garrison: { points: garrison, pieces: PLACES[fortress].guns },
    besieger: { points: stormingParty(besieger, garrison + strengthIn(fight, "outsider"), storm) },
  };
}

/** Each point as small companies or, where so many would crowd the table, with pairs of them as regular units. */
function inCompanies(contingent: Contingent, most: number, book: StormBook): Contingent {
  const troops = contingent.bodies.filter((body) => !isGun(body));
  const { companies } = book.scale;
  const pairs = sumOf(troops, pointsOf) * companies > most ? Math.floor(companies / 2) : 0;
  const sizes = [...range(pairs).map(() => "R" as const), ...range(companies - 2 * pairs).map(() => "S" as const)];
  const parts = troops.flatMap((body) => {
    const names = companiesOf({ ...body, name: body.name.slice(0, 100), arm: "foot" }, book);
    return range(pointsOf(body))
      .flatMap(() => sizes)
      .map((size, at) => ({
        ...body,
        id: `${body.id}-${at + 1}`,
        name: names[at]?.name ?? body.name,
        size,
        part: true,
      }));
  });
  return { ...contingent, bodies: [...parts, ...contingent.bodies.filter(isGun)] };
}

/** Horse fights on foot behind walls, and wherever its party has no foot. */
function dismounted(contingent: Contingent, behindWalls: boolean): Contingent {
  const { bodies } = contingent;
  if (!behindWalls && bodies.some(({ arm }) => arm === "foot" || arm === "highland")) return contingent;
  return { ...contingent, bodies: bodies.map((body) => (body.arm === "horse" ? { ...body, arm: "foot" } : body)) };
}

/** The fortress or the trenches, where the layout has them. */
function worksAt(fight: Fight, { fort, table, stations }: Layout): Plan {
  const x = table.width / 2;
  if (!fort) return trenchPlan([x, Math.ceil(stations.at(-1)?.front.top ?? 0) + 2.5], table.width - 12);
  const y = (fort.top + fort.bottom) / 2;
  const breached = kindOf(fight) === "breach";
  if (fight.fortress === "town") {
    const houses = [-17, 9].map((left) => ({
      kind: "building" as const,
      name: "houses",
      points: box(x + left, 1, x + left + 8, 4),
    }));
    return { works: townPlan([x, fort.bottom - 2.5], table.width, breached).works, terrain: houses };
  }
  if (fight.fortress === "tower") return towerPlan([x, y]);
  const { works } = fortPlan([x, y], fight.magazines);
  if (breached)
    works.push({
      id: "breach",
      kind: "breach",
      name: "the breach",
      at: [x - 3.75, y + 7.75],
      width: 4.5,
      depth: 2.5,
      facing: 180,
    });
  const rock = {
    kind: "hill" as const,
    name: "the castle rock",
    points: box(x - 13, Math.max(0, y - 13), x + 13, y + 13),
  };
  return { works, terrain: fight.fortress === "castle" ? [rock] : [] };
}

function planFor(fight: Fight, books: Books): TablePlan {
  const fortress = fight.fortress ?? "fort";
  const { width, depth, holds } = PLACES[fortress];
  const sally = fight.kind === "sally";
  // An army come to the relief would not go on a table as companies.
  const small = (fortress === "fort" || fortress === "tower") && strengthIn(fight, "outsider") === 0;
  const contingents = contingentsOf(fight, books, allowancesAt(fight, fortress, books)).map((whole) => {
    const within = whole.role === "garrison" && !sally;
    const contingent = dismounted(whole, within);
    return small ? inCompanies(contingent, within ? holds : PLACES.fort.holds, books.storm) : contingent;
  });
  const profile = (body: Body): ReturnType<typeof profileOf> => profileOf(asStorm(body), books.storm);
  const garrison = contingentIn({ contingents }, "garrison").bodies;
  const site = {
    table: { ...TABLE, width: widthFor(contingents, (body) => profile(body).front, TABLE.width) },
    fort: { width, depth },
    oneFront: fortress === "town",
    range: Math.min(120, Math.max(...garrison.map((body) => profile(body).range))),
    crowded: garrison.length > holds,
  };
  const layout = layoutFor(fight, site, books);
  const { works, terrain: earthworks } = worksAt(fight, layout);
  const terrain = [...earthworks, ...groundFor(fight, layout)];
  const pointsIn = (companies: number): number => pointsLost(companies, books.storm);
  return { fight, layout, contingents, terrain, works, ...(small && { pointsIn }) };
}

function unitsOf(contingent: Contingent): ListedStormUnit[] {
  const posted = postings(contingent);
  return contingent.bodies.map((body) => ({
    ...listedAs(body, contingent),
    ...asStorm(body),
    ...(contingent.role === "outsider" && { relief: true }),
    commander: posted.find((each) => each.body === body)?.name,
  }));
}

export const stormStaging: Staging<StormTypes & { books: FightBooks }> = {
  ground: "walls",
  types: ARMS,
  planFor,
  listing(plan) {
    const all = plan.contingents.flatMap(unitsOf);
    // Orders are given by name, so of two namesakes only the first commands.
    const units = all.map(({ commander, ...unit }, at) =>
      commander && all.findIndex((each) => each.commander === commander) === at ? { ...unit, commander } : unit,
    );
    return {
      kind: kindOf(plan.fight),
      garrison: contingentIn(plan, "garrison").side,
      works: plan.works,
      units,
    };
  },
  tollOf: ({ units, commanders }) => ({
    fallen: units.filter(({ removed }) => removed).map(({ id }) => id),
    commanders: commanders.filter(({ endangered }) => endangered).map(({ name }) => name),
  }),
};
