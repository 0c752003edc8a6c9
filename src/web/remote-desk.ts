import type { Snapshot } from "../engine/snapshot.ts";
import { withChanges } from "../host/changes.ts";
import type { Desk } from "../host/desk.ts";
import { call, liveUrl, OutOfTouch } from "./server.ts";

const seatPath = (id: string, seat: string): string =>
  `games/${encodeURIComponent(id)}/seats/${encodeURIComponent(seat)}`;
const RETRY_MS = 2000;

const watch: Desk["watch"] = (id, seat, show, fail) => {
  let source: EventSource | undefined;
  let retry: number | undefined;
  let stopped = false;
  const hangUp = (): void => {
    source?.close();
    clearTimeout(retry);
  };
  // A browser allows few connections to one server, so a tab that is out of sight gives its own up.
  const connect = (): void => {
    hangUp();
    if (stopped || (document.hidden && source)) return;
    source = new EventSource(liveUrl(`${seatPath(id, seat)}/live`, id));
    let shown: Snapshot;
    source.addEventListener("snapshot", ({ data }) => {
      shown = JSON.parse(data);
      show(shown);
    });
    source.addEventListener("changes", ({ data }) => {
      shown = withChanges(shown, JSON.parse(data));
      show(shown);
    });
    source.addEventListener("refused", ({ data }) => {
      hangUp();
      fail(new Error(data));
    });
    source.onerror = () => {
      hangUp();
      // An EventSource never says why it failed. An ordinary request does.
      remoteDesk.look(id, seat).then(connectLater, (error: Error) => {
        fail(error);
        if (error instanceof OutOfTouch) connectLater();
      });
    };
  };
  const connectLater = (): void => {
    retry = window.setTimeout(connect, RETRY_MS);
  };
  connect();
  document.addEventListener("visibilitychange", connect);
  return () => {
    stopped = true;
    hangUp();
    document.removeEventListener("visibilitychange", connect);
  };
};

/** The host in Chamade's server. */
export const remoteDesk: Desk = {
  games: () => call("games"),
  start: async (request) => (await call<{ id: string }>("games", { body: JSON.stringify(request) })).id,
  import: async (text) => (await call<{ id: string }>("imports", { body: text })).id,
  remove: (id) => call(`games/${encodeURIComponent(id)}`, { method: "DELETE" }),
  look: (id, seat) => call(seatPath(id, seat), { game: id }),
  send: (id, seat, number, command) =>
    call(seatPath(id, seat), { game: id, body: JSON.stringify({ number, command }) }),
  watch,
  log: (id, seat) => call(`${seatPath(id, seat)}/log`, { game: id }),
  replay: (id, seat, line) => call(`${seatPath(id, seat)}/replay/${line}`, { game: id }),
  export: async (id, seat) => JSON.stringify(await call(`${seatPath(id, seat)}/export`, { game: id })),
};
