import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, test } from "vitest";
import { inBrowser } from "./harness.testing.ts";

const see = (page, text) => page.getByText(text).first().waitFor();
const slow = { tags: ["slow"] };

/** A line to the server, on loopback, whose live streams can go dead with neither end being told. */
async function lineTo(url) {
  const [sockets, streams, requests] = [new Set(), new Map(), []];
  const line = createServer((near) => {
    const far = connect(Number(new URL(url).port), "127.0.0.1");
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
    near.on("data", (bytes) => {
      const [request] = String(bytes).split("\r\n");
      requests.push(request);
      if (request.includes("/live")) streams.set(near, far);
    });
    near.on("close", () => streams.delete(near));
  }).listen(0, "127.0.0.1");
  await once(line, "listening");
  return {
    url: `http://127.0.0.1:${line.address().port}/`,
    streams,
    requests,
    deaden: () => [...streams].map(([near, far]) => far.unpipe(near)),
    close: () => [line.close(), ...[...sockets].map((socket) => socket.destroy())],
  };
}

const setHidden = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};

inBrowser("a live stream", (app) => {
  async function watching(prepare) {
    const game = await app.start({ scenario: "falkirk", seed: 1 });
    const path = `games/${game.split("/").at(-1)}`;
    const keys = await app.server.api.get(`${path}/links`);
    const line = await lineTo(app.server.url);
    const page = await app.open(line.url);
    await prepare(page);
    await page.goto(`${line.url}#/seat/${keys.government}`);
    await page.reload();
    await see(page, "Cobham's Dragoons have their orders");
    const actElsewhere = async () => {
      const { next, choices } = await app.server.api.get(`${path}/seats/government`);
      const command = { type: "act", action: choices[0].action };
      await app.server.api.post(`${path}/seats/government`, { number: next, command });
    };
    return { page, line, actElsewhere, key: keys.government };
  }

  test("that dies in silence is noticed and taken up again", slow, async () => {
    const { page, line, actElsewhere, key } = await watching((page) => page.clock.install());
    try {
      expect(line.deaden()).toHaveLength(1);
      await actElsewhere();
      await page.clock.fastForward(30_000);
      expect(await page.getByText("Hamilton's Dragoons have their orders").count()).toBe(0);
      await page.clock.fastForward(20_000);
      await see(page, "Hamilton's Dragoons have their orders");
      await expect.poll(() => line.streams.size, { timeout: 10_000 }).toBe(1);
      await actElsewhere();
      await see(page, "End movement");
      expect(line.requests.filter((request) => request.includes(key))).toEqual([]);
    } finally {
      line.close();
    }
  });

  test("is not held by a tab that opens out of sight, which catches up when it is shown", slow, async () => {
    const { page, line, actElsewhere } = await watching(async (page) => {
      await page.addInitScript(setHidden, true);
      await page.reload();
    });
    try {
      expect(line.requests.filter((request) => request.includes("/live"))).toEqual([]);
      await actElsewhere();
      await page.evaluate(setHidden, false);
      await see(page, "Hamilton's Dragoons have their orders");
      await page.evaluate(setHidden, true);
      await expect.poll(() => line.streams.size).toBe(0);
    } finally {
      line.close();
    }
  });

  test("with the server away, the first screen says so, and lists the games once it is back", slow, async () => {
    await app.start({ scenario: "falkirk", title: "Friday's fight" });
    const page = await app.open("/rules");
    await see(page, "Chamade");
    await page.route("**/api/**", (route) => route.abort());
    await page.getByRole("link", { name: "Chamade" }).first().click();
    await see(page, "cannot be reached");
    await page.unrouteAll();
    await see(page, "Friday's fight");
    expect(await page.getByText("cannot be reached").count()).toBe(0);
  });
});
