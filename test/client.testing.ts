import { withChanges } from "../src/host/changes.ts";

export const bearer = (key) => (key ? { authorization: `Bearer ${key}` } : {});

/** The routes as the host calls them. `server` is a function, since a test may restart it. */
export const hostClient = (server) =>
  client(
    () => server().url,
    () => server().key,
  );

/** The server's routes for a test. A refusal comes back as `{ status, error }`. */
export function client(base, key) {
  const keyNow = () => (typeof key === "function" ? key() : key);
  const call = async (method, path, body) => {
    const response = await fetch(`${base()}api/${path}`, {
      method,
      headers: bearer(keyNow()),
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    return response.ok ? response.json() : { status: response.status, ...(await response.json()) };
  };
  return {
    get: (path) => call("GET", path),
    post: (path, body) => call("POST", path, body),
    put: (path, body) => call("PUT", path, body),
    remove: (path) => call("DELETE", path),
    listen: (path) => listen(`${base()}api/${path}`, keyNow()),
  };
}

/** Reads a live stream. `heard` keeps every message but the heartbeats, as it was sent. */
async function listen(url, key) {
  const hangUp = new AbortController();
  const reader = (await fetch(url, { signal: hangUp.signal, headers: bearer(key) })).body
    .pipeThrough(new TextDecoderStream())
    .getReader();
  const heard = [];
  let unread = "";
  let shown;
  async function next() {
    while (!unread.includes("\n\n")) {
      const { value, done } = await reader.read();
      if (done) throw new Error("The stream has ended.");
      unread += value;
    }
    const message = unread.slice(0, unread.indexOf("\n\n"));
    unread = unread.slice(message.length + 2);
    if (message.startsWith("event: heartbeat")) return next();
    heard.push(message);
    const [, event, data] = /^event: (\w+)\ndata: (.*)$/s.exec(message);
    if (event === "refused") return { refused: data };
    shown = event === "snapshot" ? JSON.parse(data) : withChanges(shown, JSON.parse(data));
    return shown;
  }
  async function until(wanted) {
    for (;;) {
      const message = await next();
      if (wanted(message)) return message;
    }
  }
  return { heard, until, close: () => hangUp.abort() };
}

/** Has whoever is due take a choice that is on offer. Returns the answer, or null once the game is over. */
export async function takeATurn(api, id) {
  const [seat] = (await api.get(`games/${id}/seats/umpire`)).due;
  if (!seat) return null;
  const { next: number, choices } = await api.get(`games/${id}/seats/${seat}`);
  const answer = await api.post(`games/${id}/seats/${seat}`, {
    number,
    command: { type: "act", action: choices[0].action },
  });
  if (answer.error) throw new Error(answer.error);
  return answer;
}
