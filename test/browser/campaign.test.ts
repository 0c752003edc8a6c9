import { expect, test } from "vitest";
import { overlap } from "../../src/chart/sheet.ts";
import { atBothWidths, expectUsable, inBrowser, PHONE, screenshot } from "./harness.testing.ts";

const button = (page, name) => page.getByRole("button", { name }).first();
const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
const decision = (page) => page.getByRole("region", { name: "Decision" });
const town = (page, name) => page.locator(`[data-place="${name}"] .map-symbol`);

/** Does something that sends a command, and waits until the screen shows the answer. */
async function command(page, deed) {
  await Promise.all([page.waitForResponse((response) => response.request().method() === "POST"), deed()]);
  await page.waitForFunction(() => !document.querySelector('.choice[aria-disabled="true"]'));
}

const order = (page, name) => command(page, () => button(page, name).click());

/** Takes the first choice, which is Advance or the cautious answer, until something is on the screen. */
async function pressOnUntil(page, sought) {
  for (let clicks = 0; clicks < 40; clicks++) {
    // The bot moves after the answer to a command, so the screen may be waiting for it.
    await page.locator(".decision.mine").waitFor();
    if ((await sought.count()) > 0) return;
    await command(page, () => decision(page).locator(".choice").first().click());
  }
  expect.unreachable(`${sought} never appeared`);
}

