import { capitalised } from "../../../base/words.ts";
import { TERRAIN_KINDS } from "../../../table/terrain.ts";
import { aSide } from "../../../web/editor/forms.ts";
import type { DraftUnit, KitMaker } from "../../../web/editor/kit.ts";
import { listedFieldWorkSchema } from "../geometry/plan.ts";
import { charges, isWeak } from "../rules/kinds.ts";
import { barredTo, footprintOf, inFull, isKind, type Listed, listedSchema, mostHits, TYPES } from "../scenario.ts";
import { drawFieldWorks } from "./FieldWorks.tsx";
import { LOOKS } from "./looks.ts";

const typeOf = (unit: DraftUnit): Listed["type"] => (unit as Listed).type;

export const kit: KitMaker = ({ onehour: book }) => ({
  system: "onehour",
  troops: TYPES.map((type) => ({ label: capitalised(type), fields: { type } })),
  stand: (unit) => ({ ...LOOKS[typeOf(unit)], ...footprintOf(typeOf(unit), book) }),
  barred: (unit) => barredTo(typeOf(unit), book),
  terrain: TERRAIN_KINDS.filter((kind) => kind !== "rough" && kind !== "trench"),
  unitSchema: listedSchema,
  unitHints(unit) {
    const type = typeOf(unit);
    const usual = inFull({ name: unit.name, side: unit.side, type });
    const idle = !isKind(type);
    return {
      grade: { fallback: usual.grade, idle: idle || isWeak(type) },
      size: { description: "Size: regular or small", fallback: usual.size, idle },
      hits: { description: "Hits at the start", fallback: usual.hits, most: mostHits(unit as Listed, book), idle },
      headlong: { description: "Must charge on turn 2", idle: idle || !charges(type) },
      pavises: { description: "Carries pavises", idle: idle || type === "cavalry" },
      outpost: { description: "An outpost (hasty positions option)", idle },
    };
  },
  hints: (draft) => ({
    turns: { fallback: book.turns },
    first: aSide(draft, "Moves first", draft.sides[0]),
    holding: aSide(draft, "Wins by holding out"),
  }),
  borrowedSwitches: ["hasty"],
  structures: {
    key: "works",
    title: "Works",
    palette: [
      { label: "Redoubt", fields: { kind: "redoubt", width: 6, depth: 4 } },
      { label: "Trenches", fields: { kind: "trenches", width: 10, depth: 3 } },
      { label: "Stakes", fields: { kind: "stakes", width: 8, depth: 1 } },
    ],
    schema: listedFieldWorkSchema,
    hints: ({ kind }, draft) => ({
      side: { ...aSide(draft, "Belongs to", draft.sides[1]), idle: kind !== "camp" && kind !== "trenches" },
    }),
    // A camp must be on an edge, so it starts on one.
    plans: [
      { label: "Camp", pieces: ([x]) => [{ id: "camp", kind: "camp", at: [x, 2.5], facing: 0, width: 8, depth: 5 }] },
    ],
    draw: drawFieldWorks,
  },
});
