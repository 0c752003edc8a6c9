import { z } from "zod";
import { counted } from "../../../base/words.ts";
import { type Dice, type Modifier, modifiers } from "../../../dice/dice.ts";
import { defineRule, flag, whole } from "../../../engine/rule.ts";
import type { ClsBook } from "../book.ts";
import { killsInWords } from "./artillery.ts";
import type { RosterUnit } from "./battle.ts";
import { musketsOf } from "./figures.ts";
import type { Firing } from "./survey.ts";
import { isColumn, traitsOf } from "./units.ts";

function musketsBearing(firer: RosterUnit, { formation, smallArms }: ClsBook): number {
  const muskets = musketsOf(firer);
  if (firer.formation === "square") return Math.floor(muskets * smallArms.squareShare);
  if (!isColumn(firer)) return muskets;
  return Math.min(muskets, firer.formation === "road" ? formation.roadFiles : formation.columnFiles);
}

interface Volley {
  readonly figures: number;
  readonly government: boolean;
  readonly modifiers: readonly Modifier[];
}

/** §cls.volley */
function fireVolley(volley: Volley, dice: Dice, { smallArms }: ClsBook): number {
  const roll = {
    rule: "cls.volley",
    label: `Volley by ${counted(volley.figures, "figure")}`,
    modifiers: modifiers(volley.government && { by: smallArms.government, why: "platoon fire" }, ...volley.modifiers),
  };
  return dice.score(roll, 1, (score) => Math.max(0, Math.floor((volley.figures * score) / smallArms.volleyDivisor)));
}

interface Skirmish {
  readonly muskets: number;
  readonly modifiers: readonly Modifier[];
  /** Hits on the target that have yet to add up to a figure. */
  readonly carried: number;
}

/** §cls.skirmish */
function fireSkirmish(fire: Skirmish, dice: Dice, { smallArms }: ClsBook): { hits: number; kills: number } {
  const roll = { rule: "cls.skirmish", label: counted(fire.muskets, "musket"), dice: 2, modifiers: fire.modifiers };
  const hits = dice.pool(roll, fire.muskets, smallArms.toHit);
  const fallen = (all: number): number => Math.floor(all / smallArms.hitsToKill);
  return { hits, kills: fallen(fire.carried + hits) - fallen(fire.carried) };
}

/** §cls.muskets */
export function fireMuskets(
  firer: RosterUnit,
  target: RosterUnit,
  { cover, enfilade }: Firing,
  dice: Dice,
  book: ClsBook,
): { hits: number; kills: number } {
  const { smallArms } = book;
  const { fire, army } = traitsOf(firer);
  const all = modifiers(
    firer.deed === "moves" && { by: smallArms.moved, why: "moved" },
    cover === "cover" && { by: smallArms.atCover, why: "target in cover" },
    cover === "house" && { by: smallArms.atHouse, why: "target in a house" },
    (target.formation === "square" || isColumn(target) || enfilade) && { by: smallArms.atMass, why: "dense target" },
    target.formation === "skirmish" && { by: smallArms.atSkirmishers, why: "skirmish order" },
  );
  const muskets = musketsBearing(firer, book);
  if (fire === "skirmish") return fireSkirmish({ muskets, modifiers: all, carried: target.hits }, dice, book);
  return {
    hits: 0,
    kills: fireVolley({ figures: muskets, government: army === "government", modifiers: all }, dice, book),
  };
}

const modifier = whole(-12, 12, "The sum of the other modifiers").default(0);
const given = (by: number): Modifier[] => modifiers({ by, why: "as given" });

export const volleyRule = defineRule({
  id: "cls.volley",
  title: "Volley",
  basis: "house",
  throws: "One D6.",
  inputs: z.strictObject({
    figures: whole(0, 200, "Figures firing"),
    government: flag("The firers are Government foot"),
    modifier,
  }),
  example: { figures: 24, government: true },
  resolve: (volley, dice, book: ClsBook) => ({
    kills: fireVolley({ ...volley, modifiers: given(volley.modifier) }, dice, book),
  }),
  say: killsInWords,
});

export const skirmishRule = defineRule({
  id: "cls.skirmish",
  title: "Skirmish fire",
  basis: "house",
  throws: "2D6 for each musket.",
  inputs: z.strictObject({
    muskets: whole(0, 200, "Muskets firing"),
    modifier,
    carried: whole(0, 200, "Hits on the target from earlier fire").default(0),
  }),
  example: { muskets: 10 },
  resolve: (fire, dice, book: ClsBook) => fireSkirmish({ ...fire, modifiers: given(fire.modifier) }, dice, book),
  say: (result) => `${counted(result.hits, "hit")}. ${killsInWords(result)}`,
});
