import type { Desk } from "../host/desk.ts";
import { callFor, keyFor, placeOf } from "./keyring.ts";
import { follow } from "./live.ts";
import { call, routesWith } from "./server.ts";

/** The host in Chamade's server. */
export const remoteDesk: Desk = {
  games: () => call((api) => api.games.$get()),
  start: async (json) => (await call((api) => api.games.$post({ json }))).id,
  import: async (body) => (await call((api) => api.imports.$post({}, { init: { body } }))).id,
  remove: async (id) => void (await call((api) => api.games[":id"].$delete({ param: { id: encodeURIComponent(id) } }))),
  look: (id, seat) => callFor(id, seat, ({ seats }, param) => seats[":seat"].$get({ param })),
  send: (id, seat, number, command) =>
    callFor(id, seat, ({ seats }, param) => seats[":seat"].$post({ param, json: { number, command } })),
  watch: (id, seat, show, fail) =>
    follow({
      url: routesWith(null).games[":id"].seats[":seat"].live.$url({ param: placeOf(id, seat) }).href,
      key: () => keyFor(id, seat),
      look: () => remoteDesk.look(id, seat),
      show,
      fail,
    }),
  log: (id, seat) => callFor(id, seat, ({ seats }, param) => seats[":seat"].log.$get({ param })),
  battle: (id, seat) => callFor(id, seat, ({ seats }, param) => seats[":seat"].battle.$get({ param })),
  replay: (id, seat, line) =>
    callFor(id, seat, ({ seats }, param) =>
      seats[":seat"].replay[":line{[0-9]+}"].$get({ param: { ...param, line: String(line) } }),
    ),
  export: async (id, seat) =>
    JSON.stringify(await callFor(id, seat, ({ seats }, param) => seats[":seat"].export.$get({ param }))),
};
