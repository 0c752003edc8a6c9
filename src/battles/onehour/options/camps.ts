import { bestBy } from "../../../base/numbers.ts";
import { capitalised, counted } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import { opponentOf, type Side } from "../../../engine/scenario.ts";
import { attackCamp } from "../../../works/camp.ts";
import type { Battle, RosterUnit, Umpiring, Work } from "../rules/battle.ts";
import { armyOf, enemiesOf, isEngaged } from "../rules/battle.ts";
import { workUnder } from "./holding.ts";

function isCaptured({ state }: Battle, camp: Work): boolean {
  return state.captured?.includes(camp.id) ?? false;
}

export function holderOfCamp(battle: Battle, camp: Work): Side {
  return isCaptured(battle, camp) ? opponentOf(battle.terms.sides, camp.side) : camp.side;
}

/** The camp that a unit is defending: it stands in it, and its side holds it. */
export function campOf(battle: Battle, unit: RosterUnit): Work | undefined {
  const camp = workUnder(battle, "camp", unit);
  return camp && holderOfCamp(battle, camp) === unit.side ? camp : undefined;
}

/** The units that a side counts as lost for its captured camps. */
export function lostWithCamps(battle: Battle, side: Side): number {
  if (!battle.state.captured) return 0;
  return (
    battle.works.filter((work) => work.side === side && isCaptured(battle, work)).length * battle.library.camp.elements
  );
}

export function defendedCamps(battle: Battle): readonly Work[] {
  if (battle.works.length === 0) return battle.works;
  const isManned = (camp: Work): boolean =>
    armyOf(battle, holderOfCamp(battle, camp)).some((unit) => battle.survey.isIn(battle, unit, camp));
  return battle.works.filter((work) => work.kind === "camp" && isManned(work));
}

/** A camp with no unit in it has only its followers to fight for it. */
export function beatsFollowers({ book, library }: Battle, unit: RosterUnit, dice: Dice): boolean {
  return attackCamp(book.melee[unit.type], book.fieldWorks.followers, dice, library);
}

function seize(battle: Battle, camp: Work, unit: RosterUnit, { tell }: Umpiring): void {
  const { state, library } = battle;
  const regained = isCaptured(battle, camp);
  state.captured = regained
    ? (state.captured ?? []).filter((id) => id !== camp.id)
    : [...(state.captured ?? []), camp.id];
  battle.survey.enter(battle, unit, camp);
  const deed = regained
    ? `win back ${camp.name}`
    : `take ${camp.name}, which counts as ${counted(library.camp.elements, "unit")} lost`;
  tell(`${capitalised(unit.name)} ${deed}.`, { rule: "works.field-camps", weight: "major", about: [unit.id] });
}

/** §works.field-camps After the removals. `defended` are the camps that had a unit in them before. */
export function fightForCamps(battle: Battle, defended: readonly Work[], umpire: Umpiring): void {
  if (battle.works.length === 0) return;
  const stillDefended = defendedCamps(battle);
  for (const camp of battle.works.filter((work) => work.kind === "camp" && !stillDefended.includes(work))) {
    const holder = holderOfCamp(battle, camp);
    const raiders = enemiesOf(battle, holder).filter(
      (unit) => battle.survey.touches(battle, unit, camp) && !isEngaged(battle, unit),
    );
    const unit = bestBy(raiders, ({ type }) => battle.book.melee[type]);
    const cleared = defended.includes(camp);
    if (!unit || (!cleared && unit.side !== battle.state.side)) continue;
    const dice = umpire.dice.by({ owner: unit.side, opponent: holder, subject: camp.id });
    if (cleared || beatsFollowers(battle, unit, dice)) seize(battle, camp, unit, umpire);
    else {
      const words = `The followers in ${camp.name} beat off ${unit.name}.`;
      umpire.tell(words, { rule: "works.field-camps", about: [unit.id] });
    }
  }
}
