import { expect, test } from "vitest";
import { expectUsable, inBrowser, PHONE, screenshot } from "./harness.testing.ts";

const SLOW = { tags: ["slow"] };
const click = (page, name) => page.getByRole("button", { name }).first().click();
const see = (page, text) => page.getByText(text).first().waitFor();

inBrowser("what binds both sides", (app) => {
  test("is proposed on one screen, and read in full and agreed to on another", SLOW, async () => {
    const game = await app.start({ scenario: "carlisle", seed: 1 });
    const [town, prince] = [await app.open(`${game}/government`, PHONE), await app.open(`${game}/jacobite`)];
    await click(town, /^Fight/);
    await see(prince, "Your choice goes to the Government as a proposal.");
    await screenshot(prince, "before-proposing");
    await click(prince, "Fight a quick battle");
    await see(prince, "You have proposed to settle the fight at Carlisle by a quick battle.");
    await click(town, "Decline");

    await click(prince, "Enter a result from a real table");
    await prince.getByLabel("Cumberland militia (R)").check();
    await click(prince, "Propose this result");
    await click(town, "Decline");
    await click(prince, "Enter a result from a real table");
    expect(await prince.getByLabel("Cumberland militia (R)").isChecked()).toBe(true);
    await click(prince, "Propose this result");
    await see(town, "as a victory for the Jacobites. Do you agree?");
    await see(town, "Cumberland militia: destroyed 1/3");
    await screenshot(town, "proposal-phone");
    await screenshot(prince, "proposal-made");
    await expectUsable(town);
    await click(town, "Agree");
    await see(prince, "The Government agreed to enter the fight at Carlisle");
  });

  test("is answered without passing one shared screen, and a side is not lent unasked", SLOW, async () => {
    const page = await app.open(await app.start({ scenario: "forty-five", seed: 1 }));
    await click(page, "Break the seal");
    await click(page, "Menu");
    await page.getByLabel("I will roll real dice").click();
    await page.getByLabel("The Jacobites", { exact: true }).selectOption("drilled");
    await see(page, "Hand the Jacobites to the drilled bot?");
    await screenshot(page, "lending");
    await click(page, "Cancel");
    expect(await page.getByLabel("The Jacobites", { exact: true }).inputValue()).toBe("person");
    await page.getByRole("dialog").getByRole("button", { name: "Replay" }).click();
    await click(page, "Propose to play on from here");
    await click(page, "Propose it");
    await see(page, "You have proposed to turn the game back");
    await screenshot(page, "proposal-one-screen");
    await click(page, "Agree for the Government");
    await see(page, "The Jacobites turned the game back");
    await see(page, "The Jacobites chose to roll real dice");
  });
});
