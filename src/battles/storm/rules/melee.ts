import { sumOf } from "../../../base/numbers.ts";
import { sure } from "../../../base/rule-error.ts";
import { counted, listed } from "../../../base/words.ts";
import type { Side } from "../../../engine/scenario.ts";
import { faceTowards } from "../../../table/faces.ts";
import { inches } from "../../../table/measure.ts";
import { cuts, within } from "../../../table/rect.ts";
import { diceOnLadders } from "../options/ladders.ts";
import { diceWithin, lodgingOf } from "../options/masonry.ts";
import type { Contact, Unit } from "../state.ts";
import { excessOf, testNerve, wound } from "./breaking.ts";
import {
  bodyOf,
  diceOf,
  type Field,
  type FieldInPlay,
  forcesOf,
  isEngaged,
  noteEntry,
  postNamed,
  unitNamed,
} from "./field.ts";
import { seatOn, standAt } from "./footing.ts";
import { type Post, turnedTo } from "./fortress.ts";
import { type Blows, casualtiesInWords, strike } from "./hits.ts";
import { shareOf, sharesOf } from "./shots.ts";
import { isUnsteady, profileOf, saveOf, they } from "./troops.ts";
import { isModule } from "./works.ts";

/** One unit striking at one enemy. */
export interface Bout {
  readonly unit: Unit;
  readonly foe: Unit;
  readonly contact: Contact;
  readonly blows: Blows;
}

/** All the contacts that are joined to one, through the units that they share. */
export function meleeAround({ state }: Field, first: Contact): Contact[] {
  const melee = [first];
  for (const { charger, target } of melee) {
    const joined = (other: Contact): boolean =>
      [other.charger, other.target].some((id) => id === charger || id === target);
    melee.push(...state.contacts.filter((other) => !melee.includes(other) && joined(other)));
  }
  return melee;
}

export function boutsOf(field: Field, melee: readonly Contact[]): Bout[] {
  const { book } = field;
  return melee.flatMap((contact) => {
    const [charger, target] = [sure(unitNamed(field, contact.charger)), sure(unitNamed(field, contact.target))];
    const bout = (unit: Unit, foe: Unit): Bout => {
      const own = melee.filter((each) => each.charger === unit.id || each.target === unit.id);
      const post = postNamed(field, unit.post);
      const shares = Math.max(own.length, post?.kind === "bastion" && unit === target ? sharesOf(post) : 1);
      const ladder = unit === charger && contact.ladder;
      const dice = (ladder ? diceOnLadders : diceWithin)(field, unit, profileOf(unit, book).melee);
      const blows = {
        dice: shareOf(dice, shares, own.indexOf(contact)),
        need: book.hits.need,
        save: saveOf(foe, book),
        charging: unit === charger && contact.fresh,
        ladder,
        shaken: isUnsteady(unit, book),
        highlanders: unit.arm === "highland",
      };
      return { unit, foe, contact, blows };
    };
    return [bout(charger, target), bout(target, charger)];
  });
}

/** One to the rear and one to each flank, but where there are ladders only the rear. */
function supportsOf(field: Field, bouts: readonly Bout[], side: Side): number {
  const { book, fortress } = field;
  const places = new Set<string>();
  for (const friend of forcesOf(field, side)) {
    if (isEngaged(field, friend) || isUnsteady(friend, book)) continue;
    for (const { unit, foe, contact } of bouts) {
      const post = postNamed(field, unit.post);
      if (unit.side !== side || !within(bodyOf(field, friend), post ?? unit, inches(book.supportWithin))) continue;
      if (!post && friend.post === null && fortress.solids.some((wall) => cuts(friend, unit, wall))) continue;
      // A post has no front of its own: it faces whoever attacks it.
      const place = faceTowards(post ? turnedTo(post, faceTowards(post, foe)) : unit, bodyOf(field, friend));
      const noFlanks = contact.ladder || lodgingOf(field, foe) !== undefined;
      if (place === "front" || (noFlanks && place !== "rear") || places.has(place)) continue;
      places.add(place);
      break;
    }
  }
  return places.size;
}

