import { isSame } from "../base/json.ts";
import { capitalised, spelledOut } from "../base/words.ts";
import { botFor, type Moves } from "../catalogue/bot-turns.ts";
import { systemNamed } from "../catalogue/systems.ts";
import { mindOf } from "../engine/bot.ts";
import type { Described, Game } from "../engine/game.ts";
import type { Snapshot } from "../engine/snapshot.ts";

/** The most telling of some moves, in words: an attack before a march, and a march before the end of a phase. */
export function inWords(game: Game, view: object, books: object, moves: Moves): Described | null {
  const choices = game.choices(view, books);
  const told = moves.flatMap(({ action, why }) => {
    const choice = choices.find((each) => isSame(each.action, action));
    // A later move may make sense only after those before it.
    const words = choice ?? (game.refusal(view, action, books) === null ? game.describe?.(view, action, books) : null);
    const rank = choice ? 0 : action.type === "move" ? 1 : 2;
    return words ? { label: words.label, note: [why, words.note].filter(Boolean).join(" "), rank } : [];
  });
  const [first] = moves;
  const plain = first && { label: capitalised(spelledOut(first.action.type)), note: first.why ?? "" };
  const { label, note } = told.sort((a, b) => b.rank - a.rank)[0] ?? plain ?? {};
  return label === undefined ? null : { label, note: note || "Nothing else promises more just now." };
}

export type Sight = Pick<Snapshot, "system" | "seat" | "view" | "books" | "next">;

/** What a veteran would do in this seat. He is given its view and nothing else. */
export function hintFor({ system, seat, view, books, next }: Sight): Described | null {
  const moves = botFor(system, seat, "veteran")(view, mindOf(books, { now: `hint ${next}`, always: "hint" }));
  return inWords(systemNamed(system).game, view, books, moves);
}
