import { range } from "../../base/numbers.ts";
import { capitalised, listed, spelledOut } from "../../base/words.ts";
import { type HitBox, inInches, type Look, type Sheet } from "../../battle/sheet.ts";
import { TROOP_TYPES } from "../../fight/troop-types.ts";
import type { ClsBook, ClsBooks } from "./book.ts";
import { barredTo } from "./geometry/going.ts";
import { referenceOf } from "./reference.ts";
import { breakingPoint } from "./rules/effectiveness.ts";
import { carriesStandard, claymoresOf, musketsOf } from "./rules/figures.ts";
import { formationsOf } from "./rules/formations.ts";
import { atScale, type Scale } from "./rules/scale.ts";
import { TROOPS } from "./rules/troops.ts";
import { isClan, traitsOf } from "./rules/units.ts";
import { type ClsScenario, type ClsUnit, clsUnitSchema, drawnUp, listedSize, USUAL_TURNS } from "./scenario.ts";
import type { Unit } from "./state.ts";

export const MARKS = { M: "musket", C: "claymore or axe", G: "grenadier", S: "standard" } as const;

export function lookOf(unit: Pick<Unit, "troops"> & Partial<Pick<Unit, "formation" | "mortar">>): Look {
  const { arm, highland } = traitsOf(unit);
  if (unit.troops === "leader") return { figures: "commander" };
  if (unit.formation === "limbered") return { figures: "limber" };
  if (arm === "guns") return { figures: unit.mortar ? "mortar" : "gun" };
  const formation = unit.formation === "square" ? "square" : unit.formation === "skirmish" ? "loose" : undefined;
  return { figures: highland ? "highlanders" : arm, formation };
}

/** A box for each figure, in the order that they fall. */
export function boxesOf(unit: Pick<Unit, "troops" | "strength" | "grenadiers">, book: ClsBook): HitBox[] {
  const left = (lost: number): Parameters<typeof musketsOf>[0] => ({ ...unit, figures: unit.strength - lost });
  const limit = breakingPoint(left(0), book);
  const last = unit.strength - Number(carriesStandard(unit));
  const markAt = (at: number): keyof typeof MARKS | null => {
    if (at >= last) return "S";
    if (at >= last - unit.grenadiers) return "G";
    if (claymoresOf(left(at + 1)) < claymoresOf(left(at))) return "C";
    return isClan(unit) && musketsOf(left(at + 1)) < musketsOf(left(at)) ? "M" : null;
  };
  return range(unit.strength).map((at) => ({ mark: markAt(at), removes: at + 1 === limit }));
}

function scaleIn(written: Scale, book: ClsBook): Scale {
  return ({ "as-written": written, "15mm": 15, "25mm": 25 } as const)[book.scale];
}

function impetuosity({ impetuous: { fails, drawnOn, near } }: ClsBook, scale: Scale): string {
  return `Before orders, throw a D6 for each unit of Jacobite Highlanders. On ${fails}+ it makes a full move at the enemy at once, and another with everybody else. So it does on ${drawnOn}+, if a unit within ${inInches(atScale(near, scale))} has thrown ${fails}+.`;
}

export const sheet = ({ cls: book }: ClsBooks): Sheet<ClsUnit, ClsScenario> => ({
  troops: [
    ...TROOP_TYPES.map((type) => ({ label: TROOPS[type].title, fields: { troops: type } })),
    { label: "Coehorn", fields: { troops: "government-artillery", mortar: true } },
    { label: "An inspiring leader", fields: { troops: "leader" } },
  ],
  stand: (unit, { scale }) => ({
    ...lookOf(unit),
    ...listedSize(unit, scale === 25 ? 25 : 15, book),
  }),
  line(unit) {
    const drawn = drawnUp(unit, book);
    const kind = `${traitsOf(unit).title}${unit.mortar ? ", with a coehorn" : ""}`;
    return { kind, figures: drawn.strength || undefined, boxes: boxesOf(drawn, book) };
  },
  key: `Cross off a box for each figure, from the left. The heavy box removes the unit. ${listed(Object.entries(MARKS).map(([mark, what]) => `${mark} ${what}`))}.`,
  terms: ({ weather, turns = USUAL_TURNS, impetuous, scale }) => [
    { title: "Weather", text: `${capitalised(spelledOut(weather))}, which these rules ignore.` },
    {
      title: "Victory",
      text: `A side loses with ${book.victory.broken}% of its figures in removed or routing units. After turn ${turns} a lead of ${book.victory.margin} points wins.`,
    },
    ...(impetuous ? [{ title: "The clans", text: impetuosity(book, scaleIn(scale, book)) }] : []),
  ],
  reference: ({ scale }) => referenceOf(book, scaleIn(scale, book)),
  barred: barredTo,
  unitSchema: clsUnitSchema,
  unitHints(unit) {
    const { arm, drill } = traitsOf(unit);
    const usual = (field: keyof ClsUnit): ReturnType<typeof drawnUp> => drawnUp({ ...unit, [field]: undefined }, book);
    const idle = unit.troops === "leader";
    return {
      figures: { fallback: usual("figures").strength, idle },
      formation: { fallback: usual("formation").formation, options: formationsOf(unit), idle },
      grenadiers: {
        description: "Grenadier figures",
        fallback: usual("grenadiers").grenadiers,
        idle: drill !== "government-foot",
      },
      mortar: { description: "Coehorn", idle: arm !== "guns" },
    };
  },
  hints: () => ({
    turns: { fallback: USUAL_TURNS },
    scale: "Measured for figures of (mm)",
    impetuous: "Highlanders test for impetuous movement",
    organise: "Players may combine and split units",
  }),
});
