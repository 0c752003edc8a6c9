import type { Field, FieldInPlay } from "../rules/field.ts";
import type { Post } from "../rules/fortress.ts";
import type { Work } from "../rules/works.ts";
import type { Unit } from "../state.ts";
import { ditchAt, layDown, loadOf } from "./burdens.ts";
import { batterDown, doorRefusal, hasShutDoors } from "./doors.ts";
import { ladderRefusal } from "./ladders.ts";

/** A stage of an itinerary: the work that must be done at a wall or door before anybody can go in. */
export interface Labour {
  readonly does: "labour";
  readonly task: "batter" | "fill";
  readonly work: Work;
  readonly moves: number;
}

/** What the options put between a unit at the foot of a post and the post itself: a labour, a refusal, or nothing. */
export function labourAt(field: Field, unit: Unit, post: Post, ladder: boolean): Labour | string | null {
  if (ladder) {
    const fills = ditchAt(field, post) > 0 && loadOf(field, unit) === "fascines";
    return fills ? { does: "labour", task: "fill", work: post, moves: 1 } : ladderRefusal(field, unit, post);
  }
  if (!hasShutDoors(field, post) || unit.side === field.site.garrison) return null;
  return doorRefusal(field, unit, post) ?? { does: "labour", task: "batter", work: post, moves: 1 };
}

export function labour(field: FieldInPlay, unit: Unit, { task, work }: Labour): void {
  if (task === "fill") layDown(field, unit, work);
  else batterDown(field, unit, work);
}
