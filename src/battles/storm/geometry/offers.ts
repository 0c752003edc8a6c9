import type { Random } from "../../../dice/seeded.ts";
import { along, bearing, INCH, type Pose, poseAlong } from "../../../table/measure.ts";
import { distanceTo } from "../../../table/rect.ts";
import { rallyRefusal } from "../rules/orders.ts";
import { enemiesOf, forcesOf, holderOf, postNamed } from "../rules/storm.ts";
import { markId } from "../rules/targets.ts";
import type { Aim, StormAction, Unit } from "../state.ts";
import { canAct } from "../turn.ts";
import type { Field } from "./field.ts";
import { placeNear, wayDown } from "./footing.ts";
import { haltedBy, planOf } from "./orders.ts";
import { shotsOf } from "./shots.ts";
import { FLAG_BASE } from "./tabletop.ts";
import { tasksOpenTo } from "./tasks.ts";

export function moveAim(unit: Unit, { x, y, facing }: Pose): Aim {
  return { type: "move", unit: unit.id, to: { x, y, facing } };
}

/** A move that ends touching the flag, if there is room there. */
export function flagAim(field: Field, unit: Unit): Aim | null {
  const { flag } = field.fortress;
  if (!flag) return null;
  const ahead = bearing(unit, flag);
  for (const facing of [ahead, (ahead + 90) % 360]) {
    const place = placeNear(field, unit, poseAlong(flag, facing, -unit.depth / 2), 2);
    if (place && distanceTo(place, flag) <= FLAG_BASE) return moveAim(unit, place);
  }
  return null;
}

/** The one move that takes a unit out of its post. */
export function descentAim(field: Field, unit: Unit): Aim | null {
  const post = postNamed(field, unit.post);
  const place = post && wayDown(field, unit, post, field.fortress.heart);
  return place ? moveAim(unit, place) : null;
}

/** Everything with a name that a unit might be sent against, legal or not. Open ground is not listed. */
export function aimsOf(field: Field, unit: Unit): Aim[] {
  const { posts, shutGates } = field.fortress;
  return [
    ...enemiesOf(field, unit).map((enemy): Aim => ({ type: "charge", unit: unit.id, target: enemy.id })),
    ...posts
      .filter((post) => !holderOf(field, post))
      .map((post): Aim => ({ type: "occupy", unit: unit.id, post: post.id })),
    ...shutGates.map((gate): Aim => ({ type: "petard", unit: unit.id, gate: gate.id })),
    ...[flagAim(field, unit), descentAim(field, unit)].filter((aim) => aim !== null),
  ];
}

function anyOrder(field: Field, unit: Unit, random: Random): StormAction | null {
  if (rallyRefusal(field, unit) === null && random.between(0, 2) === 0) return { type: "rally", unit: unit.id };
  const commander = field.state.commanders.find(({ side, done }) => side === unit.side && !done);
  if (commander && commander.with !== unit.id && field.state.phase === "orders" && random.between(0, 19) === 0)
    return { type: "ride", commander: commander.name, unit: unit.id };
  if (haltedBy(field, unit)) return null;
  const tasks = tasksOpenTo(field, unit);
  if (tasks.length > 0 && random.between(0, 9) === 0) return { type: "task", unit: unit.id, task: random.pick(tasks) };
  const stroll = {
    ...along(unit, random.between(0, 359), random.between(0, 24) * INCH),
    facing: random.between(0, 359),
  };
  const aim =
    random.between(0, 2) === 0 ? moveAim(unit, stroll) : random.pick([moveAim(unit, stroll), ...aimsOf(field, unit)]);
  return typeof planOf(field, unit, aim) === "string" ? null : aim;
}

export function anyAction(field: Field, random: Random): StormAction {
  const { state } = field;
  const ready = forcesOf(field, state.active).filter((unit) => canAct(field, unit));
  for (let tries = 0; tries < 3 && ready.length > 0 && random.between(0, 9) > 0; tries++) {
    const unit = random.pick(ready);
    if (state.phase === "shooting") {
      if (random.between(0, 9) === 0) return { type: "fire-at-will" };
      return { type: "shoot", unit: unit.id, target: markId(random.pick(shotsOf(field, unit)).mark) };
    }
    const action = anyOrder(field, unit, random);
    if (action) return action;
  }
  return endOfPhase(field);
}

export function endOfPhase({ state }: Field): Extract<StormAction, { type: "end" }> {
  return { type: "end", phase: state.phase === "melee" ? "shooting" : state.phase };
}
