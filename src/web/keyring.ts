import { z } from "zod";
import { type Seat, UMPIRE } from "../engine/scenario.ts";
import { parentOf } from "../host/desk.ts";
import { collection } from "./parts/kept.ts";
import { call, hostKey, isInForce, isShutOut, type Reply, type Routes } from "./server.ts";
import { leftInFormat1 } from "./things/format-1.ts";
import { catchUp } from "./things/in-hand.ts";

const invitationSchema = z.object({ key: z.string(), game: z.string(), seat: z.string(), title: z.string() });
export type Invitation = z.infer<typeof invitationSchema>;

/** The seat links that this person has opened. One never displaces another. */
export const keyring = collection("seat", invitationSchema);

export function accept(invitation: Invitation): void {
  keyring.put(`${invitation.game}.${invitation.seat}`, invitation);
}

/** Whoever revokes a link that he holds himself goes on with the new one. */
export function renewInvitation(game: string, seat: Seat, key: string): void {
  const held = keyring.get(`${game}.${seat}`);
  if (held) accept({ ...held, key });
}

function invitationsTo(id: string): Invitation[] {
  return keyring.list().flatMap(({ value }) => (value.game === (parentOf(id) ?? id) ? [value] : []));
}

/** The link that opens most: the umpire's, else that of the seat asked for, else the latest. */
export function invitationTo(id: string, wanted?: Seat): Invitation | undefined {
  const held = invitationsTo(id);
  return held.find(({ seat }) => seat === UMPIRE) ?? held.find(({ seat }) => seat === wanted) ?? held[0];
}

/** Whether this person may take every seat of a game. Nobody needs a link to one that is kept in his own browser. */
export function holdsEverySeat(id: string): boolean {
  return hostKey.get() !== null || (invitationTo(id)?.seat ?? UMPIRE) === UMPIRE;
}

export function keyFor(id: string, seat?: Seat): string | null {
  return hostKey.get() ?? invitationTo(id, seat)?.key ?? null;
}

type GameRoutes = Routes["games"][":id"];
type Place = { readonly id: string; readonly seat: string };

/** Hono's client writes parameters into the address as they are. */
export function placeOf(id: string, seat: Seat): Place {
  return { id: encodeURIComponent(id), seat: encodeURIComponent(seat) };
}

/** A call about a game. A key that has been withdrawn gives way to the next on the ring, if there is one. */
export async function callFor<T>(
  id: string,
  seat: Seat,
  request: (game: GameRoutes, param: Place) => Reply<T>,
): Promise<T> {
  const key = keyFor(id, seat);
  try {
    return await call((api) => request(api.games[":id"], placeOf(id, seat)), key);
  } catch (error) {
    if (!key || !isShutOut(error) || (await isInForce(key))) throw error;
    if (key === hostKey.get()) await changeHostKey(null);
    for (const held of keyring.list()) if (held.value.key === key) keyring.remove(held.id);
    if (!keyFor(id, seat)) throw error;
    return callFor(id, seat, request);
  }
}

/** With the key, things are kept in the server, and without it in the browser. */
export function changeHostKey(key: string | null): Promise<void> {
  hostKey.set(key);
  return catchUp();
}

/** Finds out, before anything is drawn, whether this browser still holds the host's key. */
export async function checkHostKey(): Promise<void> {
  const ring = z.array(z.object({ key: z.string(), game: z.string().nullable() })).catch([]);
  const key = hostKey.get() ?? ring.parse(leftInFormat1(localStorage, "keys")).find(({ game }) => !game)?.key;
  if (key) hostKey.set((await isInForce(key)) ? key : null);
}
