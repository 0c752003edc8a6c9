import { copy } from "../../base/json.ts";
import type { Force, Friend, Staff } from "../state.ts";

/** Word of a force replaces any older word of it, or of its regiments in another. */
export function fileFriend(staff: Staff, { force, date }: Friend): void {
  const friends = staff.friends ?? [];
  const ids = new Set(force.troops.units.map(({ id }) => id));
  const isAbout = (other: Force): boolean => other.id === force.id || other.troops.units.every(({ id }) => ids.has(id));
  if (friends.some((each) => each.date > date && isAbout(each.force))) return;
  const at = friends.findIndex((each) => each.force.id === force.id);
  const fresh = { force: copy(force), date };
  const all = at < 0 ? [...friends, fresh] : friends.with(at, fresh);
  staff.friends = all.filter((each) => each === fresh || !isAbout(each.force));
}
