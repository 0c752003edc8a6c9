import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expectUsable, inBrowser, PHONE, screenshot } from "./harness.testing.ts";

const click = (page, name) => page.getByRole("button", { name }).first().click();
const see = (page, text) => page.getByText(text).first().waitFor();
const slow = { tags: ["slow"] };

/** localStorage as the first release left it. */
const FORMAT_1 = JSON.parse(readFileSync("test/fixtures/browser-format-1.json", "utf8"));

async function withOldStorage(page, storage = FORMAT_1) {
  await page.evaluate((entries) => Object.assign(localStorage, entries), storage);
  await page.reload();
}

const trenchDays = (days) => ({
  "chamade.house-rules": JSON.stringify({
    format: 1,
    value: { rulings: {}, house: { siege: { castle: { trenchDays: days } } } },
  }),
});

inBrowser("what people keep", (app) => {
  const kept = async (kind) => (await app.server.api.get("things")).filter((thing) => thing.kind === kind);

  test("comes over from a browser of format 1, and is then there under the server's other name", slow, async () => {
    // An old bookmark has no key, so the things wait in the browser until the printed address is opened.
    const page = await app.open(app.server.url);
    await withOldStorage(page);
    await see(page, "the address that it printed");
    expect(await kept("army")).toEqual([]);
    await page.goto(app.server.address);
    await expect.poll(async () => (await kept("army")).length).toBe(1);

    const other = await app.open(app.server.address.replace("127.0.0.1", "localhost"), PHONE);
    await other.getByRole("link", { name: "Everything you keep" }).click();
    await see(other, "Club Highlanders");
    await screenshot(other, "things-phone");
    await expectUsable(other);
    await other.getByRole("region", { name: "Trackers" }).getByRole("link").click();
    await see(other, "North gate");
    await click(other, "Play on my table");
    await see(other.getByRole("button", { name: /^North gate/ }), "1 of 19");
    await other.goto(other.url().replace(/#.*/, "#/house/changes"));
    await see(other, "1 change from the standard rules");

    // A second browser's house rules do not overwrite the first's.
    await withOldStorage(other, trenchDays(3));
    await other.goto(other.url().replace(/#.*/, "#/things"));
    await click(other, "Use this version");
    const days = async () =>
      (await kept("house-rules")).map(({ id, value }) => [id === "only", value.house.siege.castle.trenchDays]).sort();
    await expect.poll(days).toEqual([
      [false, 3],
      [true, 10],
    ]);
  });

  test("waits in the browser while the server cannot be reached, through a reload", slow, async () => {
    const page = await app.open("/house/siege");
    await page.route("**/api/things", (route) =>
      route.request().method() === "PUT" ? route.abort() : route.continue(),
    );
    await page.getByRole("combobox", { name: "Great castles hold longer" }).selectOption("on");
    await see(page, "wait in this browser");
    await page.reload();
    expect(await page.getByRole("combobox", { name: "Great castles hold longer" }).inputValue()).toBe("on");
    await page.unrouteAll();
    await page.getByText("wait in this browser").waitFor({ state: "detached" });
    const inUse = (await kept("house-rules")).find(({ id }) => id === "only");
    expect(inUse.value.rulings).toEqual({ "stout-castles": "on" });
  });

  test("a visitor without a key plays in his own browser, and exports everything to another", slow, async () => {
    const before = await app.server.api.get("games");
    const page = await app.open(app.server.url);
    await withOldStorage(page);
    await click(page, "Play Edinburgh Castle as Jacobite");
    await click(page, "Ask no favours");
    await see(page, "Ground is broken");
    expect(await app.server.api.get("games")).toEqual(before);
    await page.goto(`${app.server.url}#/things`);
    const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Export everything")]);

    const other = await app.open(`${app.server.url}#/things`);
    await other.getByLabel("Bring in an export").setInputFiles(await download.path());
    await see(other, "Brought in 1 game");
    await see(other, "Club Highlanders");
    await other.goto(app.server.url);
    await other.getByRole("link", { name: "Edinburgh Castle", exact: true }).click();
    await see(other, "Ground is broken");
  });
});
