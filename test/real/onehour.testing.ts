import { sumOf } from "../../src/base/numbers.ts";
import { fieldIn } from "../../src/battles/onehour/phases.ts";
import { nextOf, yesOrNo } from "./replay.testing.ts";

const momentOf = ({ turn, side, phase }) => `${turn} ${side} ${phase}`;

function deedsOf({ action, after, events }) {
  const { type, unit, target } = action;
  if (type === "move")
    return action.places
      .filter(({ unit }) => after.units.some(({ id }) => id === unit))
      .map(({ unit }) => ({ deed: "move", unit }));
  if (type === "charge" || type === "face") return [{ deed: type, unit, target }];
  if (type === "rally") return [{ deed: type, unit: action.commander, target: unit }];
  return events
    .filter(({ rule }) => rule === "onehour.shoot")
    .map(({ about: [unit, target] }) => ({ deed: "shoot", unit, target }));
}

/** Does at a real table what was done on the screen, and measures on the screen whatever it is asked. */
export function onehourPlayer({ steps, setting }) {
  const stepsAt = (board) => steps.filter(({ before }) => momentOf(before) === momentOf(board));
  const todo = new Map();
  let inHand;
  return {
    deed(board) {
      const moment = momentOf(board);
      if (!todo.has(moment))
        todo.set(
          moment,
          stepsAt(board).flatMap((step) => deedsOf(step).map((deed) => ({ ...deed, step }))),
        );
      inHand = todo.get(moment).shift();
      return inHand ? { deed: inHand.deed, unit: inHand.unit } : { deed: `end ${board.phase}` };
    },
    answer(question, board) {
      const step = ["melee", "elimination"].includes(board.phase) ? stepsAt(board)[0] : inHand.step;
      const field = fieldIn(step.after, setting);
      const [one, other] = question.about.map((id) => step.after.units.find((unit) => unit.id === id));
      const isSheltered = (attacker, target) => {
        const { hill, level, wall, bog } = field.survey.footing(field, attacker, target);
        return Boolean(wall || bog || (hill && (field.book.hilltop === "always" || !level)));
      };
      const witnesses = () =>
        step.calls.filter(({ topic, about, answer }) => topic === "sees" && about[1] === one.id && answer);
      const answers = {
        odds: () => "(go)",
        face: () => step.after.melees.find(({ attacker, target }) => attacker === one.id && target === other.id).face,
        cover: () => (field.survey.volley(field, one, other).cover.length > 0 ? "covered" : "open"),
        footing: () =>
          ["(neither)", one.id, other.id, "(both)"][
            sumOf([isSheltered(other, one), 2 * isSheltered(one, other)], Number)
          ],
        guarded: () => yesOrNo(field.survey.touchesFoot(field, one)),
        panic: () =>
          nextOf(
            witnesses().map(({ about }) => about[0]),
            question,
          ),
      };
      return answers[question.topic]?.() ?? inHand.target;
    },
  };
}
