import { copy } from "../../src/base/json.ts";
import { gameOf, startSave } from "../../src/catalogue/saves.ts";
import { scenarioFrom } from "../../src/catalogue/scenarios.ts";
import { systemNamed } from "../../src/catalogue/systems.ts";
import { act, dueIn, resultOf } from "../../src/engine/play.ts";
import { playOut } from "../../src/engine/playout.ts";

/** A game on screen between bots, as steps. `survey` is listened to, so that each step has what the table answered. */
export function onScreen(id, seed, levels, survey = {}) {
  const setting = startSave({ scenario: id }, seed);
  const { game, bots } = systemNamed(scenarioFrom(id).system);
  const steps = [];
  let calls = [];
  const record = (state, step, action, run) => {
    const [before, events] = [copy(state), []];
    calls = [];
    run({ ...step, tell: (text, telling) => events.push({ text, ...telling }) });
    steps.push({ action, before, after: copy(state), events, calls });
    calls = [];
  };
  const watched = {
    ...game,
    tick: (state, step) => record(state, step, null, (told) => game.tick(state, told)),
    apply: (state, side, action, step) => record(state, step, action, (told) => game.apply(state, side, action, told)),
  };
  const methods = { ...survey };
  for (const [topic, method] of Object.entries(methods)) {
    survey[topic] = (battle, ...rest) => {
      const answer = method(battle, ...rest);
      calls.push({
        topic,
        about: rest.flat().flatMap((each) => each?.id ?? []),
        answer: copy(answer),
        melees: copy(battle.melees),
      });
      return answer;
    };
  }
  try {
    const seated = Object.fromEntries(setting.scenario.sides.map((side, at) => [side, bots[levels[at]]]));
    return { setting, ...playOut(watched, setting, seed, seated), steps };
  } finally {
    Object.assign(survey, methods);
  }
}

/** The same battle on a real table with the same dice. `player` gives each deed and each answer. */
export function onTable(id, seed, player) {
  let save = startSave({ scenario: id, table: "real" }, seed);
  const game = gameOf(save);
  while (!resultOf(game, save)) {
    const [side] = dueIn(game, save);
    const { board, pending } = save.position.state;
    const action = pending
      ? { type: "answer", answer: player.answer(pending.question, board) }
      : { type: "do", ...player.deed(board, side) };
    save = act(game, save, side, action);
  }
  return { save, state: save.position.state.board, ...resultOf(game, save) };
}

export const yesOrNo = (is) => (is ? "yes" : "no");

/** For a question that takes any number of units: the next of these that is still offered. */
export const nextOf = (ids, { options }) => ids.find((id) => options.some((option) => option.id === id)) ?? "(none)";
