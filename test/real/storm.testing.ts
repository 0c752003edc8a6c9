import { copy } from "../../src/base/json.ts";
import { fieldOf } from "../../src/battles/storm/geometry/field.ts";
import { commandOver } from "../../src/battles/storm/geometry/orders.ts";
import { shotAt } from "../../src/battles/storm/geometry/shots.ts";
import { fieldInPlay, supportsIn, unitsAtFlag } from "../../src/battles/storm/geometry/tabletop.ts";
import { commandersFor } from "../../src/battles/storm/rules/orders.ts";
import { nextOf } from "./replay.testing.ts";

const momentOf = ({ turn, active, phase }) => `${turn} ${active} ${phase}`;
const unitIn = ({ units }, id) => units.find((unit) => unit.id === id);

/** What came of a unit's moves, as the answers that a player would give. */
function legsIn({ action, before, after, events }) {
  const [was, is] = [unitIn(before, action.unit), unitIn(after, action.unit)];
  const contact = after.contacts.find(({ charger }) => charger === is.id);
  const post = contact ? unitIn(after, contact.target).post : is.post !== was.post && is.post;
  const blew = events.some(({ rule }) => rule === "storm.petard");
  const along = was.post && post && !events.some(({ text }) => /come down|leave/.test(text));
  return [
    was.post && !along && is.post !== was.post && ["leave"],
    blew && [`gate ${action.gate}`],
    !blew && !was.wayIn && is.wayIn && events.some(({ text }) => / through /.test(text)) && ["gap"],
    post ? ["post", post] : contact && !blew && ["charge"],
  ].filter(Boolean);
}

/** Does at a real table what was done on the screen, and measures on the screen whatever it is asked. */
export function stormPlayer({ steps, setting }) {
  const { scenario: site, books } = setting;
  const played = steps.filter(({ before }) => before.deploying.length === 0);
  const opening = played[0].before;
  const stepsAt = (board) => played.filter(({ before }) => momentOf(before) === momentOf(board));
  const todo = new Map();
  let inHand;
  let legs = [];
  let leg = [];
  return {
    deed(board) {
      if (board.manning) {
        const astray = board.units.find(({ id, post }) => unitIn(opening, id).post !== post);
        return astray ? { deed: "post", unit: astray.id } : { deed: "manned" };
      }
      const moment = momentOf(board);
      if (!todo.has(moment))
        todo.set(
          moment,
          stepsAt(board).filter(({ action }) => action.type !== "end"),
        );
      inHand = todo.get(moment).shift();
      if (!inHand) return { deed: `end ${board.phase}` };
      const { type, unit, task } = inHand.action;
      const moves = !["shoot", "rally", "task"].includes(type);
      legs = moves ? legsIn(inHand) : [];
      return { deed: moves ? "move" : (task ?? type), unit };
    },
    answer(question, board) {
      const { topic, about, options } = question;
      if (topic === "start") return unitIn(opening, about[0]).post ?? "(none)";
      const fought = ({ contacts }) => contacts.filter((contact) => !contact.fought).length;
      const step =
        board.phase === "melee" ? stepsAt(board).find(({ before }) => fought(before) === fought(board)) : inHand;
      const { action, before, after, events } = step;
      const field = fieldOf({ site, state: before }, books);
      const unit = unitIn(before, about[0]);
      const contact = () => after.contacts.find(({ charger }) => charger === unit.id);
      const supports = (id) => {
        const foes = before.contacts.flatMap(({ charger, target }) =>
          id === charger ? target : id === target ? charger : [],
        );
        const bouts = foes.map((foe) => ({ unit: unitIn(before, id), foe: unitIn(before, foe) }));
        return supportsIn(field, bouts).filter(({ place }) => place !== "front");
      };
      const table = () => fieldInPlay(site, copy(before), { books }).table;
      const answers = {
        odds: () => "(go)",
        commander: () => `by ${commandersFor(field, unit).indexOf(commandOver(field, unit).commander)}`,
        far: () => String(commandOver(field, unit).far),
        leg() {
          leg = legs.shift() ?? [options[0].id];
          return leg[0] === "gap" ? options.find(({ id }) => id.startsWith("gap")).id : leg[0];
        },
        post: () => leg[1],
        way: () =>
          contact()?.by ??
          options.find(({ label }) => /ladders/.test(label) === events.some(({ text }) => /ladder|climb/.test(text)))
            .id,
        charge: () => contact()?.target ?? "(none)",
        face: () => contact().by,
        target: () =>
          unitIn(before, action.target)?.id ??
          options.find(({ id }) => id === action.target || unitIn(before, id)?.post === action.target).id,
        // Half range is nothing to a musket, so it is not asked.
        band: () => (options.find(({ id }) => id === shotAt(field, unit, action.target).band) ?? options[0]).id,
        cover: () => shotAt(field, unit, action.target).cover,
        supports: () =>
          nextOf(
            supports(about[0]).map(({ friend }) => friend.id),
            question,
          ),
        place: () => supports(about[1]).find(({ friend }) => friend.id === about[0]).place,
        retire: () => (unitIn(after, about[0]).removed ? "trapped" : "clear"),
        nearest: () => after.commanders[before.commanders.findIndex((each) => each.with === unit.id)].with,
        flag: () =>
          nextOf(
            unitsAtFlag(fieldOf({ site, state: after }, books)).map(({ id }) => id),
            question,
          ),
        within: () =>
          nextOf(
            table()
              .unitsWithin(
                field.fortress.works.find(({ id }) => id === about[0]),
                Number(/(\d+)″/.exec(question.text)[1]),
              )
              .map(({ id }) => id),
            question,
          ),
      };
      return answers[topic]();
    },
  };
}
