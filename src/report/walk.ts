import { copy } from "../base/json.ts";
import type { Types } from "../engine/game.ts";
import { advance } from "../engine/patch.ts";
import type { GameEvent, Save } from "../engine/save.ts";
import { positionAfter } from "../engine/undo.ts";

/** A line of the umpire's log. */
export type Line = GameEvent & { readonly number: number };

/** The opening, and then each entry of the journal. The state is one object, moved on by patches: copy what must be kept. */
export function* walk<T extends Types>(save: Save<T>): Generator<{ state: T["state"]; lines: Line[] }> {
  const position = positionAfter(save, 0);
  let number = 0;
  yield { state: position.state, lines: [] };
  for (const { deed, events, patches } of save.journal) {
    advance(position, copy(patches));
    const lines = events.map((event) => ({ ...event, number: ++number }));
    if (deed.kind !== "note") yield { state: position.state, lines };
  }
}
