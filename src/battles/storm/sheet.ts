import { z } from "zod";
import { capitalised, spelledOut } from "../../base/words.ts";
import { aSide, boxesUpTo, type Look, type Section, type Sheet, type Structure } from "../../battle/sheet.ts";
import { bookOf } from "../../engine/book.ts";
import { theSide } from "../../engine/scenario.ts";
import type { Spot } from "../../table/terrain.ts";
import { worksPages } from "../../works/book.ts";
import type { StormBook, StormBooks } from "./book.ts";
import { fortressOf, isOutside } from "./geometry/fortress.ts";
import { fortPlan, type Plan, towerPlan, townPlan } from "./geometry/plans.ts";
import { type ListedWork, listedWorkSchema } from "./geometry/works.ts";
import { referenceOf } from "./reference.ts";
import { barredTo } from "./rules/moving.ts";
import { isFoot, isPiece, profileOf, saveOf, type Troop, troopFields } from "./rules/units.ts";
import { isModule, isPost } from "./rules/works.ts";
import { attackerOf, type ListedStormUnit, postUnder, type StormScenario, stormUnitSchema } from "./scenario.ts";

const PALISADE = bookOf(worksPages.palisade);
const SECTION = { width: PALISADE.length, depth: PALISADE.depth };
const troopSchema = z.object(troopFields).catch({ arm: "foot", size: "S", grade: "trained" });

function troopOf(unit: ListedStormUnit): Troop {
  return troopSchema.parse(unit);
}

/** A piece that is half typed in is left out until it makes sense. */
export function worksIn(structures: unknown): ListedWork[] {
  return (Array.isArray(structures) ? structures : []).flatMap((each) => listedWorkSchema.safeParse(each).data ?? []);
}

const FIGURES = {
  highland: "highlanders",
  foot: "foot",
  horse: "horse",
  gun: "gun",
  "light-gun": "gun",
  mortar: "mortar",
} as const;

export function lookOf({ arm }: Pick<Troop, "arm">): Look {
  return { figures: FIGURES[arm] };
}

function termsOf({ kind, sides, banners, garrison, weather, turns, works }: StormScenario, book: StormBook): Section[] {
  const prize = works.some((work) => work.kind === "flag")
    ? "holding the flag through the enemy's turn, or by "
    : works.some(isModule)
      ? "clearing every building, or by "
      : "";
  const aim =
    kind === "sally"
      ? `${turns ?? book.turns.sally} turns to destroy every piece or half the trench guard`
      : `${turns ?? book.turns.storm} turns to win by ${prize}destroying all the garrison's foot`;
  const magazines = `Throw a D6 for each mortar hit on a bastion that holds one: on ${book.magazine}+ it blows up.`;
  return [
    { title: "Weather", text: `${capitalised(spelledOut(weather))}, which these rules ignore.` },
    {
      title: "Victory",
      text: `First turn to ${theSide(attackerOf({ kind, garrison, sides }), { sides, banners })}, with ${aim}. The attack fails with half its foot gone.`,
    },
    ...(works.some(({ magazine }) => magazine) ? [{ title: "Magazines", text: magazines }] : []),
  ];
}

function piecesOf({ works }: Plan): Structure[] {
  return works.map(({ name, ...work }) => (name === undefined ? work : { ...work, name }));
}

/** A plan stands back from the middle of the table, to leave the besieger some ground to cross. */
function setBack([x, y]: Spot, inches: number): Spot {
  return [x, Math.max(13, y - inches)];
}

const isWall = (piece: Structure): boolean => isPost(piece as ListedWork);

