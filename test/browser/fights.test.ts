import { join } from "node:path";
import { expect, test } from "vitest";
import { army, campaign } from "../../src/campaign/campaign.testing.ts";
import { writeSave } from "../../src/catalogue/saves.ts";
import { sitting } from "../../src/engine/sitting.testing.ts";
import { expectUsable, inBrowser, PHONE, screenshot } from "./harness.testing.ts";

const click = (page, name) => page.getByRole("button", { name }).first().click();
const follow = (page, name) => page.getByRole("link", { name }).first().click();
const see = (page, text) => page.getByText(text).first().waitFor();

/** The number of A4 pages that the kit prints on, apart from its paper armies. */
async function printed(page, name) {
  await follow(page, "Print the kit");
  await page.getByRole("region", { name: "Paper armies, sheet 1" }).waitFor();
  await see(page, /^The (besieger|attacker|garrison|defender|relieving force) is /);
  const armies = await page.getByRole("region", { name: "Paper armies" }).count();
  const path = process.env.SCREENSHOTS && join(process.env.SCREENSHOTS, `${name}.pdf`);
  const pdf = await page.pdf({ preferCSSPageSize: true, path });
  await expectUsable(page);
  await click(page, "Back to the game");
  await page.getByRole("link", { name: "Print the kit" }).first().waitFor();
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length - armies;
}

inBrowser("a fight in the browser", (app) => {
  test("goes from Carlisle's third summons through the breach on the table, and back to the siege", async () => {
    const page = await app.open(await app.start({ scenario: "carlisle", seed: 1 }));
    for (const choice of ["Hold the town", "Advance", "Hold out", "Open trenches", "Advance", "Hold out", "Advance"])
      await click(page, choice);
    await see(page, "third summons");
    await click(page, "Hold out");
    await click(page, /^(Assault|Storm)/);
    expect(await printed(page, "kit-breach")).toBe(5);
    await screenshot(page, "fight-panel");

    await click(page, "Fight it on screen");
    await click(page, "Agree");
    await follow(page, "Go to the table");
    await see(page, "The garrison: arrange your units");
    await see(page, "Retreat: besieger falls back");
    await click(page, "Finish deploying");
    await see(page, "The besieger: arrange your units");
    await screenshot(page, "breach-table");
    // Nobody stirs, so the garrison holds the breach until time runs out.
    const back = page.getByRole("link", { name: "Back from the table" });
    const pass = page.getByRole("region", { name: "Decision" }).locator(".choices button[aria-disabled=false]").last();
    for (await back.or(pass).waitFor(); !(await back.isVisible()); await back.or(pass).waitFor())
      await pass.click({ timeout: 2000 }).catch(() => {});
    await back.click();
    await see(page, "The assault on Carlisle is thrown back.");
  }, 240_000);

  test("lets the umpire print a field battle, and preview and apply its result, on a phone", {
    tags: ["slow"],
  }, async () => {
    const game = await app.start({ scenario: "carlisle", seed: 1 });
    await click(await app.open(`${game}/government`), /^Fight/);
    const page = await app.open(`${game}/umpire`, PHONE);
    expect(await printed(page, "kit-onehour")).toBe(5);
    await page.getByLabel("Rules for the table").selectOption("cls");
    expect(await printed(page, "kit-cls")).toBe(5);
    await screenshot(page, "fight-panel-phone");

    await click(page, "Enter a result from a real table");
    await page.getByLabel("Cumberland militia (R)").check();
    await page.getByLabel("Townsmen: away").check();
    await see(page, "Cumberland militia: destroyed 1/3, rallies at half strength 1/2, rallies whole 1/6.");
    await see(page, "goes back into Carlisle, but for Townsmen.");
    await screenshot(page, "result-preview-phone");
    await expectUsable(page);
    await click(page, "Apply this result");
    await see(page, "The garrison falls back into Carlisle.");
  });

  test("takes a campaign's relief to the table with three forces, and asks the beaten garrison its way", {
    tags: ["slow"],
  }, async () => {
    const [J, G] = ["jacobite", "government"];
    const forces = [
      army(J, "Carlisle", 14, { light: 2, arm: "highland" }),
      army(G, "Carlisle", 4, { garrison: true }),
      army(G, "Penrith", 3, { arm: "horse" }),
    ];
    const table = campaign(forces, { faces: { "siege.holdout": 1 } });
    // The helper clears the sky behind the journal's back, and a file must agree with its journal.
    const { weather } = sitting({ scenario: table.save.scenario }).state;
    table
      .edit((state) => Object.assign(state, { weather }))
      .order(J, "besiege")
      .pass(2);
    table.order(G, "march", { to: "Carlisle" }, 2).begin().answer(G, "sortie").answer(J, "stand");
    const page = await app.open("/");
    const buffer = Buffer.from(writeSave({ ...table.save, typed: {} }));
    await page
      .getByLabel("Open a saved game")
      .setInputFiles({ name: "relief.chamade.json", mimeType: "application/json", buffer });
    await page.waitForURL(/game/);
    await page.goto(`${page.url()}/umpire`);
    await printed(page, "kit-relief");
    await screenshot(page, "campaign-fight");
    await click(page, "Fight it on screen");
    await see(page, "Retreat: garrison to the fort");
    await screenshot(page, "relief-table");
    await page.goBack();
    await click(page, "Settle it another way");
    await click(page, "Let the bots fight it");
    await see(page, "Which way?");
    await screenshot(page, "which-way");
    await click(page, "Quit Carlisle");
    await page.getByRole("dialog").getByRole("button", { name: "Quit Carlisle" }).click();
    await see(page, "Carlisle falls");
  });
});
