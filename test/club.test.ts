import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:http";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { startSave } from "../src/catalogue/saves.ts";
import { obey } from "../src/host/commands.ts";
import { pastDeadline } from "../src/host/deadlines.ts";
import { scratchFolder, startServer } from "./browser/harness.testing.ts";
import { client } from "./client.testing.ts";

const data = scratchFolder();
const posted = [];
const refusals = [];
const mock = createServer(async (request, response) => {
  const body = String(Buffer.concat(await request.toArray()));
  const status = request.url === "/never" ? null : (refusals.shift() ?? 200);
  posted.push({ path: request.url, body, status, at: Date.now() });
  if (status) response.writeHead(status, { "retry-after": "1" }).end();
});
let server;

beforeAll(async () => {
  await once(mock.listen(0, "127.0.0.1"), "listening");
  server = await startServer(data);
});
afterAll(async () => {
  await server.stop();
  mock.closeAllConnections();
  mock.close();
  rmSync(data, { recursive: true });
});

async function campaign(title) {
  const { id } = await server.api.post("games", { scenario: "forty-five-generals", seed: 1, title, solo: false });
  const look = (seat) => server.api.get(`games/${id}/seats/${seat}`);
  const send = async (seat, command) =>
    server.api.post(`games/${id}/seats/${seat}`, { number: (await look(seat)).next, command });
  const hook = (seat, service, path) => ({
    ...{ kind: "webhook", id: `${id}.${path}`, seen: 0, by: "test" },
    value: { game: id, seat, service, url: `http://127.0.0.1:${mock.address().port}/${path}` },
  });
  return { id, look, send, hook };
}

test("a deadline keeps its zone's hour across a change of clocks, and runs once however late", () => {
  const rule = { weekday: 0, time: "20:00", zone: "Europe/London" };
  const at = (time) => ({ now: () => Date.parse(time) });
  const set = obey(
    startSave({ scenario: "forty-five-generals" }, "1"),
    "umpire",
    { type: "deadline", rule },
    at("2026-03-22T20:30Z"),
  );
  expect(new Date(set.deadline.at).toISOString()).toBe("2026-03-29T19:00:00.000Z");
  expect(pastDeadline(set, set.deadline.at - 1)).toBe(set);
  const late = Date.parse("2026-05-01T00:00Z");
  const run = pastDeadline(set, late);
  expect(run.position.state.date).toBe(set.position.state.date + 7);
  expect(pastDeadline(run, late)).toBe(run);
  // Everybody was early, and the new week is not cut short.
  const early = obey(set, "umpire", { type: "act", action: { type: "week" } });
  expect(pastDeadline(early, set.deadline.at).position).toBe(early.position);
  expect(() => obey(set, "umpire", { type: "deadline", rule: { ...rule, zone: "Mars" } }, at("2026"))).toThrow(
    /no time zone/,
  );
  expect(() => obey(set, "cope", { type: "deadline", rule }, at("2026"))).toThrow(/Only the umpire/);
});

test("notices take each service's form, call nobody, wait when told to, and hold up no game", async () => {
  const { id, send, hook } = await campaign("@everyone <!channel>");
  const keys = await server.api.get(`games/${id}/links`);
  expect((await client(() => server.url, keys.umpire).put("things", hook("cope", "slack", "stolen"))).error).toMatch(
    /Only whoever runs/,
  );
  for (const each of [hook("cope", "discord", "discord"), hook("wade", "ntfy", "never")])
    await server.api.put("things", each);
  refusals.push(429);
  await send("charles", { type: "act", action: { type: "letter", to: "cope", text: "A secret" } });
  await send("umpire", { type: "act", action: { type: "wait" } });
  const to = (path) => posted.filter((each) => each.path === path);
  await vi.waitFor(() => expect(to("/discord").map(({ status }) => status)).toEqual([429, 200]), 15_000);
  expect(to("/discord")[1].at - to("/discord")[0].at).toBeGreaterThanOrEqual(1000);
  expect(JSON.parse(to("/discord")[1].body)).toEqual({
    content: "@everyone \\<!channel\\>, Monday 23 September 1745. Sir John Cope: it is your turn.",
    allowed_mentions: { parse: [] },
  });
  expect(to("/never")[0].body).toMatch(/Marshal Wade: it is your turn\.$/);
  await server.api.put("things", hook(null, "slack", "slack"));
  expect((await send("umpire", { type: "act", action: { type: "week" } })).moment).toBe("Sunday 29 September 1745");
  await vi.waitFor(() => expect(to("/slack")).toHaveLength(1), 15_000);
  expect(JSON.parse(to("/slack")[0].body)).toEqual({
    text: "@everyone &lt;!channel&gt; has come to Sunday 29 September 1745.",
    mrkdwn: false,
  });
});

test("followers vote with no key and see nothing but the question, and a binding vote binds", async () => {
  const { id, look, send } = await campaign("A vote");
  const [force] = (await look("charles")).view.general.commands;
  const options = ["Carlisle", "Perth"].map((to) => ({ label: `On to ${to}`, action: { type: "march", force, to } }));
  const { polls } = await send("charles", { type: "poll", question: "Which way?", options, binding: true });
  const [follower, path] = [client(() => server.url), `votes/${id}/${polls[0].token}`];
  for (const [voter, option] of [
    ["a", 0],
    ["a", 1],
    ["b", 1],
    ["c", 0],
  ])
    await follower.post(path, { voter: voter.repeat(16), option });
  expect(await follower.get(path)).toEqual({
    ...{ question: "Which way?", binding: true, open: true },
    options: [
      { label: "On to Carlisle", votes: 1 },
      { label: "On to Perth", votes: 2 },
    ],
  });
  expect((await follower.get(`votes/${id}/guess`)).error).toMatch(/no such vote/);
  expect(JSON.stringify(await look("cope"))).not.toContain("Which way");
  const hold = { type: "act", action: { type: "hold", force } };
  expect((await send("charles", hold)).error).toMatch(/Close their vote/);
  const { view } = await send("charles", { type: "close-poll", token: polls[0].token });
  expect(view.forces.find((each) => each.id === force).order.route.at(-1)).toBe("Perth");
  expect((await send("charles", hold)).error).toMatch(/followers have given/);
  expect((await follower.post(path, { voter: "d".repeat(16), option: 0 })).error).toMatch(/closed/);
});
