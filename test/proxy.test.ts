import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "vitest";
import { scratchFolder, startServer } from "./browser/harness.testing.ts";
import { bearer, client } from "./client.testing.ts";

// The plainest reverse proxy: Chamade is not told of it, it adds no header, and it sends a whole request down a new
// connection before it looks for an answer.

const data = scratchFolder();
let server;
let base;

const proxy = createServer(async (incoming, outgoing) => {
  const { host: _host, connection: _connection, ...headers } = incoming.headers;
  const onward = request(server.url + incoming.url.slice(1), { method: incoming.method, headers, agent: false });
  incoming.pipe(onward);
  try {
    const [[answer]] = await Promise.all([once(onward, "response"), once(onward, "finish")]);
    answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
  } catch {
    incoming.resume();
    outgoing.writeHead(502).end("{}");
  }
});

beforeAll(async () => {
  server = await startServer(data);
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  base = `http://127.0.0.1:${proxy.address().port}/`;
});
afterAll(async () => {
  proxy.close().closeAllConnections();
  await server.stop();
  rmSync(data, { recursive: true });
});

test("a visitor gets the app and no rights, and the host's key gets through", async () => {
  const [host, visitor] = [client(() => base, server.key), client(() => base)];
  const { id } = await host.post("games", { scenario: "edinburgh" });
  expect(await (await fetch(base)).text()).not.toContain(server.key);
  const answers = await Promise.all([
    ...["whoami", "games", "things", `games/${id}/links`, `games/${id}/seats/spectator`].map(visitor.get),
    visitor.post("games", { scenario: "edinburgh" }),
    visitor.remove(`games/${id}`),
  ]);
  expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 403));
  expect(await host.get("games")).toMatchObject([{ id }]);
});

test.each([3, 30])("a request of %i MB gets its own refusal, with or without a length or a key", async (megabytes) => {
  const blob = new Blob([new Uint8Array(megabytes * 1024 * 1024)]);
  const send = async (body, key) => {
    const answer = await fetch(`${base}api/games`, { method: "POST", headers: bearer(key), body, duplex: "half" });
    return [answer.status, (await answer.json()).error];
  };
  for (const body of [blob, blob.stream()])
    expect(await send(body, server.key)).toEqual([413, "That is too large: the limit is 2 MB."]);
  expect(await send(blob)).toEqual([403, expect.stringContaining("You need a link")]);
});

test("a slow sender is refused before he has finished, and is not cut off", { tags: ["slow"] }, async () => {
  const size = 20_000_000;
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
  socket.write(
    `POST /api/games HTTP/1.0\r\nhost: x\r\nauthorization: Bearer ${server.key}\r\ncontent-length: ${size}\r\n\r\n`,
  );
  await once(socket, "readable");
  await new Promise((resolve, reject) =>
    socket.write(Buffer.alloc(size), (error) => (error ? reject(error) : resolve())),
  );
  expect(await text(socket)).toMatch(/^HTTP\/1.1 413 .*the limit is 2 MB\."}$/s);
});

test("a stated length does not let a chunked body past the limit", async () => {
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
  const head = `host: x\r\nauthorization: Bearer ${server.key}\r\ncontent-length: 2\r\ntransfer-encoding: chunked`;
  socket.end(`POST /api/games HTTP/1.1\r\n${head}\r\n\r\n16\r\n{"scenario":"falkirk"}\r\n0\r\n\r\n`);
  expect(await text(socket)).toMatch(/^HTTP\/1.1 400 /);
});

test("a long answer is compressed for those who ask, and reads the same", async () => {
  const { id } = await server.api.post("games", { scenario: "falkirk", seed: 1 });
  const asked = async (path, encoding) => {
    const headers = { ...bearer(server.key), "accept-encoding": encoding };
    const answer = await fetch(`${base}api/${path}`, { headers });
    expect(answer.headers.get("cache-control")).toBe("no-store");
    return [answer.headers.get("content-encoding"), await answer.text()];
  };
  for (const path of [`games/${id}/seats/umpire`, `games/${id}/seats/umpire/export`]) {
    const [plain, json] = await asked(path, "gzip;q=0");
    expect([plain, JSON.parse(json).title]).toEqual([null, expect.stringContaining("Falkirk")]);
    expect(await asked(path, "br, gzip")).toEqual(["gzip", json]);
  }
  expect((await asked("whoami", "gzip"))[0]).toBeNull();
});
