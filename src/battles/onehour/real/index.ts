import { capitalised, listed } from "../../../base/words.ts";
import { type Entry, flagDial, type RealTable, those } from "../../../battle/real/table.ts";
import { theSide } from "../../../engine/scenario.ts";
import { inInches } from "../../../table/measure.ts";
import { dampness, muster, visibility, weatherInWords } from "../options/weather.ts";
import { armyOf, type Battle, isEngaged, leaveMelees, opponentsOf, type RosterUnit } from "../rules/battle.ts";
import { isWeak } from "../rules/kinds.ts";
import { allowanceOf } from "../rules/movement.ts";
import { hasResolve } from "../rules/rally.ts";
import { isFirer } from "../rules/shooting.ts";
import { eliminationPhase, finish, meleePhase } from "../rules/turn.ts";
import { brokenSides, lossesOf } from "../rules/victory.ts";
import type { OnehourTypes } from "../state.ts";
import { type At, type Board, battleAt, boardSchema } from "./board.ts";
import { deedsAt, rangeInWords } from "./deeds.ts";
import { soloAt } from "./solo.ts";

function entryOf(battle: Battle, unit: RosterUnit): Entry {
  const { id, name, side, hits, limit, status } = unit;
  const kind = those(
    unit.size === "S" && "small",
    !isWeak(unit.type) && unit.grade !== "seasoned" && unit.grade,
    unit.type,
  ).join(" ");
  const move = allowanceOf(battle, unit);
  const opponents = opponentsOf(battle, unit).map((enemy) => enemy.name);
  const setGone = (gone: boolean): void => {
    unit.status = gone ? "removed" : "standing";
    leaveMelees(battle, unit);
  };
  return {
    ...{ id, name, side, gone: status !== "standing", wear: { taken: hits, limit } },
    detail: those(
      capitalised(kind),
      move > 0 && `moves ${inInches(move)}`,
      isFirer(unit) && `fires ${rangeInWords(battle, unit)}`,
    ).join(", "),
    marks: those(
      status === "bogged" && "bogged",
      opponents.length > 0 ? `fighting ${listed(opponents)}` : unit.move !== "none" && "moved",
      unit.shot && "fired",
    ),
    dials: [
      {
        id: "hits",
        label: "Hits",
        value: hits,
        most: Math.max(hits, limit),
        set: (to) => Object.assign(unit, { hits: to }),
      },
      flagDial("gone", "Off the table", status !== "standing", setGone),
      ...(isEngaged(battle, unit)
        ? [flagDial("engaged", "In a melee", true, (is) => is || leaveMelees(battle, unit))]
        : []),
    ],
  };
}

function roster(at: At): Entry[] {
  const battle = battleAt(at);
  const { units, commanders } = battle.state;
  const officers = commanders.map((commander): Entry => {
    const { id, name, side, joined, rank } = commander;
    const host = units.find((unit) => unit.id === joined);
    return {
      ...{ id, name, side, gone: host?.status === "removed" },
      detail: `${rank === "chief" ? "Commander" : "Sub-commander"}, rides ${battle.book.move.commander}″`,
      marks: those(joined !== null && "rally spent", host && `with ${host.name}`),
      dials: [
        flagDial("spent", "Rally spent", joined !== null, (is) =>
          Object.assign(commander, { joined: is ? (joined ?? "") : null }),
        ),
      ],
    };
  });
  return [...units.map((unit) => entryOf(battle, unit)), ...officers];
}

function reminders(at: At): string[] {
  const battle = battleAt(at);
  const { state, terms, book } = battle;
  const weather = weatherInWords(dampness(terms.weather, book), visibility(terms.weather, state.turn, book));
  const headlong = armyOf(battle, state.side)
    .filter((unit) => unit.headlong && state.turn <= 2)
    .map(({ name }) => name);
  return those(
    state.turn === terms.turns ? "This is the last turn." : `Turn ${state.turn} of ${terms.turns}.`,
    weather && `${capitalised(terms.weather.replace("-", " "))}: ${weather}.`,
    headlong.length > 0 &&
      `${listed(headlong)} must ${state.turn === 1 ? "ride into musket range" : "charge"} this turn.`,
    state.phase === "shooting" && book.moveAndShoot === "no" && "A unit that has moved or pivoted does not fire.",
    ...terms.sides.flatMap((side) => {
      const { lost, breaksAt } = lossesOf(battle, side);
      const who = capitalised(theSide(side, terms));
      return [
        lost > 0 && `${who}: ${lost} lost, and the army breaks at ${breaksAt}.`,
        !hasResolve(battle, side) && `${who}: every commander has rallied, so no unit may go nearer the enemy.`,
      ];
    }),
  );
}

export const real: RealTable<OnehourTypes, Board> = {
  boardSchema,
  due: ({ phase, side }) => (phase === "movement" || phase === "shooting" ? [side] : []),
  tick(at) {
    const battle = battleAt(at);
    if (at.board.phase === "melee") meleePhase(battle, at);
    else if (at.board.phase === "elimination") eliminationPhase(battle, at);
    else {
      muster(battle, at);
      at.board.phase = "movement";
      if (brokenSides(battle).length > 0) finish(battle, at);
    }
  },
  phase: ({ board }) =>
    board.phase === "movement"
      ? { to: "move", prompt: "Move your figures. Tap a unit that charges, or a commander who rallies." }
      : { to: "shoot", prompt: "Shooting: tap a unit that fires." },
  deeds: deedsAt,
  solo: soloAt,
  reminders,
  roster,
};
