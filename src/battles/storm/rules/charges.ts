import { raiseLadders } from "../options/ladders.ts";
import { type Shot, shotFrom } from "./aiming.ts";
import { fire } from "./firing.ts";
import { type Fighter, isEngaged, isFortGun, postNamed, type Storm, type StormInPlay } from "./storm.ts";
import { isPiece, isShaken, they } from "./units.ts";
import { isBuilding } from "./works.ts";

/** How a charge comes in: by a face of the target or of its post, by the `stairs`, or from the post with that id. */
export interface Charge {
  readonly target: Fighter;
  readonly by: string;
  readonly ladder: boolean;
}

export function chargeRefusal({ book }: Storm, unit: Fighter): string | null {
  if (isPiece(unit)) return "Artillery cannot charge.";
  return isShaken(unit, book) ? `${they(unit, "are")} shaken, and cannot charge.` : null;
}

export function isTaken({ state }: Storm, target: Fighter | undefined, by: string): boolean {
  return state.contacts.some((contact) => contact.target === target?.id && contact.by === by);
}

export function isCharging({ state }: Storm, unit: Fighter): boolean {
  return state.contacts.some(({ charger }) => charger === unit.id);
}

/** The volley that meets a charger, if the target can give one. */
export function closingShot(storm: Storm, charger: Fighter, { target, by, ladder }: Charge): Shot | null {
  const post = postNamed(storm, target.post);
  const faced = post ? ladder || (isBuilding(post) && post.faces.some((face) => face === by)) : by === "front";
  const tooNear = isFortGun(storm, target) || (target.arm === "mortar" && storm.book.units.mortarLeast > 0);
  if (!faced || tooNear || target.gaveClosingFire || isEngaged(storm, target)) return null;
  const shot = shotFrom(
    storm,
    { firer: target, face: "front", mark: { at: "unit", unit: charger }, band: "close", cover: "open" },
    0,
  );
  return shot.dice > 0 ? { ...shot, fenders: 0 } : null;
}

/** §storm.charge */
export function engage(storm: StormInPlay, unit: Fighter, charge: Charge): void {
  const { target, by, ladder } = charge;
  const post = postNamed(storm, target.post);
  const words = post && ladder ? `${they(unit, "set")} ladders to ${post.name}, against` : they(unit, "charge");
  const where = post && !ladder ? ` in ${post.name}` : "";
  const rule = ladder ? "storm.ladders" : "storm.charge";
  storm.tell(`${words} ${target.name}${where}.`, { rule, about: [unit.id, target.id] });
  const shot = closingShot(storm, unit, charge);
  if (shot && fire(storm, shot, true)) return;
  if (ladder && post && !raiseLadders(storm, unit, post, target)) return;
  storm.state.contacts.push({ charger: unit.id, target: target.id, by, ladder, fresh: true, fought: false });
}
