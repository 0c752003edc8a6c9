import type { Seat } from "../engine/scenario.ts";
import type { Desk } from "../host/desk.ts";
import { callFor, keyFor } from "./keyring.ts";
import { follow } from "./live.ts";
import { type Call, call } from "./server.ts";

const seatPath = (seat: Seat): string => `/seats/${encodeURIComponent(seat)}`;

function fromSeat<T>(id: string, seat: Seat, path = "", request?: Call): Promise<T> {
  return callFor(id, seat, seatPath(seat) + path, request);
}

/** The host in Chamade's server. */
export const remoteDesk: Desk = {
  games: () => call("games"),
  start: async (request) => (await call<{ id: string }>("games", { body: JSON.stringify(request) })).id,
  import: async (text) => (await call<{ id: string }>("imports", { body: text })).id,
  remove: (id) => call(`games/${encodeURIComponent(id)}`, { method: "DELETE" }),
  look: (id, seat) => fromSeat(id, seat),
  send: (id, seat, number, command) => fromSeat(id, seat, "", { body: JSON.stringify({ number, command }) }),
  watch: (id, seat, show, fail) =>
    follow({
      url: `api/games/${encodeURIComponent(id)}${seatPath(seat)}/live`,
      key: () => keyFor(id, seat),
      look: () => fromSeat(id, seat),
      show,
      fail,
    }),
  log: (id, seat) => fromSeat(id, seat, "/log"),
  replay: (id, seat, line) => fromSeat(id, seat, `/replay/${line}`),
  export: async (id, seat) => JSON.stringify(await fromSeat(id, seat, "/export")),
};
