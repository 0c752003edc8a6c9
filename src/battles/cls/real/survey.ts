import { listed } from "../../../base/words.ts";
import { averageOf } from "../../../dice/odds.ts";
import type { Face } from "../../../table/faces.ts";
import { inInches } from "../../../table/measure.ts";
import type { Band, Cover } from "../rules/artillery.ts";
import type { Melee, RosterUnit } from "../rules/battle.ts";
import { strike } from "../rules/charges.ts";
import { rangeOf, shoot } from "../rules/fire.ts";
import { mayFire } from "../rules/orders.ts";
import { measured } from "../rules/scale.ts";
import type { Firing, Survey, Umpiring } from "../rules/survey.ts";
import { enemiesOf, isEngaged, traitsOf } from "../rules/units.ts";
import type { At } from "./board.ts";

// The rules' questions, put to the players.

const COVERS: Readonly<Record<Cover, string>> = { none: "In the open", cover: "In cover", house: "In a house" };
const FACES: Readonly<Record<Face, string>> = {
  front: "Front",
  left: "Left flank",
  right: "Right flank",
  rear: "Rear",
};

/** Asks which of some chargers meet an enemy, whom, and where. Melees are fought in the order in which they begin. */
export function meet(at: At, chargers: readonly RosterUnit[], heading: string, stage: Melee["stage"]): void {
  const { ask, board } = at;
  const text = `${heading} Tap those that reach an enemy, the soonest first.`;
  for (const unit of ask.which({ topic: `arrivals ${stage} ${board.phase}`, text }, chargers)) {
    const asked = { topic: "contact", about: [unit], text: `Whom do ${unit.name} reach?` };
    const target = !isEngaged(board, unit) && ask.who(asked, enemiesOf(board, unit.side));
    if (!target) continue;
    ask.forget(unit);
    const face = ask.pick<Face>({ topic: "face", about: [unit, target], text: `Which face of ${target.name}?` }, FACES);
    strike(unit, target, face, stage, board, at);
  }
}

function firingOf({ ask, board, books }: At, firer: RosterUnit, target: RosterUnit): Firing {
  const { pointBlank, canister } = books.cls.artillery;
  const about = [firer, target];
  const charged = isEngaged(board, firer);
  const upTo = (range: number): string => `Up to ${inInches(measured(range, board))}`;
  const bands = { long: "Beyond canister range", canister: upTo(canister), "point-blank": upTo(pointBlank) };
  const ranged = (): Band =>
    charged ? "point-blank" : ask.pick({ topic: "band", about, text: `How far off are ${target.name}?` }, bands);
  const band = traitsOf(firer).arm === "guns" ? ranged() : "long";
  const flanked = Object.entries(COVERS).map(([cover, words]) => [`${cover} flank`, `${words}, on their flank`]);
  const text = `${firer.name} fire: how do ${target.name} stand?`;
  const [cover, flank] = ask
    .pick({ topic: "cover", about, text }, { ...COVERS, ...Object.fromEntries(flanked) })
    .split(" ");
  return { band, cover: cover as Cover, enfilade: flank !== undefined };
}

function targetOf(at: At, firer: RosterUnit): RosterUnit | undefined {
  const { ask, board, books } = at;
  const guns = traitsOf(firer).arm === "guns";
  const marksOf = (unit: RosterUnit): RosterUnit[] =>
    enemiesOf(board, unit.side).filter((enemy) => !isEngaged(board, enemy));
  const able = board.units.filter(
    (unit) =>
      mayFire(unit, guns) && !isEngaged(board, unit) && rangeOf(unit, board, books.cls) > 0 && marksOf(unit).length > 0,
  );
  const text = guns
    ? "Artillery: which pieces have an enemy in range, in arc and in sight?"
    : `Muskets: who has an enemy within ${inInches(measured(books.cls.smallArms.range, board))}, in arc and in sight?`;
  if (!ask.which({ topic: guns ? "guns" : "muskets", text }, able).some(({ id }) => id === firer.id)) return undefined;
  const told = board.units.find(({ id }) => id === board.orders[firer.id]?.target);
  return ask.aim(
    {
      topic: "target",
      about: [firer],
      text: `${firer.name} fire at ${told ? `${told.name} if they can, or else ` : ""}the nearest enemy that they can hit. Tap whom.`,
      verb: "Fire at",
      none: "No target after all",
      prospect(target) {
        const firing = firingOf(at, firer, target);
        const kills = averageOf((dice) =>
          Math.min(target.figures, shoot(firer, target, firing, dice, books.cls).kills),
        );
        return `${kills.toFixed(1)} figures fall on average.`;
      },
    },
    marksOf(firer),
  );
}

function surveyAt(at: At): Survey {
  const { ask } = at;
  return {
    target: (_battle, firer) => targetOf(at, firer),
    firing: (_battle, firer, target) => firingOf(at, firer, target),
    cover: (_battle, unit, from) =>
      ask.whether({
        topic: "shelter",
        about: [unit, from],
        text: `Are ${unit.name} in cover or a house, against ${from.name}?`,
        holds: "lasting",
      })
        ? "cover"
        : "none",
    isNear(_battle, unit, others, length) {
      const text = `Are ${unit.name} within ${inInches(length)} of ${listed(
        others.map(({ name }) => name),
        "or",
      )}?`;
      return ask.whether({ topic: "near", about: [unit, ...others], text, holds: "turn" });
    },
    neighbours(_battle, unit, others, length) {
      const text = `${unit.name} will wait no longer. Which of the clans still to test are within ${inInches(length)} of them?`;
      return ask.which({ topic: "neighbours", about: [unit], text }, others);
    },
    fromTheRight(_battle, units) {
      const text = "The clans test their patience from the right of their line. Tap them in that order.";
      const first = units.length > 1 ? ask.which({ topic: "line", text }, units, "As the roster lists them") : [];
      return [...first, ...units.filter((unit) => !first.includes(unit))];
    },
    retire(_battle, unit, away, length) {
      const way =
        away === "back" ? "straight back" : away === "home" ? "towards their baseline" : `away from ${away.name}`;
      ask.forget(unit);
      return ask.pick(
        { topic: "retire", about: [unit], text: `Move ${unit.name} ${inInches(length)} ${way}, through any friends.` },
        {
          clear: "Done",
          baseline: "They reach their own baseline",
          edge: "They reach another edge",
          trapped: "They cannot move at all",
        },
      );
    },
    comeBack: (_battle, unit) =>
      ask.whether({
        topic: "return",
        about: [unit],
        text: `Is there room for ${unit.name} to come back on at their baseline?`,
      }),
    formSquare: (_battle, unit) =>
      ask.whether({ topic: "square", about: [unit], text: `Is there room for ${unit.name} to form square?` }),
    sweepOn(_battle, runs) {
      const moves = listed(runs.map(({ unit, length }) => `${unit.name} ${inInches(length)}`));
      meet(
        at,
        runs.map(({ unit }) => unit),
        `Move straight on: ${moves}.`,
        "breakthrough",
      );
    },
  };
}

export function umpiring(at: At): Umpiring {
  return { books: at.books, dice: at.dice, tell: at.tell, survey: surveyAt(at) };
}
