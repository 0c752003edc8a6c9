import type { Face } from "../../../table/faces.ts";
import { fendersOn } from "../options/ladders.ts";
import { diceWithin } from "../options/masonry.ts";
import type { Cover, Firer } from "./shooting.ts";
import { type Fighter, isEngaged, isFortGun, postNamed, type Storm } from "./storm.ts";
import type { Mark } from "./targets.ts";
import { isPiece, isUnsteady, profileOf, they } from "./units.ts";
import { isCurtain, isModule, type PostFacts } from "./works.ts";

/** Up to close range, up to half the firer's longest, or beyond. */
export type RangeBand = "close" | "half" | "long";

/** All that a shot needs to be told of the table. */
export interface Sighting {
  readonly firer: Fighter;
  /** The face of its post that fires, or its front. */
  readonly face: Face;
  readonly mark: Mark;
  readonly band: RangeBand;
  readonly cover: Cover;
}

export interface Shot extends Sighting, Firer {
  readonly dice: number;
}

export function coverOn(post: PostFacts): Cover {
  if (isModule(post)) return "building";
  return post.wrecked ? "open" : "rampart";
}

function diceAt(storm: Storm, firer: Fighter, band: RangeBand): number {
  const { book } = storm;
  const { shooting } = profileOf(firer, book);
  if (firer.arm === "highland") return diceWithin(storm, firer, Math.max(0, shooting - book.units.highlandFewer));
  if (!isPiece(firer)) return diceWithin(storm, firer, shooting);
  if (firer.arm === "mortar") return shooting;
  if (band === "close") return book.units.gunDiceClose;
  return band === "half" ? book.units.gunDiceToHalf : shooting;
}

/** §storm.divided The number of faces that a post's garrison must share its dice between. */
export function sharesOf(post: PostFacts | undefined): number {
  return post && !isCurtain(post) ? Math.max(1, post.faces.length) : 1;
}

/** The dice of the next face to fire. The first faces take the odd ones. */
export function shareOf(dice: number, shares: number, spent: number): number {
  return spent >= shares ? 0 : Math.floor(dice / shares) + Number(spent < dice % shares);
}

/** §storm.fort-guns */
export function fortGunRefusal(storm: Storm, firer: Fighter, band: RangeBand): string | null {
  const tooNear = band === "close" && isFortGun(storm, firer);
  return tooNear ? `Fort guns cannot be aimed at anything within ${storm.book.hits.close}″.` : null;
}

/** Why a unit cannot fire at anything just now, or null if it can. */
export function silenceOf(storm: Storm, firer: Fighter): string | null {
  if (diceAt(storm, firer, "close") === 0) return `${firer.name} cannot shoot.`;
  if (isEngaged(storm, firer)) return `${they(firer, "are")} in a melee.`;
  const shares = sharesOf(postNamed(storm, firer.post));
  return shareOf(diceAt(storm, firer, "close"), shares, firer.fired.length) === 0
    ? `${they(firer, "have")} fired.`
    : null;
}

/** The dice and modifiers that a sighting gives, once so many of the firer's faces have had their share. */
export function shotFrom<S extends Sighting>(storm: Storm, sighting: S, spent = sighting.firer.fired.length): S & Shot {
  const { firer, mark, band } = sighting;
  const artillery = isPiece(firer);
  return {
    dice: shareOf(diceAt(storm, firer, band), sharesOf(postNamed(storm, firer.post)), spent),
    need: storm.book.hits.need,
    close: band === "close",
    longRange: artillery && firer.arm !== "mortar" && band === "long",
    artillery,
    fenders: fendersOn(storm, mark.at === "unit" ? postNamed(storm, mark.unit.post) : mark.work),
    shaken: isUnsteady(firer, storm.book),
    ...sighting,
  };
}
