import { counted, signed } from "../../base/words.ts";
import { limitOf } from "../../battles/onehour/rules/elimination.ts";
import type { Kind as Troop } from "../../battles/onehour/rules/kinds.ts";
import { KINDS } from "../../battles/onehour/rules/kinds.ts";
import type { Kind, Reading } from "./kind.ts";

// A unit in each of the three battle systems, with its numbers from that system's book.

const hitLimit = ({ variant, marked, books }: Reading): number =>
  limitOf(variant as Troop, marked("raw or militia") ? "raw" : "seasoned", marked("small"), books.onehour);

const onehourUnit: Kind = {
  id: "onehour-unit",
  title: "One-Hour: a unit",
  roster: true,
  variants: KINDS,
  marks: ["raw or militia", "small"],
  counts: (reading) => [{ key: "hits", label: "Hits", limit: hitLimit(reading) }],
  status(reading) {
    const left = hitLimit(reading) - reading.count("hits");
    if (left > 0) return { text: `${counted(left, "more hit")} will remove it.` };
    return { text: `Removed. Roll for panic within ${reading.books.onehour.panicRange}".`, gone: true };
  },
  rules: ["onehour.shoot", "onehour.strike", "onehour.panic"],
};

const onehourCommander: Kind = {
  id: "onehour-commander",
  title: "One-Hour: a commander",
  roster: true,
  variants: ["chief", "sub"],
  marks: ["rally spent"],
  counts: () => [],
  status: ({ marked }) =>
    marked("rally spent")
      ? { text: "Spent. An army with every commander spent may not advance.", gone: true }
      : { text: "He may rally once." },
  rules: ["onehour.rally"],
};

function staminaOf({ variant, marked, books }: Reading): number {
  const { units } = books.storm;
  if (variant === "foot" || variant === "horse") return units[variant][marked("small") ? "S" : "R"].stamina;
  return units[variant === "gun" ? "gun" : "mortar"].stamina;
}

const stormUnit: Kind = {
  id: "storm-unit",
  title: "Storm: a unit",
  roster: true,
  variants: ["foot", "horse", "gun", "mortar"],
  marks: ["small", "disordered", "destroyed"],
  counts: (reading) => [{ key: "casualties", label: "Casualties", limit: staminaOf(reading) }],
  status(reading) {
    const excess = reading.count("casualties") - staminaOf(reading);
    const disordered = reading.marked("disordered");
    if (reading.marked("destroyed")) return { text: "Destroyed.", gone: true };
    if (excess > 0) return { text: `Take a break test at −${excess + Number(disordered)}, then drop the excess.` };
    return {
      text: `${excess === 0 ? "Shaken: it cannot charge or climb." : "Not shaken."}${disordered ? " It cannot move." : ""}`,
    };
  },
  rules: ["storm.shoot", "storm.strike"],
};

const CLS_FIGURES: Readonly<Record<string, number>> = { foot: 24, horse: 8 };

function lossThatRemoves({ variant, marked, count, books }: Reading): number {
  const { normal, militia, crew } = books.cls.effectiveness;
  const share = marked("militia") ? militia : variant === "gun-crew" ? crew : normal;
  return Math.max(1, Math.ceil((startingFigures({ variant, count, books }) * share) / 100));
}

function startingFigures({ variant, count, books }: Pick<Reading, "variant" | "count" | "books">): number {
  return count("figures") || (CLS_FIGURES[variant] ?? books.cls.organisation.crew);
}

const clsUnit: Kind = {
  id: "cls-unit",
  title: "Column, Line and Square: a unit",
  roster: true,
  variants: ["foot", "horse", "gun-crew"],
  marks: ["militia", "falling back", "routing"],
  counts: (reading) => [
    { key: "figures", label: "Figures at the start", start: startingFigures(reading) },
    { key: "lost", label: "Figures lost", limit: lossThatRemoves(reading) },
    { key: "carried", label: "Skirmish hits carried", limit: reading.books.cls.smallArms.hitsToKill },
    { key: "rallies", label: "Rallies failed", limit: reading.books.cls.retreat.attempts },
  ],
  status(reading) {
    const { count, marked, books } = reading;
    const { morale, retreat } = books.cls;
    const figures = startingFigures(reading);
    if (count("lost") >= lossThatRemoves(reading)) return { text: "No longer effective: remove it.", gone: true };
    if (count("rallies") >= retreat.attempts) return { text: "It will not rally: remove it.", gone: true };
    const modifier =
      (count("lost") >= figures * morale.wornShare ? morale.worn : 0) + (marked("routing") ? retreat.routed : 0);
    return {
      text: `${counted(figures - count("lost"), "figure")} left.${modifier ? ` Morale is at ${signed(modifier)}.` : ""}`,
    };
  },
  rules: ["cls.volley", "cls.morale"],
};

export const ROSTER_KINDS: readonly Kind[] = [onehourUnit, onehourCommander, stormUnit, clsUnit];
