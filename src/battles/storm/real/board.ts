import { z } from "zod";
import { sure } from "../../../base/rule-error.ts";
import { capitalised } from "../../../base/words.ts";
import { type AtTable, unplacedSchema } from "../../../battle/real/table.ts";
import { type Fortress, fortressOf, gapIn, type Post } from "../geometry/fortress.ts";
import { batteryOf } from "../geometry/shots.ts";
import type { Bout, Support } from "../rules/melee.ts";
import { fighterSchema } from "../rules/progress.ts";
import { type Fighter, forcesOf, isEngaged, type StormInPlay, type Tabletop } from "../rules/storm.ts";
import { isUnsteady } from "../rules/units.ts";
import { attackerOf } from "../scenario.ts";
import { type StormTypes, stormStateSchema } from "../state.ts";
import { aimed } from "./shots.ts";

export const boardSchema = stormStateSchema.omit({ deploying: true }).extend({
  units: z.array(unplacedSchema.extend(fighterSchema.shape)),
  /** The garrison has yet to say who stands on which wall. */
  manning: z.boolean().default(true),
});
export type Board = z.infer<typeof boardSchema>;
export type At = AtTable<StormTypes, Board>;

/** The works are laid out as the scenario has them, so their plan is known though no unit's place is. */
export interface RealStorm extends StormInPlay {
  readonly site: At["scenario"];
  readonly state: Board;
  readonly ask: At["ask"];
  fortress: Fortress;
}

function supportsOf(storm: RealStorm, bouts: readonly Bout[]): Support[] {
  const { ask, book } = storm;
  const fighting = [...new Set(bouts.map(({ unit }) => unit))];
  return fighting.flatMap((unit) => {
    const bout = sure(bouts.find((each) => each.unit === unit));
    const free = forcesOf(storm, unit.side).filter((friend) => !isEngaged(storm, friend) && !isUnsteady(friend, book));
    const text = `Who stands within ${book.supportWithin}″ behind or beside ${unit.name}, to support them?`;
    return ask.which({ topic: "supports", about: [unit], text }, free, "Nobody").map((friend) => {
      const asked = {
        topic: "place",
        about: [friend, unit],
        text: `Where are ${friend.name}, as ${unit.name} face the enemy?`,
      };
      return { friend, bout, place: ask.pick(asked, { rear: "Behind", left: "On the left", right: "On the right" }) };
    });
  });
}

/** The rules' questions, put to the players. */
function tabletopOf(of: () => RealStorm): Tabletop {
  const standing = (): Fighter[] => of().state.units.filter(({ removed }) => !removed);
  const survey = (): void => {
    of().fortress = fortressOf(of().site, of().state.ruins);
  };
  return {
    nearestFriend: (unit) =>
      of().ask.who(
        {
          topic: "nearest",
          about: [unit],
          text: `The commander with ${unit.name} goes to the nearest friend. Which is that?`,
        },
        forcesOf(of(), unit.side),
      ),
    unitsWithin: (work, inches) =>
      of().ask.which(
        { topic: "within", about: [work], text: `Who is within ${inches}″ of ${work.name}?` },
        standing(),
        "Nobody",
      ),
    unitsOn: (bridge) =>
      of().ask.which({ topic: "on", about: [bridge], text: `Who is on ${bridge.name}?` }, standing(), "Nobody"),
    supports: (bouts) => supportsOf(of(), bouts),
    touchesFlag(unit) {
      const { ask, attacker, state, fortress } = of();
      if (!state.entered && fortress.gaps.length === 0 && fortress.circuit.length > 0) return false;
      const free = forcesOf(of(), attacker).filter((each) => each.post === null && !isEngaged(of(), each));
      return ask
        .which({ topic: "flag", text: "Which attackers are touching the flag?" }, free)
        .some(({ id }) => id === unit.id);
    },
    batteryShot: (tower) =>
      aimed(
        of(),
        batteryOf(of(), tower as Post),
        `The battery of ${tower.name} fires at the nearest enemy in its arc.`,
      ),
    retire: (unit, from) =>
      of().ask.pick(
        {
          topic: "retire",
          about: [unit],
          text: `${unit.name} give way: move them back a full move${from.id === unit.id ? "" : ` from ${from.name}`}.`,
        },
        { clear: "Done", trapped: "They have nowhere to go" },
      ) === "clear",
    seat() {},
    survey,
    openGap(post, inches) {
      of().state.ruins.push(gapIn(post as Post, inches, of().state.ruins));
      survey();
      return true;
    },
    barricade() {},
  };
}

export function stormAt({ scenario, board, books, dice, tell, ask }: At): RealStorm {
  const storm: RealStorm = {
    ...{ site: scenario, state: board, book: books.storm, library: books.works, dice, ask },
    attacker: attackerOf(scenario),
    fortress: fortressOf(scenario, board.ruins),
    tell: (text, telling) => tell(capitalised(text), telling),
    table: tabletopOf(() => storm),
  };
  return storm;
}
