import type { Fighter, Storm, StormInPlay } from "../rules/storm.ts";
import type { PostFacts, Structure } from "../rules/works.ts";
import { ditchAt, layDown, loadOf } from "./burdens.ts";
import { batterDown, doorRefusal, hasShutDoors } from "./doors.ts";
import { ladderRefusal } from "./ladders.ts";

/** A stage of an itinerary: the work that must be done at a wall or door before anybody can go in. */
export interface Labour<W extends Structure = Structure> {
  readonly does: "labour";
  readonly task: "batter" | "fill";
  readonly work: W;
  readonly moves: number;
}

/** What the options put between a unit at the foot of a post and the post itself: a labour, a refusal, or nothing. */
export function labourAt<P extends PostFacts>(
  storm: Storm,
  unit: Fighter,
  post: P,
  ladder: boolean,
): Labour<P> | string | null {
  if (ladder) {
    const fills = ditchAt(storm, post) > 0 && loadOf(storm, unit) === "fascines";
    return fills ? { does: "labour", task: "fill", work: post, moves: 1 } : ladderRefusal(storm, unit, post);
  }
  if (!hasShutDoors(storm, post) || unit.side === storm.site.garrison) return null;
  return doorRefusal(storm, unit, post) ?? { does: "labour", task: "batter", work: post, moves: 1 };
}

export function labour(storm: StormInPlay, unit: Fighter, { task, work }: Labour): void {
  if (task === "fill") layDown(storm, unit, work);
  else batterDown(storm, unit, work);
}
