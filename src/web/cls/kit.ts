import { booksWith } from "../../catalogue/books.ts";
import { FORMATIONS, UNIT_TYPES } from "../../rules/cls/field.ts";
import { type ClsUnit, clsUnitSchema, listedSize } from "../../rules/cls/scenario.ts";
import { TROOP_TYPES, TROOPS } from "../../rules/cls/troops.ts";
import { traitsOf } from "../../rules/cls/units.ts";
import type { DraftUnit, EditorKit } from "../editor/kit.ts";
import { lookOf } from "./stands.ts";

const PALETTE_FIGURES = { foot: 24, horse: 10, guns: 4 };

const { troops, figures, formation, mortar } = clsUnitSchema.shape;

/** A unit in the editor may be half written, and must still be drawn. */
function asDrawn(unit: DraftUnit): ClsUnit {
  return {
    name: unit.name,
    side: unit.side,
    troops: troops.catch("line").parse(unit.troops),
    figures: figures.catch(undefined).parse(unit.figures),
    formation: formation.catch(undefined).parse(unit.formation),
    mortar: mortar.catch(undefined).parse(unit.mortar),
  };
}

const fights = (unit: DraftUnit): boolean => unit.troops !== "leader";

export const kit: EditorKit = {
  system: "cls",
  blank: { table: { width: 72, depth: 36 } },
  troops: [
    ...TROOP_TYPES.map((type) => ({
      label: TROOPS[type].title,
      fields: { troops: type, figures: PALETTE_FIGURES[TROOPS[type].arm] },
    })),
    { label: "Coehorn", fields: { troops: "government-artillery", mortar: true } },
    { label: "The Prince or Murray", fields: { troops: "leader" } },
  ],
  stand: (unit, draft) => ({
    ...lookOf(asDrawn(unit)),
    ...listedSize(asDrawn(unit), draft.scale === 25 ? 25 : 15, booksWith().cls),
  }),
  unitFields: [
    { key: "troops", label: "Troops", kind: "choice", options: UNIT_TYPES },
    { key: "figures", label: "Figures", kind: "number", least: 1, most: 100, when: fights },
    { key: "formation", label: "Formation", kind: "choice", options: FORMATIONS, when: fights },
    {
      key: "grenadiers",
      label: "Grenadier figures",
      kind: "number",
      least: 0,
      most: 10,
      when: (unit) => traitsOf(asDrawn(unit)).drill === "government-foot",
    },
    { key: "mortar", label: "Coehorn", kind: "flag", when: (unit) => traitsOf(asDrawn(unit)).arm === "guns" },
  ],
  fields: [
    { key: "scale", label: "Measured for figures of (mm)", kind: "choice", options: [15, 25], usual: 15 },
    { key: "impetuous", label: "Highlanders test for impetuous movement", kind: "flag", usual: false },
    { key: "organise", label: "Players may combine and split units", kind: "flag", usual: true },
  ],
};
