import { z } from "zod";
import { UMPIRE } from "../engine/scenario.ts";
import type { Desk, Summary } from "../host/desk.ts";
import { parentOf } from "../host/desk.ts";
import type { Host } from "../host/host.ts";
import { browserStore } from "./offline/browser-store.ts";
import { stored } from "./parts/stored.ts";
import { remoteDesk } from "./remote-desk.ts";
import { hostKey, SERVED } from "./server.ts";

/** The games that a visitor without the host's key has started. They stay in his browser, even if he gets the key. */
const ownGames = stored("own-games", z.array(z.string()), []);

const localDesk = async (): Promise<Host> => (await import("./offline/local-host.ts")).localHost;

export function isOnServer(id: string): boolean {
  return SERVED && !ownGames.get().includes(parentOf(id) ?? id);
}

const deskOf = async (id: string): Promise<Desk> => (isOnServer(id) ? remoteDesk : localDesk());

async function add(game: (desk: Desk) => Promise<string>): Promise<string> {
  if (hostKey.get()) return game(remoteDesk);
  const id = await game(await localDesk());
  if (SERVED) ownGames.set([...ownGames.get(), id]);
  return id;
}

async function games(): Promise<Summary[]> {
  // The store is asked, since the host would bring every rule to the first screen.
  const kept = !SERVED || ownGames.get().length > 0 ? await browserStore.list() : [];
  const own = kept.filter(({ id }) => !parentOf(id));
  return [...own, ...(hostKey.get() ? await remoteDesk.games() : [])].sort((a, b) => b.updated - a.updated);
}

/** A game's whole file. Whoever keeps a game in his own browser may have it even if it has no umpire. */
export async function wholeFile(id: string): Promise<string> {
  return isOnServer(id) ? remoteDesk.export(id, UMPIRE) : (await localDesk()).backUp(id);
}

/** Every game that this browser can reach, whichever host has it. */
export const desk: Desk = {
  games,
  start: (request) => add((host) => host.start(request)),
  import: (text) => add((host) => host.import(text)),
  remove: async (id) => (await deskOf(id)).remove(id),
  look: async (id, ...rest) => (await deskOf(id)).look(id, ...rest),
  send: async (id, ...rest) => (await deskOf(id)).send(id, ...rest),
  log: async (id, ...rest) => (await deskOf(id)).log(id, ...rest),
  battle: async (id, ...rest) => (await deskOf(id)).battle(id, ...rest),
  replay: async (id, ...rest) => (await deskOf(id)).replay(id, ...rest),
  export: async (id, ...rest) => (await deskOf(id)).export(id, ...rest),
  watch(id, seat, show, fail) {
    const watching = deskOf(id).then((host) => host.watch(id, seat, show, fail));
    watching.catch(fail);
    return () => void watching.then((stop) => stop(), fail);
  },
};
