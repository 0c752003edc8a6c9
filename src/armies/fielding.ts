import { range, sumOf } from "../base/numbers.ts";
import { refuse } from "../base/rule-error.ts";
import { grouped } from "../base/words.ts";
import { MOST_UNITS } from "../battle/scenario.ts";
import type { ClsBooks } from "../battles/cls/book.ts";
import { TROOPS } from "../battles/cls/rules/troops.ts";
import { asOnehour } from "../battles/onehour/staging.ts";
import type { Side } from "../engine/scenario.ts";
import type { FightBooks } from "../fight/book.ts";
import type { ListedUnit } from "../table/units.ts";
import { battalionsOf, partName, type Unit } from "./army.ts";
import { piecesIn } from "./basing.ts";
import { isHeavy, isMortar, levyOf, type Raised } from "./campaign-points.ts";
import { colourOf } from "./colours.ts";
import { grenadiersIn } from "./painting.ts";

export const BATTLE_SYSTEMS = { cls: "Column, Line and Square", onehour: "One-Hour", storm: "Storm" } as const;
export type BattleSystem = keyof typeof BATTLE_SYSTEMS;

type Books = ClsBooks & FightBooks;
type Fields = Readonly<Record<string, unknown>>;

/** Units as a scenario file lists them, still without places. */
export interface Fielded {
  readonly units: readonly (ListedUnit & Fields)[];
  readonly remarks: readonly string[];
}

export function isBattleSystem(system: string): system is BattleSystem {
  return Object.hasOwn(BATTLE_SYSTEMS, system);
}

const PIECES: Readonly<Record<BattleSystem, (unit: Unit, books: Books) => Fields>> = {
  cls: (unit, { cls }) => ({
    troops: unit.troops,
    figures: cls.organisation.crew,
    ...(isMortar(unit) && { mortar: true }),
  }),
  onehour: (unit) => ({ type: isMortar(unit) ? "mortars" : "artillery" }),
  storm: (unit) => ({ arm: isMortar(unit) ? "mortar" : isHeavy(unit) ? "gun" : "light-gun" }),
};

const REGIMENTS: Readonly<Record<Exclude<BattleSystem, "cls">, (regiment: Raised) => Fields>> = {
  onehour: asOnehour,
  storm: ({ arm, grade, size }) => ({ arm, size, grade }),
};

const LARGEST_UNIT = 100;

function partsOf({ figures }: Unit): number {
  return Math.ceil(figures / LARGEST_UNIT);
}

function checkRoom(count: number): void {
  if (count > MOST_UNITS) refuse(`This makes ${grouped(count)} units, and a table holds ${MOST_UNITS}. Choose fewer.`);
}

/**
 * Units of a list as those of a battle system. Column, Line and Square takes them figure for figure; the others count
 * by campaign points. `side` is the side that they fight for, if not their own.
 */
export function fielded(units: readonly Unit[], system: BattleSystem, books: Books, side?: Side): Fielded {
  const listed = (name: string, from: Unit, fields: Fields): ListedUnit & Fields => {
    const colour = colourOf(from.facings);
    return { name, side: side ?? from.side, ...fields, ...(colour && { colour }) };
  };
  checkRoom(sumOf(units, (unit) => piecesIn(unit, books.cls)));
  const pieces = units.flatMap((unit) => {
    const count = piecesIn(unit, books.cls);
    return range(count).map((at) =>
      listed(count > 1 ? partName(unit.name, `no. ${at + 1}`) : unit.name, unit, PIECES[system](unit, books)),
    );
  });
  if (system !== "cls") {
    const { regiments, remarks } = levyOf(units, books);
    checkRoom(regiments.length + pieces.length);
    return {
      units: [...regiments.map((each) => listed(each.name, each.from, REGIMENTS[system](each))), ...pieces],
      remarks,
    };
  }
  const others = units.flatMap(battalionsOf).filter(({ troops }) => TROOPS[troops].arm !== "guns");
  checkRoom(sumOf(others, partsOf) + pieces.length);
  const troops = others.flatMap((unit) => {
    const parts = partsOf(unit);
    return range(parts).map((at) => {
      const figures = Math.ceil((unit.figures - at) / parts);
      const grenadiers = unit.grenadiers === null ? {} : { grenadiers: grenadiersIn({ ...unit, figures }, books.cls) };
      return listed(parts > 1 ? partName(unit.name, `part ${at + 1}`) : unit.name, unit, {
        troops: unit.troops,
        figures,
        ...grenadiers,
      });
    });
  });
  const remarks = others.flatMap((unit) => {
    const parts = partsOf(unit);
    return parts === 1
      ? []
      : `${unit.name} ${parts ? `is split in ${parts}, as a unit holds ${LARGEST_UNIT} figures` : "has no figures, and is left out"}.`;
  });
  return { units: [...troops, ...pieces], remarks };
}
