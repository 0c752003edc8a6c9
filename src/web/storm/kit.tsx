import type { ReactNode } from "react";
import { z } from "zod";
import { bookOf } from "../../engine/book.ts";
import { GRADES, SIZES } from "../../rules/fight/troops.ts";
import { stormPages } from "../../rules/storm/book.ts";
import { fortressOf } from "../../rules/storm/fortress.ts";
import { fortPlan, type Plan, towerPlan, townPlan } from "../../rules/storm/plans.ts";
import { postUnder, STORM_KINDS } from "../../rules/storm/scenario.ts";
import { BURDENS, isFoot, isPiece, profileOf, STORM_ARMS, type Troop, troopFields } from "../../rules/storm/troops.ts";
import { isPost, type ListedWork, listedWorkSchema } from "../../rules/storm/works.ts";
import { worksPages } from "../../rules/works/book.ts";
import { groundOf } from "../../table/ground.ts";
import type { Spot } from "../../table/terrain.ts";
import type { Draft, DraftUnit, EditorKit, Structure } from "../editor/kit.ts";
import { wearsRed } from "../table/Stands.tsx";
import { Outworks } from "./Outworks.tsx";
import { lookOf } from "./stands.ts";
import { Flag, Works } from "./Works.tsx";

const BOOK = bookOf(stormPages);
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

const isWall = (piece: Structure): boolean => worksIn([piece]).some(isPost);
const isTroops = (unit: DraftUnit): boolean => !isPiece(troopOf(unit));

export const kit: EditorKit = {
  system: "storm",
  blank: { table: { width: 48, depth: 48 }, works: [] },
  usualTurns: ({ kind }) => BOOK.turns[kind === "sally" ? "sally" : "storm"],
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
    const { front, depth } = profileOf(troop, BOOK);
    const closedUp = postUnder(unit, worksIn(draft.works)) ? BOOK.units.foot.S.front : front;
    return { ...lookOf(troop), width: Math.min(front, closedUp), depth };
  },
  unitFields: [
    { key: "arm", label: "Arm", kind: "choice", options: STORM_ARMS, usual: "foot" },
    { key: "size", label: "Size", kind: "choice", options: SIZES, usual: "S", when: isTroops },
    { key: "grade", label: "Grade", kind: "choice", options: GRADES, usual: "trained" },
    { key: "invalids", label: "Invalids", kind: "flag", when: isTroops },
    { key: "relief", label: "Of a relieving force", kind: "flag" },
    { key: "sappers", label: "Sappers (battering option)", kind: "number", least: 0, most: 6, usual: 0 },
    {
      key: "carries",
      label: "Carries (escalade option, palisades)",
      kind: "choice",
      options: BURDENS,
      when: (unit) => isFoot(troopOf(unit)),
    },
    { key: "commander", label: "Commander with it", kind: "text" },
    {
      key: "rating",
      label: "His rating",
      kind: "number",
      least: 2,
      most: 12,
      usual: BOOK.orders.rating,
      when: (unit) => Boolean(unit.commander),
    },
  ],
  fields: [
    { key: "kind", label: "Kind of fight", kind: "choice", options: STORM_KINDS, usual: "storm" },
    { key: "garrison", label: "Garrison", kind: "side", usual: "government" },
  ],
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
    fields: [
      { key: "magazine", label: "Holds a magazine", kind: "flag", when: ({ kind }) => kind === "bastion" },
      {
        key: "ditch",
        label: "Inches of ditch (escalade option)",
        kind: "number",
        least: 0,
        most: 12,
        usual: 0,
        when: isWall,
      },
      { key: "fenders", label: "Hung with fenders (escalade option)", kind: "flag", when: isWall },
    ],
    plans: [
      { label: "Whole fort", pieces: (centre) => piecesOf(fortPlan(setBack(centre, 9))) },
      { label: "Tower and ranges", pieces: (centre) => piecesOf(towerPlan(setBack(centre, 9))) },
      { label: "Town front", pieces: (centre) => piecesOf(townPlan(setBack(centre, 4))) },
      { label: "Breached town front", pieces: (centre) => piecesOf(townPlan(setBack(centre, 4), 48, true)) },
    ],
    draw,
  },
};
