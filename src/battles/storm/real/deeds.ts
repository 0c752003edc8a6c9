import { sure } from "../../../base/rule-error.ts";
import { capitalised } from "../../../base/words.ts";
import { NONE } from "../../../battle/real/enquiry.ts";
import type { Deed } from "../../../battle/real/table.ts";
import { loadOf } from "../options/burdens.ts";
import { crew, unload, vacantGuns } from "../options/tasks.ts";
import { silenceOf } from "../rules/aiming.ts";
import { fire } from "../rules/firing.ts";
import { commandersFor, haltRefusal, rallyRefusal, ride, takeRally } from "../rules/orders.ts";
import { type Fighter, forcesOf, holderOf } from "../rules/storm.ts";
import { conclude, nextPhase } from "../rules/turn.ts";
import { isFoot } from "../rules/units.ts";
import { resultByLosses } from "../rules/victory.ts";
import type { RealStorm } from "./board.ts";
import { commandOver, send } from "./moves.ts";
import { aimed, marksFor } from "./shots.ts";

/** Whether an enemy is near enough for a free move is for the players to see. */
export function mayGo(storm: RealStorm, unit: Fighter): boolean {
  return (
    !haltRefusal(storm, unit, () => true) &&
    (storm.state.phase === "initiative" || commandersFor(storm, unit).length > 0)
  );
}

export function mayShoot(storm: RealStorm, unit: Fighter): boolean {
  return !silenceOf(storm, unit) && marksFor(storm, unit).length > 0;
}

export function shootWith(storm: RealStorm, unit: Fighter, order?: string): void {
  const shot = aimed(storm, unit, order);
  if (shot && shot.dice > 0) fire(storm, shot);
}

function tasksOf(storm: RealStorm, unit: Fighter): (Omit<Deed, "unit"> | false)[] {
  const load = loadOf(storm, unit);
  const guns = unit.side !== storm.site.garrison && isFoot(unit) ? vacantGuns(storm) : [];
  const text = `Which gun? It must be within ${storm.book.options.vacantGun}″.`;
  return [
    {
      id: "move",
      label: storm.state.phase === "initiative" ? "Make a free move" : "Order a move",
      run: () => send(storm, unit),
    },
    guns.length > 0 && {
      id: "crew",
      label: "Crew a vacant gun",
      run: () => crew(storm, unit, sure(storm.ask.who({ topic: "gun", about: [unit], text }, guns))),
    },
    load === "fascines" &&
      unit.post === null && { id: "barricade", label: "Build a barricade", run: () => unload(storm, unit, true) },
    load !== null && { id: "drop", label: `Put down the ${load}`, run: () => unload(storm, unit, false) },
  ];
}

function deedsOf(storm: RealStorm, unit: Fighter): Deed[] {
  const deeds: (Omit<Deed, "unit"> | false)[] =
    storm.state.phase === "shooting"
      ? [mayShoot(storm, unit) && { id: "shoot", label: "Fire", run: () => shootWith(storm, unit) }]
      : [
          ...(mayGo(storm, unit) ? tasksOf(storm, unit) : []),
          !rallyRefusal(storm, unit) && {
            id: "rally",
            label: "Rally",
            run: () => takeRally(storm, unit, commandOver(storm, unit)),
          },
        ];
  return deeds.flatMap((deed) => (deed ? { ...deed, unit: unit.id } : []));
}

/** Ends the game if it is decided, and passes over phases with nothing left in them. */
export function moveOn(storm: RealStorm): void {
  const { state } = storm;
  if (conclude(storm, resultByLosses(storm))) return;
  while (state.phase !== "melee" && forcesOf(storm, state.active).every((unit) => deedsOf(storm, unit).length === 0))
    nextPhase(storm);
}

export function thenMoveOn<D extends Pick<Deed, "run">>(storm: RealStorm, deed: D): D {
  return {
    ...deed,
    run() {
      deed.run();
      moveOn(storm);
    },
  };
}

export function endOfPhase(storm: RealStorm): Deed {
  const { state } = storm;
  if (state.manning)
    return { id: "manned", label: "Begin the storm", run: () => Object.assign(state, { manning: false }) };
  const label =
    state.phase === "initiative" ? "On to orders" : state.phase === "orders" ? "No more orders" : "Cease fire";
  return thenMoveOn(storm, { id: `end ${state.phase}`, label, run: () => nextPhase(storm) });
}

function manning(storm: RealStorm): Deed[] {
  const { ask, fortress, site } = storm;
  return forcesOf(storm, site.garrison)
    .filter((unit) => unit.arm !== "horse" && !unit.relief)
    .map((unit) => ({
      id: "post",
      unit: unit.id,
      label: "Post them elsewhere",
      run() {
        const free = fortress.posts
          .filter((post) => !holderOf(storm, post))
          .map(({ id, name }) => ({ id, label: capitalised(name) }));
        const id = ask.put({ topic: "start", about: [unit], text: `Where do ${unit.name} start?` }, [
          { id: NONE, label: "On the ground" },
          ...free,
        ]);
        unit.post = id === NONE ? null : id;
      },
    }));
}

export function commanderId(at: number): string {
  return `commander ${at}`;
}

export function deedsIn(storm: RealStorm): Deed[] {
  const { state, ask } = storm;
  if (state.manning) return [endOfPhase(storm), ...manning(storm)];
  const own = forcesOf(storm, state.active);
  const rides = state.commanders.flatMap((commander, at): Deed | [] => {
    const others = own.filter(({ id }) => id !== commander.with);
    if (state.phase !== "orders" || commander.side !== state.active || commander.done || others.length === 0) return [];
    const run = (): void =>
      ride(storm, commander, sure(ask.who({ topic: "ride", text: `Whom does ${commander.name} join?` }, others)));
    return {
      id: "ride",
      unit: commanderId(at),
      label: "Join another unit",
      note: "He then gives no more orders this turn.",
      run,
    };
  });
  return [
    endOfPhase(storm),
    ...[...own.flatMap((unit) => deedsOf(storm, unit)), ...rides].map((deed) => thenMoveOn(storm, deed)),
  ];
}