export const sheet = ({ storm: book }: StormBooks): Sheet<ListedStormUnit, StormScenario> => ({
  troops: [
    { label: "Foot", fields: { arm: "foot" } },
    { label: "Highlanders", fields: { arm: "highland" } },
    { label: "Horse", fields: { arm: "horse" } },
    { label: "Gun", fields: { arm: "gun" } },
    { label: "Light gun", fields: { arm: "light-gun" } },
    { label: "Mortar", fields: { arm: "mortar" } },
  ],
  stand(unit, draft) {
    const troop = troopOf(unit);
    const { front, depth } = profileOf(troop, book);
    const closedUp = postUnder(unit, worksIn(draft.works)) ? book.units.foot.S.front : front;
    return { ...lookOf(troop), width: Math.min(front, closedUp), depth };
  },
  line(unit, { kind, garrison }) {
    const troop = troopOf(unit);
    const { stamina } = profileOf(troop, book);
    const shaken =
      kind === "breach" && unit.side === garrison && !unit.relief && isFoot(troop) && troop.grade !== "elite";
    const arm = troop.arm === "highland" ? "Highlanders" : spelledOut(troop.arm);
    const what = isPiece(troop) ? arm : `${troop.size === "S" ? "small" : "regular"} unit of ${troop.grade} ${arm}`;
    return {
      kind: `${capitalised(what)}, save ${saveOf(troop, book)}+${unit.rating ? `, orders on ${unit.rating}` : ""}`,
      boxes: boxesUpTo(stamina, shaken ? stamina : 0),
      commander: unit.commander,
    };
  },
  key: "Mark a box for each casualty, in pencil. At the heavy box the unit is shaken.",
  terms: (battle) => termsOf(battle, book),
  reference: () => referenceOf(book),
  barred: (unit) => barredTo(troopOf(unit)),
  siting({ side, relief }, draft) {
    const fortress = fortressOf({ works: worksIn(draft.works) }, []);
    const within = side === draft.garrison && !relief;
    return {
      solid: (_unit, units) => [...units, ...fortress.works, ...fortress.palisades],
      objection: (at) =>
        fortress.circuit.length > 0 && isOutside(fortress, at) === within ? "It is the wrong side of the walls." : null,
    };
  },
  unitSchema: stormUnitSchema,
  unitHints: (unit) => ({
    size: { idle: isPiece(troopOf(unit)) },
    invalids: { idle: isPiece(troopOf(unit)) },
    relief: "Of a relieving force",
    sappers: { description: "Sappers (battering option)", fallback: 0 },
    carries: { description: "Carries (escalade option, palisades)", idle: !isFoot(troopOf(unit)) },
    commander: "Commander with it",
    rating: { description: "His rating", fallback: book.orders.rating, idle: !unit.commander },
  }),
  hints: (draft) => ({
    turns: { fallback: book.turns[draft.kind === "sally" ? "sally" : "storm"] },
    kind: "Kind of fight",
    garrison: aSide(draft, "Garrison"),
  }),
  borrowedSwitches: ["ladder-ties"],
  structures: {
    key: "works",
    title: "Fortifications",
    palette: [
      { label: "Rampart", fields: { kind: "rampart", width: 12, depth: 2.5 } },
      { label: "Bastion", fields: { kind: "bastion", width: 5, depth: 5 } },
      { label: "Town wall", fields: { kind: "wall", width: 12, depth: 2.5 } },
      { label: "Tower", fields: { kind: "tower", width: 5, depth: 5 } },
      { label: "Range", fields: { kind: "house", width: 8, depth: 4 } },
      { label: "Gate", fields: { kind: "gate", width: 3, depth: 2.5 } },
      { label: "Breach", fields: { kind: "breach", width: 5, depth: 2.5 } },
      { label: "Palisade", fields: { kind: "palisade", ...SECTION } },
      { label: "Inner palisade", fields: { kind: "inner-palisade", ...SECTION } },
      { label: "Flag", fields: { kind: "flag", width: 2, depth: 2 } },
    ],
    schema: listedWorkSchema,
    hints: (piece) => ({
      magazine: { description: "Holds a magazine", idle: piece.kind !== "bastion" },
      ditch: { description: "Inches of ditch (escalade option)", fallback: 0, idle: !isWall(piece) },
      fenders: { description: "Hung with fenders (escalade option)", idle: !isWall(piece) },
    }),
    plans: [
      { label: "Whole fort", pieces: (centre) => piecesOf(fortPlan(setBack(centre, 9))) },
      { label: "Tower and ranges", pieces: (centre) => piecesOf(towerPlan(setBack(centre, 9))) },
      { label: "Town front", pieces: (centre) => piecesOf(townPlan(setBack(centre, 4))) },
      { label: "Breached town front", pieces: (centre) => piecesOf(townPlan(setBack(centre, 4), 48, true)) },
    ],
  },
});
