import { bestBy } from "../../src/base/numbers.ts";
import { TEMPERS } from "../../src/battle/real/table.ts";
import { commanded } from "../../src/battles/cls/decisions.ts";
import * as clsFire from "../../src/battles/cls/geometry/fire.ts";
import * as clsOrders from "../../src/battles/cls/geometry/orders.ts";
import * as cls from "../../src/battles/cls/real/solo.ts";
import { rateOf } from "../../src/battles/cls/rules/movement.ts";
import { measured } from "../../src/battles/cls/rules/scale.ts";
import * as clsRules from "../../src/battles/cls/rules/units.ts";
import { fallBack, marchOn, faceTowards as wheel } from "../../src/battles/onehour/bot/manoeuvres.ts";
import { moveArmy } from "../../src/battles/onehour/bot/orders.ts";
import { chargesOpenTo, planFacing } from "../../src/battles/onehour/geometry/charge.ts";
import { gallop, rallyRefusal, rideRefusal } from "../../src/battles/onehour/geometry/commanders.ts";
import { imagined, nearestTo } from "../../src/battles/onehour/geometry/field.ts";
import { readyToShoot, targetsOf } from "../../src/battles/onehour/geometry/fire.ts";
import { dutyOf } from "../../src/battles/onehour/geometry/headlong.ts";
import { fieldOf } from "../../src/battles/onehour/geometry/survey.ts";
import * as onehour from "../../src/battles/onehour/real/solo.ts";
import { enemiesOf, isEngaged, marginOf, opponentsOf } from "../../src/battles/onehour/rules/battle.ts";
import { isPiece } from "../../src/battles/onehour/rules/kinds.ts";
import { chargeAim, closeTo, nearestFirst } from "../../src/battles/storm/bot/judgement.ts";
import * as stormField from "../../src/battles/storm/geometry/field.ts";
import { movesIn } from "../../src/battles/storm/geometry/itinerary.ts";
import { endOfPhase, flagAim } from "../../src/battles/storm/geometry/offers.ts";
import { haltedBy, planOf } from "../../src/battles/storm/geometry/orders.ts";
import { shotsOf } from "../../src/battles/storm/geometry/shots.ts";
import { FLAG_BASE } from "../../src/battles/storm/geometry/tabletop.ts";
import * as storm from "../../src/battles/storm/real/solo.ts";
import * as stormOrders from "../../src/battles/storm/rules/orders.ts";
import * as stormRules from "../../src/battles/storm/rules/storm.ts";

import { markId } from "../../src/battles/storm/rules/targets.ts";
import * as stormUnits from "../../src/battles/storm/rules/units.ts";
import { faceTowards, inArc } from "../../src/table/faces.ts";
import { bearing, between, inches } from "../../src/table/measure.ts";
import { distanceTo, within } from "../../src/table/rect.ts";

// The solo opponent on the screen: geometry answers its questions, and carries out its orders as they are worded.

/** How many questions it has needed for one unit's order, at most. */
export const asked = { most: 0 };

function orderBy(chart, sights, ...rest) {
  let count = 0;
  return chart(...rest, (sight) => {
    asked.most = Math.max(asked.most, ++count);
    return Boolean(sights[sight]());
  });
}

