import { readFileSync } from "node:fs";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { expect, test } from "vitest";
import { inBrowser } from "./harness.testing.ts";

const click = (page, name) => page.getByRole("button", { name }).click();
const see = (page, text) => page.getByText(text).first().waitFor();

/** A plain web host, with the built site under a sub-path. */
function webHost() {
  const files = new Hono()
    // Many web hosts send a page's own name back to its folder.
    .get("/club/wargames/index.html", (c) => c.redirect("/club/wargames/", 308))
    .use(
      "/club/wargames/*",
      serveStatic({ root: "dist/web", rewriteRequestPath: (path) => path.replace("/club/wargames", "") }),
    );
  return new Promise((resolve) => {
    const server = serve({ fetch: files.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) =>
      resolve({ url: `http://127.0.0.1:${port}/club/wargames/`, stop: () => server.close().closeAllConnections() }),
    );
  });
}

inBrowser("the static site", (app) => {
  test("plays with no server, works offline after one visit, and hands a game to a server as one file", async () => {
    const host = await webHost();
    const page = await app.open(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
    await page.reload();

    await click(page, "Play Edinburgh Castle as Jacobite");
    await click(page, "Ask no favours");
    await see(page, "Ground is broken");
    const otherTab = await page.context().newPage();
    await otherTab.goto(page.url());
    await click(otherTab, "Wait one day");
    await see(page, "Day 1 before Edinburgh Castle");
    await page.reload();
    await click(page, "Menu");
    const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Export the game")]);

    await page.goto(`${host.url}#/lab/carlisle`);
    await click(page, "Run the study");
    await see(page, "Played 500 of 500");
    for (const [path, heading] of [
      ["companion", /companion/i],
      ["armies", /armies/i],
    ]) {
      await page.goto(`${host.url}#/${path}`);
      await page.getByRole("heading", { level: 1, name: heading }).waitFor();
    }

    const file = {
      name: "edinburgh.chamade.json",
      mimeType: "application/json",
      buffer: readFileSync(await download.path()),
    };
    for (const url of [app.server.address, host.url]) {
      await page.goto(url);
      await page.getByLabel("Open a saved game").setInputFiles(file);
      await see(page, "Day 1 before Edinburgh Castle");
    }
    expect(await app.server.api.get("games")).toHaveLength(1);
  });
});
