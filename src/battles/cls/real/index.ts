import { capitalised, counted, listed } from "../../../base/words.ts";
import { type Dial, type Entry, flagDial, type RealTable, those } from "../../../battle/real/table.ts";
import { theSide, UMPIRE } from "../../../engine/scenario.ts";
import { inInches } from "../../../table/measure.ts";
import type { ClsTypes } from "../index.ts";
import { RETREATS } from "../rules/battle.ts";
import { breakingPoint, disengage } from "../rules/effectiveness.ts";
import { rangeOf } from "../rules/fire.ts";
import { FORMATION_WORDS } from "../rules/formations.ts";
import { RETREAT_NAMES } from "../rules/morale.ts";
import { isEngaged, isPresent, traitsOf, unitIn } from "../rules/units.ts";
import { brokenShare } from "../rules/victory.ts";
import { USUAL_TURNS } from "../scenario.ts";
import { type At, type Board, boardSchema, type Unit } from "./board.ts";
import { orderDeeds, orderInWords, organisingDeeds, SECRET } from "./orders.ts";
import { soloAt } from "./solo.ts";
import { tick } from "./turn.ts";

function dialsOf({ board, books }: At, unit: Unit): Dial[] {
  const change = (changes: Partial<Unit>): void => {
    Object.assign(unit, changes);
    if (!unit.removed && !unit.retreat) return;
    disengage(unit, board);
    delete board.orders[unit.id];
  };
  const gone = flagDial("gone", "Off the table", unit.removed, (removed) => change({ removed }));
  if (unit.troops === "leader") return [gone];
  const lost = unit.strength - unit.figures;
  const most = Math.max(lost, breakingPoint(unit, books.cls) - 1);
  const { retreat } = unit;
  return [
    { id: "lost", label: "Figures lost", value: lost, most, set: (to) => change({ figures: unit.strength - to }) },
    {
      id: "carried",
      label: "Skirmish hits carried",
      value: unit.hits,
      most: books.cls.smallArms.hitsToKill - 1,
      set: (hits) => change({ hits }),
    },
    ...RETREATS.map((kind) =>
      flagDial(kind, capitalised(RETREAT_NAMES[kind]), retreat?.kind === kind, (is) =>
        change({ retreat: is ? { kind, since: board.turn - 1, failures: 0 } : null }),
      ),
    ),
    ...(retreat
      ? [
          {
            id: "rallies",
            label: "Rallies failed",
            value: retreat.failures,
            most: books.cls.retreat.attempts,
            set: (failures: number) => change({ retreat: { ...retreat, failures } }),
          },
        ]
      : []),
    ...(isEngaged(board, unit) ? [flagDial("engaged", "In a melee", true, (is) => is || disengage(unit, board))] : []),
    gone,
  ];
}

function entryOf(at: At, unit: Unit): Entry {
  const { board, books } = at;
  const { id, name, side, strength, figures } = unit;
  const order = board.orders[id];
  const range = rangeOf(unit, board, books.cls);
  const foes = board.melees.flatMap(({ attacker, defender }) =>
    attacker === id ? defender : defender === id ? attacker : [],
  );
  const leader = unit.troops === "leader";
  return {
    ...{ id, name, side, gone: unit.removed, dials: dialsOf(at, unit) },
    wear: leader ? undefined : { taken: strength - figures, limit: breakingPoint(unit, books.cls) },
    detail: leader
      ? "Leader"
      : those(
          name !== traitsOf(unit).title && traitsOf(unit).title,
          `${counted(figures, "figure")} ${FORMATION_WORDS[unit.formation]}`,
          range > 0 && `fires ${inInches(range)}`,
        ).join(", "),
    marks: those(
      order && isPresent(unit) && orderInWords(at, unit, order),
      unit.retreat && RETREAT_NAMES[unit.retreat.kind],
      unit.offTable && "over the baseline",
      unit.temper === "rushing" && "rushing",
      unit.silentUntil > 0 && unit.silentUntil >= board.turn && "damaged",
      foes.length > 0 && `fighting ${listed(foes.map((foe) => unitIn(board, foe).name))}`,
    ),
  };
}

function reminders({ board, scenario, books: { cls } }: At): string[] {
  const turns = scenario.turns ?? USUAL_TURNS;
  return those(
    board.turn > 0 && (board.turn === turns ? "This is the last turn." : `Turn ${board.turn} of ${turns}.`),
    board.phase === "orders" && "A charge needs its target in reach, in arc and in sight.",
    board.phase === "movement" && "Rough going slows a move, and a road column goes further on a road.",
    ...scenario.sides.map((side) => {
      const share = Math.floor(brokenShare(board, side));
      return (
        share > 0 &&
        `${capitalised(theSide(side, scenario))}: ${share}% broken, and ${cls.victory.broken}% loses the day.`
      );
    }),
  );
}

export const real: RealTable<ClsTypes, Board> = {
  boardSchema,
  due({ phase, committed, patient }, { sides }) {
    const writing = sides.filter((side) => !committed.includes(side));
    if (phase === "organising") return writing.slice(0, 1);
    const first = writing.filter((side) => !patient.includes(side));
    return phase === "orders" ? (first.length > 0 ? first : writing) : [];
  },
  tick,
  phase({ board }, side) {
    if (board.phase === "organising")
      return { to: "take the field", prompt: "Tap a unit to combine or divide it, or take the field as you are." };
    const writing = board.units.find((unit) => unit.side === side && board.orders[unit.id]?.open);
    return {
      to: "commit their orders",
      prompt: writing
        ? `Tap the target of ${writing.name}.`
        : "Tap your units to write their orders in secret, then commit them.",
    };
  },
  deeds: (at, side) => (at.board.phase === "organising" ? organisingDeeds : orderDeeds)(at, side),
  solo: soloAt,
  reminders,
  roster: (at) => at.board.units.filter(({ joined }) => joined === undefined).map((unit) => entryOf(at, unit)),
  secrets: {
    known(board, seat) {
      if (seat === UMPIRE || (board.phase !== "orders" && board.phase !== "impetuous")) return board;
      return {
        ...board,
        orders: Object.fromEntries(Object.entries(board.orders).filter(([id]) => unitIn(board, id).side === seat)),
      };
    },
    isUnseen: (deed) => deed.startsWith(SECRET),
  },
};
