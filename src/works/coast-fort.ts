import { z } from "zod";
import { counted } from "../base/words.ts";
import type { Dice } from "../dice/dice.ts";
import { defineRule, whole } from "../engine/rule.ts";
import type { WorksBook } from "./book.ts";

/** A place on the plan of a fort, in feet. */
export interface Spot {
  readonly across: number;
  readonly along: number;
}

export function sectionsIn(yards: number, { coast }: WorksBook): number {
  return Math.floor((yards * coast.sections) / 100);
}

/** §works.coast-shot Where a shot falls. The dice stand in for the striker, and for the closed eyes at long range. */
export function fallOfShot(aim: Spot, yards: number, dice: Dice, { coast }: WorksBook): Spot {
  const feet = (coast.scatter * yards * (yards > coast.blindRange ? 2 : 1)) / 1000;
  const stray = (label: string): number =>
    Math.round((dice.total({ rule: "works.coast-shot", label, dice: 2 }) - 7) * feet);
  return { across: aim.across + stray("Left or right"), along: aim.along + stray("Short or over") };
}

/** Whether a shot lands on something the size of one section. */
function strikes(shot: Spot, target: Spot, { coast }: WorksBook): boolean {
  const off = Math.max(Math.abs(shot.across - target.across), Math.abs(shot.along - target.along));
  return off * 2 <= coast.sectionFeet;
}

/** §works.coast-fort */
export const coastFortRule = defineRule({
  id: "works.coast-fort",
  title: "Building and manning a coast fort",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    yards: whole(0, 100_000, "The fort's length in yards"),
    gunPoints: z.number().min(0).max(100_000).describe("Points of guns"),
    guns: whole(0, 1000, "Guns"),
    men: whole(0, 100_000, "Men"),
  }),
  example: { yards: 100, gunPoints: 150, guns: 6, men: 45 },
  resolve: ({ yards, gunPoints, guns, men }, _dice, book: WorksBook) => ({
    legal: gunPoints <= book.coast.gunPoints,
    sections: sectionsIn(yards, book),
    manned: Math.min(guns, Math.floor(men / book.coast.crew)),
  }),
  say: ({ legal, sections, manned }) =>
    `The fort has ${counted(sections, "section")} and can man ${counted(manned, "gun")}.${legal ? "" : " It carries too many points of guns."}`,
});

export const coastShotRule = defineRule({
  id: "works.coast-shot",
  title: "Bombarding a blank plan",
  basis: "house",
  throws: "2D6 for left or right, then 2D6 for short or over.",
  inputs: z.strictObject({
    yards: whole(0, 50_000, "The range in yards"),
    across: whole(-5000, 5000, "Feet by which the aim is right of the magazine").default(0),
    along: whole(-5000, 5000, "Feet by which the aim is beyond the magazine").default(0),
  }),
  example: { yards: 4000 },
  resolve({ yards, ...aim }, dice, book: WorksBook) {
    const shot = fallOfShot(aim, yards, dice, book);
    return { destroyed: strikes(shot, { across: 0, along: 0 }, book), ...shot };
  },
  say: ({ destroyed, across, along }) =>
    destroyed
      ? "The magazine is hit, and the fort is destroyed."
      : `The shot falls ${Math.abs(across)} feet ${across < 0 ? "left" : "right"} of the magazine and ${Math.abs(along)} feet ${along < 0 ? "short" : "over"}.`,
});

/** §works.open-town */
export const openTownRule = defineRule({
  id: "works.open-town",
  title: "Bombarding an unfortified town",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    value: whole(1, 1_000_000, "The town's value"),
    projectiles: whole(0, 1_000_000, "The value of the projectiles that have struck it"),
    minutes: whole(0, 10_000, "Minutes that the bombardment has lasted"),
    setTime: whole(0, 10_000, "Minutes that a town of this size takes"),
  }),
  example: { value: 1000, projectiles: 500, minutes: 30, setTime: 30 },
  resolve: ({ value, projectiles, minutes, setTime }, _dice, book: WorksBook) => ({
    destroyed: projectiles * 100 >= value * book.coast.townShare && minutes >= setTime,
  }),
  say: ({ destroyed }) => (destroyed ? "The town is destroyed." : "The town still stands."),
});
