import { capitalised, spelledOut } from "../../base/words.ts";
import { aSide, boxesUpTo, type Look, type Sheet } from "../../battle/sheet.ts";
import { theSide } from "../../engine/scenario.ts";
import { TERRAIN_KINDS } from "../../table/terrain.ts";
import type { Weather } from "../../table/weather.ts";
import type { OnehourBook, OnehourBooks } from "./book.ts";
import { listedFieldWorkSchema } from "./geometry/plan.ts";
import { dampness, visibility, weatherInWords } from "./options/weather.ts";
import { referenceOf } from "./reference.ts";
import { limitOf } from "./rules/elimination.ts";
import { charges, isWeak } from "./rules/kinds.ts";
import {
  barredTo,
  footprintOf,
  inFull,
  isKind,
  type Listed,
  listedSchema,
  mostHits,
  type OnehourScenario,
  TYPES,
  type Type,
  victoryInWords,
} from "./scenario.ts";

export const LOOKS: Readonly<Record<Type, Look>> = {
  infantry: { figures: "foot" },
  highlanders: { figures: "highlanders" },
  skirmishers: { figures: "foot", formation: "loose" },
  cavalry: { figures: "horse" },
  artillery: { figures: "gun" },
  mortars: { figures: "mortar" },
  commander: { figures: "commander" },
  "sub-commander": { figures: "commander" },
};

function weatherOf(weather: Weather, book: OnehourBook): string {
  const effects = weatherInWords(dampness(weather, book), visibility(weather, 1, book));
  const mud: Partial<Record<Weather, string>> = {
    rain: ` Each piece is bogged on ${book.weather.bogsOn}+.`,
    "heavy-rain": " No piece reaches the field.",
  };
  return `${capitalised(spelledOut(weather))}${effects && `: ${effects}`}.${mud[weather] ?? ""}`;
}

export const sheet = ({ onehour: book, ...books }: OnehourBooks): Sheet<Listed, OnehourScenario> => ({
  troops: TYPES.map((type) => ({ label: capitalised(type), fields: { type } })),
  stand: (unit) => ({ ...LOOKS[unit.type], ...footprintOf(unit.type, book) }),
  line(unit) {
    const { type, grade, size, hits, headlong } = inFull(unit);
    if (!isKind(type)) return { kind: `${capitalised(type)}: one rally`, boxes: boxesUpTo(1) };
    const kind = [size === "S" && "small", !isWeak(type) && grade, type].filter(Boolean).join(" ");
    return {
      kind: `${capitalised(kind)}${headlong ? ", must charge on turn 2" : ""}`,
      boxes: boxesUpTo(limitOf(type, grade, size === "S", book), hits),
    };
  },
  terms: ({ weather, sides, banners, first = sides[0], turns = book.turns, holding = null }) => [
    { title: "Weather", text: weatherOf(weather, book) },
    {
      title: "Victory",
      text: `First turn to ${theSide(first, { sides, banners })}. ${victoryInWords(turns, holding, { sides, banners })}`,
    },
  ],
  reference: () => referenceOf({ onehour: book, ...books }),
  barred: (unit) => barredTo(unit.type, book),
  terrain: TERRAIN_KINDS.filter((kind) => kind !== "rough" && kind !== "trench"),
  unitSchema: listedSchema,
  unitHints(unit) {
    const type = unit.type;
    const usual = inFull({ name: unit.name, side: unit.side, type });
    const idle = !isKind(type);
    return {
      grade: { fallback: usual.grade, idle: idle || isWeak(type) },
      size: { description: "Size: regular or small", fallback: usual.size, idle },
      hits: { description: "Hits at the start", fallback: usual.hits, most: mostHits(unit, book), idle },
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
  },
});
