import { capitalised } from "../../../base/words.ts";
import type { Deed, Temper } from "../../../battle/real/table.ts";
import { rallyRefusal, takeRally } from "../rules/orders.ts";
import { enemiesOf, type Fighter, forcesOf, type Storm } from "../rules/storm.ts";
import { isFoot, isPiece, isShaken, profileOf } from "../rules/units.ts";
import type { RealStorm } from "./board.ts";
import { endOfPhase, mayGo, mayShoot, shootWith, thenMoveOn } from "./deeds.ts";
import { commandOver, send } from "./moves.ts";

// The solo opponent: a few things that anybody can see, and then a plain order.

export type Sight = "at the flag" | "flag free" | "near" | "at the gate" | "empty wall" | "target";
export type SoloOrder = "flag" | "charge" | "petard" | "empty wall" | "wall" | "close" | "stand";

/** Inches within which an enemy is `near`. */
export const NEAR = 12;

function attackersOrder(storm: Storm, unit: Fighter, temper: Temper, sees: (sight: Sight) => boolean): SoloOrder {
  const { site, fortress, state } = storm;
  if (isPiece(unit)) return sees("target") ? "stand" : "close";
  if (site.kind === "sally") return "charge";
  const shaken = isShaken(unit, storm.book);
  if (
    fortress.hasFlag &&
    (unit.wayIn || state.ruins.length > 0 || fortress.works.some(({ kind }) => kind === "breach"))
  ) {
    if (state.atFlag.includes(unit.id)) return "stand";
    return sees("flag free") || shaken ? "flag" : "charge";
  }
  if (shaken || !isFoot(unit)) return "stand";
  if (temper !== "bold" && fortress.shutGates.length > 0 && sees("at the gate")) return "petard";
  return fortress.circuit.length > 0 && sees("empty wall") ? "empty wall" : "wall";
}

function defendersOrder(storm: Storm, unit: Fighter, sees: (sight: Sight) => boolean): SoloOrder {
  const { site, fortress, state } = storm;
  if (isPiece(unit)) return "stand";
  if (site.kind === "sally" || unit.relief) return !isShaken(unit, storm.book) && sees("near") ? "charge" : "stand";
  if (!fortress.hasFlag) return "stand";
  if (state.atFlag.length > 0) return "charge";
  const threatened = enemiesOf(storm, unit).some(({ wayIn }) => wayIn);
  if ((unit.post !== null && !threatened) || sees("at the flag")) return "stand";
  if (sees("flag free")) return "flag";
  return threatened ? "charge" : "stand";
}

export function soloOrder(storm: Storm, unit: Fighter, temper: Temper, sees: (sight: Sight) => boolean): SoloOrder {
  return unit.side === storm.attacker ? attackersOrder(storm, unit, temper, sees) : defendersOrder(storm, unit, sees);
}

function questionOf(storm: Storm, unit: Fighter, sight: Sight): string {
  const { name } = unit;
  return {
    "at the flag": `Are ${name} touching the flag?`,
    "flag free": unit.side === storm.attacker ? "Is there room to reach the flag?" : "Is the flag without a guard?",
    near: `Is there an enemy on the ground within ${NEAR}″ of ${name}?`,
    "at the gate": `Are ${name} the nearest to a gate, of those that can still move?`,
    "empty wall": `Is there a wall or bastion with nobody on it within two moves of ${name}?`,
    target: `Has ${name} a target within ${profileOf(unit, storm.book).range}″?`,
  }[sight];
}

const WORDS: Readonly<Record<Exclude<SoloOrder, "stand">, string>> = {
  flag: "make for the flag",
  charge: "charge the enemy nearest the flag, or else the nearest",
  petard: "set a petard at the nearest gate",
  "empty wall": "climb the nearest empty wall",
  wall: "attack the nearest enemy's post",
  close: "move up towards the nearest enemy",
};

function command(storm: RealStorm, unit: Fighter, temper: Temper): void {
  const { ask, book, state } = storm;
  const about = [unit];
  const sees = (sight: Sight): boolean =>
    ask.whether({ topic: `solo ${sight}`, about, text: questionOf(storm, unit, sight), holds: "turn" });
  const order = soloOrder(storm, unit, temper, sees);
  if (order === "stand") return;
  const text = `Is any enemy within ${book.orders.initiative}″ of ${unit.name}?`;
  if (state.phase === "orders" || ask.whether({ topic: "solo initiative", about, text }))
    send(storm, unit, WORDS[order]);
}

export function soloIn(storm: RealStorm, temper: Temper): Pick<Deed, "id" | "run">[] {
  const { turn, phase, active, manning } = storm.state;
  const own = manning ? [] : forcesOf(storm, active);
  const each = (what: string, units: readonly Fighter[], deed: (unit: Fighter) => void): Pick<Deed, "id" | "run">[] =>
    units.map((unit) =>
      thenMoveOn(storm, { id: `${turn} ${phase} ${what} ${unit.id} ${unit.fired.length}`, run: () => deed(unit) }),
    );
  if (phase === "shooting") {
    const mark = (unit: Fighter): string =>
      isPiece(unit) && active === storm.attacker
        ? "a gate, or else the nearest enemy"
        : "the enemy with most casualties";
    return [
      ...each(
        "fire",
        own.filter((unit) => mayShoot(storm, unit)),
        (unit) => shootWith(storm, unit, `${capitalised(unit.name)}: fire at ${mark(unit)}.`),
      ),
      endOfPhase(storm),
    ];
  }
  return [
    ...each(
      "move",
      own.filter((unit) => mayGo(storm, unit)),
      (unit) => command(storm, unit, temper),
    ),
    ...each(
      "rally",
      own.filter((unit) => !rallyRefusal(storm, unit)),
      (unit) => takeRally(storm, unit, commandOver(storm, unit, `${capitalised(unit.name)}: rally. `)),
    ),
    endOfPhase(storm),
  ];
}
