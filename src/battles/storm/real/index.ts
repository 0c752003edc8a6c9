import { capitalised, listed, spelledOut } from "../../../base/words.ts";
import { type Entry, flagDial, type RealTable, those } from "../../../battle/real/table.ts";
import { theSide } from "../../../engine/scenario.ts";
import { loadOf, moveOf } from "../options/burdens.ts";
import { isAlight } from "../options/ledger.ts";
import { enduranceOf } from "../options/masonry.ts";
import { mayEvacuate } from "../rules/buildings.ts";
import { disengage, type Fighter, isEngaged, isFortGun, postNamed, unitNamed } from "../rules/storm.ts";
import { playOn } from "../rules/turn.ts";
import { isFoot, isShaken, profileOf } from "../rules/units.ts";
import { lastTurn, tollOf } from "../rules/victory.ts";
import { isModule, isPalisade, type Structure } from "../rules/works.ts";
import type { StormTypes } from "../state.ts";
import { type At, type Board, boardSchema, type RealStorm, stormAt } from "./board.ts";
import { commanderId, deedsIn, moveOn } from "./deeds.ts";
import { soloIn } from "./solo.ts";

function unitEntry(storm: RealStorm, unit: Fighter): Entry {
  const { id, name, side, casualties, disordered, removed } = unit;
  const { stamina, range } = profileOf(unit, storm.book);
  const [post, load] = [postNamed(storm, unit.post), loadOf(storm, unit)];
  const foes = storm.state.contacts.flatMap(({ charger, target }) =>
    charger === id ? target : target === id ? charger : [],
  );
  const setGone = (gone: boolean): void => {
    Object.assign(unit, { removed: gone, post: null });
    disengage(storm, unit);
  };
  return {
    ...{ id, name, side, gone: removed, wear: { taken: casualties, limit: stamina } },
    detail: those(
      capitalised(spelledOut(unit.arm)),
      isFortGun(storm, unit) ? "fixed" : `moves ${moveOf(storm, unit)}″`,
      range > 0 && `fires ${range}″`,
    ).join(", "),
    marks: those(
      !removed && post && `in ${post.name}`,
      isShaken(unit, storm.book) && "shaken",
      disordered && "disordered",
      load && `carrying ${load}`,
      mayEvacuate(storm, unit) && "may leave at once",
      foes.length > 0 && `fighting ${listed(foes.map((foe) => unitNamed(storm, foe)?.name ?? ""))}`,
    ),
    dials: [
      {
        id: "casualties",
        label: "Casualties",
        value: casualties,
        most: Math.max(casualties, stamina),
        set: (to) => Object.assign(unit, { casualties: to }),
      },
      flagDial("disordered", "Disordered", disordered, (is) => Object.assign(unit, { disordered: is })),
      ...(isEngaged(storm, unit)
        ? [flagDial("engaged", "In a melee", true, (is) => is || disengage(storm, unit))]
        : []),
      flagDial("gone", "Off the table", removed, setGone),
    ],
  };
}

function workEntry(storm: RealStorm, work: Structure): Entry {
  const { state, site, book } = storm;
  const { id, name } = work;
  const [taken, limit] = [state.damage[id] ?? 0, work.kind === "gate" ? book.gate.hits : enduranceOf(storm, work)];
  return {
    ...{
      id,
      name,
      side: site.garrison,
      gone: false,
      wear: { taken, limit },
      detail: capitalised(spelledOut(work.kind)),
    },
    marks: those(isAlight(storm, work) && "on fire"),
    dials: [
      {
        id: "damage",
        label: "Damage",
        value: taken,
        most: Math.max(taken, limit - 1),
        set: (to) => Object.assign(state.damage, { [id]: to }),
      },
    ],
  };
}

function roster(at: At): Entry[] {
  const storm = stormAt(at);
  const { state, fortress } = storm;
  const commanders = state.commanders.map(({ name, side, rating, done, with: host }, index) => ({
    ...{ id: commanderId(index), name, side, gone: false, dials: [], detail: `Orders on ${rating} or less` },
    marks: those(`with ${unitNamed(storm, host)?.name ?? "nobody"}`, done && side === state.active && "no more orders"),
  }));
  const works = [...fortress.shutGates, ...fortress.posts.filter(isModule), ...fortress.palisades.filter(isPalisade)];
  return [
    ...state.units.map((unit) => unitEntry(storm, unit)),
    ...commanders,
    ...works.map((work) => workEntry(storm, work)),
  ];
}

function reminders(at: At): string[] {
  const storm = stormAt(at);
  const { state, fortress, attacker, site } = storm;
  const foot = tollOf(storm, attacker, isFoot);
  const captors = state.atFlag.flatMap((id) => unitNamed(storm, id)?.name ?? []);
  return those(
    state.turn > 0 &&
      (state.turn === lastTurn(storm) ? "This is the last turn." : `Turn ${state.turn} of ${lastTurn(storm)}.`),
    fortress.gaps.length > 0 && `Open: ${listed(fortress.gaps.map(({ name }) => name))}.`,
    captors.length > 0 && `At the flag: ${listed(captors)}. The garrison has this turn to save it.`,
    foot.lost > 0 &&
      `${capitalised(theSide(attacker, site))}: ${foot.lost} of ${foot.of} points of foot lost, and half ends the attack.`,
  );
}

export const real: RealTable<StormTypes, Board> = {
  boardSchema,
  due: ({ manning, phase, active }, { garrison }) => (manning ? [garrison] : phase === "melee" ? [] : [active]),
  tick(at) {
    const storm = stormAt(at);
    if (playOn(storm)) moveOn(storm);
  },
  phase({ board, books }) {
    if (board.manning)
      return {
        to: "man the walls",
        prompt: "The garrison stands as the roster says. Tap a unit to post it elsewhere.",
      };
    if (board.phase === "shooting") return { to: "fire", prompt: "Shooting: tap a unit that fires." };
    return board.phase === "orders"
      ? { to: "give orders", prompt: "Orders: say where a unit is to go, and tap it." }
      : {
          to: "use their initiative",
          prompt: `Initiative: tap any unit within ${books.storm.orders.initiative}″ of an enemy that makes a free move.`,
        };
  },
  deeds: (at) => deedsIn(stormAt(at)),
  solo: (at, _side, temper) => soloIn(stormAt(at), temper),
  reminders,
  roster,
};