inBrowser("the campaign in the browser", (app) => {
  const begin = (request) => app.start({ scenario: "forty-five", seed: 1, ...request });

  atBothWidths("desktop", "takes Edinburgh Castle on a %s and marches on Carlisle", async (name, device) => {
    const realDice = name === "desktop";
    const typed = realDice ? { jacobite: ["siege.holdout"] } : {};
    const page = await app.open(await begin({ players: { government: "drilled" }, typed }), device);
    await see(page, "Halted at Edinburgh");
    await screenshot(page, `campaign-${name}`);
    await expectUsable(page);

    await order(page, "Besiege Edinburgh");
    await order(page, "Advance");
    await see(page, "Edinburgh refuses the first summons");
    await screenshot(page, `campaign-siege-${name}`);
    await expectUsable(page);
    await order(page, "Ask no favours");
    await pressOnUntil(page, page.getByText("Edinburgh refuses the second summons"));

    await page.reload();
    await button(page, "Siege of Edinburgh").click();
    expect(await page.locator('[aria-current="step"]').textContent()).toContain("Battery and counter-battery");
    if (realDice) {
      await pressOnUntil(page, button(page, "Rolled 1"));
      await order(page, "Rolled 1");
      await pressOnUntil(page, button(page, "Rolled 5"));
      await order(page, "Rolled 5");
    }
    await pressOnUntil(page, button(page, "Garrison it"));
    await see(page, "The garrison are made prisoners");
    await order(page, "Garrison it");
    await pressOnUntil(page, button(page, "Advance"));

    await town(page, "Carlisle").click();
    await see(page, /Arrives \w+day \d+ October: 85 miles in \d+ days, by Moffat/);
    await screenshot(page, `campaign-march-${name}`);
    await expectUsable(page);
    await order(page, "March on Carlisle");
    await see(page, "Marching to Carlisle, to besiege it");
    await pressOnUntil(page, button(page, "Siege of Carlisle"));
  });

  test("detaches Highlanders by a chosen road, and leaves pieces behind for a forced march", {
    tags: ["slow"],
  }, async () => {
    const page = await app.open(await begin({ players: { government: "drilled" } }));
    await page.getByText("leave or spike").click();
    await button(page, "Light pieces: more").click();
    await order(page, "Leave here");
    await see(page, "15 points and 3 light pieces");

    await page.getByText("9 regiments").click();
    for (const clan of ["Cameron of Lochiel", "Stewart of Appin"]) await page.getByLabel(clan).check();
    await page.getByLabel("Name for the detachment").fill("<b>The van</b>");
    await screenshot(page, "campaign-detach");
    await expectUsable(page);
    await order(page, "Detach");
    await button(page, "<b>The van</b>").click();
    await button(page, "Join the Prince's army").waitFor();

    await page.getByLabel("March to").selectOption("Kelso");
    await page.getByLabel("Go on from Kelso").check();
    await town(page, "Carlisle").click();
    await see(page, "92 miles in 6 days, by Kelso and Jedburgh");
    await see(page, "Only an army that moves as a whole can force its march.");
    await page.getByLabel("Avoid").check();
    await order(page, "March on Carlisle");
    await see(page, /Marching to Carlisle/);
    expect(await page.getByLabel("Avoid").isChecked()).toBe(true);

    const whole = await app.open(await begin({ players: { government: "drilled" } }));
    await whole.getByText("leave or spike").click();
    await whole.getByRole("spinbutton", { name: "Light pieces" }).fill("4");
    await order(whole, "Leave here");
    await whole.getByLabel("March to").selectOption("Carlisle");
    await whole.getByLabel("Forced march").check();
    await order(whole, "March on Carlisle");
    await see(whole, "Making a forced march to Carlisle");
  });

  test("shows the umpire the truth, and a side only the rumour that he plants", { tags: ["slow"] }, async () => {
    const game = await begin({});
    const umpire = await app.open(`${game}/umpire`);
    await see(umpire, "Government forces");
    await umpire.getByText("The umpire's hand").click();
    await town(umpire, "Kelso").click();
    await umpire.getByLabel("Points", { exact: true }).fill("20");
    await umpire.getByLabel("Why, for the log").fill("A drover's tale");
    await screenshot(umpire, "campaign-umpire");
    await expectUsable(umpire);
    await order(umpire, "Plant the rumour");

    const jacobite = await app.open(`${game}/jacobite`);
    await see(jacobite, "At Kelso today, 4,000-6,000 men");
    expect(await jacobite.locator("body").textContent()).not.toMatch(/drover|Government forces/);
  });

  test("joins, spikes and amends orders, and lets the umpire move a force and set the Cause", {
    tags: ["slow"],
  }, async () => {
    const game = await begin({});
    const jacobite = await app.open(`${game}/jacobite`, PHONE);
    await jacobite.getByText("leave or spike").click();
    await button(jacobite, "Light pieces: more").click();
    await order(jacobite, /^Spike/);
    await see(jacobite, "15 points and 3 light pieces");
    await order(jacobite, "Advance");
    await order(jacobite, "Amend orders");
    await button(jacobite, "Advance").waitFor();

    const umpire = await app.open(`${game}/umpire`);
    await button(umpire, "Edit the game").click();
    await umpire.getByRole("combobox", { name: "Force" }).selectOption("jacobite-force-3");
    await umpire.getByRole("combobox", { name: /^To/ }).selectOption("Edinburgh");
    await order(umpire, "Make the edit");
    await button(umpire, "Edit the game").click();
    await umpire.getByRole("combobox", { name: /^Edit/ }).selectOption("track");
    await umpire.getByRole("combobox", { name: "Track" }).selectOption("cause");
    await button(umpire, "The Cause: more").click();
    await order(umpire, "Make the edit");

    await see(jacobite, "The Cause 9");
    await screenshot(jacobite, "campaign-join-phone", { fullPage: true });
    await order(jacobite, "Join Lord Lewis Gordon's levy");
    await see(jacobite, "19 points and 3 light pieces");
  });

  test("ships Government troops, on a map that moves from the keyboard with no name over another", async () => {
    const page = await app.open(await begin({ players: { jacobite: "drilled" } }));
    await button(page, "Cope's column").click();
    await command(page, () => page.getByLabel("Embark for").selectOption("Newcastle"));
    await see(page, "Embarking for Newcastle");

    await page.evaluate(() => document.fonts.ready);
    for (const key of ["0", "+", "+", "ArrowUp", "+"]) {
      const before = await town(page, "Perth").boundingBox();
      await page.getByRole("application").press(key);
      await expect.poll(() => town(page, "Perth").boundingBox()).not.toEqual(before);
      // A line of type is taller than its letters, so only the band through the middle counts.
      const names = await page
        .locator(".map-town text")
        .evaluateAll((texts) =>
          texts
            .map((text) => text.getBBox())
            .map(({ x, y, width, height }) => ({ x, y: y + height / 2 - 5, width, height: 10 })),
        );
      expect(names.length).toBeGreaterThan(30);
      expect(names.filter((name, at) => names.slice(0, at).some((other) => overlap(name, other)))).toEqual([]);
    }
    await page.emulateMedia({ media: "print" });
    await screenshot(page, "campaign-print", { fullPage: true });
  });
});
