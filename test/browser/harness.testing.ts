import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { client } from "../client.testing.ts";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const executablePath =
  process.env.CHROMIUM ??
  ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

// Chromium would otherwise load its own toolbar and a spare renderer for each window, which costs more than the app does.
const UNWANTED = [
  "InitialWebUI",
  "WebUIReloadButton",
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  // This list replaces Playwright's own, so it repeats what keeps the browser quiet.
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "Translate",
];
const FLAGS = ["--disable-gpu", "--disable-quic", `--disable-features=${UNWANTED}`];

const require = createRequire(import.meta.url);
const AXE = readFileSync(require.resolve("axe-core/axe.min.js"), "utf8");

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "chamade-"));

/** Starts the built product on a free loopback port. */
export const startServer = (data, ...flags) => startAhead(0, data, flags);

/** The same, with its clock so many milliseconds ahead. */
async function startAhead(ahead, data, flags) {
  const clock = ahead ? ["--import", `data:text/javascript,const now=Date.now;Date.now=()=>now()+${ahead}`] : [];
  const child = spawn(process.execPath, [...clock, "dist/cli.js", "serve", "--port", "0", "--data", data, ...flags]);
  let errors = "";
  child.stderr.on("data", (text) => {
    errors += text;
  });
  const exited = once(child, "exit");
  const [greeting] = await Promise.race([once(child.stdout, "data"), exited]);
  const address = /http\S+/.exec(String(greeting))?.[0];
  if (!address) throw new Error(`The server did not start: ${errors}`);
  const [url, key] = address.split("#/seat/");
  return {
    address,
    url,
    key,
    /** The routes, called with the host's key. */
    api: client(() => url, key),
    errors: () => errors,
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}

/** What a browser holds once it has opened the address that the server printed. */
function hostsStorage({ url, key }) {
  const value = JSON.stringify({ format: 1, value: key });
  return {
    cookies: [],
    origins: [{ origin: new URL(url).origin, localStorage: [{ name: "chamade.host-key /", value }] }],
  };
}

/**
 * A suite with a server and a browser of its own. A test fails if a page throws.
 * Without Chromium the suite is skipped, except in CI, where that would hide a fault.
 */
export function inBrowser(title, tests, ...serverFlags) {
  if (!executablePath && !process.env.CI) console.warn(`Skipping "${title}": no Chromium on PATH or in $CHROMIUM.`);
  describe.runIf(executablePath || process.env.CI)(title, () => {
    const thrown = [];
    let data;
    let browser;
    const app = {
      server: null,
      /**
       * A new page, with storage of its own, at an address such as `/new/carlisle`. It holds the host's key, unless
       * the address is a seat's link or a whole URL.
       */
      async open(path = "/", device = DESKTOP, server = app.server) {
        const storageState = /^(http|\/seat\/)/.test(path) ? undefined : hostsStorage(server);
        const page = await (await browser.newContext({ ...device, storageState, reducedMotion: "reduce" })).newPage();
        page.on("pageerror", (error) => thrown.push(error.stack));
        page.setDefaultTimeout(25_000);
        await page.goto(path.startsWith("http") ? path : `${server.url}#${path}`);
        return page;
      },
      async restart(ahead) {
        await app.server.stop();
        app.server = await startAhead(ahead, data, [...serverFlags, "--port", new URL(app.server.url).port]);
      },
      /** Starts a game without clicking, and returns its address. */
      async start(request) {
        const { id, error } = await app.server.api.post("games", request);
        expect(error).toBeUndefined();
        return `/game/${id}`;
      },
    };
    beforeAll(async () => {
      data = scratchFolder();
      app.server = await startServer(data, ...serverFlags);
      browser = await chromium.launch({ executablePath, args: FLAGS });
    });
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(thrown.splice(0)).toEqual([]);
    });
    afterAll(async () => {
      await browser?.close();
      await app.server?.stop();
      rmSync(data, { recursive: true, force: true });
    });
    tests(app);
  });
}

/** One walk at each width. `npm test` takes the width named first, and the other is left to `npm run test:slow`. */
export function atBothWidths(first, title, walk) {
  for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE }))
    test(title.replace("%s", name), { tags: name === first ? [] : ["slow"] }, () => walk(name, device));
}

/** Fails on anything that axe objects to, or on a page wider than its screen. */
export async function expectUsable(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const objections = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
  });
  expect(objections).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

/** Keeps a picture when $SCREENSHOTS names a folder. */
export async function screenshot(page, name, options = {}) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), ...options });
}
