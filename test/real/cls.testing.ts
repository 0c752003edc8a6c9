import { nextOf, yesOrNo } from "./replay.testing.ts";

const ORDERS = { moves: "order move", changes: "order face", squares: "order form square" };

/** The written orders that come to what each unit did on the screen. */
function ordersIn({ before, after }, side) {
  return after.units
    .filter((unit) => unit.side === side && unit.temper !== "rushing" && !unit.removed)
    .flatMap(({ id: unit, deed, formation, troops }) => {
      const was = before.units.find(({ id }) => id === unit);
      if (troops !== was.troops) return { deed: "order dismount", unit };
      if (formation !== was.formation) return { deed: `order form ${formation}`, unit };
      if (deed === "charges" && was.deed !== deed) {
        const { quarry } = after.marches.find((march) => march.unit === unit);
        return [
          { deed: `order charge at${before.orders[unit].reinIn ? " reined" : ""}`, unit },
          { deed: "order target", unit: quarry },
        ];
      }
      return deed !== was.deed && ORDERS[deed] ? { deed: ORDERS[deed], unit } : [];
    });
}

/** Does at a real table what was done on the screen, and answers as the screen's table did. */
export function clsPlayer({ steps }) {
  const stepsAt = (turn, phase) => steps.filter(({ before }) => before.turn === turn && before.phase === phase);
  const todo = new Map();
  let joining;
  return {
    deed({ turn, phase }, side) {
      const moment = `${turn} ${phase} ${side}`;
      const organised = () =>
        stepsAt(turn, phase)
          .filter(
            ({ action, before }) => action.units && before.units.find(({ id }) => id === action.units[0]).side === side,
          )
          .map(
            ({
              action: {
                type,
                units: [unit, ...others],
              },
            }) => ({ deed: type, unit, others }),
          );
      if (!todo.has(moment))
        todo.set(moment, phase === "organising" ? organised() : ordersIn(stepsAt(turn, "changes")[0], side));
      const { others, ...deed } = todo.get(moment).shift() ?? { deed: "commit" };
      joining = others;
      return deed;
    },
    answer(question, { turn, phase }) {
      const { topic, about } = question;
      const during = stepsAt(turn, phase);
      const { after } = during.at(-1);
      const said = (asked, ids = about) =>
        during
          .flatMap(({ calls }) => calls)
          .filter((call) => call.topic === asked && ids.every((id, at) => call.about[at] === id));
      const first = (asked) => said(asked)[0]?.answer;
      const retirement = () => {
        const call = said("retire").find(({ used }) => !used);
        call.used = true;
        return call.answer;
      };
      const { melees } = said("sweepOn", [])[0] ?? after;
      const contacts = during
        .flatMap(({ events }) => events)
        .flatMap(({ rule, about = [], text }) =>
          about.length === 2 && (rule === "cls.contact" || / catch /.test(text)) ? [about] : [],
        );
      const firers = () =>
        nextOf(
          said("target", []).flatMap((call) => (call.answer ? call.about[0] : [])),
          question,
        );
      const answers = {
        combine: () => nextOf(joining, question),
        converge: () => nextOf(joining, question),
        move: () => "(go)",
        odds: () => "(go)",
        line: () =>
          nextOf(
            first("fromTheRight").map(({ id }) => id),
            question,
          ),
        rush: () =>
          nextOf(
            after.units.flatMap(({ id, deed }) => (deed === "charges" ? id : [])),
            question,
          ),
        arrivals: () =>
          nextOf(
            contacts.map(([charger]) => charger),
            question,
          ),
        contact: () => contacts.find(([charger]) => charger === about[0])[1],
        face: () => melees.findLast(({ attacker }) => attacker === about[0])?.face ?? "rear",
        guns: firers,
        muskets: firers,
        target: () => first("target").id,
        band: () => first("firing").band,
        cover: () => `${first("firing").cover}${first("firing").enfilade ? " flank" : ""}`,
        shelter: () => yesOrNo(first("cover") !== "none"),
        neighbours: () =>
          nextOf(
            first("neighbours").map(({ id }) => id),
            question,
          ),
        near: () => yesOrNo(first("isNear")),
        retire: retirement,
        return: () => yesOrNo(first("comeBack")),
        square: () => yesOrNo(first("formSquare")),
      };
      return answers[topic.split(" ")[0]]();
    },
  };
}
