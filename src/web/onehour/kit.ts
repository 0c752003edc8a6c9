import { capitalised } from "../../base/words.ts";
import { charges, GRADES, isWeak } from "../../rules/onehour/kinds.ts";
import { footprintOf, isKind, TYPES, type Type, USUAL_BOOK } from "../../rules/onehour/scenario.ts";
import { TERRAIN_KINDS } from "../../table/terrain.ts";
import type { DraftUnit, EditorKit } from "../editor/kit.ts";
import { drawFieldWorks } from "./FieldWorks.tsx";
import { LOOKS } from "./looks.ts";

function typeOf(unit: DraftUnit): Type {
  return TYPES.find((type) => type === unit.type) ?? "infantry";
}

function troopsThat(test: (kind: Parameters<typeof charges>[0]) => boolean): (unit: DraftUnit) => boolean {
  return (unit) => {
    const type = typeOf(unit);
    return isKind(type) && test(type);
  };
}

const isTroops = troopsThat(() => true);

export const kit: EditorKit = {
  system: "onehour",
  usualTurns: () => USUAL_BOOK.turns,
  troops: TYPES.map((type) => ({ label: capitalised(type), fields: { type } })),
  stand: (unit) => ({ ...LOOKS[typeOf(unit)], ...footprintOf(typeOf(unit), USUAL_BOOK) }),
  terrain: TERRAIN_KINDS.filter((kind) => kind !== "rough" && kind !== "trench"),
  unitFields: [
    { key: "type", label: "Type", kind: "choice", options: TYPES },
    {
      key: "grade",
      label: "Grade",
      kind: "choice",
      options: GRADES,
      usual: "seasoned",
      when: troopsThat((kind) => !isWeak(kind)),
    },
    { key: "size", label: "Size: regular or small", kind: "choice", options: ["R", "S"], usual: "R", when: isTroops },
    { key: "hits", label: "Hits at the start", kind: "number", least: 0, most: 18, usual: 0, when: isTroops },
    { key: "headlong", label: "Must charge on turn 2", kind: "flag", when: troopsThat(charges) },
    { key: "pavises", label: "Carries pavises", kind: "flag", when: troopsThat((kind) => kind !== "cavalry") },
    { key: "outpost", label: "An outpost (hasty positions option)", kind: "flag", when: isTroops },
  ],
  fields: [
    { key: "first", label: "Moves first", kind: "side" },
    { key: "holding", label: "Wins by holding out", kind: "side" },
  ],
  borrowedSwitches: ["hasty"],
  structures: {
    key: "works",
    title: "Works",
    palette: [
      { label: "Redoubt", fields: { kind: "redoubt", width: 6, depth: 4 } },
      { label: "Trenches", fields: { kind: "trenches", width: 10, depth: 3 } },
      { label: "Stakes", fields: { kind: "stakes", width: 8, depth: 1 } },
    ],
    fields: [
      { key: "side", label: "Belongs to", kind: "side", when: ({ kind }) => kind === "camp" || kind === "trenches" },
    ],
    // A camp must be on an edge, so it starts on one.
    plans: [
      { label: "Camp", pieces: ([x]) => [{ id: "camp", kind: "camp", at: [x, 2.5], facing: 0, width: 8, depth: 5 }] },
    ],
    draw: drawFieldWorks,
  },
};
