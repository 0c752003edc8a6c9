import type { ReactNode } from "react";
import { z } from "zod";
import { bookOf } from "../../../engine/book.ts";
import { groundOf } from "../../../table/ground.ts";
import type { Spot } from "../../../table/terrain.ts";
import { aSide } from "../../../web/editor/forms.ts";
import type { Draft, DraftUnit, KitMaker, Structure } from "../../../web/editor/kit.ts";
import { wearsRed } from "../../../web/table/Stands.tsx";
import { worksPages } from "../../../works/book.ts";
import { fortressOf, isOutside } from "../rules/fortress.ts";
import { fortPlan, type Plan, towerPlan, townPlan } from "../rules/plans.ts";
import { barredTo, isFoot, isPiece, profileOf, type Troop, troopFields } from "../rules/troops.ts";
import { isPost, type ListedWork, listedWorkSchema } from "../rules/works.ts";
import { postUnder, stormUnitSchema } from "../scenario.ts";
import { Outworks } from "./Outworks.tsx";
import { lookOf } from "./stands.ts";
import { Flag, Works } from "./Works.tsx";

const PALISADE = bookOf(worksPages.palisade);
const SECTION = { width: PALISADE.length, depth: PALISADE.depth };
const troopSchema = z.object(troopFields).catch({ arm: "foot", size: "S", grade: "trained" });

function troopOf(unit: DraftUnit): Troop {
  return troopSchema.parse(unit);
}

/** A piece that is half typed in is left out until it makes sense. */
function worksIn(structures: unknown): ListedWork[] {
  return (Array.isArray(structures) ? structures : []).flatMap((each) => listedWorkSchema.safeParse(each).data ?? []);
}

function draw(structures: readonly Structure[], draft: Draft): ReactNode {
  const fortress = fortressOf({ works: worksIn(structures) }, []);
  return (
    <>
      <Works fortress={fortress} ground={groundOf(draft)} />
      <Outworks fortress={fortress} />
      {fortress.flag && <Flag at={fortress.flag} red={wearsRed(String(draft.garrison ?? "government"), draft.sides)} />}
    </>
  );
}

function piecesOf({ works }: Plan): Structure[] {
  return works.map(({ name, ...work }) => (name === undefined ? work : { ...work, name }));
}

/** A plan stands back from the middle of the table, to leave the besieger some ground to cross. */
function setBack([x, y]: Spot, inches: number): Spot {
  return [x, Math.max(13, y - inches)];
}

const isWall = (piece: Structure): boolean => isPost(piece as ListedWork);

export const kit: KitMaker = ({ storm: book }) => ({
  system: "storm",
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
    draw,
  },
});
