import fc from "fast-check";
import { FORTRESSES } from "../fight/fight.ts";
import { ARMS, GRADES, mustered, pointsOf, SIZES } from "../fight/troops.ts";
import { WEATHERS } from "../table/weather.ts";

/** Every kind of fight that a siege or a campaign raises: its kind, its set-up, and its roles with the attacker first. */
export const SHAPES = [
  ["field", null, ["besieger", "garrison"]],
  ["field", null, ["outsider", "besieger"]],
  ["field", "resist-investment", ["besieger", "garrison"]],
  ["field", "relief-only", ["outsider", "besieger"]],
  ["field", "relief-sortie", ["outsider", "garrison", "besieger"]],
  ["storm", "direct-attack", ["besieger", "garrison"]],
  ["storm", "assault", ["besieger", "garrison"]],
  ["breach", "assault", ["besieger", "garrison"]],
  ["breach", "sortie-and-assault", ["besieger", "garrison"]],
  ["breach", "relief-assault", ["outsider", "garrison", "besieger"]],
  ["breach", "relief-both", ["outsider", "garrison", "besieger"]],
  ["sally", "sortie", ["garrison", "besieger"]],
];

/** Regiments of trained foot to so many points. */
export function foot(points, more = {}) {
  const units = Array.from({ length: Math.ceil(points / 2) }, (_, at) => ({
    name: `Regiment ${at + 1}`,
    size: points - 2 * at > 1 ? "R" : "S",
    arm: "foot",
    grade: "trained",
  }));
  return { units, light: 0, heavy: 0, commanders: [], ...more };
}

export function fightOf([kind, situation, roles], musters, more = {}, besieger = "jacobite") {
  const other = besieger === "jacobite" ? "government" : "jacobite";
  const parties = roles.map((role, at) => ({
    role,
    side: role === "besieger" ? besieger : other,
    name: `the ${role}`,
    troops: mustered(musters[at], role),
  }));
  const attacker = parties[0].side;
  return {
    id: "fight-1",
    title: "A fight",
    place: "Perth",
    fortress: "town",
    weather: "clear",
    kind,
    situation,
    attacker,
    defender: attacker === besieger ? other : besieger,
    bothAttack: false,
    parties,
    deferred: [],
    ...more,
  };
}

const regiment = fc.record({
  name: fc.constantFrom("Guise's", "Atholl Brigade", "x".repeat(120)),
  size: fc.constantFrom(...SIZES),
  arm: fc.constantFrom(...ARMS),
  grade: fc.constantFrom(...GRADES),
});

function anyMuster(most) {
  const commander = fc.constantFrom("the Prince", "Wade", "Cope").map((name) => ({ name, grade: "C" }));
  const pieces = fc.oneof(fc.constant(0), fc.nat(10));
  return fc
    .record({
      pool: fc.array(regiment, { minLength: most, maxLength: most }),
      points: fc.oneof(fc.constantFrom(1, most), fc.integer({ min: 1, max: most })),
      light: pieces,
      heavy: pieces,
      commanders: fc.array(commander, { maxLength: 5 }),
    })
    .map(({ pool, points, ...rest }) => {
      let room = points;
      const units = pool.flatMap((unit) => {
        const fitted = room === 1 ? { ...unit, size: "S" } : unit;
        room -= pointsOf(fitted);
        return room >= 0 ? [fitted] : [];
      });
      return { units, ...rest };
    });
}

/** A fight of one shape, with from 1 point to `most` in each party. */
export function anyFight(shape, most) {
  const circumstances = fc.record({
    fortress: fc.constantFrom(...FORTRESSES),
    weather: fc.constantFrom(...WEATHERS),
    place: fc.constantFrom("Fort Augustus", "Blair Atholl", "Falkirk", "Stirling", "Derby", "Carlisle", "Nowhere"),
  });
  return fc
    .tuple(fc.tuple(...shape[2].map(() => anyMuster(most))), circumstances, fc.constantFrom("jacobite", "government"))
    .map((parts) => fightOf(shape, ...parts));
}
