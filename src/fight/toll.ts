import { bestBy, range, sumOf } from "../base/numbers.ts";
import type { Body } from "./contingents.ts";
import type { TableResult } from "./fight.ts";
import { trainOf } from "./pieces.ts";
import type { TablePlan } from "./staging.ts";
import { pointsOf } from "./troops.ts";

/** What a table has cost, in the table's own terms. */
export interface Toll {
  /** Ids of the bodies that broke or were removed. */
  readonly fallen: readonly string[];
  /** Names of the commanders who were with one. */
  readonly commanders: readonly string[];
}

/** A regiment's id for each point that fallen parts come to, laid on the regiments that suffered most. */
function pointsFrom(parts: readonly Body[], { pointsIn = (count) => count }: TablePlan): string[] {
  const owed = pointsIn(sumOf(parts, pointsOf));
  const each = sumOf(parts, pointsOf) / owed;
  const suffered = new Map<string, number>();
  for (const { regiment = "", size } of parts)
    suffered.set(regiment, (suffered.get(regiment) ?? 0) + pointsOf({ size }));
  return range(owed).map(() => {
    const [regiment, companies] = bestBy(suffered, ([, lost]) => lost) ?? ["", 0];
    suffered.set(regiment, companies - each);
    return regiment;
  });
}

/**
 * §fight.on-screen
 * From the table back to regiments, points and pieces: the same for a game on the screen and a ticked form.
 */
export function resultOf(plan: TablePlan, winner: string, toll: Toll): TableResult {
  const { fight, contingents } = plan;
  const known = contingents.flatMap(({ commanders }) => commanders.map(({ name }) => name));
  const fallenOf = (side: string): Body[] =>
    contingents.flatMap((each) => (each.side === side ? each.bodies.filter(({ id }) => toll.fallen.includes(id)) : []));
  const sides = [fight.attacker, fight.defender];
  return {
    winner,
    broken: sides.flatMap(fallenOf).flatMap(({ regiment, part }) => (regiment && !part ? regiment : [])),
    weakened: sides.flatMap((side) =>
      pointsFrom(
        fallenOf(side).filter(({ part }) => part),
        plan,
      ),
    ),
    away: null,
    commanders: toll.commanders.filter((name) => known.includes(name)),
    pieces: Object.fromEntries(
      sides.map((side) => [side, trainOf((kind) => fallenOf(side).filter(({ arm }) => arm === kind).length)]),
    ),
  };
}
