import { range } from "../../../base/numbers.ts";
import type { Spot, Terrain } from "../../../table/terrain.ts";
import type { ListedWork } from "./works.ts";

// Standard fortresses, in inches, each looking down the table at its besieger. A plan can be spread into a scenario.

export interface Plan {
  readonly works: ListedWork[];
  readonly terrain: Terrain[];
}

function work(kind: ListedWork["kind"], name: string, at: Spot, width: number, depth: number, facing = 0): ListedWork {
  return { id: name.replaceAll(" ", "-"), kind, name: `the ${name}`, at, facing, width, depth };
}

/** 18" square over its ramparts, and 22" over its bastions. */
export function fortPlan([x, y]: Spot, magazines = false): Plan {
  const bastion = (name: string, right: number, down: number): ListedWork => ({
    ...work("bastion", `${name} bastion`, [x + 8.5 * right, y + 8.5 * down], 5, 5),
    ...(magazines && { magazine: true }),
  });
  const works = [
    work("rampart", "north rampart", [x, y - 7.75], 12, 2.5),
    work("rampart", "east rampart", [x + 7.75, y], 12, 2.5, 90),
    work("rampart", "south rampart", [x, y + 7.75], 12, 2.5, 180),
    work("rampart", "west rampart", [x - 7.75, y], 12, 2.5, 270),
    bastion("north-west", -1, -1),
    bastion("north-east", 1, -1),
    bastion("south-east", 1, 1),
    bastion("south-west", -1, 1),
    work("gate", "gate", [x, y + 7.75], 3, 2.5, 180),
    work("flag", "flag", [x, y], 2, 2),
  ];
  return { works, terrain: [] };
}

/** A tower between two ranges, 21" from end to end. It has no flag, and is held by holding its modules. */
export function towerPlan([x, y]: Spot): Plan {
  const works = [
    work("tower", "tower", [x, y], 5, 5, 180),
    work("house", "west range", [x - 6.5, y], 8, 4, 180),
    work("house", "east range", [x + 6.5, y], 8, 4, 180),
  ];
  return { works, terrain: [] };
}

/** §storm.town One front of a town, centred on its gate and so many inches long. The flag is 12" behind it. */
export function townPlan([x, y]: Spot, length = 48, breached = false): Plan {
  const [gateWall, tower] = [12, 5];
  const wing = (length - gateWall) / 2 - tower;
  const lengths = Math.max(1, Math.round(wing / 12));
  const wingOf = (name: string, hand: number): ListedWork[] => [
    work("tower", `${name} tower`, [x + (hand * (gateWall + tower)) / 2, y], tower, tower, 180),
    ...range(lengths).map((at) => {
      const middle = gateWall / 2 + tower + (wing * (at + 0.5)) / lengths;
      return work(
        "wall",
        `${name} wall${at > 0 ? ` ${at + 1}` : ""}`,
        [x + hand * middle, y],
        wing / lengths,
        2.5,
        180,
      );
    }),
  ];
  const breach = work("breach", "breach", [x - gateWall / 2 - tower - 2.5, y], 5, 2.5, 180);
  const works = [
    work("wall", "gate wall", [x, y], gateWall, 2.5, 180),
    ...wingOf("west", -1),
    ...wingOf("east", 1),
    work("gate", "gate", [x, y], 3, 2.5, 180),
    ...(breached ? [breach] : []),
    work("flag", "flag", [x, y - 12], 2, 2),
  ];
  return { works, terrain: [] };
}

/** §storm.trenches A parallel so many inches long, with a zigzag running back from its middle. */
export function trenchPlan([x, y]: Spot, length = 36): Plan {
  const trench = (name: string, ...points: Spot[]): Terrain => ({ kind: "trench", name, points, width: 2.5 });
  const terrain = [
    trench("the parallel", [x - length / 2, y - 1], [x - length / 4, y], [x + length / 4, y], [x + length / 2, y - 1]),
    trench("the approach", [x, y], [x + 4, y + 3], [x - 3, y + 6]),
  ];
  return { works: [], terrain };
}
