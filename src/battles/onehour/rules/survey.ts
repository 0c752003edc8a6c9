import type { Battle, RosterUnit, Work } from "./battle.ts";

/** How a volley falls. Ground is given by its name, for the log: "the wall". */
export interface Volley {
  readonly cover: readonly string[];
  /** It strikes the target's front, which matters only to pavises. */
  readonly fromAhead?: boolean;
}

/** The ground on which a blow falls. */
export interface Footing {
  /** The hill under the target, and whether the attacker is on it too. */
  readonly hill?: string | undefined;
  readonly level?: boolean;
  readonly wall?: string | undefined;
  /** The bog under either of them. */
  readonly bog?: string | undefined;
}

/**
 * All that the rules ask of the table. On screen geometry answers; beside real figures, a player can.
 * It is asked only about the battle that holds it, and about that battle's own units.
 */
export interface Survey {
  volley(battle: Battle, firer: RosterUnit, target: RosterUnit): Volley;
  footing(battle: Battle, attacker: RosterUnit, target: RosterUnit): Footing;
  /** Whether a piece touches friendly Infantry or Highlanders. */
  touchesFoot(battle: Battle, piece: RosterUnit): boolean;
  /** Whether one unit is within panic range of another, and can see it. */
  sees(battle: Battle, witness: RosterUnit, fallen: RosterUnit): boolean;
  /** The rest are asked only where there are field works or positions. */
  isIn(battle: Battle, unit: RosterUnit, work: Work): boolean;
  touches(battle: Battle, unit: RosterUnit, work: Work): boolean;
  isOnRoad(battle: Battle, unit: RosterUnit): boolean;
  stakesBetween(battle: Battle, unit: RosterUnit, enemy: RosterUnit): Work | undefined;
  stakesAtBack(battle: Battle, unit: RosterUnit, enemy: RosterUnit): Work | undefined;
  /** Moves the takers of a camp into it, if there is room. */
  enter(battle: Battle, unit: RosterUnit, camp: Work): void;
}
