import type { Dice } from "../../../dice/dice.ts";
import { crewGun } from "../../../works/gates.ts";
import { diceOf, type Fighter, postNamed, type Storm, type StormInPlay } from "../rules/storm.ts";
import { they } from "../rules/units.ts";
import { layDown, loadOf } from "./burdens.ts";
import { battersGates } from "./doors.ts";
import { ledgerOf, openLedger } from "./ledger.ts";

// What a unit that is free to move may do where it stands, with no roll for the order.

/** The garrison's cannon that have lost their gunners, and are not buried in a ruin. */
export function vacantGuns<U extends Fighter>(storm: Storm<U>): U[] {
  if (!battersGates(storm)) return [];
  const isSound = ({ post }: Fighter): boolean => post === null || postNamed(storm, post)?.wrecked === false;
  return storm.state.units.filter(
    (unit) =>
      unit.removed &&
      (unit.arm === "gun" || unit.arm === "light-gun") &&
      unit.side === storm.site.garrison &&
      isSound(unit) &&
      !ledgerOf(storm).crewed.includes(unit.id),
  );
}

export function crews({ state, library }: Storm, unit: Fighter, dice: Dice): boolean {
  const officers = state.commanders.filter((commander) => commander.with === unit.id).length;
  return crewGun({ officers, sappers: unit.sappers ?? 0 }, dice, library);
}

/** §works.storm-crews The gun stays lost to the garrison, and the besieger has a new piece. */
export function crew(storm: StormInPlay, unit: Fighter, gun: Fighter): boolean {
  unit.moved = true;
  const telling = { rule: "works.storm-crews", about: [unit.id] };
  if (!crews(storm, unit, diceOf(storm, unit))) {
    storm.tell(`${they(unit, "fail")} to get ${gun.name} working.`, telling);
    return false;
  }
  const { regiment: _owner, ...piece } = gun;
  const fresh = { casualties: 0, disordered: false, removed: false, moved: true, fired: [], post: null };
  const names = { id: `${gun.id} captured`, name: `Captured ${gun.name}`, side: unit.side };
  storm.state.units.push({ ...piece, ...fresh, ...names });
  openLedger(storm).crewed.push(gun.id);
  storm.tell(`${they(unit, "crew")} ${gun.name}, and the piece is run out against its owners.`, {
    ...telling,
    weight: "major",
  });
  return true;
}

export function unload(storm: StormInPlay, unit: Fighter, asBarricade: boolean): void {
  if (!asBarricade) {
    const words = `${they(unit, "put")} down the ${loadOf(storm, unit)}.`;
    openLedger(storm).unladen.push(unit.id);
    storm.tell(words, { rule: "works.storm-escalade", about: [unit.id] });
    return;
  }
  unit.moved = true;
  layDown(storm, unit);
}
