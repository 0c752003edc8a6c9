import { INCH } from "../../../table/measure.ts";
import { capacityOf } from "../../../works/calibre.ts";
import { type Field, postNamed } from "../rules/field.ts";
import type { Post } from "../rules/fortress.ts";
import { isBridge, isBuilding, isModule, strengthOf, type Work } from "../rules/works.ts";
import type { Unit } from "../state.ts";
import type { Build } from "./book.ts";
import { menOf } from "./burdens.ts";

/** What a work counts as, if an option has replaced the usual damage rule. */
export function buildOf({ book: { options } }: Field, { kind }: Work): Build | undefined {
  return options.structureDamage === "usual" ? undefined : options.builds.find(({ work }) => work === kind);
}

/** The damage, hits or marks that ruin a work, under the rule in force. Nothing ruins one of 0. */
export function enduranceOf(field: Field, work: Work): number {
  const { book, library } = field;
  if (work.kind === "gate") return book.gate.hits;
  if (work.kind === "palisade") return library.palisade.marks;
  if (isBridge(work)) return library.structures.hits[work.kind];
  const build = buildOf(field, work);
  if (!build) return isModule(work) ? strengthOf(work, book) : 0;
  return book.options.structureDamage === "calibre"
    ? library.calibre.points[build.calibre]
    : library.structures.hits[build.hits];
}

/** Whether a gun's shot falls on the post itself. Under the options, one declared at the troops in it does not. */
export function isBombarded(field: Field, post: Post, atTroops: boolean): boolean {
  return buildOf(field, post) ? !atTroops && !post.wrecked && enduranceOf(field, post) > 0 : isModule(post);
}

/** The building that a unit is in, where calibre points give it a capacity and no flanks. */
export function lodgingOf(field: Field, unit: Unit): Post | undefined {
  const post = field.book.options.structureDamage === "calibre" ? postNamed(field, unit.post) : undefined;
  return post && isBuilding(post) ? post : undefined;
}

export function roomIn({ library }: Field, post: Post): number {
  return capacityOf(Math.max(post.width, post.depth) / INCH, post.kind === "tower" ? 2 : 1, library);
}

/** Only the figures that a building has room for can shoot or fight from it. */
export function diceWithin(field: Field, unit: Unit, dice: number): number {
  const post = lodgingOf(field, unit);
  return post ? Math.ceil(dice * Math.min(1, roomIn(field, post) / menOf(field, unit))) : dice;
}
