import { z } from "zod";
import GROUND_FILE from "../../data/ground.yaml?json";
import { range } from "../base/numbers.ts";
import { sure } from "../base/rule-error.ts";
import { type Random, seededRandom } from "../dice/seeded.ts";
import type { Layout } from "../setup/layout.ts";
import { type Spot, TERRAIN_KINDS, type Terrain, type TerrainKind } from "../table/terrain.ts";
import { box } from "../table/zones.ts";

interface Site {
  readonly place: string;
  readonly placeId?: string;
  readonly region?: string;
  readonly ground?: string;
}

type Feature = readonly [kind: TerrainKind, name: string];

const features = z.array(z.tuple([z.enum(TERRAIN_KINDS), z.string()]));
const countrySchema = z.strictObject({
  regions: z.array(z.string()).default([]),
  flank: features,
  otherFlank: features,
  middle: features,
});
const COUNTRIES = z.record(z.string(), countrySchema).parse(JSON.parse(GROUND_FILE));

export const GROUNDS = Object.keys(COUNTRIES);

/** Inches at each side of the table that belong to its flank. */
const FLANK = 12;

const RING: readonly Spot[] = [
  [1, 0],
  [0.7, 0.7],
  [0, 1],
  [-0.7, 0.7],
  [-1, 0],
  [-0.7, -0.7],
  [0, -1],
  [0.7, -0.7],
];

function countryOf({ region = "", ground = "" }: Site): z.infer<typeof countrySchema> {
  const all = Object.values(COUNTRIES);
  return sure(all[GROUNDS.indexOf(ground)] ?? all.find(({ regions }) => regions.includes(region)) ?? all[0]);
}

function drawn([kind, name]: Feature, [x, y]: Spot, [across, down]: Spot, random: Random): Terrain {
  if (kind === "building") return { kind, name, points: box(x - 2, y - 1.5, x + 2, y + 1.5) };
  if (kind === "wall" || kind === "hedge") {
    const turn = random.pick([-1, 1]) * across;
    return {
      kind,
      name,
      points: [
        [x - turn, y],
        [x + turn, y],
        [x + turn, y - down / 2],
      ],
    };
  }
  const points = RING.map(([right, below]): Spot => {
    const reach = random.between(80, 100) / 100;
    return [Math.round((x + right * across * reach) * 4) / 4, Math.round((y + below * down * reach) * 4) / 4];
  });
  return { kind, name, points };
}

/** Ground to suit the place, and the same each time that it is fought over. It lies between the deployment zones. */
export function groundFor(fight: Site, { table, fort, stations }: Layout): Terrain[] {
  const random = seededRandom(`the ground at ${fight.placeId ?? fight.place}`);
  const { flank, otherFlank, middle } = countryOf(fight);
  const fronts = stations.map(({ front }) => front).sort((a, b) => a.top - b.top);
  const between = fronts.slice(1).flatMap(({ top }, at) => {
    const from = fronts[at]?.bottom ?? 0;
    const [y, down] = [(from + top) / 2, Math.min(5, (top - from) / 2)];
    const edge = random.pick([5, table.width - 5]);
    // A garrison keeps its field of fire clear.
    const count = fort ? 0 : Math.floor(table.width / 36);
    const acrossAt = (slot: number): number =>
      FLANK + ((table.width - 2 * FLANK) * (slot + 0.5)) / count + random.pick([-1, 1]) * random.between(5, 7);
    return [
      drawn(random.pick(flank), [edge, y], [4.5, down], random),
      drawn(random.pick(otherFlank), [table.width - edge, y], [4.5, down], random),
      ...range(count).map((slot) => drawn(random.pick(middle), [acrossAt(slot), y], [4.5, down], random)),
    ];
  });
  const [centre, start] = [table.width / 2, fort?.bottom ?? 0];
  const points: Spot[] = [
    [centre, start],
    [centre + random.between(-2, 2), (start + table.depth) / 2],
    [centre, table.depth],
  ];
  return [{ kind: "road", points }, ...between];
}
