import { useEffect, useState } from "react";
import { z } from "zod";
import { useGame } from "../game/useGame.ts";
import { invitationTo } from "../keyring.ts";
import { stored } from "../parts/stored.ts";
import type { Stand } from "./adapter.ts";
import { sitsAtFarEdge } from "./turning.tsx";

const MOST_REMEMBERED = 50;
const ends = stored("table-ends", z.array(z.object({ chair: z.string(), turned: z.boolean() })), []);

function remember(chair: string, turned: boolean): void {
  const others = ends.get().filter((end) => end.chair !== chair);
  try {
    ends.set([...others, { chair, turned }].slice(-MOST_REMEMBERED));
  } catch {
    // With storage full or switched off, the table still turns for this visit.
  }
}

/** Whether this player sees the table from its far edge, and the way to change ends. The browser remembers. */
export function useTurned(stands: readonly Stand[]): [turned: boolean, turn: () => void] {
  const { id, seat, snapshot } = useGame();
  // Two people at one screen would be made giddy by a table that turned with every move.
  const shared = !invitationTo(id) && snapshot.sides.every((side) => snapshot.players[side] === "person");
  const [atFirst] = useState(() => !shared && sitsAtFarEdge(seat, stands));
  const chair = shared ? id : `${id} ${seat}`;
  const chosen = ends.use().find((end) => end.chair === chair)?.turned;
  // The first choice is kept too, or a reload would change ends once the army had faced about.
  useEffect(() => {
    if (!ends.get().some((end) => end.chair === chair)) remember(chair, atFirst);
  }, [chair, atFirst]);
  const turned = chosen ?? atFirst;
  return [turned, () => remember(chair, !turned)];
}