function onehourOrder(field, unit, temper) {
  if (isEngaged(field, unit)) {
    const enemy = opponentsOf(field, unit).find((each) => typeof planFacing(field, unit, each) !== "string");
    return enemy ? { type: "face", unit: unit.id, target: enemy.id } : null;
  }
  const duty = dutyOf(field, unit);
  const enemies = enemiesOf(field, unit.side);
  const nearest = nearestTo(unit, enemies);
  if (duty || !nearest) return duty?.action ?? null;
  const charges = () => chargesOpenTo(field, unit);
  const openings = () =>
    charges().filter(({ face, target }) => face !== "front" || target.type === "skirmishers" || isPiece(target.type));
  const marks = () =>
    enemies.filter((enemy) => targetsOf(field, { ...unit, facing: bearing(unit, enemy) }).includes(enemy));
  const isWithin = (reach) => () => enemies.some((enemy) => within(unit, enemy, inches(reach)));
  const sights = {
    ...{ opening: () => openings().length, reach: () => charges().length, target: () => targetsOf(field, unit).length },
    ...{ wheel: () => marks().length, near: isWithin(onehour.NEAR), close: isWithin(onehour.CLOSE) },
  };
  const charge = ({ target }) => ({ type: "charge", unit: unit.id, target: target.id });
  return {
    exploit: () => charge(bestBy(openings(), ({ target }) => -between(unit, target))),
    charge: () => charge(bestBy(charges(), ({ target }) => -marginOf(target))),
    advance: () => marchOn(field, unit, nearest, Number.POSITIVE_INFINITY),
    pivot: () => wheel(field, unit, nearestTo(unit, marks())),
    retire: () => fallBack(field, unit),
    stand: () => null,
  }[orderBy(onehour.soloOrder, sights, field, unit, temper)]();
}

function onehourRide(field, commander) {
  const unit = commander.side === field.state.side && onehour.neediest(field, commander);
  if (!unit) return [];
  if (!rallyRefusal(field, commander, unit)) return { type: "rally", commander: commander.id, unit: unit.id };
  const { x, y } = gallop(field, commander, unit);
  return rideRefusal(field, commander, { x, y })
    ? []
    : { type: "move", places: [{ unit: commander.id, x, y, facing: commander.facing }] };
}

function onehourSolo(view, { books, nature }) {
  const field = imagined(fieldOf(view, books));
  const temper = nature.pick(TEMPERS);
  const { phase, commanders } = field.state;
  const [firer] = phase === "shooting" ? readyToShoot(field) : [];
  if (firer)
    return [
      {
        action: {
          type: "shoot",
          unit: firer.id,
          target: bestBy(targetsOf(field, firer), (each) => -marginOf(each)).id,
        },
      },
    ];
  const orders = phase === "shooting" ? [] : moveArmy(field, (_field, unit) => onehourOrder(field, unit, temper));
  if (phase === "movement") orders.push(...commanders.flatMap((commander) => onehourRide(field, commander)));
  return [...orders, { type: "end", phase }].map((action) => ({ action }));
}

function clsOrder(view, unit, temper, books) {
  const enemies = nearestFirst(
    unit,
    view.units.filter((each) => each.side !== unit.side && clsRules.isBody(each)),
  );
  const [nearest] = enemies;
  const friend = nearestFirst(
    unit,
    view.units.filter((each) => each.side === unit.side && clsRules.isBody(each)),
  )[0];
  const reach = () =>
    enemies.filter(
      (enemy) =>
        within(unit, enemy, rateOf(unit, "charge", view, books.cls)) &&
        !clsOrders.chargeRefusal(unit, enemy, view, books),
    );
  const openings = () => reach().filter((enemy) => enemy.retreat || faceTowards(enemy, unit) !== "front");
  const sights = {
    opening: () => openings().length,
    reach: () => reach().length,
    target: () => enemies.some((enemy) => clsFire.canHit(unit, enemy, view, books)),
    near: () => enemies.some((enemy) => within(unit, enemy, measured(cls.NEAR, view))),
    ahead: () => inArc(unit, nearest, books.table.arc),
  };
  const towards = ({ x, y }) => ({ kind: "move", to: { x: Math.round(x), y: Math.round(y) } });
  return {
    exploit: () => ({ kind: "charge", target: openings()[0].id }),
    charge: () => ({ kind: "charge", target: reach()[0].id }),
    advance: () => towards(nearest),
    pivot: () => ({ kind: "face", facing: bearing(unit, nearest) }),
    follow: () => ({ kind: "follow", target: friend.id }),
    line: () => ({ kind: "form", formation: "line" }),
    unlimber: () => ({ kind: "form", formation: "unlimbered" }),
    hold: () => clsOrders.HOLD,
  }[orderBy(cls.soloOrder, sights, view, unit, temper)]();
}

