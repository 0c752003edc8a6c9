import { z } from "zod";
import { type AtTable, unplacedSchema } from "../../../battle/real/table.ts";
import { fieldWorksOf } from "../geometry/plan.ts";
import {
  armyOf,
  type Battle,
  onTable,
  type RosterUnit,
  rosterCommanderSchema,
  rosterUnitSchema,
  type Work,
} from "../rules/battle.ts";
import type { Survey } from "../rules/survey.ts";
import { type OnehourTypes, onehourStateSchema } from "../state.ts";

export const boardSchema = onehourStateSchema.omit({ deploying: true }).extend({
  units: z.array(unplacedSchema.extend(rosterUnitSchema.shape)),
  commanders: z.array(unplacedSchema.extend(rosterCommanderSchema.shape)),
});
export type Board = z.infer<typeof boardSchema>;
export type At = AtTable<OnehourTypes, Board>;

/** The rules' questions, put to the players. */
function askedOf({ ask, books: { onehour: book } }: At): Survey {
  const isAt = (topic: string, text: string, battle: Battle, unit: RosterUnit, work?: Work): boolean =>
    ask.which({ topic, about: work && [work], text, holds: "turn" }, onTable(battle)).some(({ id }) => id === unit.id);
  const stakes = (topic: string, text: string, { works }: Battle, about: RosterUnit[]): Work | undefined => {
    const work = works.find(({ kind }) => kind === "stakes");
    return work && ask.whether({ topic, about, text, holds: "lasting" }) ? work : undefined;
  };
  return {
    volley(_battle, firer, target) {
      const about = [firer, target];
      const covered = `In a wood, or within ${book.shelter.wall}″ behind a wall`;
      const text = `Where are ${target.name}?`;
      const cover =
        firer.type !== "mortars" &&
        ask.pick({ topic: "cover", about, text }, { open: "In the open", covered }) === "covered";
      const fromAhead =
        target.pavises === true &&
        ask.whether({ topic: "ahead", about, text: "Does the fire strike the front of their pavises?" });
      return { cover: cover ? ["the cover"] : [], fromAhead };
    },
    footing(_battle, attacker, target) {
      const about = [attacker, target].sort((a, b) => (a.id < b.id ? -1 : 1));
      const hill = book.hilltop === "always" ? "on a hill" : "uphill";
      const text = `${attacker.name} against ${target.name}: who is ${hill} or behind a wall?`;
      const labels = {
        "(neither)": "Neither",
        [target.id]: target.name,
        [attacker.id]: attacker.name,
        "(both)": "Both, or either is in a bog",
      };
      const sheltered = ask.pick({ topic: "footing", about, text, holds: "lasting" }, labels);
      return { wall: sheltered === target.id || sheltered === "(both)" ? "the ground" : undefined };
    },
    touchesFoot: (_battle, piece) =>
      ask.whether({
        topic: "guarded",
        about: [piece],
        text: `Are friendly infantry or Highlanders touching ${piece.name}?`,
        holds: "turn",
      }),
    sees(battle, witness, fallen) {
      const text = `${fallen.name} are gone. Who is within ${book.panicRange}″ of them, and in sight?`;
      const others = book.panic === "all" ? onTable(battle) : armyOf(battle, fallen.side);
      return ask.which({ topic: "panic", about: [fallen], text }, others, "Nobody").includes(witness);
    },
    isIn: (battle, unit, work) => isAt("in", `Who stands in ${work.name}?`, battle, unit, work),
    touches: (battle, unit, work) => isAt("touching", `Who is touching ${work.name}?`, battle, unit, work),
    isOnRoad: (battle, unit) => isAt("road", "Who stands on a road?", battle, unit),
    stakesBetween: (battle, unit, enemy) =>
      stakes(
        "stakes",
        `Are there stakes between ${unit.name} and ${enemy.name}?`,
        battle,
        [unit, enemy].sort((a, b) => (a.id < b.id ? -1 : 1)),
      ),
    stakesAtBack: (battle, unit, enemy) =>
      stakes("cornered", `Are there stakes within ${book.fieldWorks.recoil}″ behind ${unit.name}?`, battle, [
        unit,
        enemy,
      ]),
    enter() {},
  };
}

export function battleAt(at: At): Battle {
  const { scenario, books } = at;
  const { sides, banners, weather, first = sides[0], turns = books.onehour.turns, holding = null } = scenario;
  return {
    state: at.board,
    terms: { sides, banners, weather, first, turns, holding },
    book: books.onehour,
    works: fieldWorksOf(scenario),
    library: books.works,
    survey: askedOf(at),
  };
}
