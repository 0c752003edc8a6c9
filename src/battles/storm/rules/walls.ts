import { capitalised } from "../../../base/words.ts";
import { raiseLadders } from "../options/ladders.ts";
import { isAlight } from "../options/ledger.ts";
import { type Fighter, holderOf, noteEntry, type Storm, type StormInPlay } from "./storm.ts";
import { isFoot, isShaken, they } from "./units.ts";
import type { PostFacts } from "./works.ts";

// Ladders, the walls, and posts.

/** §storm.ladders */
export function climbRefusal({ book }: Storm, unit: Fighter): string | null {
  return isShaken(unit, book) ? `${they(unit, "are")} shaken, and cannot climb.` : null;
}

/** Why a unit can neither occupy a post nor attack it. */
export function entryRefusal(storm: Storm, unit: Fighter, post: PostFacts): string | null {
  const holder = holderOf(storm, post);
  if (!isFoot(unit)) return `Only foot can get into ${post.name}.`;
  if (holder?.side === unit.side) return `${they(holder, "are")} already in ${post.name}.`;
  if (post.wrecked && unit.side === storm.site.garrison) return `${capitalised(post.name)} is wrecked.`;
  return isAlight(storm, post) ? `${capitalised(post.name)} is on fire.` : null;
}

/** §storm.posts */
export function takePost(storm: StormInPlay, unit: Fighter, post: PostFacts, ladder: boolean): void {
  if (ladder || !post.inCircuit) noteEntry(storm, unit, ladder ? "ladders" : "doors");
  storm.table.seat(unit, post);
  unit.post = post.id;
}

/** §storm.walls */
export function mount(storm: StormInPlay, unit: Fighter, post: PostFacts, ladder: boolean): void {
  if (ladder && !raiseLadders(storm, unit, post)) return;
  const words = ladder ? `Unopposed on the ladders, ${they(unit, "climb")}` : they(unit, "occupy");
  takePost(storm, unit, post, ladder);
  const rule = post.inCircuit ? "storm.walls" : "storm.buildings";
  storm.tell(`${words} ${post.name}.`, { rule: ladder ? "storm.ladders" : rule, about: [unit.id, post.id] });
}

export function leavePost({ tell }: StormInPlay, unit: Fighter, post: PostFacts): void {
  unit.post = null;
  tell(`${they(unit, "leave")} ${post.name}.`, {
    rule: post.inCircuit ? "storm.walls" : "storm.buildings",
    about: [unit.id],
  });
}
