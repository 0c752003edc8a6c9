import { copy } from "../base/json.ts";
import { gameOf, startSave } from "../catalogue/saves.ts";
import { logFor } from "./log.ts";
import { act, dueIn, giveFaces, resultOf } from "./play.ts";
import { snapshotOf } from "./snapshot.ts";

/**
 * A game for a test to play by hand: `sitting({ scenario: "carlisle" }).rolling({ "siege.breach": [1, 6] }).act(…)`.
 * Faces are loaded by rule, so a test names only the dice that it cares about. The seed throws the rest.
 */
export function sitting(request) {
  const loaded = {};
  const table = {
    save: startSave({ typed: { umpire: "all" }, ...request }, "test"),
    get game() {
      return gameOf(table.save);
    },
    get state() {
      return table.save.position.state;
    },
    get due() {
      return dueIn(table.game, table.save);
    },
    get result() {
      return resultOf(table.game, table.save);
    },
    /** A list of faces for a rule's next dice, or one face for all of them. */
    rolling(faces) {
      Object.assign(loaded, copy(faces));
      return table;
    },
    act(seat, action) {
      table.save = act(table.game, table.save, seat, action);
      return throwDice();
    },
    /** Arranges a position directly. */
    edit(change) {
      const position = copy(table.save.position);
      change(position.state);
      table.save = { ...table.save, position };
      return table;
    },
    look: (seat = "umpire") => snapshotOf(table.game, table.save, seat),
    story: (seat = "umpire") =>
      logFor(table.save.journal, seat)
        .map(({ text }) => text)
        .join("\n"),
  };

  function throwDice() {
    while (table.save.waiting) {
      const { rule, count } = table.save.waiting.request;
      const given = loaded[rule] ?? [];
      const faces = typeof given === "number" ? Array(count).fill(given) : given.splice(0, count);
      table.save = giveFaces(table.game, table.save, "umpire", faces.length > 0 ? faces : null);
    }
    return table;
  }
  return throwDice();
}
