import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { atBothWidths, expectUsable, inBrowser, PHONE, screenshot } from "./harness.testing.ts";

const click = (page, name) => page.getByRole("button", { name }).click();
const see = (page, text) => page.getByText(text).first().waitFor();

inBrowser("a siege in the browser", (app) => {
  atBothWidths("phone", "takes Carlisle at one screen on a %s, with real dice and a reload", async (name, device) => {
    const page = await app.open("/", device);
    await see(page, "Old walls and frightened militia");
    await screenshot(page, `home-${name}`, { fullPage: true });
    await expectUsable(page);
    await page.getByRole("link", { name: /^Set up Carlisle ?: two/ }).click();
    await page.getByRole("combobox", { name: "The Government" }).selectOption("person");
    await page.getByLabel("I will roll real dice").check();
    await page.getByRole("region", { name: "Besieger" }).getByRole("button", { name: "Light pieces: less" }).click();
    await screenshot(page, `set-up-${name}`, { fullPage: true });
    await expectUsable(page);
    await click(page, "Begin the game");

    for (const choice of ["Hold the town", "Advance", "Hold out", "Open trenches", "Advance", "Hold out", "Advance"])
      await click(page, choice);
    await see(page, "Breach, day 1");
    await click(page, "Rolled 5");
    await see(page, "Breach, day 2");
    await page.reload();
    await see(page, "needs 3+ (already counting +2 for 5 pieces)");
    await see(page, "If nobody fights");
    await screenshot(page, `siege-${name}`);
    await expectUsable(page);
    await click(page, "Rolled 3");

    await click(page, "Surrender");
    await page.getByRole("dialog").getByRole("button", { name: "Surrender" }).click();
    await page.getByLabel("Townsmen, point 1").check();
    await screenshot(page, `losses-${name}`);
    await click(page, "Lose these");
    await click(page, "Slight it");
    await see(page, "Carlisle falls to the Jacobites on terms, and is slighted.");
  });

  test("settles an assault from a real table, replays it, and exports and imports the game", {
    tags: ["slow"],
  }, async () => {
    const page = await app.open(await app.start({ scenario: "carlisle", seed: 1, players: { government: "drilled" } }));
    for (const choice of ["Advance", "Assault at once", "Enter a result from a real table"]) await click(page, choice);
    await page.getByLabel("Cumberland militia (R)").check();
    await screenshot(page, "result-form");
    await expectUsable(page);
    await click(page, "Apply this result");
    await click(page, "Garrison it");
    await click(page, "Watch the replay");
    await see(page, "The opening position.");
    await click(page, "Back to the present");

    await click(page, "Menu");
    await screenshot(page, "menu");
    const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Export the game")]);
    const buffer = readFileSync(await download.path());
    await page.goto(app.server.url);
    const open = (content) =>
      page
        .getByLabel("Open a saved game")
        .setInputFiles({ name: "carlisle.chamade.json", mimeType: "application/json", buffer: content });
    await open(buffer.subarray(0, 500));
    expect(await page.getByRole("alert").textContent()).toMatch(/cut short/);
    await open(buffer);
    await see(page, "Victory to the Jacobites");
  });

  test("lets the umpire land some guns, with a note", async () => {
    const page = await app.open(`${await app.start({ scenario: "edinburgh" })}/umpire`);
    await click(page, "Menu");
    await click(page, "Edit the game");
    await page.getByLabel("Edit", { exact: true }).selectOption("Set a force's guns");
    await page.getByLabel("Force").selectOption("besieger");
    await page.getByLabel("Heavy pieces", { exact: true }).fill("2");
    await page.getByLabel("Why, for the log").fill("<b>French guns</b> have landed.");
    await click(page, "Make the edit");
    await see(page, "4 light pieces and 2 heavy pieces");
    await see(page, "<b>French guns</b> have landed.");
  });

  test("takes a player's argument to the umpire, who rates it", { tags: ["slow"] }, async () => {
    const game = await app.start({ scenario: "berwick", seed: 1 });
    const [player, umpire] = [await app.open(`${game}/jacobite`, PHONE), await app.open(`${game}/umpire`)];
    await click(player, "Advance");
    await player.getByLabel("Your argument").fill("We dig by night, <i>behind</i> the mill.");
    await screenshot(player, "argument");
    await expectUsable(player);
    await click(player, "Put it to the umpire");
    await see(umpire, "We dig by night, <i>behind</i> the mill.");
    await screenshot(umpire, "rating");
    await click(umpire, /^Very strong/);
    await see(player, "The argument is rated very strong, and gains the blockade.");
  });

  test("shows each rule with its label", async () => {
    const page = await app.open("/rules/siege.truce", PHONE);
    expect(await page.getByRole("heading", { name: "The truce" }).textContent()).toContain("ruling");
    await screenshot(page, "rules-phone");
    await expectUsable(page);
  });
});
