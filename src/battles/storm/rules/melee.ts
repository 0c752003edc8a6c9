import { sumOf } from "../../../base/numbers.ts";
import { sure } from "../../../base/rule-error.ts";
import { counted, listed } from "../../../base/words.ts";
import type { Side } from "../../../engine/scenario.ts";
import type { Face } from "../../../table/faces.ts";
import { diceOnLadders } from "../options/ladders.ts";
import { diceWithin, lodgingOf } from "../options/masonry.ts";
import { shareOf, sharesOf } from "./aiming.ts";
import { type Blows, strike } from "./blows.ts";
import { excessOf, testNerve, wound } from "./break-tests.ts";
import type { Contact } from "./progress.ts";
import { casualtiesInWords } from "./shooting.ts";
import { diceOf, type Fighter, isEngaged, postNamed, type Storm, type StormInPlay, unitNamed } from "./storm.ts";
import { isUnsteady, profileOf, saveOf, they } from "./units.ts";
import { takePost } from "./walls.ts";
import { isModule, type PostFacts } from "./works.ts";

/** One unit striking at one enemy. */
export interface Bout<U extends Fighter = Fighter> {
  readonly unit: U;
  readonly foe: U;
  readonly contact: Contact;
  readonly blows: Blows;
}

/** All the contacts that are joined to one, through the units that they share. */
export function meleeAround({ state }: Storm, first: Contact): Contact[] {
  const melee = [first];
  for (const { charger, target } of melee) {
    const joined = (other: Contact): boolean =>
      [other.charger, other.target].some((id) => id === charger || id === target);
    melee.push(...state.contacts.filter((other) => !melee.includes(other) && joined(other)));
  }
  return melee;
}

export function boutsOf<U extends Fighter>(storm: Storm<U>, melee: readonly Contact[]): Bout<U>[] {
  const { book } = storm;
  return melee.flatMap((contact) => {
    const [charger, target] = [sure(unitNamed(storm, contact.charger)), sure(unitNamed(storm, contact.target))];
    const bout = (unit: U, foe: U): Bout<U> => {
      const own = melee.filter((each) => each.charger === unit.id || each.target === unit.id);
      const post = postNamed(storm, unit.post);
      const shares = Math.max(own.length, post?.kind === "bastion" && unit === target ? sharesOf(post) : 1);
      const ladder = unit === charger && contact.ladder;
      const dice = (ladder ? diceOnLadders : diceWithin)(storm, unit, profileOf(unit, book).melee);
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

/** A friend near enough to support a bout's striker, and on which side of it he stands. */
export interface Support {
  readonly friend: Fighter;
  readonly bout: Bout;
  readonly place: Face;
}

/** One to the rear and one to each flank, but where there are ladders only the rear. */
function supportsOf(storm: Storm, near: readonly Support[], side: Side): number {
  const places = new Map<Face, Fighter>();
  for (const { friend, bout, place } of near) {
    if (friend.side !== side || isEngaged(storm, friend) || isUnsteady(friend, storm.book)) continue;
    const noFlanks = bout.contact.ladder || lodgingOf(storm, bout.foe) !== undefined;
    if (place === "front" || (noFlanks && place !== "rear")) continue;
    if (!places.has(place) && ![...places.values()].includes(friend)) places.set(place, friend);
  }
  return places.size;
}

/** What a side adds to the casualties that it causes. */
export function advantagesOf(
  storm: Storm,
  bouts: readonly Bout[],
  near: readonly Support[],
  side: Side,
): { supports: number; building: number } {
  const holds = bouts.some(({ unit, contact }) => {
    const post = postNamed(storm, unit.post);
    return unit.side === side && contact.target === unit.id && post !== undefined && isModule(post);
  });
  return { supports: supportsOf(storm, near, side), building: holds ? storm.book.building.holding : 0 };
}

/** A charger that has emptied a post, and is itself still free and at its foot, goes in. */
function followUp(storm: StormInPlay, { unit, contact }: Bout, post: PostFacts): boolean {
  if (unit.removed || isEngaged(storm, unit)) return false;
  takePost(storm, unit, post, contact.ladder);
  storm.tell(`${they(unit, "take")} ${post.name}.`, {
    rule: "storm.break",
    weight: "major",
    about: [unit.id, post.id],
  });
  return true;
}

/** §storm.melee Fights one round of a melee, with its break tests. */
export function fight(storm: StormInPlay, first: Contact): void {
  const { book, site } = storm;
  const melee = meleeAround(storm, first);
  const bouts = boutsOf(storm, melee);
  const near = storm.table.supports(bouts);
  const advantages = site.sides.map((side) => ({ side, ...advantagesOf(storm, bouts, near, side) }));
  const struck = bouts.map(({ unit, foe, blows }) => {
    const casualties = strike(blows, diceOf(storm, unit), book);
    const words = `${they(unit, "strike")} at ${foe.name}${blows.ladder ? " from the ladders" : ""}`;
    const shaking = wound(storm, foe, casualties);
    storm.tell(`${words}: ${casualtiesInWords(casualties)}.${shaking}`, {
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
  storm.tell(`The melee ${verdict}.`, { rule: "storm.melee", about: [...new Set(bouts.map(({ unit }) => unit.id))] });
  for (const contact of melee) Object.assign(contact, { fresh: false, fought: true });
  settle(storm, bouts, drawn ? null : loser.side);
}

function settle(storm: StormInPlay, bouts: readonly Bout[], loser: Side | null): void {
  const assaults = bouts.flatMap((bout) => {
    const post = postNamed(storm, bout.foe.post);
    return post && bout.contact.charger === bout.unit.id ? [{ bout, post }] : [];
  });
  // A unit retires from its foe as he was when the blows were struck, so he is copied.
  const dangers = new Map(bouts.toReversed().map(({ unit, foe }) => [unit, { ...foe }]));
  const gone = new Set<Fighter>();
  for (const [unit, danger] of dangers) {
    if ((unit.side === loser || excessOf(unit, storm.book) > 0) && testNerve(storm, unit, danger, true)) gone.add(unit);
  }
  const taken = new Set<string>();
  for (const { bout, post } of assaults) {
    const emptied = bout.foe.removed || bout.foe.post !== post.id;
    if (emptied && !gone.has(bout.unit) && !taken.has(post.id) && followUp(storm, bout, post)) taken.add(post.id);
  }
}
