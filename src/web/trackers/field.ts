import { counted } from "../../base/words.ts";
import { lossesWhenPrepared } from "../../works/entrenched.ts";
import { layFascines } from "../../works/escalade.ts";
import type { Kind } from "./kind.ts";

export const FIELD_KINDS: readonly Kind[] = [
  {
    id: "escalade",
    title: "An escalade",
    marks: ["ladders placed", "ladders too short", "fenders", "tower has fired"],
    counts: () => [
      { key: "ditch", label: "Inches of ditch", start: 3 },
      { key: "fascines", label: "Fascines laid" },
    ],
    status({ count, books }) {
      const { ditchLeft, barricade } = layFascines(count("fascines"), count("ditch"), books.works);
      return { text: `${ditchLeft}" of ditch is open, and there is ${barricade}" of barricade.` };
    },
    rules: ["works.escalade", "works.fenders"],
  },
  {
    id: "camp",
    title: "A camp",
    marks: ["in enemy hands"],
    counts: () => [{ key: "lost", label: "Elements lost" }],
    status: ({ count, marked, books }) => ({
      text: `The army counts ${counted(count("lost") + (marked("in enemy hands") ? books.works.camp.elements : 0), "element")} lost.`,
    }),
    rules: ["works.camp"],
  },
  {
    id: "kriegsspiel",
    title: "A Kriegsspiel position",
    variants: ["village", "wall"],
    counts: ({ variant, books }) => [
      { key: "held", label: "Züge held" },
      { key: "fire", label: "Züge under fire", limit: books.works.kriegsspiel.zuege[variant as "wall"] },
    ],
    status: ({ variant, count, books }) =>
      count("fire") < books.works.kriegsspiel.zuege[variant as "wall"]
        ? { text: "It is whole." }
        : { text: variant === "wall" ? "It is breached." : "It is on fire.", gone: true },
    rules: ["works.position"],
  },
  {
    id: "prepared",
    title: "A stand in prepared defences",
    counts: () => [{ key: "losses", label: "Losses scored on it" }],
    status: ({ count, books }) => ({
      text: `It has lost ${counted(lossesWhenPrepared(count("losses"), false, books.works), "strength point")}.`,
    }),
    rules: ["works.prepared"],
  },
  {
    id: "entrenched",
    title: "A unit under cover",
    variants: ["hasty", "improved", "dug-in", "trench", "bunker", "stakes", "pavises"],
    marks: ["suppressed", "captured", "left or dropped"],
    counts: () => [{ key: "hits", label: "Hits" }],
    status: ({ marked }) => ({ text: marked("left or dropped") ? "It has lost its cover." : "It has its cover." }),
    rules: ["works.hasty", "works.dug-in", "works.fire-points", "works.stakes", "works.pavise"],
  },
];