function clsSolo(view, { books, nature }) {
  const temper = nature.pick(TEMPERS);
  const orders = (view.phase === "orders" ? commanded(view) : []).map((unit) => {
    const order = clsOrder(view, unit, temper, books);
    return { unit: unit.id, order: clsOrders.orderRefusal(unit, order, view, books) ? clsOrders.HOLD : order };
  });
  return [...(orders.length > 0 ? [{ type: "order", orders }] : []), { type: "commit" }].map((action) => ({ action }));
}

function stormAim(field, unit, temper) {
  const { flag, shutGates, posts } = field.fortress;
  const enemies = nearestFirst(unit, stormRules.enemiesOf(field, unit));
  const isLegal = (aim) => aim && typeof planOf(field, unit, aim) !== "string";
  const isAtFlag = (each) => flag && distanceTo(each, flag) <= FLAG_BASE;
  const own = stormRules.forcesOf(field, unit.side);
  const near = enemies.filter((enemy) => enemy.post === null && within(unit, enemy, inches(storm.NEAR)));
  const empty = () =>
    nearestFirst(
      unit,
      posts.filter((post) => post.inCircuit && !stormRules.holderOf(field, post)),
    )
      .map((post) => ({ type: "occupy", unit: unit.id, post: post.id }))
      .filter((aim) => isLegal(aim) && movesIn(planOf(field, unit, aim)) <= 3);
  const [gate] = nearestFirst(unit, shutGates);
  const sights = {
    "at the flag": () => isAtFlag(unit),
    "flag free": () => (unit.side === field.attacker ? isLegal(flagAim(field, unit)) : !own.some(isAtFlag)),
    near: () => near.length,
    "at the gate": () =>
      nearestFirst(
        gate,
        own.filter((each) => !stormUnits.isPiece(each) && !haltedBy(field, each)),
      )[0] === unit,
    "empty wall": () => empty().length,
    target: () => shotsOf(field, unit).length,
  };
  const charges = (targets) => targets.map((enemy) => chargeAim(unit, enemy));
  return {
    flag: () => [flagAim(field, unit)],
    charge: () => charges(flag ? nearestFirst(flag, enemies) : enemies),
    petard: () => [{ type: "petard", unit: unit.id, gate: gate.id }],
    "empty wall": empty,
    wall: () => charges(enemies),
    close: () => [closeTo(field, unit, enemies[0], 8)],
    stand: () => [],
  }
    [orderBy(storm.soloOrder, sights, field, unit, temper)]()
    .find(isLegal);
}

function stormSolo(view, { books, nature }) {
  const field = stormField.fieldOf(view, books);
  const temper = nature.pick(TEMPERS);
  const own = stormRules.forcesOf(field, field.state.active);
  const shotBy = (unit) => {
    const atGates = stormUnits.isPiece(unit) && unit.side === field.attacker;
    const worth = ({ mark, range }) =>
      (atGates ? (mark.at === "gate" ? 1e6 : mark.unit ? 1e5 : 0) : mark.unit ? 1e5 * (1 + mark.unit.casualties) : 0) -
      range;
    const shot = bestBy(shotsOf(field, unit), worth);
    return shot && { type: "shoot", unit: unit.id, target: markId(shot.mark) };
  };
  const moveOf = (unit) => !haltedBy(field, unit) && stormAim(field, unit, temper);
  const rallyOf = (unit) => !stormOrders.rallyRefusal(field, unit) && { type: "rally", unit: unit.id };
  for (const deedOf of field.state.phase === "shooting" ? [shotBy] : [moveOf, rallyOf]) {
    for (const unit of own) {
      const action = deedOf(unit);
      if (action) return [{ action }];
    }
  }
  return [{ action: endOfPhase(field) }];
}

export const SOLO = { onehour: onehourSolo, cls: clsSolo, storm: stormSolo };
