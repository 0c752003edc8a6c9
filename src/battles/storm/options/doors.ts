import { capitalised } from "../../../base/words.ts";
import type { Dice } from "../../../dice/dice.ts";
import { type Battering, batter, batteringRefusal } from "../../../works/gates.ts";
import { diceOf, type Fighter, ruin, type Storm, type StormInPlay } from "../rules/storm.ts";
import { isPiece, they } from "../rules/units.ts";
import type { PostFacts, Structure } from "../rules/works.ts";
import { menOf } from "./burdens.ts";
import { ledgerOf, openLedger } from "./ledger.ts";

export function battersGates({ book }: Storm): boolean {
  return book.options.gateBattering === "on";
}

/** A building that stands apart is entered by its doors, which are shut against the besieger until he breaks them. */
export function hasShutDoors(storm: Storm, post: PostFacts): boolean {
  return battersGates(storm) && !post.inCircuit && !ledgerOf(storm).doors.includes(post.id);
}

function batteringBy(storm: Storm, unit: Fighter, work: Structure): Battering {
  const cannon = unit.arm === "gun" ? "heavy-cannon" : "light-cannon";
  const men = menOf(storm, unit);
  return {
    target: work.kind === "gate" ? "gate" : "door",
    by: isPiece(unit) ? cannon : "infantry",
    men,
    sappers: Math.min(men, unit.sappers ?? 0),
  };
}

/** What a gunner aims at, to tell a building's door from the building. */
export function doorId({ id }: Structure): string {
  return `${id} door`;
}

export function portalName(work: Structure): string {
  return work.kind === "gate" ? work.name : `the door of ${work.name}`;
}

export function doorRefusal(storm: Storm, unit: Fighter, work: Structure): string | null {
  if (storm.state.misfires.includes(work.id)) return `${capitalised(portalName(work))} has had its one try this turn.`;
  const lack = batteringRefusal(batteringBy(storm, unit, work), storm.library);
  return lack && `${they(unit, "have")} too few men left to batter ${portalName(work)}.`;
}

/** One try, by foot or by a piece. */
export function givesWay(storm: Storm, unit: Fighter, work: Structure, dice: Dice): boolean {
  return batter(batteringBy(storm, unit, work), dice, storm.library);
}

/** §works.storm-battering */
export function batterDown(storm: StormInPlay, unit: Fighter, work: Structure): void {
  const broken = givesWay(storm, unit, work, diceOf(storm, unit));
  endTry(storm, unit, work, broken, `${they(unit, "batter")} ${portalName(work)}`);
}

export function endTry(storm: StormInPlay, unit: Fighter, work: Structure, broken: boolean, deed: string): void {
  if (!broken) storm.state.misfires.push(work.id);
  else if (work.kind === "gate") ruin(storm, work, "battering");
  else openLedger(storm).doors.push(work.id);
  storm.tell(`${deed}, ${broken ? "and it gives way" : "but it holds"}.`, {
    rule: "works.storm-battering",
    weight: broken ? "major" : undefined,
    about: [unit.id, work.id],
  });
}
