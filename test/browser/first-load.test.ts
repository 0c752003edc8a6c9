import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { DESKTOP, inBrowser, PHONE, screenshot } from "./harness.testing.ts";

const [HOME_KB, FIRST_ORDER_KB] = [300, 600];

/** Opens the first screen with an empty cache, through a relay that counts every byte that the server sends. */
async function arrive(app, device, withKey) {
  const { port } = new URL(app.server.url);
  let bytes = 0;
  const relay = createServer((browser) => {
    const server = connect(Number(port), "127.0.0.1").on("data", (data) => {
      bytes += data.length;
    });
    pipeline(browser, server, browser, () => {});
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void relay.close());
  const url = `http://127.0.0.1:${relay.address().port}/`;
  const page = await app.open(withKey ? "/" : url, device, { url, key: app.server.key });
  /** Kilobytes so far, once the fonts and pictures that follow have come too. */
  const settled = async () => {
    for (let before = -1; before !== bytes; await page.waitForTimeout(700)) before = bytes;
    return Math.round(bytes / 1000);
  };
  return { page, settled };
}

inBrowser("the first load", (app) => {
  // A visitor's page hosts its own game and bots, as the static site does.
  test.for([
    ["host", "Falkirk", DESKTOP],
    ["host", "The Forty-Five", DESKTOP],
    ["visitor", "Falkirk", PHONE],
    ["visitor", "The Forty-Five", PHONE],
  ])("keeps to its budget for a %s who plays %s", { tags: ["slow"] }, async ([who, title, device], { annotate }) => {
    const { page, settled } = await arrive(app, device, who === "host");
    await page.locator(".picture svg").first().waitFor();
    const home = await settled();
    await screenshot(page, `first-load-${who}`);
    await page.getByRole("button", { name: `Play ${title} as Jacobite` }).click();
    await page.locator(".choices button:enabled").first().waitFor();
    const game = await settled();
    await screenshot(page, `first-load-${who}-${title}`);
    // No order waits for a typeface or for a card's picture.
    const trimmings = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .reduce((sum, { name, transferSize }) => sum + (/woff2|picture-/.test(name) ? transferSize / 1000 : 0), 0),
    );
    await annotate(`${home} kB for the first screen; ${game} kB in a game, ${Math.round(trimmings)} of it trimmings`);
    expect(home).toBeLessThanOrEqual(HOME_KB);
    expect(game - trimmings).toBeLessThanOrEqual(FIRST_ORDER_KB);
  });
});
