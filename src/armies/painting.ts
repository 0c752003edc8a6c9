import { sumOf } from "../base/numbers.ts";
import type { ClsBook } from "../battles/cls/book.ts";
import { claymoresOf, musketsOf } from "../battles/cls/rules/figures.ts";
import { TROOPS } from "../battles/cls/rules/troops.ts";
import { isClan } from "../battles/cls/rules/units.ts";
import { battalionsOf, type Ranks, type Unit } from "./army.ts";
import { piecesIn } from "./basing.ts";

interface ToPaint {
  readonly what: string;
  readonly count: number;
}

export interface PaintingList {
  /** These add up to the army's figures. */
  readonly figures: readonly ToPaint[];
  readonly others: readonly ToPaint[];
}

/** The command figures of one battalion, who are among its figures. A tiny unit keeps its flag before its officer. */
export function commandOf({ troops, figures }: Ranks): string[] {
  const { arm, army } = TROOPS[troops];
  const command = {
    guns: [],
    horse: army === "government" ? ["officer", "trumpeter"] : ["standard bearer", "officer"],
    foot: ["standard bearer", "officer", army === "government" ? "drummer" : "piper"],
  };
  return command[arm].slice(0, figures);
}

export function grenadiersIn({ troops, grenadiers, figures }: Ranks, { organisation }: ClsBook): number {
  const { arm, army, grenadierCompany } = TROOPS[troops];
  if (arm !== "foot" || army !== "government" || troops === "grenadiers") return 0;
  const company = grenadiers ?? (grenadierCompany ? organisation.grenadiers : 0);
  return company < figures ? company : 0;
}

function figuresOf(unit: Unit, book: ClsBook): ToPaint[] {
  const { arm, army, highland, fire, loose } = TROOPS[unit.troops];
  const command = commandOf(unit).map((who) => ({ what: `${arm === "horse" ? "mounted " : ""}${who}s`, count: 1 }));
  const grenadiers = grenadiersIn(unit, book);
  const whole = { troops: unit.troops, strength: unit.figures, figures: unit.figures };
  const armed = [
    { what: "grenadiers", count: grenadiers },
    { what: "Highlanders with claymore or axe", count: claymoresOf(whole) },
    {
      what: "Highlanders with musket",
      count: isClan(unit) ? musketsOf(whole) : 0,
    },
  ];
  const foot = army === "government" ? "redcoats" : loose ? "Lowland foot" : "French regulars";
  const rest = {
    guns: "gunners",
    horse: "troopers",
    foot: highland
      ? fire === "volley"
        ? "Highlanders with musket"
        : "other Highlanders"
      : unit.troops === "grenadiers"
        ? "grenadiers"
        : foot,
  }[arm];
  let left = unit.figures;
  return [...command, ...armed, { what: rest, count: unit.figures }].map(({ what, count }) => {
    const taken = Math.min(count, left);
    left -= taken;
    return { what, count: taken };
  });
}

export function paintingList(units: readonly Unit[], book: ClsBook): PaintingList {
  const battalions = units.flatMap(battalionsOf);
  const figures = new Map<string, number>();
  for (const { what, count } of battalions.flatMap((unit) => figuresOf(unit, book))) {
    if (count > 0) figures.set(what, (figures.get(what) ?? 0) + count);
  }
  const pieces = sumOf(battalions, (unit) => piecesIn(unit, book));
  const others = [
    { what: "horses", count: sumOf(battalions, (unit) => (TROOPS[unit.troops].arm === "horse" ? unit.figures : 0)) },
    { what: "flags", count: battalions.filter((unit) => commandOf(unit).includes("standard bearer")).length },
    { what: "guns", count: pieces },
    { what: "limbers, if wanted", count: pieces },
  ];
  return {
    figures: [...figures].map(([what, count]) => ({ what, count })).sort((a, b) => b.count - a.count),
    others: others.filter(({ count }) => count > 0),
  };
}
