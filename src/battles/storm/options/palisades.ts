import { type Crossing, crossPalisade } from "../../../works/palisade.ts";
import type { Fighter, Storm, StormInPlay } from "../rules/storm.ts";
import { isFoot, they } from "../rules/units.ts";
import type { Structure } from "../rules/works.ts";
import { burdenOf } from "./burdens.ts";
import { ledgerOf, openLedger } from "./ledger.ts";

export function crossingBy(storm: Storm, unit: Fighter, section: Structure, touching = false): Crossing {
  return crossPalisade({
    line: section.kind === "palisade" ? "outer" : "inner",
    equipped: burdenOf(storm, unit) === "ladders",
    laddersLeft: isFoot(unit) && ledgerOf(storm).scaled.includes(section.id),
    touching: touching && unit.side === storm.site.garrison,
  });
}

/** The share of a move that it takes to get over. */
export function shareLostAt(storm: Storm, unit: Fighter, section: Structure): number {
  return storm.book.options.obstacle[crossingBy(storm, unit, section).obstacle === "low" ? "low" : "high"];
}

/** §works.storm-palisades */
export function climbPalisade(storm: StormInPlay, unit: Fighter, section: Structure): void {
  const leaves = crossingBy(storm, unit, section).ladders && !ledgerOf(storm).scaled.includes(section.id);
  if (leaves) openLedger(storm).scaled.push(section.id);
  const words = `${they(unit, "climb")} ${section.name}${leaves ? ", leaving ladders for those behind" : ""}.`;
  storm.tell(words, { rule: "works.storm-palisades", about: [unit.id] });
}
