import { battersGates, doorId, doorRefusal, hasShutDoors, portalName } from "../options/doors.ts";
import { buildOf, isBombarded } from "../options/masonry.ts";
import type { Shot } from "./aiming.ts";
import { enemiesOf, type Fighter, holderOf, isEngaged, postNamed, type Storm, unitNamed } from "./storm.ts";
import { isPiece, they } from "./units.ts";
import { isBridge, isCurtain, isModule, type PostFacts, type Structure } from "./works.ts";

/** What a shot falls on, which decides the rule that it is thrown by. */
export type Mark<U extends Fighter = Fighter, W extends Structure = Structure> =
  | { readonly at: "unit"; readonly unit: U }
  /** A gate, a section of palisade, a bridge, or the door of a building. */
  | { readonly at: "gate"; readonly work: W; readonly door?: true }
  | { readonly at: "module" | "magazine"; readonly work: W & PostFacts; readonly unit: U | undefined };

export function markName(mark: Mark): string {
  if (mark.at === "gate" && mark.door) return portalName(mark.work);
  return mark.at === "unit" ? mark.unit.name : mark.work.name;
}

export function markId(mark: Mark): string {
  if (mark.at === "gate" && mark.door) return doorId(mark.work);
  return mark.at === "unit" ? mark.unit.id : mark.work.id;
}

export function isAtBridge({ mark }: Shot): boolean {
  return mark.at === "gate" && isBridge(mark.work);
}

function shutBuildings<W extends Structure>(storm: Storm<Fighter, W>): (W & PostFacts)[] {
  return battersGates(storm) ? storm.fortress.posts.filter((post) => hasShutDoors(storm, post)) : [];
}

function gunAtDoorRefusal(storm: Storm, firer: Fighter, post: PostFacts): string | null {
  if (firer.side === storm.site.garrison) return "The garrison does not fire on its own doors.";
  if (!isPiece(firer)) return `Muskets cannot harm ${portalName(post)}.`;
  return doorRefusal(storm, firer, post);
}

export function bridgeRefusal(firer: Fighter, bridge: Structure, crossing: readonly Fighter[]): string | null {
  if (!isPiece(firer)) return `Muskets cannot harm ${bridge.name}.`;
  const friend = crossing.find(({ side }) => side === firer.side);
  return friend ? `${they(friend, "are")} on ${bridge.name}.` : null;
}

export function markOf<U extends Fighter, W extends Structure>(
  storm: Storm<U, W>,
  firer: Fighter,
  id: string,
): Mark<U, W> | string {
  const shut = shutBuildings(storm).find((post) => doorId(post) === id);
  if (shut) return gunAtDoorRefusal(storm, firer, shut) ?? { at: "gate", work: shut, door: true };
  const named = unitNamed(storm, id);
  const post = postNamed(storm, named ? named.post : id);
  const unit = named ?? (post && holderOf(storm, post));
  if (unit?.side === firer.side) return "A unit cannot fire on its friends.";
  if (unit && isEngaged(storm, unit)) return `${they(unit, "are")} in a melee, and cannot be fired on.`;
  const besieging = firer.side !== storm.site.garrison;
  if (post && isPiece(firer) && (unit || besieging)) {
    if (post.magazine && !post.wrecked && firer.arm === "mortar") return { at: "magazine", work: post, unit };
    // A gap in a wall kills nobody.
    if (isBombarded(storm, post, named !== undefined))
      return { at: "module", work: post, unit: buildOf(storm, post) && isCurtain(post) ? undefined : unit };
  }
  if (unit) return { at: "unit", unit };
  const work = post ?? [...storm.fortress.shutGates, ...storm.fortress.palisades].find((gate) => gate.id === id);
  if (!work) return "There is no such target.";
  if (!besieging) return "The garrison does not fire on its own walls.";
  if (!isPiece(firer)) return `Muskets cannot harm ${work.name}.`;
  const tried = work.kind === "gate" && battersGates(storm) && doorRefusal(storm, firer, work);
  if (tried) return tried;
  return work.kind === "gate" || work.kind === "palisade"
    ? { at: "gate", work }
    : `Artillery cannot harm ${work.name}.`;
}

/** The ids of everything that a unit might fire at, whether or not it bears. */
export function targetsFor(storm: Storm, firer: Fighter, bridges: readonly Structure[]): string[] {
  const units = enemiesOf(storm, firer).map(({ id }) => id);
  if (!isPiece(firer)) return units;
  const spans = bridges.map(({ id }) => id);
  if (firer.side === storm.site.garrison) return [...units, ...spans];
  const { shutGates, posts, palisades } = storm.fortress;
  // A post whose men are a target is no second one, unless an option has the gunner declare between them.
  const apart = posts.filter((post) =>
    buildOf(storm, post) && isBombarded(storm, post, false)
      ? true
      : (isModule(post) || post.magazine) && !holderOf(storm, post),
  );
  const works = [...shutGates, ...apart, ...palisades].map(({ id }) => id);
  return [...units, ...works, ...shutBuildings(storm).map(doorId), ...spans];
}
