import type { KitMaker } from "../../../web/editor/kit.ts";
import { barredTo } from "../geometry/going.ts";
import { TROOP_TYPES, TROOPS } from "../rules/troops.ts";
import { formationsOf, traitsOf } from "../rules/units.ts";
import { type ClsUnit, clsUnitSchema, drawnUp, listedSize, USUAL_TURNS } from "../scenario.ts";
import { lookOf } from "./stands.ts";

export const kit: KitMaker = ({ cls: book }) => ({
  system: "cls",
  troops: [
    ...TROOP_TYPES.map((type) => ({ label: TROOPS[type].title, fields: { troops: type } })),
    { label: "Coehorn", fields: { troops: "government-artillery", mortar: true } },
    { label: "The Prince or Murray", fields: { troops: "leader" } },
  ],
  stand: (unit, { scale }) => ({
    ...lookOf(unit as ClsUnit),
    ...listedSize(unit as ClsUnit, scale === 25 ? 25 : 15, book),
  }),
  barred: (unit) => barredTo(unit as ClsUnit),
  unitSchema: clsUnitSchema,
  unitHints(listed) {
    const unit = listed as ClsUnit;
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
