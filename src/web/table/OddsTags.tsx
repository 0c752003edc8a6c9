import type { ReactNode } from "react";
import type { Point } from "../../table/measure.ts";
import { spanOn } from "../../table/rect.ts";
import type { Camera } from "./camera.ts";
import { Pin } from "./Surface.tsx";
import type { Command } from "./useCommand.ts";

// Pixels.
const TAG_HEIGHT = 26;
const LETTER_WIDTH = 6.6;
const PADDING = 18;

/** The odds beside each target, on the side towards the selection. The bar has the same orders for the keyboard. */
export function OddsTags<Action>({ command, camera }: { command: Command<Action>; camera: Camera }): ReactNode {
  const { targets, stands, selected, send } = command;
  const row = TAG_HEIGHT * camera.pixel;
  const taken: (Point & { readonly half: number })[] = [];
  return [...targets.entries()].map(([at, { id, shape, label, odds, untagged, actions }]) => {
    const rect = shape ?? stands.find((stand) => stand.id === id);
    if (!rect || untagged) return null;
    const shared = targets.some((other, index) => other.id === id && index !== at);
    const text = odds === undefined ? label : shared ? `${label.split(" ")[0]}: ${odds}` : odds;
    const half = ((text.length * LETTER_WIDTH + PADDING) * camera.pixel) / 2;
    const near = selected[0] ?? rect;
    // Close to the selection, a tag between the two would hide them both.
    const way = (near.y > rect.y ? 1 : -1) * (Math.abs(near.y - rect.y) < 4 * row ? -1 : 1);
    const tag = { x: rect.x, y: rect.y + way * (spanOn(rect, 0, 1) + row * 0.7), half };
    const clashes = (other: typeof tag): boolean =>
      Math.abs(other.x - tag.x) < other.half + half && Math.abs(other.y - tag.y) < row * 0.95;
    // Any further off it would seem to belong to another unit, so it is left to its button.
    for (let steps = 0; taken.some(clashes); steps++) {
      if (steps === 5) return null;
      tag.y += (way * row) / 4;
    }
    taken.push(tag);
    return (
      <Pin key={at} camera={camera} at={tag}>
        <button type="button" className="odds" tabIndex={-1} title={label} onClick={() => send(actions)}>
          {text}
        </button>
      </Pin>
    );
  });
}
