import { army, PRINCE } from "../src/campaign/campaign.testing.ts";
import { scenarioFrom } from "../src/catalogue/scenarios.ts";
import { staged } from "../src/catalogue/tables.ts";
import { fightsIn } from "../src/fight/fight.ts";
import { startGame } from "../src/library/games.ts";

export { army };
export const [J, G] = ["jacobite", "government"];

/** A campaign of these forces alone, with the Prince out of the way at Glenfinnan. */
export function war(forces, more = {}, options = {}) {
  const standard = scenarioFrom("forty-five");
  const scenario = {
    ...standard,
    start: "1745-09-23",
    arrivals: [],
    landmarks: { ...standard.landmarks, sluggards: [] },
    forces: [...forces, army(J, "Glenfinnan", 1, PRINCE)],
    ...more,
  };
  return startGame(scenario, { seed: 1, ...options });
}

export const fightIn = (game) => fightsIn(game.view("umpire").view)[0];
export const forceIn = (game, side, number = 1) =>
  game.view("umpire").view.forces.find(({ id }) => id === `${side}-force-${number}`);
export const order = (game, side, type, details = {}, number = 1) =>
  game.act(side, { type, force: `${side}-force-${number}`, ...details });

/** Plays on until a fight opens, giving the first of these answers that is offered, and otherwise the default. */
export function untilFight(game, ...answers) {
  for (let steps = 0; !fightIn(game); steps++) {
    if (steps > 200 || game.view("umpire").result) throw new Error("No fight came about.");
    const offers = [J, G].flatMap((side) => game.view(side).choices.map(({ action }) => ({ side, action })));
    const wanted = answers.flatMap((option) => offers.filter(({ action }) => action.option === option))[0];
    const { side, action } =
      wanted ??
      offers.find(({ action }) => action.type === "answer") ??
      offers.find(({ action }) => action.type === "wait") ??
      offers[0];
    game.act(side, action);
  }
  return game;
}

/** The open fight as a battle of its own. */
export function tableOf(game, system) {
  const { scenario } = staged(fightIn(game), system, game.view("umpire").books);
  return { scenario, battle: startGame(scenario, { seed: 1 }) };
}

export const settled = (game, result) => game.act("umpire", { type: "table-result", fight: fightIn(game).id, result });
