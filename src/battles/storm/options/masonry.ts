import { capacityOf } from "../../../works/calibre.ts";
import { type Fighter, postNamed, type Storm } from "../rules/storm.ts";
import { isBridge, isBuilding, isModule, type PostFacts, type Structure, strengthOf } from "../rules/works.ts";
import type { Build } from "./book.ts";
import { menOf } from "./burdens.ts";

/** What a work counts as, if an option has replaced the usual damage rule. */
export function buildOf({ book: { options } }: Storm, { kind }: Structure): Build | undefined {
  return options.structureDamage === "usual" ? undefined : options.builds.find(({ work }) => work === kind);
}

/** The damage, hits or marks that ruin a work, under the rule in force. Nothing ruins one of 0. */
export function enduranceOf(storm: Storm, work: Structure): number {
  const { book, library } = storm;
  if (work.kind === "gate") return book.gate.hits;
  if (work.kind === "palisade") return library.palisade.marks;
  if (isBridge(work)) return library.structures.hits[work.kind];
  const build = buildOf(storm, work);
  if (!build) return isModule(work) ? strengthOf(work, book) : 0;
  return book.options.structureDamage === "calibre"
    ? library.calibre.points[build.calibre]
    : library.structures.hits[build.hits];
}

/** Whether a gun's shot falls on the post itself. Under the options, one declared at the troops in it does not. */
export function isBombarded(storm: Storm, post: PostFacts, atTroops: boolean): boolean {
  return buildOf(storm, post) ? !atTroops && !post.wrecked && enduranceOf(storm, post) > 0 : isModule(post);
}

/** The building that a unit is in, where calibre points give it a capacity and no flanks. */
export function lodgingOf(storm: Storm, unit: Fighter): PostFacts | undefined {
  const post = storm.book.options.structureDamage === "calibre" ? postNamed(storm, unit.post) : undefined;
  return post && isBuilding(post) ? post : undefined;
}

export function roomIn({ library }: Storm, post: PostFacts): number {
  return capacityOf(post.across, post.kind === "tower" ? 2 : 1, library);
}

/** Only the figures that a building has room for can shoot or fight from it. */
export function diceWithin(storm: Storm, unit: Fighter, dice: number): number {
  const post = lodgingOf(storm, unit);
  return post ? Math.ceil(dice * Math.min(1, roomIn(storm, post) / menOf(storm, unit))) : dice;
}
