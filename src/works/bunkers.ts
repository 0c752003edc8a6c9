import { z } from "zod";
import { counted } from "../base/words.ts";
import type { Dice } from "../dice/dice.ts";
import { defineRule, flag, whole } from "../engine/rule.ts";
import type { WorksBook } from "./book.ts";
import { markDamage } from "./damage-track.ts";
import { lookUp } from "./die-table.ts";

export type TeamState = WorksBook["bunkers"]["firePoint"][number]["state"];

/** §works.fire-points The worst result of a team's received fire points. */
function resolveFirePoints(points: number, bunker: boolean, dice: Dice, { bunkers }: WorksBook): TeamState {
  // One kill outweighs any number of suppressions, so the sum tells which was the worst die.
  const worth = { unharmed: 0, suppressed: 1, killed: bunker ? 1 : points + 1 };
  const roll = { rule: "works.fire-points", label: "Received fire points" };
  const sum = dice.score(roll, points, (face) => worth[lookUp(bunkers.firePoint, face).state]);
  if (sum === 0) return "unharmed";
  return sum > points ? "killed" : "suppressed";
}

const sayState = ({ state }: { state: TeamState }): string => `The team is ${state}.`;

export const firePointsRule = defineRule({
  id: "works.fire-points",
  title: "Received fire points, in or out of a bunker",
  basis: "house",
  throws: "One D6 for each point.",
  inputs: z.strictObject({ points: whole(0, 100, "Fire points scored"), bunker: flag("The team is in a bunker") }),
  example: { points: 2 },
  resolve: ({ points, bunker }, dice, book: WorksBook) => ({ state: resolveFirePoints(points, bunker, dice, book) }),
  say: sayState,
});

/** §works.cover */
export const coverRule = defineRule({
  id: "works.cover",
  title: "Cover in bunkers, trenches and foxholes",
  basis: "printed",
  throws: "None.",
  inputs: z.strictObject({
    position: z.enum(["bunker", "trench", "dug-in"]).describe("Where the team is"),
    moved: flag("It has moved since the game began"),
  }),
  example: { position: "bunker" },
  resolve: ({ position, moved }, _dice, book: WorksBook) => ({
    concealed: position !== "dug-in",
    hardCover: position !== "dug-in" || !moved,
    harderToHit: position === "bunker" ? book.bunkers.harder : 0,
  }),
  say: ({ concealed, hardCover, harderToHit }) =>
    `The team ${concealed ? "is concealed and " : ""}has ${hardCover ? "hard" : "no"} cover.` +
    (harderToHit > 0 ? ` It is ${harderToHit} harder to hit.` : ""),
});

/** §works.minefield */
export const minefieldRule = defineRule({
  id: "works.minefield",
  title: "Walking into a minefield",
  basis: "printed",
  throws: "One D6.",
  inputs: z.strictObject({}),
  example: {},
  resolve: (_inputs, dice, book: WorksBook) => ({
    state: resolveFirePoints(book.bunkers.minefield, false, dice, book),
  }),
  say: sayState,
});

/** §works.wire */
export const wireRule = defineRule({
  id: "works.wire",
  title: "Crossing barbed wire",
  basis: "house",
  throws: "One D6.",
  inputs: z.strictObject({
    quality: z.enum(["good", "average", "poor"]).default("average").describe("The team's training"),
  }),
  example: {},
  resolve: ({ quality }, dice, book: WorksBook) => ({
    crossed: dice.test({ rule: "works.wire", label: "Training check" }, book.bunkers.training[quality]),
  }),
  say: ({ crossed }) => (crossed ? "The team is through the wire." : "The team is held up at the wire."),
});

/** §works.clearing */
export const clearingRule = defineRule({
  id: "works.clearing",
  title: "Clearing mines and obstacles",
  basis: "house",
  throws: "One D6 for each attempt.",
  inputs: z.strictObject({
    obstacle: z.enum(["anti-tank", "minefield"]).describe("What is being cleared"),
    attempts: whole(0, 200, "Training checks made"),
    need: whole(1, 6, "Needed to pass: 3, 4 or 5 by quality").default(4),
    points: whole(0, 100, "Clearing points so far").default(0),
  }),
  example: { obstacle: "minefield", attempts: 4 },
  resolve({ obstacle, attempts, need, points }, dice, book: WorksBook) {
    const passes = dice.pool({ rule: "works.clearing", label: "Training checks" }, attempts, need);
    const { destroyed, damage } = markDamage(book.bunkers.clearing[obstacle], points, passes);
    return { cleared: destroyed, points: damage };
  },
  say: ({ cleared, points }) =>
    cleared ? "The obstacle is cleared." : `It is still there, with ${counted(points, "clearing point")}.`,
});
