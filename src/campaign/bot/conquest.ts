import { bestBy } from "../../base/numbers.ts";
import { wallsOf } from "../forces.ts";
import { spotAt } from "../map/map.ts";
import { investRefusal, reportedGarrison } from "../orders/order-checks.ts";
import { enemyOf } from "../sides.ts";
import { siegeSystemFor } from "../sieges/siege-systems.ts";
import { type Counsel, isMain, MILES, SUPPORT_MILES, type Task, threatTo } from "./appraisal.ts";
import { isOvermatched, prospectOfAttack } from "./prospects.ts";

// A war that is won by places, and not by a track: take what our aims count, and take back what the enemy's do.

export const conquer: Counsel = (council, force) => {
  const { view, atlas, books, side, worth } = council;
  const enemy = enemyOf(view, side);
  const tasks = view.map.places.flatMap((place): (Task & { value: number })[] => {
    const { name } = place;
    const holding = view.places[name];
    if (holding?.holder === side && holding.walls === side) return [];
    const value = Math.max(worth(name, side), name === council.enemyCapital ? 0 : worth(name, enemy));
    if (value === 0 || isOvermatched(council, force, spotAt(name), MILES.gates)) return [];
    const kind = reportedGarrison(view, force, name) && wallsOf(place, holding);
    const intent = kind ? (siegeSystemFor(name, kind, view.siegeSystems) ? "besiege" : "storm") : undefined;
    if (intent && investRefusal(view, force, name, intent, books) !== null) return [];
    const guard = threatTo(council, spotAt(name), SUPPORT_MILES);
    if (guard > 0 && !prospectOfAttack(council, force, spotAt(name)).good) return [];
    const toil = kind ? council.habits.toil * (reportedGarrison(view, force, name)?.points ?? 0) : -30;
    const why = `${name} counted towards the victory, and was within its strength.`;
    return [
      {
        place: name,
        intent,
        stance: "stand",
        why,
        value: value - toil - council.habits.march * atlas.milesTo(force.spot, name),
      },
    ];
  });
  return bestBy(tasks, ({ value }) => value) ?? null;
};

/** With nothing to take, it stands on the place that the enemy's main army would want next. */
export const cover: Counsel = (council, force) => {
  const { view, atlas, side, enemies, worth } = council;
  const foe = bestBy(enemies, (report) => report.points);
  if (!foe || !isMain(council, force)) return null;
  const posts = view.map.places.filter(
    ({ name }) =>
      view.places[name]?.holder === side &&
      worth(name, enemyOf(view, side)) > 0 &&
      !isOvermatched(council, force, spotAt(name), MILES.gates),
  );
  const post = bestBy(posts, ({ name }) => -atlas.milesTo(foe.spot, name));
  return post
    ? { place: post.name, stance: "stand", why: `${post.name} was the next that the enemy would try.` }
    : null;
};