/** What a side adds to the casualties that it causes. */
export function advantagesOf(field: Field, bouts: readonly Bout[], side: Side): { supports: number; building: number } {
  const holds = bouts.some(({ unit, contact }) => {
    const post = postNamed(field, unit.post);
    return unit.side === side && contact.target === unit.id && post !== undefined && isModule(post);
  });
  return { supports: supportsOf(field, bouts, side), building: holds ? field.book.building.holding : 0 };
}

export function takePost(field: FieldInPlay, unit: Unit, post: Post, ladder: boolean): void {
  if (ladder || !post.inCircuit) noteEntry(field, unit, ladder ? "ladders" : "doors");
  standAt(unit, seatOn(field, unit, post), post);
}

/** A charger that has emptied a post, and is itself still free and at its foot, goes in. */
function followUp(field: FieldInPlay, { unit, contact }: Bout, post: Post): boolean {
  if (unit.removed || isEngaged(field, unit)) return false;
  takePost(field, unit, post, contact.ladder);
  field.tell(`${they(unit, "take")} ${post.name}.`, {
    rule: "storm.break",
    weight: "major",
    about: [unit.id, post.id],
  });
  return true;
}

/** Fights one round of a melee, with its break tests. */
export function fight(field: FieldInPlay, first: Contact): void {
  const { book, site } = field;
  const melee = meleeAround(field, first);
  const bouts = boutsOf(field, melee);
  const advantages = site.sides.map((side) => ({ side, ...advantagesOf(field, bouts, side) }));
  const struck = bouts.map(({ unit, foe, blows }) => {
    const casualties = strike(blows, diceOf(field, unit), book);
    const words = `${they(unit, "strike")} at ${foe.name}${blows.ladder ? " from the ladders" : ""}`;
    const shaking = wound(field, foe, casualties);
    field.tell(`${words}: ${casualtiesInWords(casualties)}.${shaking}`, {
      rule: "storm.strike",
      about: [unit.id, foe.id],
    });
    return { side: unit.side, casualties };
  });
  const [winner, loser] = advantages
    .map(({ side, supports, building }) => ({
      side,
      score: supports + building + sumOf(struck, (each) => (each.side === side ? each.casualties : 0)),
      helps: [supports > 0 && counted(supports, "support"), building > 0 && "the building"].filter(
        (help) => help !== false,
      ),
      names: [...new Set(bouts.filter(({ unit }) => unit.side === side).map(({ unit }) => unit.name))],
    }))
    .sort((a, b) => b.score - a.score);
  if (!winner || !loser) return;
  const drawn = winner.score === loser.score;
  const helped = winner.helps.length > 0 ? `, counting ${listed(winner.helps)}` : "";
  const verdict = drawn
    ? `is drawn at ${winner.score} each`
    : `goes to ${listed(winner.names)}, by ${winner.score} to ${loser.score}${helped}`;
  field.tell(`The melee ${verdict}.`, { rule: "storm.melee", about: [...new Set(bouts.map(({ unit }) => unit.id))] });
  for (const contact of melee) Object.assign(contact, { fresh: false, fought: true });
  settle(field, bouts, drawn ? null : loser.side);
}

function settle(field: FieldInPlay, bouts: readonly Bout[], loser: Side | null): void {
  const assaults = bouts.flatMap((bout) => {
    const post = postNamed(field, bout.foe.post);
    return post && bout.contact.charger === bout.unit.id ? [{ bout, post, x: bout.unit.x, y: bout.unit.y }] : [];
  });
  const dangers = new Map(bouts.toReversed().map(({ unit, foe }) => [unit, { x: foe.x, y: foe.y }]));
  for (const [unit, danger] of dangers) {
    if (unit.side === loser || excessOf(unit, field.book) > 0) testNerve(field, unit, danger, true);
  }
  const taken = new Set<string>();
  for (const { bout, post, x, y } of assaults) {
    const emptied = bout.foe.removed || bout.foe.post !== post.id;
    const stayed = bout.unit.x === x && bout.unit.y === y;
    if (emptied && stayed && !taken.has(post.id) && followUp(field, bout, post)) taken.add(post.id);
  }
}
